// The real `npx`, against a registry on loopback or a git repository on disk.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { tool } from '../fixtures/script.js';
import { blocksOf, INVENTORY, repository, WORKFLOW } from '../support/action.js';
import { patiently } from '../support/patience.js';
import {
  realProject as project,
  REPOSITORY,
  SCRIPTED,
  SDK_SERVER,
  sdkProgram,
  start,
} from '../support/project.js';
import { npmRegistry, REAL_NPX } from '../support/registry.js';

const statuses = ({ servers }) => servers.map(({ status }) => status);

async function setUp(onDownload) {
  const p = project();
  const npx = await npmRegistry(p, { docs: `import(${JSON.stringify(SCRIPTED)})` }, onDownload);
  const entry = () => ({ ...npx('docs', p.server({ tools: ['a'] }).args[1]), command: REAL_NPX });
  const folder = () => `${p.home}/.npm/_npx/${fs.readdirSync(`${p.home}/.npm/_npx`)[0]}`;
  return { p, entry, folder };
}

test('installs a package once for several entries', async () => {
  let downloads = 0;
  const { p, entry } = await setUp(() => sleep(500, downloads++));
  p.configure({ a: entry(), b: entry(), c: entry() });
  expect(statuses(await p.report(['list']))).toEqual(['listed', 'listed', 'listed']);
  expect(downloads).toBe(1);
});

test('rolls back an install that times out', async () => {
  await patiently(async (factor) => {
    // The download ends only once SIGTERM has come, which the shell around npx notes.
    const { p, entry, folder } = await setUp(() =>
      vi.waitUntil(() => p.exists('signalled'), 60_000),
    );
    const { command, args, env } = entry();
    const script = 'trap "touch signalled" TERM; exec 3<&0; "$@" <&3 & wait';
    p.configure({ s: { command: 'sh', args: ['-c', script, 'sh', command, ...args], env } });
    expect((await p.report(['list', '--timeout', `${4 * factor}`])).errors[0].cause).toBe(
      'timeout',
    );
    expect(fs.readdirSync(folder())).toEqual([]);
    expect((await p.cli(['list'])).code).toBe(0);
  });
});

test('a folder that is broken is named', async () => {
  let stalled;
  const { p, entry, folder } = await setUp(() => stalled);
  p.configure({ s: entry() });
  await p.cli(['list']);
  const messageOf = async (...flags) => (await p.report(['list', ...flags])).errors[0].message;
  const named = `\`${folder()}\` looks broken`;

  p.write(`${folder()}/node_modules/docs/index.js`, '#!/usr/bin/env node\nrequire("./gone")');
  fs.chmodSync(`${folder()}/node_modules/docs/index.js`, 0o755);
  expect(await messageOf()).toContain(named);

  // This is what SIGKILL leaves during a download.
  for (const file of ['package.json', 'node_modules/docs', '../../_cacache'])
    fs.rmSync(`${folder()}/${file}`, { recursive: true });
  fs.mkdirSync(`${folder()}/concurrency.lock`);
  stalled = new Promise(() => {});
  expect(await messageOf('--timeout', '1')).toContain(named);
});

test.each([
  ['absent', 'npm error 404 Not Found - GET'],
  ['library@9', 'npm error notarget No matching version found for library@9.'],
  ['library', 'npm error could not determine executable to run'],
])('npx %s', async (spec, cause) => {
  const p = project();
  const npx = await npmRegistry(p, { library: null });
  p.configure({ s: { ...npx(spec), command: REAL_NPX } });
  expect((await p.report(['list'])).servers[0].failure.message).toContain(`It printed \`${cause}`);
});

test('the action of `init` is by default where npx got the CLI from', async () => {
  const source = project();
  for (const file of ['package.json', 'dist'])
    fs.cpSync(`${REPOSITORY}/${file}`, source.path(file), { recursive: true });
  for (const args of ['init', 'add .', 'commit -m Release', 'tag v2'])
    source.git(...args.split(' '));
  const p = project({ 'server.js': sdkProgram('deploy') });
  p.configure({ own: { command: 'node', args: ['server.js'] } });
  const url = 'https://forge.test/tools/mcp-rollcall.git';
  p.git('config', '--global', `url.file://${source.root}.insteadOf`, url);
  const args = ['--yes', '--offline', '--allow-git=root', `git+${url}#v2`, 'init', '--settle', '0'];
  const { code, stderr } = await start(REAL_NPX, args, {
    cwd: p.root,
    env: { ...p.env, npm_config_update_notifier: 'false' },
  }).done;
  expect(code, stderr).toBe(0);
  const { steps } = parse(p.read('.github/workflows/mcp-rollcall.yml')).jobs['mcp-rollcall'];
  expect(steps.at(-2).uses).toBe('tools/mcp-rollcall@v2');
});

test("the action's hint runs the same version of it", async () => {
  const repo = await repository(
    { [INVENTORY]: { version: 1, servers: [{ name: 'server', tools: [tool('old')] }] } },
    { real: true },
  );
  const inputs = { command: `node "${SDK_SERVER}" search` };
  repo.write(WORKFLOW, `command: ${inputs.command}\n`);
  const source = `${repo.outside}/tools/mcp-rollcall.git`;
  for (const file of ['dist', 'package.json'])
    fs.cpSync(`${REPOSITORY}/${file}`, `${source}/${file}`, { recursive: true });
  for (const args of ['init', 'add .', 'commit -m Release', 'tag v1'])
    repo.git('-C', source, ...args.split(' '));
  await repo.run({ inputs, env: { GITHUB_SERVER_URL: `file://${repo.outside}` } });
  const [hint] = blocksOf(repo.hub.comments[0].body, 'sh');
  const { code } = await start('sh', ['-c', hint.replace(/^npx /, `"${REAL_NPX}" `)], {
    cwd: repo.root,
    env: { ...repo.env, npm_config_offline: 'true', npm_config_update_notifier: 'false' },
  }).done;
  expect(code).toBe(0);
  expect(await repo.run({ inputs })).toMatchObject({ code: 0, outputs: { proposed: '' } });
});
