import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { play } from '../fixtures/script.js';
import { FORK, INVENTORY, repository } from '../support/action.js';

const KEY = 'k3y-0f-the-d0cs';

/** The address of a server that offers `search`, to those with the key if it has one. */
async function serve(key) {
  const { answer } = play({ tools: ['search'] }, {});
  const server = createServer(async (request, response) => {
    if (key && request.headers.authorization !== `Bearer ${key}`)
      return response.writeHead(401).end();
    if (request.method !== 'POST') return response.writeHead(405).end();
    const reply = answer(await json(request));
    response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

test("url checks an author's own server, and no server on loopback is put down to upstream", async () => {
  const url = await serve();
  const repo = await repository({ [INVENTORY]: { docs: ['fetch', 'search'] } });
  repo.configure({ docs: { type: 'http', url } });
  repo.publish();
  const own = await repo.run({ inputs: { url, name: 'docs' } });
  expect([own.kinds, own.summary.includes('did not cause')]).toEqual([['missing'], false]);
  expect((await repo.run()).summary).not.toContain('did not cause');
});

test('a second layer gives CI a token for a server that needs a log-in', async () => {
  const docs = { type: 'http', url: await serve(KEY) };
  const repo = await repository({ [INVENTORY]: { docs: ['search'] } });
  repo.configure({ docs });
  const headers = { Authorization: 'Bearer ${DOCS_TOKEN}' };
  repo.configure({ docs: { ...docs, headers } }, '.github/mcp-ci.json');
  repo.publish();
  const inputs = { config: '.mcp.json\n.github/mcp-ci.json' };
  expect(await repo.run({ inputs, env: { DOCS_TOKEN: KEY } })).toMatchObject({
    code: 0,
    writes: [],
  });
  const fork = await repo.run({ ...FORK, inputs, env: { DOCS_TOKEN: '' } });
  expect(fork).toMatchObject({ code: 0, outputs: { status: 'incomplete' } });
  expect((await repo.run()).report.findings[0].cause).toBe('unauthorized');
});
