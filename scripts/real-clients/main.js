// Installs the real clients, and then runs compare.js where only loopback can be reached.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { DRIVERS, SDK_AGENTS } from './drivers.js';
import { profileOf, REPOSITORY } from './profiles.js';

const USAGE = 'Usage: npm run clients -- [--latest] [--client ID]... [--case GLOB]... [--verbose]';
const PATH = [path.dirname(process.execPath), '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(':');
// With a process namespace of its own, nothing that a client starts outlives the run.
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  const [flag, list] = [{ type: 'boolean' }, { type: 'string', multiple: true }];
  try {
    return parseArgs({ options: { latest: flag, verbose: flag, client: list, case: list } }).values;
  } catch (error) {
    return refuse(`${error.message}\n${USAGE}`);
  }
}

function isolated(command, stdio) {
  const script = 'ip link set lo up && "$@"';
  return spawnSync('unshare', [...NAMESPACES, 'sh', '-c', script, 'sh', ...command], {
    env: { PATH },
    encoding: 'utf8',
    stdio,
  });
}

/** Install scripts would run with the network and the user's environment, so none is run. */
function install(id, latest) {
  const driver = DRIVERS[id];
  const known = driver ? { [driver.package]: profileOf(id).seenOn } : SDK_AGENTS.packages;
  const specs = Object.entries(known).map(
    ([name, version]) => `${name}@${latest ? 'latest' : version}`,
  );
  const [[first, seenOn]] = Object.entries(known);
  const folder = path.join(
    REPOSITORY,
    '.cache/real-clients',
    `${id}@${latest ? 'latest' : seenOn}`,
  );
  const modules = path.join(folder, 'node_modules');
  const program = path.join(modules, driver?.program ?? first);
  if (latest || !fs.existsSync(program)) {
    console.log(`Installing ${specs.join(' ')}`);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
    const flags = ['--ignore-scripts', '--no-package-lock', '--no-audit', '--no-fund'];
    const { status } = spawnSync('npm', ['install', '--prefix', folder, ...flags, ...specs], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (status !== 0) refuse(`${specs.join(' ')} could not be installed.`);
  }
  const { version } = JSON.parse(
    fs.readFileSync(path.join(modules, first, 'package.json'), 'utf8'),
  );
  return { id, version, program, modules };
}

const ALL = [...Object.keys(DRIVERS), SDK_AGENTS.id];
const { latest, verbose, client: ids = ALL, case: cases = ['**'] } = readOptions();
const unknown = ids.find((id) => !ALL.includes(id));
if (unknown) refuse(`There is no client ${unknown}. Choose from ${ALL.join(', ')}.`);

const trial = isolated(['true'], 'pipe');
if (trial.status !== 0) {
  refuse(
    'The clients are run only with no network, which needs Linux with `unshare`, `ip` and user ' +
      `namespaces. Here that failed: ${trial.error?.message ?? trial.stderr.trim()}`,
  );
}
const plan = { clients: ids.map((id) => install(id, latest)), cases, verbose };
const compare = path.join(import.meta.dirname, 'compare.js');
process.exitCode =
  isolated([process.execPath, compare, JSON.stringify(plan)], 'inherit').status ?? 2;
