// Every other way in, on a small and a large input.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  benchServer,
  CLI,
  commitAll,
  ENV,
  medians,
  printColumns,
  projectWith,
  REPOSITORY,
  several,
  time,
} from './measure.js';

const CLEAN = 'No MCP tool is missing';
const REST_MS = 5000;

/** The processor time that `watch` uses while nothing happens. */
async function watchAtRest(cwd) {
  const child = spawn(process.execPath, [CLI, 'watch', '--config', 'servers.json'], {
    cwd,
    env: ENV,
  });
  await once(child.stdout, 'data');
  await sleep(2000);
  const used = () =>
    Number(fs.readFileSync(`/proc/${child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  const before = used();
  await sleep(REST_MS);
  const ms = Math.round(used() - before);
  child.kill('SIGINT');
  await once(child, 'exit');
  return ms;
}

async function entryPointsWith(tools, rounds) {
  const server = benchServer(tools, 100);
  const cwd = await projectWith(several(1, server));
  const cli = (expect, ...args) => ({ args: [CLI, ...args], expect });
  const config = ['--config', 'servers.json'];
  const { printed: listing } = await time(
    cwd,
    cli('"listed"', 'list', '--format', 'json', ...config),
  );
  fs.writeFileSync(path.join(cwd, 'listing.json'), listing);
  fs.writeFileSync(
    path.join(cwd, 'renamed.json'),
    listing.replace(/"name": "(\w+)_record/g, '"name": "v2_$1_record'),
  );
  fs.writeFileSync(
    path.join(cwd, 'reworded.json'),
    listing.replaceAll('in the workspace.', 'here. Ask first.'),
  );
  fs.writeFileSync(path.join(cwd, 'runner.txt'), '');
  const guarded = await projectWith(several(1, server));
  const deny = Array.from({ length: 3000 }, (_, i) => `mcp__s0__purge_record${i}*`);
  fs.mkdirSync(path.join(guarded, '.claude'));
  fs.writeFileSync(
    path.join(guarded, '.claude/settings.json'),
    JSON.stringify({ permissions: { allow: ['mcp__s0'], deny } }),
  );
  fs.writeFileSync(path.join(guarded, 'mcp-rollcall.json'), '{"budget": {"tokens": 99000000}}');
  await time(guarded, { args: [CLI, 'update', '--force'], expect: 'inventory' });
  commitAll(guarded);
  const remote = spawn(server.command, [...server.args, 'http']);
  const url = String(await once(remote.stdout, 'data')).trim();
  const library = `import { check } from '${REPOSITORY}/dist/index.js'; console.log((await check({ config: 'servers.json' })).status)`;
  const runner = {
    INPUT_CONFIG: 'servers.json',
    RUNNER_TEMP: cwd,
    GITHUB_OUTPUT: 'runner.txt',
    GITHUB_STEP_SUMMARY: 'runner.txt',
    GITHUB_EVENT_NAME: 'push',
  };
  const contenders = {
    check: cli(CLEAN, 'check', ...config),
    action: { args: [`${REPOSITORY}/dist/action.js`], env: runner, expect: CLEAN },
    library: { args: ['--input-type=module', '-e', library], expect: 'ok' },
    update: cli('up to date', 'update', ...config),
    list: cli('Listed', 'list', ...config),
    http: cli(CLEAN, 'check', '--name', 's0', '--url', url),
    actual: cli(CLEAN, 'check', '--actual', 'listing.json'),
    compare: cli('0 expected', 'compare', 'mcp-inventory.json', 'listing.json'),
    'check, 3,000 deny globs, budget, base': cli(
      'tools checked',
      'check',
      '--cwd',
      guarded,
      '--against',
      'HEAD',
    ),
    'compare, all reworded': cli(
      'rewordings',
      'compare',
      'mcp-inventory.json',
      'reworded.json',
      '--format',
      'markdown',
    ),
    'compare, all renamed': {
      ...cli('are renamed', 'compare', 'mcp-inventory.json', 'renamed.json', '--format', 'text'),
      code: 1,
    },
  };
  const ms = await medians(cwd, contenders, Math.ceil(rounds / 2)).finally(() => remote.kill());
  return { ...ms, [`watch, CPU in ${REST_MS / 1000} s at rest`]: await watchAtRest(cwd) };
}

export async function entryPoints(rounds) {
  const columns = {};
  for (const tools of [20, 5000, 50_000])
    columns[`${tools} tools`] = await entryPointsWith(tools, tools > 5000 ? 1 : rounds);
  printColumns(columns);
}
