import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Roster } from '../../dist/index.js';
import { parseLaunch } from '../../src/launch/launcher.ts';
import { patiently } from '../support/patience.js';
import { realProject as project } from '../support/project.js';

const statuses = ({ servers }) => servers.map(({ status }) => status);

test.each([
  [['npx', '-y', '@a/docs@1', '-p', '80'], 'npm @a/docs@1'],
  [['C:\\nodejs\\npx.cmd', '--registry', 'http://r', 'docs'], 'npm docs'],
  [['npm', '--yes', 'exec', '--package=a', '-p', 'b', '--', 'serve'], 'npm a b'],
  [['pnpm', '--package', 'docs', 'dlx', 'serve'], 'pnpm docs'],
  [['yarn', 'dlx', '-q', 'docs'], 'yarn docs'],
  [['bunx', '--bun', 'docs'], 'bun docs'],
  [['uvx', '-p', '3.12', '--with', 'x', 'docs'], 'uv docs'],
  [['uv', 'tool', 'run', '--from', 'docs==1', 'serve'], 'uv docs==1'],
  [['pipx', 'run', '--spec', 'docs', 'serve'], 'pipx docs'],
  [['cmd', '/d', '/c', 'npx', '-y', 'docs'], 'npm docs'],
  [['env', 'A=1', 'bash', '-lc', 'echo hi; exec npx -y "docs" x'], 'npm docs'],
  [['op', 'run', '--', 'npx', 'docs'], 'npm docs'],
  [['uv', '--directory', 'py', 'run', 'a.py'], 'uv /repo/py'],
  [['sh', '-c', 'cd rs && cargo +nightly run --bin a'], 'cargo /repo/rs'],
  [['dotnet', 'run', '--project', 'a'], 'dotnet /repo'],
  [['node', 'server.js'], ''],
  [['npm', 'run', 'serve'], ''],
])('%j shares %j', ([command, ...args], shared) => {
  const found = parseLaunch({ command, args, cwd: '/repo' }).launchers.map(
    ({ tool, packages, directory }) => `${tool} ${packages.join(' ') || directory}`,
  );
  expect(found.join()).toBe(shared);
});

describe('launches that share a cache entry or a build folder', () => {
  /** A stand-in launcher that fails if another one is installing. */
  function launcher(p, name, ...words) {
    const script = `#!/bin/sh\nmkdir busy || exit 1\nsleep 0.3\nrmdir busy\nshift ${words.length}\nexec "$@"\n`;
    fs.writeFileSync(p.path(name), script, { mode: 0o755 });
    return (options = { tools: ['a'] }) => {
      const { command, args } = p.server(options);
      return { command: p.path(name), args: [...words, command, ...args] };
    };
  }

  test.each([
    ['npx', '-y', 'docs'],
    ['cargo', 'run'],
  ])('take turns, also after a failure: %s', async (...words) => {
    const p = project();
    const entry = launcher(p, ...words);
    p.configure({ a: entry({ exit: 1 }), b: entry(), c: entry() });
    expect(statuses(await p.report(['list']))).toEqual(['failed', 'listed', 'listed']);
  });

  test('take turns in a Roster, where one that is unloaded in the queue never starts', async () => {
    const p = project();
    const entry = launcher(p, 'uv', 'run');
    const roster = new Roster({ cwd: p.root });
    const unwanted = { command: p.path('uv'), args: ['run', 'touch', 'started'] };
    const loads = [
      roster.load('a', entry()),
      roster.load('b', entry()),
      roster.load('c', unwanted),
    ];
    await loads[0];
    await roster.unload('c');
    const servers = await Promise.all(loads);
    await roster.close();
    expect(statuses({ servers })).toEqual(['listed', 'listed', 'skipped']);
    expect(p.exists('started')).toBe(false);
  });

  test('each have the whole timeout', async () => {
    await patiently(async (factor) => {
      const p = project();
      const entry = launcher(p, 'cargo', 'run');
      p.configure({ a: entry({ hangOn: 'initialize' }), b: entry() });
      expect(statuses(await p.report(['list', '--timeout', `${2 * factor}`]))).toEqual([
        'failed',
        'listed',
      ]);
    });
  });
});

test('only so many start at once, and one that is settling holds no place', async () => {
  await patiently(async (factor) => {
    const p = project({ 'cores.cjs': "require('node:os').availableParallelism = () => 1;" });
    const reply = (id, result) => `echo '${JSON.stringify({ jsonrpc: '2.0', id, result })}'`;
    const hello = {
      protocolVersion: '2025-06-18',
      capabilities: { tools: { listChanged: true } },
      serverInfo: { name: 's', version: '1' },
    };
    p.write(
      'server.sh',
      `echo start >> log; read _; sleep ${0.5 * factor}; echo answer >> log; ${reply(0, hello)}
    read _; read _; ${reply(1, { tools: [] })}; cat > /dev/null; echo stop >> log`,
    );
    const entries = Array.from({ length: 20 }, (_, i) => [
      `s${i}`,
      { command: 'sh', args: ['server.sh', String(i)] },
    ]);
    p.configure(Object.fromEntries(entries));
    const report = await p.report(['list', '--settle', `${2000 * factor}`], {
      env: { NODE_OPTIONS: '--require ./cores.cjs' },
    });
    expect(statuses(report)).toEqual(entries.map(() => 'listed'));
    const log = p.read('log').split('\n');
    expect(log.indexOf('answer')).toBe(16);
    expect(log.lastIndexOf('start')).toBeLessThan(log.indexOf('stop'));
  });
});
