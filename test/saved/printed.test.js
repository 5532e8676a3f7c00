// The shapes are those of the Inspector 2.19.0, FastMCP 2.12.5 and 3.1.0, and mcporter 0.12.3.
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';

const schema = (name) => ({
  type: 'object',
  properties: { [name]: { type: 'string', default: null } },
});
const SEARCH = {
  name: 'search',
  title: 'Search',
  description: 'Finds the pages that have some words in them.',
  inputSchema: schema('words'),
  outputSchema: schema('page'),
  annotations: { title: 'Search', readOnlyHint: true, cost: 1 },
  icons: [{ src: 'data:,', shade: 'blue' }],
  _meta: { team: 'a', fastmcp: { tags: [] } },
  vendor: true,
};
const PURGE = { name: 'purge', inputSchema: schema('before') };
const INSTRUCTIONS = 'Search first.';

const pick = (item, ...fields) => Object.fromEntries(fields.map((field) => [field, item[field]]));
const bySdk = ({ vendor: _, ...tool }) => ({
  ...tool,
  annotations: tool.annotations && pick(tool.annotations, 'title', 'readOnlyHint'),
  icons: tool.icons?.map((icon) => pick(icon, 'src')),
});
const byPython = (tool) => ({
  title: null,
  description: null,
  outputSchema: null,
  execution: null,
  ...tool,
  annotations: tool.annotations ? { destructiveHint: null, ...tool.annotations } : null,
});
const record = (tool) => ({
  key: `tool:${tool.name}@`,
  name: tool.name,
  description: tool.description ?? null,
  input_schema: tool.inputSchema,
  output_schema: tool.outputSchema ?? null,
  annotations: byPython(tool).annotations,
  tags: null,
  title: null,
  icons: tool.icons ?? null,
  meta: tool._meta ? pick(tool._meta, 'team') : null,
});
const fastmcp = (tools, { version = '3.1.0', generation = 2 } = {}) => ({
  server: { name: 'Docs Server', instructions: INSTRUCTIONS, version: null, generation },
  environment: { fastmcp: version, mcp: '1.28.1' },
  tools,
  prompts: [],
  resources: [],
  templates: [],
});
const mcporter = (tools) => ({ name: 'docs', status: 'ok', durationMs: 7, tools });

const FORMATS = {
  'a result': (tools) => ({ tools }),
  'a JSON-RPC reply': (tools) => ({ jsonrpc: '2.0', id: 1, result: { tools } }),
  'the Inspector': (tools) => ({ tools: tools.map(bySdk) }),
  'the Inspector as JSON': (tools) => ({ result: { tools: tools.map(bySdk) } }),
  'fastmcp as MCP': (tools) => ({
    environment: { fastmcp: '3.1.0', mcp: '1.28.1' },
    serverInfo: { name: 'Docs Server', title: null, version: '3.1.0' },
    capabilities: {},
    tools: tools.map(byPython),
    prompts: [],
    resources: [],
    resourceTemplates: [],
  }),
  'fastmcp 3': (tools) => fastmcp(tools.map(record)),
  'fastmcp 2, with a mounted server and a disabled tool': (tools) =>
    fastmcp(
      [
        ...tools.map((tool) => ({ ...record(tool), key: tool.name, name: 'inner', enabled: true })),
        { ...record(PURGE), key: 'hidden', enabled: false },
      ],
      { version: '2.12.5' },
    ),
  "fastmcp on the official SDK's server": (tools) =>
    fastmcp(
      tools.map((tool) => record(pick(tool, 'name', 'description', 'inputSchema', 'icons'))),
      { generation: 1 },
    ),
  'mcporter on one server': (tools) => ({
    mode: 'server',
    ...mcporter(
      tools.map((tool) => ({
        ...pick(tool, 'name', 'description', 'inputSchema', 'outputSchema'),
        options: [],
      })),
    ),
  }),
  'mcporter on all': (tools) => ({
    mode: 'list',
    counts: { ok: 1 },
    servers: [mcporter(tools.map((tool) => pick(tool, 'name', 'description')))],
  }),
};

const entry = (name, tools = [PURGE, SEARCH]) => ({
  name,
  clients: ['spec'],
  source: 'servers.json',
  instructions: INSTRUCTIONS,
  tools,
});
const recording = (servers, files) =>
  project({ 'mcp-inventory.json': { version: 2, servers }, ...files });

describe.each(Object.entries(FORMATS))('%s', (_, print) => {
  const saved = (tools) => recording([entry('docs')], { 'saved.json': print(tools) });

  test('equals the list that it was made from, as either side', async () => {
    const p = saved([SEARCH, PURGE]);
    for (const args of [
      ['check', '--actual', 'saved.json'],
      ['compare', 'mcp-inventory.json', 'saved.json'],
      ['compare', 'saved.json', 'mcp-inventory.json'],
    ])
      expect(await p.report(args)).toMatchObject({ code: 0, findings: [] });
  });

  test('shows a lost tool, also against an older file of its kind', async () => {
    const p = saved([SEARCH]);
    p.write('old.json', print([SEARCH, PURGE]));
    const lost = { code: 1, findings: [{ kind: 'missing', tool: 'purge' }] };
    expect(await p.report(['check', '--actual', 'saved.json'])).toMatchObject(lost);
    expect(await p.report(['compare', 'old.json', 'saved.json'])).toMatchObject(lost);
  });

  test.each([
    [{ description: 'Finds pages.' }, 'changed/description'],
    [{ name: 'search_pages' }, 'renamed'],
  ])('%j is the only change, and `update` erases nothing', async (change, rule) => {
    const tools = [PURGE, { ...SEARCH, ...change }];
    const p = saved(tools);
    const { findings } = await p.report(['check', '--actual', 'saved.json']);
    expect(findings).toMatchObject([{ rule }]);
    expect((await p.cli(['update', '--actual', 'saved.json'])).code).toBe(0);
    expect(p.json('mcp-inventory.json').servers).toMatchObject([entry('docs', tools)]);
  });
});

describe('a file that does not name its server', () => {
  const result = { tools: [SEARCH, PURGE] };
  const two = [entry('docs'), entry('notes', [{ ...PURGE, name: 'save' }])];

  test('is named by its file or by `--server`', async () => {
    const p = recording(two, {
      'all/docs.json': result,
      'all/notes.json': { tools: two[1].tools },
      'x.json': result,
    });
    const clean = { code: 0, findings: [] };
    expect(await p.report(['check', '--actual', 'all'])).toMatchObject(clean);
    const named = ['check', '--actual', 'x.json', '--server', 'docs'];
    expect(await p.report(named)).toMatchObject(clean);
  });

  test.each([
    [two, 'there are several: `docs`, `notes`'],
    [[two[1]], 'has none of the tools of `notes`'],
  ])('is refused where it could be taken for another', async (servers, doubt) => {
    const p = recording(servers, { 'x.json': result });
    const before = p.read('mcp-inventory.json');
    const { code, stderr } = await p.cli(['update', '--actual', 'x.json']);
    expect(code).toBe(2);
    expect(stderr).toContain(`${doubt}. Give \`--server NAME\``);
    expect(p.read('mcp-inventory.json')).toBe(before);
  });

  test('is not a map with a server called `tools` or `result`', async () => {
    const p = recording([entry('tools'), entry('result')], {
      'x.json': { tools: ['search', 'purge'], result },
    });
    expect(await p.report(['check', '--actual', 'x.json'])).toMatchObject({ code: 0 });
  });
});

test.each([
  [{ tools: [SEARCH, PURGE], nextCursor: '2' }, 1, 'nextCursor'],
  [{ tools: [] }, 1, 'search'],
  [{ tools: [SEARCH, { ...PURGE, description: null }] }, 1, 'dropped'],
  [`${JSON.stringify(fastmcp([]), null, 2)}]`, 2, 'Fix that line'],
  [{ mode: 'server', name: 'docs', status: 'offline' }, 1, 'mcporter reports it as `offline`'],
  [{ error: { code: 'server_exited', message: 'Connection closed' } }, 2, '`Connection closed`'],
  [{ mode: 'server', tools: [SEARCH, PURGE] }, 2, 'no known shape'],
  [
    JSON.stringify(fastmcp([record(SEARCH)]), null, 2).replace('that have ', 'that have \n'),
    2,
    '`-o FILE`',
  ],
])('a file with no whole list does not pass: %#', async (content, exitCode, words) => {
  const p = recording([entry('docs')], { 'saved.json': content });
  const { code, stdout, stderr } = await p.cli(['check', '--actual', 'saved.json']);
  expect(code).toBe(exitCode);
  expect(stdout + stderr).toContain(words);
});

test("of a tool's versions in FastMCP, the highest counts", async () => {
  const versions = [
    { ...record(SEARCH), key: 'tool:search@10' },
    { ...record(SEARCH), key: 'tool:search@9', description: 'An earlier one.' },
  ];
  const p = recording([entry('docs', [SEARCH])], { 'saved.json': fastmcp(versions) });
  expect((await p.report(['check', '--actual', 'saved.json'])).findings).toEqual([]);
});

test('a file with no schemas says so', async () => {
  const p = recording([entry('docs')], { 'x.json': FORMATS['mcporter on all']([SEARCH, PURGE]) });
  const { stdout } = await p.cli(['check', '--actual', 'x.json']);
  expect(stdout).toContain('parameters are not compared');
});

test.each([
  ['the Inspector', 'mcp__docs__search_pages'],
  ['mcporter on one server', 'mcp__docs__search'],
])('after a rename in %s, the allow rule is %s', async (format, rule) => {
  const p = recording([entry('docs')], {
    'x.json': FORMATS[format]([{ ...SEARCH, name: 'search_pages' }, PURGE]),
    '.claude/settings.json': { permissions: { allow: ['mcp__docs__search'] } },
  });
  await p.cli(['update', '--fix', '--actual', 'x.json']);
  expect(p.json('.claude/settings.json').permissions.allow).toEqual([rule]);
});

test('an event stream is refused with a way to its JSON, which is then read', async () => {
  const reply = JSON.stringify({ jsonrpc: '2.0', id: 1, result: { tools: [SEARCH, PURGE] } });
  const p = recording([entry('docs')], {
    'stream.txt': `event: message\r\ndata: ${reply}\r\n\r\n`,
    'data.json': ` ${reply}\r\n`,
  });
  const { code, stderr } = await p.cli(['check', '--actual', 'stream.txt']);
  expect(code).toBe(2);
  expect(stderr).toContain("sed -n 's/^data://p'");
  expect((await p.report(['check', '--actual', 'data.json'])).findings).toEqual([]);
});
