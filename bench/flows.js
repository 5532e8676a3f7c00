// The control run, `accept`, `--ask` and `init`, through each entry point that has them.
import fs from 'node:fs';
import path from 'node:path';
import {
  benchServer,
  CLI,
  commitAll,
  ENV,
  git,
  medians,
  newFolder,
  printColumns,
  programs,
  REPOSITORY,
  time,
} from './measure.js';
import { pullRequestIn } from './pull-request.js';

const INPUTS = [
  { servers: 4, tools: 25 },
  { servers: 9, tools: 1100 },
];
const CLEAN = 'No MCP tool is missing';

/** A new folder with a config of that many servers. */
function configured(count, entryAt) {
  const cwd = newFolder();
  const entries = Array.from({ length: count }, (_, i) => [`s${i}`, entryAt(i)]);
  const config = JSON.stringify({ mcpServers: Object.fromEntries(entries) });
  fs.writeFileSync(path.join(cwd, '.mcp.json'), config);
  return cwd;
}

/** A project whose servers come from a stand-in for `npx`, so that they can change with no commit. */
function projectOfPackages({ servers, tools }) {
  const size = path.join(newFolder(), 'size');
  const release = (count) => fs.writeFileSync(size, String(count));
  const { command, args } = benchServer(tools);
  const folder = programs({ npx: `exec '${command}' '${args[0]}' "$(cat '${size}')" 100 0` });
  const cwd = configured(servers, (i) => ({ command: 'npx', args: ['-y', `server-${i}`] }));
  release(tools);
  return { cwd, release, env: { PATH: `${folder}:${ENV.PATH}` } };
}

/** The command of an agent that has every tool of the project's inventory. */
function agentFor(cwd) {
  const { servers } = JSON.parse(fs.readFileSync(path.join(cwd, 'mcp-inventory.json'), 'utf8'));
  const tools = servers.flatMap((server) =>
    server.tools.map(({ name, description, inputSchema }) => ({
      name: `mcp__${server.name}__${name}`,
      description,
      input_schema: inputSchema,
    })),
  );
  const file = path.join(newFolder(), 'tools.json');
  fs.writeFileSync(file, JSON.stringify(tools));
  return `node '${path.join(import.meta.dirname, 'agent.js')}' '${file}'`;
}

/** A project whose servers are its own code, which `init` has to rehearse. */
function projectOfOwnCode({ servers, tools }) {
  const [script, ...args] = benchServer(tools, 100).args;
  const cwd = configured(servers, (i) => ({
    command: 'node',
    args: ['server.mjs', ...args, `s${i}`],
  }));
  fs.copyFileSync(script, path.join(cwd, 'server.mjs'));
  return { cwd };
}

function timeInit(name, { cwd, env }, rounds) {
  commitAll(cwd);
  const prepare = () => git(cwd, 'clean', '-fdx');
  const args = [CLI, 'init', '--action', 'o/mcp-rollcall@v2'];
  return medians(cwd, { [name]: { args, env, prepare, expect: 'Wrote' } }, rounds);
}

async function timeChecks(input, rounds) {
  const { cwd, release, env } = projectOfPackages(input);
  const cli = (...args) => ({ args: [CLI, ...args], env });
  await time(cwd, { ...cli('update'), expect: 'Wrote' });
  const runner = await pullRequestIn(cwd);
  const origin = newFolder();
  git(origin, 'clone', '--bare', cwd, '.');
  git(cwd, 'remote', 'add', 'origin', origin);
  const action = (variables) => ({
    args: [`${REPOSITORY}/dist/action.js`],
    env: { ...env, ...runner.env, ...variables },
  });
  const library = (options) => {
    const call = `console.log(JSON.stringify(await check(${JSON.stringify(options)})))`;
    const code = `import { check } from '${REPOSITORY}/dist/index.js'; ${call}`;
    return { args: ['--input-type=module', '-e', code], env };
  };
  const ask = agentFor(cwd);
  const asking = {
    'a plain check, CLI': { ...cli('check'), expect: CLEAN },
    'ask, CLI': { ...cli('check', '--ask', ask), expect: CLEAN },
    'ask, action': { ...action({ INPUT_ASK: ask }), expect: CLEAN },
    'ask, library': { ...library({ ask }), expect: '"status":"ok"' },
  };
  const asked = await medians(cwd, asking, rounds);

  // Every server loses a tool upstream.
  release(input.tools - 1);
  await time(cwd, { ...action(), expect: 'missing', code: 1 });
  const outputs = fs.readFileSync(runner.env.GITHUB_OUTPUT, 'utf8');
  const [, patch] = [...outputs.matchAll(/^patch<<.*\n(.*)/gm)].at(-1);
  const controls = {
    'control, CLI': { ...cli('check', '--against', 'HEAD', '--only-affected'), expect: 'upstream' },
    'control, action': { ...action({ 'INPUT_ONLY-AFFECTED': 'true' }), expect: 'upstream' },
    'control, library': {
      ...library({ against: 'HEAD', onlyAffected: true }),
      expect: '"status":"ok"',
    },
  };
  const controlled = await medians(cwd, controls, rounds);

  const onSchedule = { GITHUB_EVENT_NAME: 'schedule', GITHUB_REF_NAME: 'main' };
  const prepare = () => {
    git(cwd, 'checkout', '.');
    for (const ref of git(origin, 'for-each-ref', '--format=%(refname)').split('\n'))
      if (ref !== 'refs/heads/main') git(origin, 'update-ref', '-d', ref);
  };
  const accepting = {
    'accept, CLI': { ...cli('accept', patch), prepare, expect: 'Wrote' },
    'accept, action': {
      ...action({ ...onSchedule, INPUT_MODE: 'accept', INPUT_PATCH: patch }),
      prepare,
      expect: 'Accepted on the branch',
    },
  };
  const accepted = await medians(cwd, accepting, rounds).finally(runner.close);
  return { ...asked, ...controlled, ...accepted };
}

export async function flows(allRounds) {
  const rounds = Math.ceil(allRounds / 2);
  const columns = {};
  for (const input of INPUTS)
    columns[`${input.servers} servers of ${input.tools} tools`] = {
      ...(await timeChecks(input, rounds)),
      ...(await timeInit('init, CLI', projectOfPackages(input), rounds)),
      ...(await timeInit('init with a rehearsal, CLI', projectOfOwnCode(input), rounds)),
    };
  printColumns(columns);
}
