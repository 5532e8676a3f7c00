// A runner's variables for a pull request whose base has the same files, with a stand-in for the API.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { commitAll, newFolder } from './measure.js';

const WORKFLOW = '.github/workflows/mcp.yml';

export async function pullRequestIn(cwd) {
  const server = http.createServer((request, response) => {
    const [, name] = /\/contents\/([^?]+)/.exec(request.url) ?? [];
    const file = name && path.join(cwd, decodeURIComponent(name));
    response.writeHead(file && !fs.existsSync(file) ? 404 : 200, {
      'content-type': 'application/json',
    });
    if (request.method === 'POST') return void response.end('{ "html_url": "posted" }');
    const content = file && fs.existsSync(file) && fs.readFileSync(file, 'base64');
    response.end(JSON.stringify(content ? { type: 'file', encoding: 'base64', content } : []));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  fs.mkdirSync(path.dirname(path.join(cwd, WORKFLOW)), { recursive: true });
  fs.writeFileSync(path.join(cwd, WORKFLOW), 'on: pull_request\n');
  const sha = commitAll(cwd);
  const side = { sha, repo: { full_name: 'o/r' } };
  const temporary = newFolder();
  const fileWith = (name, text = '') => {
    fs.writeFileSync(path.join(temporary, name), text);
    return path.join(temporary, name);
  };
  const event = { pull_request: { number: 1, base: side, head: side } };
  const env = {
    'INPUT_GITHUB-TOKEN': 'a-token-for-the-stand-in',
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: fileWith('event.json', JSON.stringify(event)),
    GITHUB_OUTPUT: fileWith('outputs.txt'),
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_SHA: sha,
    GITHUB_STEP_SUMMARY: fileWith('summary.md'),
    GITHUB_WORKFLOW_REF: `o/r/${WORKFLOW}@refs/pull/1/merge`,
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temporary,
  };
  return { env, close: () => server.close() };
}
