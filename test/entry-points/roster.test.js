import { execFile } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Roster } from '../../dist/index.js';
import { isAlive, realProject as project } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

function setUp() {
  const p = project();
  const roster = new Roster({ cwd: p.root, settle: 0 });
  const changes = [];
  roster.on('change', (change) => changes.push(change));
  onTestFinished(() => roster.close());
  const table = () => roster.tools().map(({ server, tool }) => `${server}/${tool.name}`);
  return {
    p,
    roster,
    changes,
    table,
    becomes: (rows) =>
      vi.waitFor(() => expect(table()).toEqual(rows), { timeout: 20_000, interval: 10 }),
  };
}

test('load and unload touch one server alone, and loading twice makes one connection', async () => {
  const { p, roster, changes, table } = setUp();
  const [a, b] = [p.server({ tools: ['search'] }), p.server({ tools: ['search', 'save'] })];
  p.configure({ a });
  await Promise.all([roster.load('a'), roster.load('a')]);
  expect(await roster.load('b', b)).toMatchObject({
    status: 'listed',
    tools: [{ name: 'save' }, { name: 'search' }],
  });
  await roster.load('a');
  expect(table()).toEqual(['a/search', 'b/save', 'b/search']);
  await roster.unload('b');
  expect(table()).toEqual(['a/search']);
  expect([a, b].map((server) => server.starts().map(({ started }) => isAlive(started)))).toEqual([
    [true],
    [false],
  ]);
  expect(changes.at(-1)).toEqual({
    server: 'b',
    status: 'unloaded',
    added: [],
    removed: ['save', 'search'],
    changed: [],
  });
  await expect(roster.load('nope')).rejects.toThrow(/Unknown server/);
});

test('an unload during a load wins', async () => {
  const { p, roster, table } = setUp();
  const server = p.server({ tools: ['a'], startDelayMs: 30_000 });
  await Promise.all([roster.load('s', server), roster.unload('s')]);
  const loading = roster.load('s', server);
  await vi.waitFor(() => expect(server.starts()).toHaveLength(1), 20_000);
  await roster.unload('s');
  expect([(await loading).status, table(), isAlive(server.starts()[0].started)]).toEqual([
    'skipped',
    [],
    false,
  ]);
});

test.each([
  ['an announcement', { listChanged: true }, {}],
  ['an announcement in the newest revision', { listChanged: true, modern: 'only' }, {}],
  [
    'a subscription that ended',
    { listChanged: true, modern: 'only', listenMs: 100 },
    { silent: true },
  ],
  ['a ttl that ran out', { ttlMs: 1 }, { silent: true }],
])('it lists again after %s', async (_, script, change) => {
  const { p, roster, becomes } = setUp();
  const server = p.server({ tools: ['a'], follow: true, ...script });
  await roster.load('s', server);
  server.rewrite({ tools: ['b'], ...change });
  await becomes(['s/b']);
  expect(server.starts()).toHaveLength(1);
});

test('a crashed server loses its tools, and gets them back', async () => {
  const { p, roster, changes, becomes } = setUp();
  const server = p.server({ tools: ['a'] });
  await roster.load('s', server);
  server.rewrite({ exit: 1 });
  process.kill(server.starts()[0].started, 'SIGKILL');
  await becomes([]);
  await vi.waitFor(() => expect(server.starts().length).toBeGreaterThan(2), 20_000);
  server.rewrite({ tools: ['a'] });
  await becomes(['s/a']);
  expect(changes.map(({ status }) => status)).toEqual(['listed', 'failed', 'listed']);
});

test.each([[{}], [{ sse: true }]])(
  'a remote stream that closes is opened again, and a server that goes is dropped: %j',
  async (options) => {
    const { roster, becomes } = setUp();
    const remote = await remoteServer({ tools: ['a'], listChanged: true }, options);
    await roster.load('s', { url: remote.url });
    await vi.waitFor(() => expect(remote.streams.size).toBe(1), 20_000);
    remote.change(['b'], true);
    for (const stream of remote.streams) stream.end();
    await becomes(['s/b']);
    await remote.stop();
    await becomes([]);
  },
);

test('after any loads, unloads, changes and crashes, the table equals the live servers', async () => {
  const step = fc.record({
    act: fc.constantFrom('load', 'load', 'unload', 'change', 'crash'),
    name: fc.constantFrom('a', 'b', 'c'),
    tools: fc.subarray(['x', 'y', 'z']),
    wait: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 12, maxLength: 16 }),
    async (steps) => {
      const { p, roster, becomes } = setUp();
      const script = { listChanged: true, follow: true };
      const model = new Map(
        ['a', 'b', 'c'].map((name) => [
          name,
          { server: p.server({ ...script, tools: ['x'] }), tools: ['x'], loaded: false },
        ]),
      );
      const alive = ({ server }) =>
        server
          .starts()
          .map(({ started }) => started)
          .filter(isAlive);
      for (const { act, name, tools, wait } of steps) {
        const one = model.get(name);
        if (act === 'change') one.server.rewrite({ ...script, tools: (one.tools = tools) });
        else if (act === 'crash') for (const pid of alive(one)) process.kill(pid, 'SIGKILL');
        else {
          one.loaded = act === 'load';
          const done = one.loaded ? roster.load(name, one.server) : roster.unload(name);
          if (wait) await done;
        }
      }
      await vi.waitFor(
        () =>
          expect([...model.values()].map((one) => alive(one).length)).toEqual(
            [...model.values()].map(({ loaded }) => Number(loaded)),
          ),
        20_000,
      );
      await becomes(
        [...model].flatMap(([name, { loaded, tools }]) =>
          loaded ? tools.map((tool) => `${name}/${tool}`) : [],
        ),
      );
      await roster.close();
      expect([...model.values()].flatMap(alive)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 8, endOnFailure: true });
}, 180_000);

test('a new definition starts only once the old process is gone, and filtered tools stay out', async () => {
  const { p, roster, table } = setUp();
  const old = p.server({ tools: ['a'], stubborn: true });
  await roster.load('s', old);
  const next = p.server({ tools: ['b', 'danger'] });
  const ifGone = `kill -0 ${old.starts()[0].started} || exec "$@"`;
  await roster.load('s', {
    command: 'sh',
    args: ['-c', ifGone, 'sh', next.command, ...next.args],
    excludeTools: ['danger'],
  });
  expect(table()).toEqual(['s/b']);
  void roster.unload('s');
  await roster.unload('s');
  expect(isAlive(next.starts()[0].started)).toBe(false);
});

test.each([
  ['its server', (url) => ({ url })],
  ['a proxy', (url) => ({ url: 'http://docs.test/mcp', proxy: new URL(url).origin })],
  ['a TLS handshake', (url) => ({ url: url.replace('http:', 'https:') })],
])('an unload while it waits for %s leaves no socket open', async (_, routeTo) => {
  const silent = net.createServer((socket) => socket.on('error', () => {}).resume());
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const { url, proxy } = routeTo(`http://127.0.0.1:${silent.address().port}/mcp`);
  // Only in a new process does the first socket wait for the HTTP parser to compile.
  const program = `
    import { Socket } from 'node:net';
    import { Roster } from ${JSON.stringify(new URL('../../dist/index.js', import.meta.url))};
    const roster = new Roster({ settle: 0 });
    const { connect } = Socket.prototype;
    const connected = new Promise((resolve) => {
      Socket.prototype.connect = function (...args) {
        return connect.apply(this.once('connect', () => resolve(this)), args);
      };
    });
    const loading = roster.load('s', { type: 'http', url: '${url}' });
    const socket = await connected;
    await Promise.all([roster.unload('s'), loading]);
    console.log(socket.destroyed);
    process.exit();`;
  const { root: cwd, env } = project();
  const args = ['--input-type=module', '--eval', program];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd,
    env: { ...env, HTTP_PROXY: proxy },
  });
  expect(stdout).toBe('true\n');
});
