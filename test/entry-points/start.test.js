// What a check does before its first server starts, and what it leaves until later.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { fullInventory, isAlive, project, realProject } from '../support/project.js';

const INVENTORY = 'mcp-inventory.json';
const WORKFLOW = `jobs:
  check:
    steps:
      - uses: o/mcp-rollcall@v2
        env:
          ACCOUNT: \${{ secrets.ACCOUNT }}
`;

// Notes each server's process, and the files that are loaded by then and by the exit.
const PRELOAD = `
const childProcess = require('node:child_process');
const loaded = () => Object.keys(require.cache).map((file) => require('node:path').basename(file, '.cjs'));
const seen = { pids: [] };
const { spawn } = childProcess;
childProcess.spawn = (...args) => {
  seen.atStart ??= loaded();
  const child = spawn(...args);
  seen.pids.push(child.pid);
  return child;
};
process.on('exit', () => console.log(JSON.stringify({ ...seen, atExit: loaded() })));
`;

async function observedCheck(p, ...flags) {
  const preload = `${p.outside}/preload.cjs`;
  p.write(preload, PRELOAD);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  const result = await p.cli(['check', '--settle', '0', ...flags], { env });
  return { ...result, ...JSON.parse(result.stdout.trim().split('\n').at(-1)) };
}

test('a server starts before the later stages load, and a clean check never loads some', async () => {
  const p = realProject({
    [INVENTORY]: fullInventory({ docs: ['search'] }),
    '.github/workflows/mcp.yml': WORKFLOW,
  });
  p.configure({ docs: p.server({ tools: ['search'] }) });
  const { code, atStart, atExit } = await observedCheck(p, '--fail-on', 'unrecorded');
  const later = ['zod', 'yaml', 'modelcontextprotocol-client', 'diff', 'rules', 'report'];
  expect(code).toBe(0);
  expect(later.filter((file) => atStart.includes(file))).toEqual([]);
  expect(atExit).toEqual(expect.arrayContaining(later));
  expect(atExit.filter((file) => /successors|undici|eventsource/.test(file))).toEqual([]);
});

test.each([
  ['a damaged entry', [{ name: 'docs', tools: [{ name: 1 }] }], /is not an inventory/],
  ['no entry', [], /has no tool to check/],
])('%s stops the servers that have started, and writes nothing', async (_, servers, message) => {
  const p = realProject({ [INVENTORY]: { version: 2, servers } });
  p.configure({ docs: p.server({ tools: ['search'] }) });
  const files = () => fs.readdirSync(p.root).map((file) => [file, p.read(file)]);
  const before = files();
  const { code, stderr, pids } = await observedCheck(p);
  expect([code, pids.map(isAlive), files()]).toEqual([2, [false], before]);
  expect(stderr).toMatch(message);
});

test.each([
  '"ignore": "docs"',
  '"ignore": ["docs", 1]',
  '"ignore": [""]',
  '"ignore": ["docs"], "ignore": []',
])('no server starts on %s', async (ignore) => {
  const text = JSON.stringify(fullInventory({ docs: ['search'] })).replace('{', `{${ignore},`);
  const p = project({ [INVENTORY]: text });
  p.configure({ docs: p.server({ tools: ['search'] }) });
  const { code, stderr } = await p.cli(['check', '--verbose']);
  expect(code).toBe(2);
  expect(stderr).toContain('ignore');
  expect(stderr).not.toContain('starting');
});

test("a workflow's secret is masked in the very first line about a server", async () => {
  const secret = 'plain words here';
  const p = project({
    [INVENTORY]: fullInventory({ docs: ['search'] }),
    '.github/workflows/mcp.yml': WORKFLOW,
  });
  p.configure({ docs: p.server({ tools: ['search'] }, { args: [secret] }) });
  const { stderr } = await p.cli(['check', '--verbose', '--settle', '0'], {
    env: { ACCOUNT: secret },
  });
  expect(stderr).toMatch(/starting .* \*\*\* in /);
  expect(stderr).not.toContain(secret);
});
