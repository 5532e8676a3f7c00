import { expect, test } from 'vitest';
import { project } from '../support/project.js';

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

test('a saved report says when it cannot show what is kept from a client', async () => {
  const { here } = sharedBy(GATED, '.mcp.json');
  here.write('mcp-inventory.json', { docs: ['ask'] });
  expect((await checkSaved(here, [], 'opencode')).notes).toEqual([
    expect.stringContaining('list --client opencode'),
  ]);
  expect((await checkSaved(here, [], 'cursor')).notes).toBeUndefined();
  const named = await checkSaved(here, ['--client', 'opencode'], 'opencode');
  expect(named.notes).toBeUndefined();
  expect(named.errors).toMatchObject([{ kind: 'unusable', lost: ['ask'] }]);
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

test("a model's API judges what the configured clients get", async () => {
  const script = { tools: ['a'], gated: { sampling: 'bad.name' } };
  const { here, docs } = sharedBy(script, '.github/mcp.json');
  expect((await here.report(['list', '--client', 'openai-api'])).findings).toMatchObject([
    { kind: 'unusable', clients: ['openai-api'], tool: 'bad.name' },
  ]);
  expect(docs.starts()).toHaveLength(1);
});
