// Our whole `check` beside the peers and the floor, against the bars in docs/figures.md.
import path from 'node:path';
import { REAL_SERVERS } from '../test/fixtures/real-servers.js';
import { benchServer, CLI, medians, projectWith, several, time } from './measure.js';
import { pullRequestIn } from './pull-request.js';

const here = (file) => path.join(import.meta.dirname, file);

// The peers take a server's first listing, so equal work has no quiet time.
const check = (settle = '0') => ({
  args: [CLI, 'check', '--config', 'servers.json', '--settle', settle],
  expect: 'No MCP tool is missing',
});
const floor = (expect) => ({ args: [here('floor.js'), 'servers.json'], expect });
const mcporter = (expect) => ({
  args: [here('node_modules/mcporter/dist/cli.js'), '--config', 'servers.json', 'list', '--json'],
  // Or it keeps some servers warm in a daemon, which outlives the run.
  env: { MCPORTER_DISABLE_KEEPALIVE: '*' },
  expect,
});
const inspector = (expect) => ({
  args: [
    here('node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js'),
    ...'--cli --config servers.json --server s0 --method tools/list'.split(' '),
  ],
  expect,
});

function show(load, figures, verdict, met) {
  const times = Object.entries(figures).map(([name, ms]) => `${name} ${ms}`);
  console.log(`${met ? 'met   ' : 'MISSED'}  ${load}: ${times.join(', ')}. ${verdict}`);
}

async function oneServer(tools, pageSize, rounds) {
  const last = `delete_record${tools / 5 - 1}`;
  const contenders = {
    floor: floor(String(tools)),
    ours: check(),
    'ours with no compile cache': { ...check(), env: { NODE_DISABLE_COMPILE_CACHE: '1' } },
    mcporter: mcporter(last),
    inspector: inspector(last),
  };
  const ms = await medians(
    await projectWith(several(1, benchServer(tools, pageSize))),
    contenders,
    rounds,
  );
  const lead = Math.min(ms.mcporter, ms.inspector) / ms.ours;
  show(
    `One server, ${tools} tools`,
    ms,
    `${lead.toFixed(2)}x as fast as the faster peer, and ${(ms.ours / ms.floor).toFixed(2)}x the floor.`,
    lead >= 2,
  );
}

async function slowServers(rounds) {
  const contenders = { floor: floor('200'), ours: check(), mcporter: mcporter('"ok": 10') };
  const ms = await medians(
    await projectWith(several(10, benchServer(20, 20, 1000))),
    contenders,
    rounds,
  );
  const share = (ms.ours - ms.floor) / (ms.mcporter - ms.floor);
  show(
    'Ten servers that take 1 s',
    ms,
    `${Math.round(share * 100)}% of mcporter's time above the floor.`,
    share <= 1 / 4,
  );
}

async function realServers(rounds) {
  const contenders = {
    floor: floor('94'),
    // One of them ignores the end of stdin, so it gets a second to stop after the result is out.
    ours: { ...check(), untilPrinted: true },
    'ours until the exit': check(),
    'ours by default': check('2000'),
    mcporter: mcporter('"ok": 5'),
  };
  const ms = await medians(await projectWith(REAL_SERVERS), contenders, rounds);
  const share = (ms.ours - ms.floor) / (ms.mcporter - ms.floor);
  const verdict = `${Math.round(share * 100)}% of mcporter's time above the floor.`;
  show('Five real servers', ms, verdict, share <= 1 / 3);
}

/** The action with `only-affected`, on a pull request that touches none of the five real servers. */
async function unrelatedChange(rounds) {
  const cwd = await projectWith(REAL_SERVERS);
  const { env, close } = await pullRequestIn(cwd);
  const inputs = { INPUT_CONFIG: 'servers.json', INPUT_SETTLE: '0', 'INPUT_ONLY-AFFECTED': 'true' };
  const plain = check();
  const ours = {
    args: [here('../dist/action.js')],
    env: { ...env, ...inputs },
    expect: plain.expect,
  };
  const ms = await medians(cwd, { ours, plain }, rounds).finally(close);
  const extra = Math.round((ms.ours / ms.plain - 1) * 100);
  show('A pull request where nothing differs', ms, `${extra}% over a plain check.`, extra <= 10);
}

async function manyServers(rounds) {
  const peak = `data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))`;
  const figures = {};
  for (const count of [10, 100]) {
    const cwd = await projectWith(several(count, benchServer(500, 100)));
    const ms = await medians(
      cwd,
      { floor: floor(String(count * 500)), ours: check() },
      Math.ceil(rounds / 3),
    );
    const { printed } = await time(cwd, { ...check(), args: ['--import', peak, ...check().args] });
    figures[count] = { ...ms, MB: Math.round(/peak (\d+)/.exec(printed)[1] / 1024) };
  }
  const [small, large] = [figures[10], figures[100]];
  const verdict = `A tenth of that: floor ${small.floor}, ours ${small.ours}, MB ${small.MB}.`;
  show(
    '100 servers, 50,000 tools',
    large,
    verdict,
    large.ours <= small.ours * 11 && large.MB <= small.MB * 10 && large.MB < 300,
  );
}

export const LOADS = {
  small: (rounds) => oneServer(20, 20, rounds),
  large: (rounds) => oneServer(5000, 100, rounds),
  slow: slowServers,
  real: realServers,
  unrelated: unrelatedChange,
  many: manyServers,
};
