import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { lossesOf, projectOf, withTool } from './support.js';

const plain = (fields) => ({ tools: ['good', 'other'], ...fields });
const declaring = (capabilities) => plain({ capabilities: { tools: {}, ...capabilities } });
const introduced = (fields) => plain({ serverInfo: { name: 's', version: '1', ...fields } });

// The columns are Claude Code, Codex, Gemini CLI, opencode and Copilot CLI, as they were observed.
test.each([
  [
    'fields of the handshake',
    {
      flag: [declaring({ logging: true }), 'all all all all all'],
      null: [declaring({ resources: null }), 'all - all all -'],
      list: [declaring({ logging: [] }), 'all all - - all'],
      tasks: [declaring({ tasks: true }), 'all - - all -'],
      unknown: [declaring({ sampling: true }), '- - - - -'],
      about: [introduced({ description: 7 }), 'all all - all all'],
    },
  ],
  [
    'pages, characters and other lists',
    {
      hint: [plain({ ttlMs: 'soon' }), '- all - - -'],
      half: [withTool({ description: 'Cut \ud83d' }), '- all - - all'],
      whole: [withTool({ description: '🙂 is not \\ud83d' }), '- - - - -'],
      deep: [withTool({ deep: JSON.parse('['.repeat(124) + ']'.repeat(124)) }), '- all - - all'],
      blank: [plain({ noise: '\n' }), '- - all - -'],
      prompts: [plain({ prompts: 'fail' }), '- - all - -'],
      resources: [plain({ resources: [{ name: 'no uri' }] }), '- - all - -'],
      templates: [plain({ resourceTemplates: 'die' }), '- - - - -'],
      absent: [declaring({ prompts: {}, resources: {} }), '- - - - -'],
    },
  ],
])('%s', async (_, rows) => {
  const column = (i) =>
    Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[i]]));
  expect(await lossesOf(column(0))).toEqual(column(1));
});

function sharedBy(script, ...files) {
  const here = project();
  const docs = here.server(script);
  for (const file of files) here.configure({ docs }, file);
  return { here, docs };
}

test('a gated tool is recorded only for the clients that get it', async () => {
  const script = { tools: ['a'], gated: { elicitation: 'ask' } };
  const { here, docs } = sharedBy(script, '.mcp.json', '.cursor/mcp.json', '.gemini/settings.json');
  await here.cli(['update']);
  expect(here.json('mcp-inventory.json').servers).toMatchObject([
    { clients: ['claude-code', 'cursor'], tools: [{ name: 'a' }, { name: 'ask' }] },
    { clients: ['gemini-cli'], tools: [{ name: 'a' }] },
  ]);
  expect(docs.starts()).toHaveLength(2);
  expect((await here.report(['check'])).findings).toEqual([]);
});

test('a client of --client loses the tools that are gated against it', async () => {
  const { here } = sharedBy({ tools: ['a'], gated: { elicitation: 'ask' } }, '.mcp.json');
  here.write('mcp-inventory.json', { docs: ['a', 'ask'] });
  expect((await here.report(['check', '--client', 'opencode,copilot-cli'])).errors).toMatchObject([
    { kind: 'unusable', clients: ['opencode'], lost: ['ask'] },
  ]);
});

test('clients that agree share a start, and starts for others never overlap', async () => {
  const { here, docs } = sharedBy({ tools: ['a'] }, '.gemini/settings.json');
  await here.cli(['list', '--client', 'opencode']);
  expect(docs.starts()).toHaveLength(1);
  docs.rewrite({ tools: ['a'], lock: here.path('lock'), unlockMs: 50 });
  const { findings } = await here.report(['list', '--client', 'claude-code,codex,copilot-cli']);
  expect([findings, docs.starts().length]).toEqual([[], 3]);
});

test('Claude Code reads past 20 pages where the server speaks the newest revision too', async () => {
  const pages = { count: 22, pageSize: 1 };
  const here = projectOf({ dual: { ...pages, modern: 'dual' }, old: pages }, '.mcp.json');
  expect((await here.report(['list'])).findings).toMatchObject([
    { kind: 'unusable', server: 'old' },
  ]);
});
