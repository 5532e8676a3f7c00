import { expect, test } from 'vitest';
import { compareWith } from '../../src/diff/compare.ts';
import { blankInventory } from '../../src/model/inventory.ts';
import { listed } from '../../src/model/snapshot.ts';
import { requireAccounted } from '../../src/policy/accounting.ts';
import { project } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

const GATED = { tools: ['a'], gated: { elicitation: 'ask' } };
const GEMINI = '.gemini/settings.json';

function sharedBy(script, ...files) {
  const here = project();
  const docs = here.server(script);
  for (const file of files) here.configure({ docs }, file);
  return { here, docs };
}

async function checkSaved(here, listFlags, client) {
  here.write(
    'saved.json',
    await here.cli(['list', '--format', 'json', ...listFlags]).then(({ stdout }) => stdout),
  );
  return here.report(['check', '--actual', 'saved.json', '--client', client]);
}

test('a saved report is incomplete where it cannot show what is kept from a client', async () => {
  const { here } = sharedBy(GATED, '.mcp.json');
  here.write('mcp-inventory.json', { docs: ['a', 'ask'] });
  const incomplete = {
    code: 0,
    status: 'incomplete',
    findings: [
      {
        rule: 'unchecked/capabilities',
        severity: 'warning',
        server: 'docs',
        clients: ['opencode'],
        message: expect.stringContaining('list --client opencode'),
      },
    ],
  };
  expect(await checkSaved(here, [], 'opencode')).toMatchObject(incomplete);
  const { stdout } = await here.cli(['check', '--actual', 'saved.json', '--client', 'opencode']);
  expect(stdout).toMatch(/1 server, 2 tools checked[^]*could be checked only in part/);
  // Listing the saved report again asks no server.
  const again = ['--actual', 'saved.json', '--client', 'opencode'];
  expect(await checkSaved(here, again, 'opencode')).toMatchObject(incomplete);
  expect(await checkSaved(here, [], 'cursor')).toMatchObject({ status: 'ok', findings: [] });
  const named = await checkSaved(here, ['--client', 'opencode'], 'opencode');
  expect(named.findings).toMatchObject([{ kind: 'unusable', severity: 'error', lost: ['ask'] }]);
});

test('a report that was listed for other clients still has its gaps', async () => {
  const { here } = sharedBy(GATED, '.mcp.json');
  here.write('mcp-inventory.json', { docs: ['a', 'ask', 'gone'] });
  expect(await checkSaved(here, [], 'codex')).toMatchObject({
    code: 1,
    status: 'gaps',
    errors: [{ kind: 'missing', tool: 'gone' }],
  });
});

test('the warning about capabilities accounts for no tool', () => {
  const entries = [{ name: 'docs', clients: [], tools: [{ name: 'gone' }], dropped: new Map() }];
  const survey = { origin: 'saved', snapshots: [listed('docs', [], {})] };
  const comparison = compareWith({ ...blankInventory('x.json'), entries }, [survey], []);
  const accounting = (why) => () =>
    requireAccounted(comparison, [
      { kind: 'unchecked', rule: `unchecked/${why}`, server: 'docs', data: { why } },
    ]);
  expect(accounting('pending')).not.toThrow();
  expect(accounting('capabilities')).toThrow('gone of docs is not accounted for');
});

test('list gives an upper bound for a client whose capabilities it did not declare', async () => {
  const { here, docs } = sharedBy(GATED, '.mcp.json');
  const cells = async (...flags) => {
    const { stdout } = await here.cli(['list', ...flags]);
    return /would pass on\n.*\n +docs +(.*)/.exec(stdout)[1].split(/ {2,}/);
  };
  const BOUND = 'up to 2 of 2';
  expect(await cells()).toEqual(['all', BOUND, BOUND, BOUND, BOUND]);
  expect(docs.starts()).toHaveLength(1);
  expect(await cells('--client', 'opencode')).toEqual([
    'all',
    BOUND,
    'up to 1 of 2',
    '1 of 2',
    BOUND,
  ]);
});

test('list counts what it saw kept from a client, also for those that declare the same', async () => {
  const { here } = sharedBy(GATED, '.mcp.json', GEMINI);
  await here.cli(['update']);
  expect((await checkSaved(here, [], 'gemini-cli')).errors).toEqual([]);
  expect(here.json('saved.json').servers[0].usable).toMatchObject({
    'claude-code': 2,
    'gemini-cli': 1,
    opencode: 1,
  });
});

test('a client that a saved report did not judge is predicted from its definitions', async () => {
  const { here } = sharedBy({ tools: ['a', 'bad.name'] }, '.mcp.json');
  here.write('mcp-inventory.json', { docs: ['a'] });
  expect((await checkSaved(here, [], 'openai-api')).findings).toMatchObject([
    { kind: 'unusable', clients: ['openai-api'], lost: ['bad.name'] },
  ]);
});

test('update keeps the losses of a client that it did not judge', async () => {
  const { here, docs } = sharedBy(GATED, '.mcp.json');
  const droppedAfter = async (...flags) => {
    await here.cli(['update', ...flags]);
    return here.json('mcp-inventory.json').servers[0].dropped;
  };
  expect(await droppedAfter('--client', 'opencode')).toEqual({ opencode: ['ask'] });
  expect(await droppedAfter()).toEqual({ opencode: ['ask'] });
  expect((await here.report(['check'])).findings).toEqual([]);
  docs.rewrite({ tools: ['a', 'ask'] });
  expect(await droppedAfter('--client', 'opencode')).toBeUndefined();
  docs.rewrite(GATED);
  await droppedAfter('--client', 'opencode');
  docs.rewrite({ tools: ['a'] });
  expect(await droppedAfter()).toBeUndefined();
});

test("one client's recorded list does not stand in for another's", async () => {
  const { here, docs } = sharedBy(GATED, '.mcp.json');
  here.write('mcp-rollcall.json', { servers: { docs: { needs: 'local' } } });
  await here.cli(['update']);
  here.configure({ docs }, GEMINI);
  const onRunner = { env: { CI: '1' } };
  expect((await here.report(['check', '--client', 'gemini-cli'], onRunner)).errors).toEqual([]);
  await here.cli(['update'], onRunner);
  const { servers } = here.json('mcp-inventory.json');
  expect(servers.map(({ clients, tools }) => [clients, tools?.length])).toEqual([
    [['claude-code'], 2],
    [['gemini-cli'], undefined],
  ]);
});

test('a refused handshake fails only the clients that cause it', async () => {
  const { here } = sharedBy({ tools: ['a'], refuses: 'elicitation' }, '.mcp.json', GEMINI);
  expect((await here.report(['list'])).errors).toMatchObject([
    { kind: 'missing-server', clients: ['claude-code'] },
  ]);
});

test.each([
  [400, ['claude-code']],
  [404, ['claude-code', 'gemini-cli']],
])('a handshake that gets HTTP %i for a capability fails %j', async (status, clients) => {
  const { url } = await remoteServer(
    { tools: ['a'] },
    {
      intercept({ message }, response) {
        if (!message?.params?.capabilities?.elicitation) return false;
        response.writeHead(status).end('Elicitation is not supported');
        return true;
      },
    },
  );
  const here = project();
  for (const file of ['.mcp.json', GEMINI]) here.configure({ docs: { type: 'http', url } }, file);
  const { errors, servers } = await here.report(['list']);
  expect(errors).toMatchObject([{ kind: 'missing-server', clients }]);
  expect(servers.filter(({ tools }) => tools.length > 0).map((one) => one.clients)).toEqual(
    status === 400 ? [['gemini-cli']] : [],
  );
});

test("a model's API judges what the configured clients get", async () => {
  const script = { tools: ['a'], gated: { sampling: 'bad.name' } };
  const { here, docs } = sharedBy(script, '.github/mcp.json');
  expect((await here.report(['list', '--client', 'openai-api'])).findings).toMatchObject([
    { kind: 'unusable', clients: ['openai-api'], tool: 'bad.name' },
  ]);
  expect(docs.starts()).toHaveLength(1);
});

test('a report that never asked for resources does not show what Gemini CLI gets', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a'] } });
  const local = ({ command, args }) => ({ type: 'local', command: [command, ...args] });
  const [docs, other] = [['a'], ['b']].map((tools) => local(here.server({ tools })));
  here.write('opencode.json', { mcp: { docs, other } });
  expect((await checkSaved(here, [], 'gemini-cli')).findings).toMatchObject([
    { rule: 'unchecked/capabilities', server: 'docs' },
  ]);
});

test.each([
  ['.zed/settings.json', 'context_servers', ['a']],
  ['.roo/mcp.json', 'mcpServers', ['a']],
  ['.vscode/mcp.json', 'servers', ['a', 'ask', 'sample']],
])('the client of %s gets the tools for its own capabilities', async (file, key, names) => {
  const here = project();
  const docs = here.server({ tools: ['a'], gated: { elicitation: 'ask', sampling: 'sample' } });
  here.write(file, { [key]: { docs } });
  expect((await here.report(['list'])).names('docs')).toEqual(names);
});
