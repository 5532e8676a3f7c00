import { join } from 'shlex';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { InputError, list, Roster } from '../../dist/index.js';
import { INVENTORY, repository, WORKFLOW } from '../support/action.js';
import { patiently } from '../support/patience.js';
import {
  fullInventory,
  isAlive,
  spawningProject as project,
  REPOSITORY,
} from '../support/project.js';
import { deadUrl, remoteServer } from '../support/remote.js';

const SETTINGS = 'mcp-rollcall.json';
const SECRET = 'Zk3xQ9vLp27TmWb8';
const QUICK = ['--settle', '0'];

/** A free URL, and the command that serves these tools at it. */
async function served(...words) {
  const url = await deadUrl();
  const { port } = new URL(url);
  const startWith = (...own) =>
    join(['node', `${REPOSITORY}/test/fixtures/http-server.js`, port, ...own]);
  const start = startWith(...words);
  const flags = [...QUICK, '--url', url, '--start', start];
  return { url, port, start, startWith, flags, entry: { type: 'http', url } };
}

const eventsOf = (p) =>
  p.exists('events.jsonl') ? p.read('events.jsonl').trim().split('\n').map(JSON.parse) : [];
const pidsOf = (p) => eventsOf(p).flatMap(({ started }) => started ?? []);
/** For each start so far, whether its process still runs. */
const running = (p) => pidsOf(p).map(isAlive);

describe('--start', () => {
  test('waits for a server that listens late and then drops connections, and stops it', async () => {
    const [p, { flags }] = [project(), await served('a', 'b', '--delay', '--drop=5')];
    const report = await p.report(['list', ...flags]);
    expect([report.code, report.names('server'), running(p)]).toEqual([0, ['a', 'b'], [false]]);
  });

  test('reports before a stubborn server has ended, and leaves no process', async () => {
    const [p, { url, start }] = [project(), await served('a', '--stubborn')];
    const run = p.start(['list', ...QUICK, '--url', url, '--start', `true && ${start} | cat`]);
    const atReport = new Promise((resolve) =>
      run.child.stdout.once('data', () => resolve(running(p))),
    );
    expect([await atReport, (await run.done).code, running(p)]).toEqual([[true], 0, [false]]);
    expect(eventsOf(p).at(-1)).toEqual({ signal: 'SIGTERM' });
  });

  test('a signal during the wait leaves no process', async () => {
    const [p, { start }] = [project(), await served('a')];
    const run = p.start(['list', '--url', await deadUrl(), '--start', start]);
    await vi.waitFor(() => expect(running(p)).toEqual([true]), 20_000);
    run.child.kill('SIGINT');
    expect([(await run.done).signal, running(p)]).toEqual(['SIGINT', [false]]);
  });

  test.each([
    ['echo Error: no database; exit 3', /^Exited with code 3 before its `start`.*no database/],
    ['no-such-program', /^Exited with code 127 .*not found/],
    ['sleep 60 &', /^Exited with code 0 before its `start` command listened at `127/],
    [`API_KEY=${SECRET}; echo bad $API_KEY >&2; exit 1`, /It printed `bad \*\*\*`/],
  ])('%s is a failure with its output', async (start, message) => {
    const report = await project().report(['list', '--url', await deadUrl(), '--start', start]);
    expect([report.code, report.servers[0].failure]).toMatchObject([
      1,
      { cause: 'exited', message: expect.stringMatching(message) },
    ]);
  });

  test('a command that never listens is a timeout that names the address', async () => {
    await patiently(async (factor) => {
      const url = await deadUrl();
      const flags = ['--timeout', `${factor}`, '--url', url, '--start', 'echo On port 1; sleep 60'];
      const { cause, message } = (await project().report(['list', ...flags])).servers[0].failure;
      expect(cause).toBe('timeout');
      expect(message).toContain(`listened at \`${new URL(url).host}\`. It printed \`On port 1\``);
    });
  });

  test('what already listens is not judged, and the command is not run', async () => {
    const [p, other] = [project(), await remoteServer({ tools: ['a'] })];
    const report = await p.report(['list', '--url', other.url, '--start', 'touch ran']);
    expect([report.code, p.exists('ran'), other.requests]).toEqual([1, false, []]);
    expect(report.servers[0].failure.message).toContain('Something already listens');
  });

  test('wins over the settings, and gets only the variables that a stdio server gets', async () => {
    const own = { start: 'exit 1', env: { MODE: 'full' } };
    const [p, { flags }] = [project({ [SETTINGS]: { servers: { server: own } } }), await served()];
    const env = { OTHER_TOKEN: SECRET, REGION: 'north' };
    await p.cli(['list', ...flags, '--pass-env', 'REGION'], { env });
    expect(eventsOf(p)[0].env).toMatchObject({ MODE: 'full', REGION: 'north', HOME: p.home });
    expect(eventsOf(p)[0].env).not.toHaveProperty('OTHER_TOKEN');
  });
});

describe('--header', () => {
  test('each is sent as it is, and a secret in one is never shown', async () => {
    const { url, requests } = await remoteServer({
      tools: [{ name: 'a', description: `For ${SECRET}.`, inputSchema: { type: 'object' } }],
    });
    const headers = ['--header', `X-Team:  ${SECRET}`, '--header', 'X-Tags:a, b: ${HOME}'];
    const report = await project().report(['list', '--verbose', '--url', url, ...headers]);
    expect(requests[0].headers).toMatchObject({ 'x-team': SECRET, 'x-tags': 'a, b: ${HOME}' });
    expect(report.names('server')).toEqual(['a']);
    expect(report.stdout + report.stderr).not.toContain(SECRET);
  });

  test.each(['opensesame', 'X Y: opensesame', 'X: a\r\nY: opensesame', 'X: opensesame\n', 'X: ☃'])(
    '%j is refused, and not quoted',
    async (header) => {
      const error = await list({ cwd: project().root, url: await deadUrl(), header }).catch(
        (reason) => reason,
      );
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^Header 1 must be/);
      expect(error.message).not.toContain('opensesame');
    },
  );
});

test.each([
  ['--start', 'touch ran'],
  ['--header', 'X: y'],
  ['--start', 'touch ran', '--', 'node'],
])('%s without --url is exit 2', async (...flags) => {
  const p = project();
  const { code, stderr } = await p.cli(['list', ...flags]);
  expect([code, p.exists('ran')]).toEqual([2, false]);
  expect(stderr).toContain('is for the server of `url`');
});

describe('start in the settings', () => {
  test('one start serves every client, whatever its headers, also for `needs: local` in CI', async () => {
    const { entry, url, start } = await served('a');
    const p = project({ [SETTINGS]: { servers: { mine: { start, needs: 'local' } } } });
    p.configure({ mine: entry });
    p.configure({ mine: { url } }, '.cursor/mcp.json');
    p.write('.vscode/mcp.json', { servers: { mine: { ...entry, headers: { 'X-Tool': 'b' } } } });
    const { servers } = await p.report(['list', ...QUICK], { env: { CI: 'true' } });
    expect(servers.map(({ clients, tools }) => [clients, tools.length])).toEqual([
      [['claude-code', 'cursor'], 1],
      [['vscode'], 2],
    ]);
    expect(running(p)).toEqual([false]);
  });

  test('different commands on one port are each judged by their own tools', async () => {
    const { entry, startWith } = await served();
    const servers = { one: { start: startWith('a') }, two: { start: startWith('b') } };
    const p = project({ [SETTINGS]: { servers } });
    p.configure({ one: entry, two: entry });
    const { names, errors } = await p.report(['list', ...QUICK]);
    expect(errors.map(({ message }) => message)).toEqual([]);
    expect([names('one'), names('two'), running(p)]).toEqual([['a'], ['b'], [false, false]]);
  });

  test('`servers` and `actual` start nothing, and a stdio server has no use for it', async () => {
    const p = project({
      [SETTINGS]: { servers: { mine: { start: 'touch ran' }, docs: { start: 'touch ran' } } },
      [INVENTORY]: fullInventory({ mine: ['a'] }),
      'saved.json': { mine: ['a'] },
    });
    p.configure({ mine: { type: 'http', url: await deadUrl() }, docs: p.server({}) });
    const { findings, servers } = await p.report(['servers']);
    expect(findings.map(({ rule }) => rule)).toEqual(['config/unused-start']);
    expect(servers.find(({ name }) => name === 'mine').needs).toBeUndefined();
    const { code } = await p.cli(['check', '--actual', 'saved.json']);
    expect([code, p.exists('ran')]).toEqual([0, false]);
  });

  test('watch runs the new command when it is edited', async () => {
    const { entry, startWith } = await served();
    const p = project({ [INVENTORY]: fullInventory({ mine: ['a'] }) });
    const use = (tool) => p.write(SETTINGS, { servers: { mine: { start: startWith(tool) } } });
    p.configure({ mine: entry });
    use('a');
    const { child, output, done } = p.start(['watch', '--format', 'json', ...QUICK]);
    const latest = () => JSON.parse(output.stdout.trimEnd().split('\n').at(-1));
    await vi.waitFor(() => expect(latest().status).toBe('ok'), 20_000);
    use('b');
    await vi.waitFor(() => expect(latest().findings[0].tool).toBe('a'), 20_000);
    expect(running(p)).toEqual([false, true]);
    child.kill('SIGINT');
    await done;
    expect(running(p)).toEqual([false, false]);
  });

  test('the Roster starts it again when it dies', async () => {
    const { entry, start } = await served('a');
    const p = project({ [SETTINGS]: { servers: { mine: { start } } } });
    const roster = new Roster({ cwd: p.root, settle: 0 });
    onTestFinished(() => roster.close());
    await roster.load('mine', entry);
    const seen = [];
    roster.on('change', ({ status }) => seen.push(status));
    process.kill(pidsOf(p)[0], 'SIGKILL');
    await vi.waitFor(() => expect(seen).toEqual(['failed', 'listed']), 20_000);
    await roster.close();
    expect(running(p)).toEqual([false, false]);
  });
});

test('the library takes `start` and `header`', async () => {
  const [p, { url, start }] = [project(), await served('a')];
  const { servers } = await list({ cwd: p.root, url, start, header: ['X-Tool: b'], settle: 0 });
  expect([servers[0].tools.map(({ name }) => name), running(p)]).toEqual([['a', 'b'], [false]]);
});

describe('the action', () => {
  test('takes `start` and `headers`, and shows no header', async () => {
    const { url, start } = await served('a');
    const repo = await repository({ [INVENTORY]: fullInventory({ server: ['a', 'b', 'gone'] }) });
    const headers = `X-Key: ${SECRET}\n\nX-Tool: b\n`;
    const result = await repo.run({
      inputs: { url, start, headers, 'pass-env': 'KEY' },
      env: { KEY: SECRET },
    });
    const gaps = result.report.findings.filter(({ gap }) => gap).map(({ tool }) => tool);
    expect([result.code, gaps, running(repo)]).toEqual([1, ['gone'], [false]]);
    expect(JSON.stringify(result.requests) + result.summary + result.stdout).not.toMatch(
      new RegExp(`${SECRET}|X-Tool|--url`),
    );
  });

  test('the update hint has a `start` that the workflow has', async () => {
    const { url, port } = await served();
    const repo = await repository({
      [INVENTORY]: fullInventory({ server: ['gone'] }),
      'http.mjs': `import '${REPOSITORY}/test/fixtures/http-server.js';`,
      [WORKFLOW]: `with: { url: '${url}', start: node http.mjs ${port} a }\n`,
    });
    const { summary } = await repo.run({ inputs: { url, start: `node http.mjs ${port} a` } });
    expect(summary).toContain(`--url ${url} --start 'node http.mjs ${port} a'`);
  });

  test('only-affected always starts a server that has a `start`', async () => {
    const { port, start } = await served('a');
    // This is 127.0.0.1, spelled so that the rule for loopback URLs does not apply.
    const entry = { type: 'http', url: `http://2130706433:${port}/mcp` };
    const repo = await repository({
      [WORKFLOW]: 'on: pull_request\n',
      [SETTINGS]: { servers: { mine: { start } } },
    });
    await repo.settle({ mine: entry });
    const { report } = await repo.run({ inputs: { 'only-affected': 'true' } });
    expect([report.servers[0].status, running(repo)]).toEqual(['listed', [false, false]]);
  });
});
