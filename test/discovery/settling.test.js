import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { patiently } from '../support/patience.js';
import { realProject as project, sdkServer } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

const LATE = { tools: ['a'], listChanged: true, later: [{ afterMs: 500, tools: ['a', 'late'] }] };
/** At first, the default. */
const settle = (factor) => (factor > 1 ? ['--settle', `${2000 * factor}`] : []);

test('a late tool is seen in every era and on every transport, whatever ttlMs says', async () => {
  await patiently(async (factor) => {
    const p = project();
    const script = { ...LATE, ttlMs: 3_600_000 };
    const silent = { ...script, later: [{ ...LATE.later[0], silent: true }] };
    const servers = {
      legacy: p.server(script),
      modern: p.server({ ...script, modern: 'only' }),
      official: sdkServer('a', '--late=late'),
      officialModern: sdkServer('a', '--late=late', '--modern'),
      http: { url: (await remoteServer(script)).url },
      httpModern: { url: (await remoteServer({ ...script, modern: 'only' })).url },
      httpUnheard: { url: (await remoteServer(silent, { noStream: true })).url },
      sse: { url: (await remoteServer(script, { sse: true })).url },
    };
    p.configure(servers, 'servers.json');
    const report = await p.report(['list', '--config', 'servers.json', ...settle(factor)]);
    expect(report.findings).toEqual([]);
    for (const name of Object.keys(servers))
      expect([name, report.names(name)]).toEqual([name, ['a', 'late']]);
  });
});

test('check waits for an expected tool, and notices one that is withdrawn', async () => {
  await patiently(async (factor) => {
    const p = project({ 'mcp-inventory.json': { late: ['a', 'late'], withdrawn: ['a', 'b'] } });
    const withdrawn = p.server({
      tools: ['a', 'b'],
      listChanged: true,
      later: [{ afterMs: 800, tools: ['a'] }],
    });
    p.configure({ late: p.server(LATE), withdrawn });
    expect((await p.report(['check', ...settle(factor)])).findings).toMatchObject([
      { kind: 'missing', server: 'withdrawn', tool: 'b' },
    ]);
  });
});

test('there is no wait with --settle 0, or for a server that announces nothing', async () => {
  const p = project();
  const server = p.server(LATE);
  p.configure({ s: server });
  expect((await p.report(['list', '--settle', '0'])).names('s')).toEqual(['a']);
  server.rewrite({ ...LATE, listChanged: false });
  expect((await p.report(['list'])).names('s')).toEqual(['a']);
});

test('a list that is still changing at the timeout is a timeout, and a quiet one is not', async () => {
  await patiently(async (factor) => {
    const p = project();
    p.configure({
      churning: p.server({ tools: ['a'], listChanged: true, churnMs: 50 }),
      quiet: p.server({ tools: ['a'], listChanged: true }),
    });
    const report = await p.report([
      'list',
      '--timeout',
      `${2 * factor}`,
      '--settle',
      `${2500 * factor}`,
    ]);
    expect(report.findings).toMatchObject([
      { server: 'churning', cause: 'timeout', message: expect.stringContaining('changing') },
    ]);
    expect(report.names('quiet')).toEqual(['a']);
  });
});

test('a change is heeded from a server that did not declare that it announces any', async () => {
  await patiently(async (factor) => {
    const p = project({ 'mcp-inventory.json': { s: ['a', 'b'] } });
    const asks = [{ id: null, method: 'notifications/tools/list_changed' }];
    p.configure({
      s: p.server({ tools: ['a', 'b'], asks, later: [{ afterMs: 300, tools: ['a'] }] }),
    });
    expect((await p.report(['check', ...settle(factor)])).errors).toMatchObject([
      { kind: 'missing', tool: 'b' },
    ]);
  });
});

test('an announcement that came while we were stalled past the quiet time is read', async () => {
  await patiently(async (factor) => {
    const p = project({ 'mcp-inventory.json': { s: ['a', 'b'] } });
    const server = p.server({
      tools: ['a', 'b'],
      listChanged: true,
      later: [{ afterMs: 900, tools: ['a'] }],
    });
    p.configure({ s: server });
    const { child, done } = p.start(['check', '--settle', `${1200 * factor}`]);
    await vi.waitUntil(() => server.events().some(({ method }) => method === 'tools/list'), 20_000);
    await sleep(200);
    child.kill('SIGSTOP');
    await sleep(2000 * factor);
    child.kill('SIGCONT');
    expect((await done).code).toBe(1);
  });
});
