import { expect, test, vi } from 'vitest';
import { isAlive, project } from '../support/project.js';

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
    await vi.waitFor(() => expect(pids().filter(isAlive)).toEqual([]), 5000);
  };
  return { p, pids, expectAllGone };
}

test.each([
  ['success', {}, 0],
  ['a timeout', { hangOn: 'tools/list' }, 1],
])('the whole tree ends on %s, behind a shell and deaf to signals', async (_, script, code) => {
  const { p, expectAllGone } = stubborn(script);
  expect((await p.cli(['list', '--timeout', '3'])).code).toBe(code);
  await expectAllGone();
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
