// A runner's variables for a pull request whose base has the same files, with a stand-in for the API.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

const WORKFLOW = '.github/workflows/mcp.yml';

export async function pullRequestIn(cwd) {
  const server = http.createServer((request, response) => {
    const [, name] = /\/contents\/([^?]+)/.exec(request.url) ?? [];
    const file = name && path.join(cwd, decodeURIComponent(name));
    response.writeHead(file && !fs.existsSync(file) ? 404 : 200, {
      'content-type': 'application/json',
    });
    const content = file && fs.existsSync(file) && fs.readFileSync(file, 'base64');
    response.end(JSON.stringify(content ? { type: 'file', encoding: 'base64', content } : []));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const side = (letter) => ({ sha: letter.repeat(40), repo: { full_name: 'o/r' } });
  const event = { pull_request: { number: 1, base: side('b'), head: side('a') } };
  const files = {
    [WORKFLOW]: 'on: pull_request\n',
    'event.json': JSON.stringify(event),
    'runner.txt': '',
  };
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), text);
  }
  const env = {
    'INPUT_GITHUB-TOKEN': 'a-token-for-the-stand-in',
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: path.join(cwd, 'event.json'),
    GITHUB_OUTPUT: 'runner.txt',
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_STEP_SUMMARY: 'runner.txt',
    GITHUB_WORKFLOW_REF: `o/r/${WORKFLOW}@refs/pull/1/merge`,
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: cwd,
  };
  return { env, close: () => server.close() };
}
