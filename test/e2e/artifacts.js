// What act and Gitea lack of GitHub: the action that uploads an artifact, and the API that has it.
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { actionsApi } from '../support/artifacts.js';

const UPLOAD_ACTION = `
name: Stand-in for actions/upload-artifact
description: Tells the test's API where the file is.
inputs:
  name: { description: The artifact's name }
  path: { description: Its one file }
runs: { using: node24, main: index.cjs }
`;

const UPLOAD_SCRIPT = `
const { GITHUB_API_URL, GITHUB_RUN_ID, INPUT_NAME, INPUT_PATH } = process.env;
const body = JSON.stringify([Number(GITHUB_RUN_ID), INPUT_NAME, INPUT_PATH]);
fetch(GITHUB_API_URL + '/uploads', { method: 'POST', body }).then(({ ok }) => {
  if (!ok) throw new Error('There are no artifacts on this server.');
});
`;

/** The flag with which act takes the stand-in. On Gitea's own API it fails, as on Enterprise Server. */
export function uploadStandIn(folder) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${folder}/action.yml`, UPLOAD_ACTION);
  fs.writeFileSync(`${folder}/index.cjs`, UPLOAD_SCRIPT);
  return `--local-repository=actions/upload-artifact@v7=${folder}`;
}

/** Gitea's API, with runs and artifacts added. */
export async function withArtifacts(gitea) {
  const actions = actionsApi();

  async function forward({ method, headers: { authorization } }, path, body) {
    const headers = { authorization, 'content-type': 'application/json' };
    // GitHub removes a label by its name, and Gitea by its id.
    const [, repository, name] = /^(.*)\/issues\/\d+\/labels\/(.+)$/.exec(path) ?? [];
    const labels =
      name && (await (await fetch(`${gitea.url}${repository}/labels`, { headers })).json());
    const label = labels?.find((known) => known.name === decodeURIComponent(name));
    const target = gitea.url + (label ? path.replace(name, label.id) : path);
    const response = await fetch(target, {
      method,
      headers,
      body: body.length > 0 ? body : undefined,
    });
    return { status: response.status, text: await response.text() };
  }

  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const body = await buffer(incoming);
    if (actions.serveArchive(url, outgoing)) return;
    if (url.pathname.endsWith('/uploads'))
      return void outgoing.end(actions.upload(...JSON.parse(body)));
    const own = actions.answer(url.pathname.replace(/^\/api\/v1\/repos\/[^/]+\/[^/]+\//, ''), url);
    const {
      status = 200,
      headers,
      text = JSON.stringify(own.body),
    } = own ?? (await forward(incoming, incoming.url, body));
    outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { ...actions, url: `http://127.0.0.1:${server.address().port}/api/v1` };
}
