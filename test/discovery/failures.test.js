import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { patiently } from '../support/patience.js';
import { spawningProject as project } from '../support/project.js';
import { deadUrl, remoteServer } from '../support/remote.js';

async function failureOf(entry, flags = [], env = {}) {
  const p = project({ 'mcp-inventory.json': { s: ['a', 'b'], control: ['ok'] }, 'plain.txt': '' });
  p.configure({ s: await entry(p), control: p.server({ tools: ['ok'] }) });
  const { code, errors, servers } = await p.report(['check', ...flags], { env });
  expect([code, errors]).toMatchObject([
    1,
    [{ kind: 'missing-server', server: 's', file: '.mcp.json', line: 3 }],
  ]);
  expect(servers.map(({ status }) => status)).toEqual(['listed', 'failed']);
  return { ...errors[0], stderr: servers[1].failure.stderr };
}

describe('each failure has a cause, and says what to do', () => {
  test.each([
    [
      'not-found',
      () => ({ command: 'no-such-launcher' }),
      /`no-such-launcher` is not installed on this runner.*"ignore": \["s"\]/,
    ],
    ['not-found', () => ({ command: 'node server.js' }), /arguments in `args`/],
    ['not-found', () => ({ command: './dist/server' }), /does not exist. Build/],
    ['not-found', () => ({ command: './plain.txt' }), /not executable/],
    [
      'exited',
      () => ({ command: 'node', args: ['nowhere.js'] }),
      /code 1 before it answered.*Cannot find module/,
    ],
    ['exited', () => ({ command: 'sh', args: ['-c', 'kill -9 $$'] }), /killed by SIGKILL/],
    ['exited', (p) => p.server({ exit: 2 }, { env: { DEBUG: '${DEBUG:-}' } }), /^Exited/],
    ['exited', (p) => p.server({ exit: 3, children: ['plain'] }), /code 3/],
    ['unreachable', async () => ({ type: 'http', url: await deadUrl() }), /ECONNREFUSED/],
    ['unsupported', () => ({ type: 'ws', url: 'ws://127.0.0.1/' }), /`ws` transport/],
    [
      'unset-variable',
      (p) => p.server({ needs: 'KEY' }, { env: { KEY: '${DOCS_KEY}' } }),
      /`DOCS_KEY` is unset or empty.*code 1/,
    ],
    [
      'not-found',
      () => ({ command: 'no-such-launcher', env: { KEY: '${DOCS_KEY}' } }),
      /not installed/,
    ],
  ])('%s: %#', async (cause, entry, message) => {
    expect(await failureOf(entry)).toMatchObject({
      cause,
      message: expect.stringMatching(message),
    });
  });

  test.each([['initialize'], ['tools/list']])('timeout: no answer to %s', async (hangOn) => {
    await patiently(async (factor) => {
      const failure = await failureOf(
        (p) => p.server({ hangOn, stderr: 'Open your browser\n' }),
        ['--timeout', `${2 * factor}`],
      );
      expect(failure).toMatchObject({
        cause: 'timeout',
        message: expect.stringMatching(`after ${2 * factor} s.*Open your browser`),
      });
    });
  });

  test('an empty variable is as good as unset, and so is one that pass-env names', async () => {
    const failure = await failureOf((p) => p.server({ needs: 'KEY' }), ['--pass-env', 'KEY'], {
      KEY: '',
    });
    expect(failure).toMatchObject({
      cause: 'unset-variable',
      message: expect.stringContaining('`KEY`'),
    });
  });

  test('the tail of a flood on stderr is kept', async () => {
    const { stderr } = await failureOf((p) =>
      p.server({ exit: 1, stderr: `${'noise\n'.repeat(200_000)}last words\n` }),
    );
    expect(stderr).toMatch(/^(noise\n){29}last words$/);
  });

  test('a server is still tried when a variable is unset', async () => {
    const p = project({ 'mcp-inventory.json': { s: ['a'] } });
    p.configure({
      s: p.server({ tools: ['a'] }, { env: { OPTIONAL: '${NOT_SET}', OTHER: '${UNSET:-}' } }),
    });
    expect(await p.report(['check'])).toMatchObject({
      code: 0,
      findings: [
        { kind: 'config', severity: 'warning', message: expect.stringContaining('`NOT_SET`') },
      ],
    });
  });

  test('a failing server that nothing is expected of is a warning', async () => {
    const p = project({ 'mcp-inventory.json': { s: ['a'] } });
    p.configure({ s: p.server({ tools: ['a'] }), other: p.server({ exit: 1 }) });
    expect(await p.report(['check'])).toMatchObject({
      code: 0,
      findings: [{ kind: 'missing-server', severity: 'warning' }],
    });
  });

  test('a list that may depend on a credential says so', async () => {
    const p = project({
      'mcp-inventory.json': { open: ['a', 'gone'], private: ['a', 'gone'], token: ['a', 'gone'] },
    });
    const { url } = await remoteServer({ tools: ['a'] });
    p.configure({
      open: { type: 'http', url },
      private: p.server({ tools: ['a'], modern: 'only', cacheScope: 'private' }),
      token: { type: 'http', url, headers: { Authorization: 'Bearer abc123def456' } },
    });
    expect((await p.report(['check'])).errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('No credential was sent'),
      expect.stringContaining('may depend on the credential'),
      expect.stringContaining('may depend on the credential'),
    ]);
  });
});

describe('limits', () => {
  const nested = (levels) =>
    levels === 0
      ? { type: 'string' }
      : { type: 'object', properties: { inner: nested(levels - 1) } };

  test.each([
    [{ endless: 0 }, '20,000 pages'],
    [{ endless: 5000 }, '200,000 tools'],
    [{ flood: 90 }, '80 MB for one message'],
    [{ tools: [tool('deep', { inputSchema: nested(300) })] }, '500 levels'],
  ])('%#: past one, the message names it', async (script, limit) => {
    expect(await failureOf((p) => p.server({ ...script, log: undefined }))).toMatchObject({
      cause: 'limit',
      message: expect.stringContaining(limit),
    });
  });

  test('an HTTP reply is held to the same size', async () => {
    const intercept = (_, response) =>
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(Buffer.alloc(81 * 2 ** 20, ' '));
    expect(
      await failureOf(async () => ({
        type: 'http',
        url: (await remoteServer({}, { intercept })).url,
      })),
    ).toMatchObject({ cause: 'limit' });
  });

  test('so is a message of millions of empty objects', async () => {
    const intercept = (_, response) =>
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(`[${'{},'.repeat(1e7)}{}]`);
    const failure = await failureOf(async () => ({
      type: 'http',
      url: (await remoteServer({}, { intercept })).url,
    }));
    expect(failure).toMatchObject({ cause: 'limit', message: expect.stringContaining('objects') });
  });

  test('below them, 10,000 pages and 200 levels are recorded and checked', async () => {
    const p = project();
    p.configure(
      {
        pages: p.server({ count: 10_000, pageSize: 1, log: undefined }),
        deep: p.server({ tools: [tool('deep', { inputSchema: nested(200) })] }),
      },
      'servers.json',
    );
    expect((await p.cli(['update', '--config', 'servers.json'])).code).toBe(0);
    const report = await p.report(['check', '--config', 'servers.json']);
    expect([report.findings, report.names('pages').length]).toEqual([[], 10_000]);
  });

  test('a file over the limit is refused unread', async () => {
    const p = project({ 'mcp-inventory.json': '' });
    fs.truncateSync(p.path('mcp-inventory.json'), 257 * 2 ** 20);
    expect(await p.cli(['check'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('limit of 256 MB'),
    });
  });
});
