import { expect, test, vi } from 'vitest';
import { patiently } from '../support/patience.js';
import { isAlive, realProject as project, REPOSITORY, start } from '../support/project.js';

// Only Linux can find a process that has left its group.
const CHILDREN = process.platform === 'linux' ? ['plain', 'detached', 'orphan'] : ['plain'];

function stubborn(script) {
  const p = project();
  const server = p.server({ tools: ['a'], stubborn: true, children: CHILDREN, ...script });
  p.configure({
    s: { command: 'sh', args: ['-c', '"$@"; true', 'sh', server.command, ...server.args] },
  });
  const pids = () => server.starts().flatMap(({ started, children }) => [started, ...children]);
  const expectAllGone = async () => {
    expect(pids()).toHaveLength(CHILDREN.length + 1);
    await vi.waitFor(() => expect(pids().filter(isAlive)).toEqual([]), 20_000);
  };
  return { p, pids, expectAllGone };
}

test.each([
  ['success', {}, 0],
  ['a timeout', { hangOn: 'tools/list' }, 1],
])('the whole tree ends on %s, behind a shell and deaf to signals', async (_, script, code) => {
  await patiently(async (factor) => {
    const { p, expectAllGone } = stubborn(script);
    expect((await p.cli(['list', '--timeout', `${2 * factor}`])).code).toBe(code);
    await expectAllGone();
  });
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('the whole tree ends on %s', async (signal) => {
  const { p, pids, expectAllGone } = stubborn({ hangOn: 'initialize' });
  const { child, done } = p.start(['update']);
  await vi.waitFor(() => expect(pids().filter(isAlive)).toHaveLength(CHILDREN.length + 1), 20_000);
  child.kill(signal);
  expect((await done).signal).toBe(signal);
  await expectAllGone();
  expect(p.exists('mcp-inventory.json')).toBe(false);
});

const behindShell = ({ command, args }) => ({
  command: 'sh',
  args: ['-c', '"$@"; true', 'sh', command, ...args],
});

/** Runs a program that has `library` in scope. */
function host(p, source) {
  const library = JSON.stringify(`${REPOSITORY}/dist/index.js`);
  p.write('host.mjs', `import * as library from ${library};\n${source}`);
  return start(process.execPath, ['host.mjs'], { cwd: p.root, env: p.env });
}

test('a server has time to remove its lock at the end of stdin', async () => {
  await patiently(async () => {
    const p = project();
    p.configure({
      plain: p.server({ tools: ['a'], lock: 'plain.lock' }),
      shell: behindShell(p.server({ tools: ['a'], lock: 'shell.lock' })),
    });
    expect((await p.cli(['list'])).code).toBe(0);
    expect(['plain.lock', 'shell.lock'].filter(p.exists)).toEqual([]);
  });
});

test('a server that outlives its stdin gets one SIGTERM, also behind a shell', async () => {
  await patiently(async () => {
    const p = project();
    const server = p.server({ tools: ['a'], outlivesStdin: true });
    p.configure({ s: behindShell(server) });
    await p.cli(['list']);
    expect(server.events().flatMap(({ stop }) => stop ?? [])).toEqual(['EOF', 'SIGTERM']);
  });
});

test('children are found although the server ends first', async () => {
  const { p, expectAllGone } = stubborn({ stubborn: false });
  await p.cli(['list']);
  await expectAllGone();
});

test('servers clean up when we are interrupted, even twice', async () => {
  await patiently(async () => {
    const { p, pids, expectAllGone } = stubborn({ hangOn: 'initialize' });
    const tidy = p.server({ hangOn: 'initialize', lock: 'lock' });
    p.configure({ ...p.json('.mcp.json').mcpServers, tidy });
    const { child, done } = p.start(['list']);
    await vi.waitFor(() => expect(pids().length * tidy.starts().length).not.toBe(0), 20_000);
    child.kill('SIGINT');
    await vi.waitFor(() => expect(p.exists('lock')).toBe(false), 5000);
    child.kill('SIGINT');
    expect(await done).toMatchObject({ signal: 'SIGINT', stdout: '' });
    await expectAllGone();
  });
});

test('the library leaves a handled signal to its host, and cleans up when that exits', async () => {
  await patiently(async () => {
    const p = project();
    p.configure({ s: p.server({ tools: ['a'], lock: 'lock' }) });
    const { done } = host(
      p,
      `const roster = new library.Roster();
    await roster.load('s');
    process.on('SIGTERM', () => setTimeout(() => process.exit(roster.tools().length + 6), 100));
    process.kill(process.pid, 'SIGTERM');`,
    );
    expect((await done).code).toBe(7);
    expect(p.exists('lock')).toBe(false);
  });
});

test('a failed server is restarted only once its old process has ended', async () => {
  await patiently(async () => {
    const p = project();
    const server = p.server({ pages: [], lock: 'lock', unlockMs: 700 });
    p.configure({ s: server });
    const { done } = host(
      p,
      `const roster = new library.Roster();
    await roster.load('s');
    await new Promise((resolve) => setTimeout(resolve, 1500));
    console.log(roster.servers()[0].failure.cause);
    await roster.close();`,
    );
    expect((await done).stdout).toBe('protocol\n');
  });
});
