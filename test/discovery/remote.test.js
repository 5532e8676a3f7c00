import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { unreachable } from '../../src/collect/live/http/failures.ts';
import { tool } from '../fixtures/script.js';
import { createServer } from '../fixtures/sdk-server.js';
import { patiently } from '../support/patience.js';
import { realProject, spawningProject as project } from '../support/project.js';
import { listen, remoteServer } from '../support/remote.js';

const TOOLS = { tools: ['a', 'b', 'c'], pageSize: 2 };

function list(entry, { flags = [], env } = {}) {
  return project().report(
    ['list', '--settle', '0', '--config', JSON.stringify({ mcpServers: { s: entry } }), ...flags],
    { env },
  );
}

test.each([[{}], [{ legacy: 'reject' }]])(
  'the official SDK over Streamable HTTP: %j',
  async (options) => {
    const { origin } = await listen(
      toNodeHandler(createMcpHandler(() => createServer(['a', 'b']), options)),
    );
    const report = await project().report(['list', '--settle', '100', '--url', `${origin}/mcp`]);
    expect([report.findings, report.names('server')]).toEqual([[], ['a', 'b']]);
  },
);

test('headers go with every request, and the session is ended', async () => {
  const { url, requests } = await remoteServer(TOOLS);
  const headers = { Authorization: 'Bearer ${TOKEN}', 'X-Team': '${TEAM:-core}' };
  expect((await list({ url, headers }, { env: { TOKEN: 'tok-1234567890' } })).names('s')).toEqual([
    'a',
    'b',
    'c',
  ]);
  for (const request of requests)
    expect(request.headers).toMatchObject({
      authorization: 'Bearer tok-1234567890',
      'x-team': 'core',
    });
  expect(requests.filter(({ method }) => method === 'DELETE')).toMatchObject([
    { headers: { 'mcp-session-id': 'session-1' } },
  ]);
});

test("a URL's user part and a headersHelper become headers", async () => {
  const { url, requests } = await remoteServer(TOOLS);
  await list({
    url: url.replace('//', '//me:p%40ss@'),
    headersHelper: `echo '{"X-Key": "from-helper"}'`,
  });
  expect(requests[0].headers).toMatchObject({
    authorization: `Basic ${btoa('me:p@ss')}`,
    'x-key': 'from-helper',
  });
  expect((await list({ url, headersHelper: 'exit 4' })).findings).toMatchObject([
    { cause: 'unauthorized', message: expect.stringContaining('code 4') },
  ]);
});

test('SSE is used when it is named, and tried when no type is', async () => {
  const { url } = await remoteServer(TOOLS, { sse: true });
  expect((await list({ type: 'sse', url })).names('s')).toEqual(['a', 'b', 'c']);
  expect((await list({ url })).names('s')).toEqual(['a', 'b', 'c']);
  expect((await list({ type: 'http', url })).findings).toMatchObject([
    { kind: 'missing-server', message: expect.stringContaining('HTTP 405') },
  ]);
});

test('429 and 5xx are retried, no sooner than Retry-After', async () => {
  const refusals = [[429, { 'retry-after': '1' }], [503], [500]];
  const { url, requests } = await remoteServer(TOOLS, {
    intercept: (_, response) =>
      refusals.length > 0 && response.writeHead(...refusals.shift()).end(),
  });
  expect((await list({ url })).names('s')).toEqual(['a', 'b', 'c']);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(990);
});

const stream = { 'content-type': 'text/event-stream' };

test.each([
  [
    'a log-in',
    (response) =>
      response.writeHead(401, { 'www-authenticate': 'Bearer resource_metadata="/x"' }).end(),
    'unauthorized',
    /It wants a log-in\. Run `mcp-rollcall login --server \w+`/,
  ],
  [
    'a scope',
    (response) =>
      response.writeHead(403, { 'www-authenticate': 'Bearer error="insufficient_scope"' }).end(),
    'unauthorized',
    /403/,
  ],
  [
    'a wait past the timeout',
    (response) => response.writeHead(429, { 'retry-after': '3600' }).end(),
    'unreachable',
    /429/,
  ],
  ['a lasting 503', (response) => response.writeHead(503).end(), 'unreachable', /503/],
  [
    'a dropped connection',
    (response) => response.socket.destroy(),
    'unreachable',
    /drops the connection: .*Check the server's log/,
  ],
  [
    'a reset in the middle of an answer',
    (response) =>
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .write('{', () => response.socket.destroy()) || true,
    'unreachable',
    /drops the connection/,
  ],
  [
    'a wrong path',
    (response) => response.writeHead(404).end(),
    'unreachable',
    /404.*Check the URL/,
  ],
  [
    'a web page',
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
    'protocol',
    /does not answer in MCP/,
  ],
  [
    'other JSON',
    (response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{"ok":1}'),
    'protocol',
    /not valid JSON-RPC/,
  ],
  [
    'a stream with no answer',
    (response) => response.writeHead(200, stream).end(),
    'protocol',
    /no valid answer/,
  ],
  ['silence', () => true, 'timeout', /Timed out/],
])('%s is a named failure', async (_, respond, cause, message) => {
  await patiently(async (factor) => {
    const { url } = await remoteServer(
      {},
      { intercept: (_request, response) => respond(response) },
    );
    expect((await list({ url }, { flags: ['--timeout', `${2 * factor}`] })).findings).toMatchObject(
      [{ cause, message: expect.stringMatching(message) }],
    );
  });
});

// Only the first connection of a process meets undici while it compiles its parser.
test('a connection that is closed at once fails the run, and is no timeout', async () => {
  const { server, origin } = await listen(() => {});
  server.prependListener('connection', (socket) => socket.end());
  const { code, findings } = await realProject().report(['list', '--url', origin]);
  expect({ code, findings }).toMatchObject({ code: 1, findings: [{ cause: 'unreachable' }] });
});

test('an SSE stream that never names its endpoint is a timeout', async () => {
  const { origin } = await listen((_, response) => response.writeHead(200, stream).flushHeaders());
  expect(
    (await list({ type: 'sse', url: origin }, { flags: ['--timeout', '2'] })).findings,
  ).toMatchObject([{ cause: 'timeout' }]);
});

test('headers never follow a redirect to another origin', async () => {
  const other = await remoteServer(TOOLS);
  const { origin } = await listen((_, response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  expect(
    (await list({ url: origin, headers: { 'x-api-key': 'key-1234567890' } })).findings,
  ).toMatchObject([{ cause: 'unreachable', message: expect.stringContaining('redirect') }]);
  expect(other.requests).toEqual([]);
});

test('a bad x-mcp-header makes its tool unusable in the newest revision', async () => {
  const inputSchema = {
    type: 'object',
    properties: { region: { type: 'string', 'x-mcp-header': 'a b' } },
  };
  const { url } = await remoteServer({
    modern: 'only',
    tools: ['a', tool('routed', { inputSchema })],
  });
  expect((await list({ url })).findings).toMatchObject([{ kind: 'unusable', lost: ['routed'] }]);
});

test('a session that expires between pages is opened again', async () => {
  let expired = false;
  const intercept = ({ message }, response) =>
    message?.params?.cursor && !expired && (expired = true) && response.writeHead(404).end();
  const { url, requests } = await remoteServer(TOOLS, { intercept });
  expect((await list({ url })).names('s')).toEqual(['a', 'b', 'c']);
  expect(requests.filter(({ message }) => message?.method === 'initialize')).toHaveLength(2);
});

test('neither a notification stream that cannot be reopened nor a keep-alive costs the list', async () => {
  let streams = 0;
  const intercept = ({ method }, response) =>
    method === 'GET' && response.writeHead(streams++ === 0 ? 200 : 409, stream).end();
  const http = await remoteServer({ ...TOOLS, listChanged: true }, { intercept });
  const sse = await remoteServer(TOOLS, {
    sse: true,
    intercept: () => sse.streams.forEach((open) => open.write('data: ping\n\n')),
  });
  for (const { url } of [http, sse])
    expect((await list({ url }, { flags: ['--settle', '800'] })).names('s')).toEqual([
      'a',
      'b',
      'c',
    ]);
  expect(streams).toBeGreaterThan(1);
});

test.each([
  ['ECONNREFUSED', { isLocal: true }, 'give the server a `start` command'],
  ['ECONNREFUSED', { isLocal: true, hasStart: true }, 'keeps listening'],
  ['ECONNREFUSED', {}, 'It may be down'],
  ['ETIMEDOUT', {}, 'It may be down'],
  ['ECONNRESET', {}, 'a proxy before it, may be down'],
  ['ENOTFOUND', {}, 'Check the host name'],
  ['ERR_SSL_WRONG_VERSION_NUMBER', {}, 'should start with `https`'],
])('the advice after %s from %j', (code, peer, advice) => {
  const { message } = unreachable({ cause: { code } }, { host: 'host', quote: String, ...peer });
  expect(message).toContain(advice);
  expect(message.includes('give the server a')).toBe(advice.includes('give the server a'));
});
