// What a check does before its first server starts, and what it leaves until later.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { repository, WORKFLOW as RUNNING_WORKFLOW } from '../support/action.js';
import { patiently } from '../support/patience.js';
import { fullInventory, isAlive, project, realProject, REPOSITORY } from '../support/project.js';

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

const SIGNAL_AT_SPAWN = `
const childProcess = require('node:child_process');
const { spawn } = childProcess;
childProcess.spawn = (...args) => {
  const child = spawn(...args);
  require('node:fs').writeSync(1, child.pid + '\\n');
  process.kill(process.pid, 'SIGTERM');
  return child;
};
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

test('a damaged entry stops the servers that have started, and writes nothing', async () => {
  const servers = [{ name: 'docs', tools: [{ name: 1 }] }];
  const p = realProject({ [INVENTORY]: { version: 2, servers } });
  p.configure({ docs: p.server({ tools: ['search'] }) });
  const files = () => fs.readdirSync(p.root).map((file) => [file, p.read(file)]);
  const before = files();
  const { code, stderr, pids } = await observedCheck(p);
  expect([code, pids.map(isAlive), files()]).toEqual([2, [false], before]);
  expect(stderr).toContain('is not an inventory');
});

test.each([{ version: 2, servers: [] }, { ignore: ['other'] }, { docs: [] }])(
  'no server starts on %j, which has nothing to check',
  async (inventory) => {
    const p = realProject({ [INVENTORY]: inventory });
    p.configure({ docs: p.server({ tools: ['search'] }) });
    const { code, stderr, pids } = await observedCheck(p);
    expect([code, pids]).toEqual([2, []]);
    expect(stderr).toContain('has no tool to check');
  },
);

test('a signal right after the spawn stops the server', async () => {
  const p = realProject({ [INVENTORY]: fullInventory({ docs: ['search'] }) });
  p.configure({ docs: { command: 'sleep', args: ['30'] } });
  const preload = `${p.outside}/signal.cjs`;
  p.write(preload, SIGNAL_AT_SPAWN);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  const { stdout } = await p.cli(['check'], { env });
  expect(stdout).toMatch(/^\d+\n/);
  expect(isAlive(Number.parseInt(stdout))).toBe(false);
});

test("the time that git takes to read the base is not the server's", () =>
  patiently(async (factor) => {
    const p = realProject({ [INVENTORY]: fullInventory({ docs: ['search'] }) });
    p.configure({ docs: p.server({ tools: ['search'] }) });
    p.git('init', '--quiet');
    p.git('add', '--all');
    p.git('commit', '--quiet', '--message', 'Base');
    const slowOnce = `case "$*" in *cat-file*) mkdir "$0.ran" 2>/dev/null && sleep ${factor + 0.2};; esac`;
    const git = `#!/bin/sh\n${slowOnce}\nPATH="\${PATH#*:}" exec git "$@"\n`;
    fs.writeFileSync(`${p.outside}/git`, git, { mode: 0o755 });
    const env = { PATH: `${p.outside}:${p.env.PATH}` };
    const flags = ['--against', 'HEAD', '--timeout', String(factor), '--settle', '0'];
    const { code } = await p.cli(['check', ...flags], { env });
    expect([code, p.exists(`${p.outside}/git.ran`)]).toEqual([0, true]);
  }));

test('a run whose own files go away ends with 2, and not as a gap', async () => {
  const p = realProject({ [INVENTORY]: fullInventory({ docs: ['search'] }) });
  fs.cpSync(`${REPOSITORY}/dist`, p.path('dist'), { recursive: true });
  fs.rmSync(p.path('dist/chunks/report.cjs'));
  p.configure({ docs: p.server({ tools: ['search'] }) });
  const options = { cwd: p.root, env: p.env, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'check'], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining('report.cjs')]);
});

test.each([
  ['the inventory', (secret) => ({ files: { [INVENTORY]: { [secret]: 3 } } })],
  ['the settings', (secret) => ({ files: { 'mcp-rollcall.json': { [secret]: 1 } } })],
  ['an input', (secret) => ({ inputs: { timeout: secret } })],
])("a workflow's secret is masked in an error about %s", async (_, faultWith) => {
  const secret = 'purple-monkey-dishwasher';
  const { files, inputs } = faultWith(secret);
  const repo = await repository({ [RUNNING_WORKFLOW]: WORKFLOW, ...files });
  const { code, stdout, summary } = await repo.run({ inputs, env: { ACCOUNT: secret } });
  expect([code, summary]).toEqual([1, expect.stringContaining('***')]);
  expect(stdout + summary).not.toContain(secret);
});

test.each(['check', 'update', 'list'])('so it is by %s, with no runner', async (command) => {
  const secret = 'purple-monkey-dishwasher';
  const p = project({ [INVENTORY]: { [secret]: 3 }, '.github/workflows/mcp.yml': WORKFLOW });
  const { stderr } = await p.cli([command], { env: { ACCOUNT: secret } });
  expect(stderr).toContain('at `***`');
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
