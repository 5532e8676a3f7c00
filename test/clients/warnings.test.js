import { expect, test } from 'vitest';
import { startClock } from '../../src/collect/live/process/start-clock.ts';
import { waitsIn } from '../../src/project/references/headless.ts';
import { numbered, tool } from '../fixtures/script.js';
import { project } from '../support/project.js';
import { projectOf, withProperty, withTool } from './support.js';

const TEXT = { type: 'string' };
const brief = ({ findings }) =>
  findings.map(({ rule, severity, server, tool: name }) =>
    [rule, severity, server, name].join(' ').trim(),
  );

test('cut text is a warning, and a notice once the inventory has that definition', async () => {
  const scripts = {
    long: { ...withTool({ description: 'x'.repeat(4097) }), instructions: 'y'.repeat(4097) },
    fits: withTool({ description: 'x'.repeat(4096) }),
    large: withProperty({ ...TEXT, description: 'x'.repeat(4926) }),
    small: withProperty({ ...TEXT, description: 'x'.repeat(4925), default: 'x'.repeat(999) }),
  };
  const here = projectOf(scripts, '.mcp.json');
  const as = (severity) => [
    `degraded/schema ${severity} large odd`,
    `degraded/instructions ${severity} long`,
    `degraded/description ${severity} long odd`,
  ];
  expect(brief(await here.report(['list', '--client', 'codex']))).toEqual(as('warning'));
  await here.cli(['update']);
  expect(brief(await here.report(['check', '--client', 'codex']))).toEqual(as('notice'));
});

test.each(['.mcp.json', '.cursor/mcp.json'])(
  'harmless breaches are warnings in %s',
  async (file) => {
    const $defs = { 'a/b': { anyOf: [TEXT] } };
    const here = projectOf(
      {
        name: { tools: ['GET /users/{id}'] },
        reference: withProperty({ $ref: '#/$defs/absent' }),
        sound: withProperty({ $ref: '#/%24defs/a~1b/anyOf/0' }, { $defs }),
        type: withProperty({ type: 'int' }, { $schema: 'http://json-schema.org/draft-07/schema#' }),
      },
      file,
    );
    await here.cli(['update']);
    expect(brief(await here.report(['check']))).toEqual([
      'protocol/definition warning name GET /users/{id}',
      'protocol/definition warning reference odd',
      'protocol/definition warning type odd',
    ]);
  },
);

test('a model API warns only where it is named, and cites its source', async () => {
  const input = (name, fields) => tool(name, { inputSchema: { type: 'object', ...fields } });
  const tools = [
    'sound',
    'dot.ted',
    input('union', { anyOf: [{ required: ['a'] }] }),
    input('array', { properties: { a: { type: 'array' } } }),
    input('constant', { properties: { const: { const: 1 } } }),
  ];
  const here = projectOf({ docs: { tools } }, '.mcp.json');
  expect((await here.report(['list'])).findings).toEqual([]);
  const { code, findings } = await here.report([
    'list',
    '--client',
    'anthropic-api,openai-api,gemini-api',
  ]);
  const refusedBy = (id) =>
    findings.filter(({ clients }) => clients.includes(id)).map((one) => one.tool);
  expect(refusedBy('anthropic-api')).toEqual(['dot.ted', 'union']);
  expect(refusedBy('openai-api')).toEqual(['array', 'dot.ted', 'union']);
  expect(refusedBy('gemini-api')).toEqual(['array', 'constant']);
  expect([code, findings.every(({ message }) => message.includes('https://'))]).toEqual([0, true]);
});

test("a client's total counts over all its servers", async () => {
  const here = projectOf({ a: { count: 120 }, b: { tools: numbered(120, 'other') } });
  const { findings } = await here.report(['list', ...here.flags, '--client', 'vscode']);
  expect(findings.map(({ rule, server, lost }) => [rule, server, lost.length])).toEqual([
    ['unusable/docs', 'b', 112],
  ]);
});

test('clients that were not observed warn by their docs', async () => {
  const here = projectOf({
    array: withProperty({ type: 'array' }),
    long: { tools: ['x'.repeat(56), 'y'.repeat(57)] },
    paged: { count: 2, pageSize: 1 },
  });
  const report = await here.report([
    'list',
    ...here.flags,
    '--client',
    'vscode,cursor,roo,zed,gptme',
  ]);
  expect(
    report.findings.map(({ severity, server, clients }) => [severity, server, ...clients]),
  ).toEqual([
    ['warning', 'array', 'vscode'],
    ['warning', 'long', 'cursor'],
    ['warning', 'paged', 'gptme', 'roo', 'zed'],
  ]);
});

test('what the sources of four clients show is a warning, beside a breach of the spec', async () => {
  const LONG = 'x'.repeat(64);
  const here = projectOf({
    app: withTool({ _meta: { ui: { visibility: ['app'] } } }),
    broken: withTool({ description: 7 }),
    cursor: { pages: [{ tools: [tool('a')], nextCursor: null }] },
    cut: { tools: [`${LONG}1`, `${LONG}2`] },
    dots: { tools: ['a.b', 'ab', 'a_b'] },
    draft: withProperty({ type: 'text' }, { $schema: 'http://json-schema.org/draft-07/schema#' }),
    modern: { tools: ['a'], modern: 'only' },
  });
  const { findings } = await here.report(['list', ...here.flags, '--client=vscode,roo,zed,kilo']);
  const lostTo = (id) =>
    findings
      .filter(({ kind, clients }) => kind === 'unusable' && clients.includes(id))
      .map(({ severity, server, lost }) => `${severity} ${server} ${lost}`.replace(LONG, 'x'))
      .sort();
  const [BREACH, REST, MODERN] = ['error broken odd', 'warning broken good', 'warning modern a'];
  const NULL = 'warning cursor a';
  expect(lostTo('vscode')).toEqual([
    BREACH,
    'warning app odd',
    NULL,
    'warning cut x1',
    'warning dots a.b',
    'warning draft odd',
    MODERN,
  ]);
  expect(lostTo('roo')).toEqual([BREACH, REST, NULL, 'warning cut x2', 'warning dots ab', MODERN]);
  expect(lostTo('zed')).toEqual([BREACH, REST, 'warning cut x1', MODERN]);
  expect(lostTo('kilo')).toEqual([BREACH, REST, NULL, 'warning dots a.b', MODERN]);
});

const RUNS = 'jobs:\n  a:\n    steps:\n      - run: claude --model x -p hi\n';
const WAITS = `${RUNS}env:\n  CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 60000\n`;
const PICKED = { slow: ['a'] };
const FULL = { version: 2, servers: [{ name: 'slow', tools: [tool('a')] }] };

test('a slow start is a warning only where an agent would miss it', async () => {
  const warns = async (inventory, workflow) => {
    const here = project({ 'mcp-inventory.json': inventory, '.github/workflows/a.yml': workflow });
    here.configure({ slow: here.server({ tools: ['a'], startDelayMs: 3000 }) });
    const { findings } = await here.report(['check']);
    return findings.some(({ message }) => message.includes('CLAUDE_CODE_MCP_STARTUP_WAIT_MS'));
  };
  const runs = [warns(PICKED, ''), warns(FULL, RUNS), warns(FULL, ''), warns(PICKED, WAITS)];
  expect(await Promise.all(runs)).toEqual([true, true, false, false]);
});

test('a start is not slow for the time in which this process was too busy to read it', () => {
  const readClock = startClock();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  expect(readClock()).toBe(0);
});

test('two tools of one name, and an object with no properties, are warnings for an API', async () => {
  const bare = tool('bare', { inputSchema: { type: 'object' } });
  const empty = tool('empty', { inputSchema: { type: 'object', properties: {} } });
  const here = projectOf({
    docs: { tools: ['search', 'twice', 'twice', bare, empty] },
    notes: { tools: ['search', 'add'] },
  });
  const refusedBy = async (client) =>
    brief(await here.report(['list', ...here.flags, '--client', client]))
      .filter((line) => line.startsWith('unusable/docs warning'))
      .map((line) => line.split(' ').slice(2).join('/'))
      .sort();
  expect(await refusedBy('openai-api')).toEqual(['docs/bare', 'docs/twice', 'notes/search']);
  expect(await refusedBy('gemini-api')).toEqual(['docs/twice', 'notes/search']);
  expect(await refusedBy('codex')).toEqual([]);
});

const VARIABLE = 'CLAUDE_CODE_MCP_STARTUP_WAIT_MS';
const job = (name, lines) => `  ${name}:\n    ${lines.join('\n    ')}\n\n`;
const CLAUDE = ['steps:', '- run: claude -p hi'];

test.each([
  [`run: claude -p hi\nenv:\n  ${VARIABLE}: 0`, 'claude-code', 2000],
  [`run: claude -p hi\nenv:\n  ${VARIABLE}: 1000`, 'claude-code', 1000],
  [`run: claude -p hi # ${VARIABLE}=60000`, 'claude-code', 2000],
  [`jobs:\n${job('a', CLAUDE)}${job('b', [`env: { ${VARIABLE}: 9000 }`])}`, 'claude-code', 2000],
  [
    `jobs:\n${job('a', [...CLAUDE, `env: { ${VARIABLE}: 9000 }`])}${job('b', [])}`,
    'claude-code',
    9000,
  ],
  [`env:\n  ${VARIABLE}: 9000\njobs:\n${job('a', CLAUDE)}`, 'claude-code', 9000],
  ['run: >\n  claude --model x\n  -p hi', 'claude-code', 2000],
  ['run: claude "Fix issue #12; be quick" -p', 'claude-code', 2000],
  ['run: claude -p hi --mcp-config .mcp.json', 'claude-code', Infinity],
  ['run: npm i -g @anthropic-ai/claude-code && mkdir -p out', 'claude-code', false],
  ['run: npm i -g @openai/codex && pnpm exec vitest', 'codex', false],
  ['run: claude -p hi --mcp-config "${{ github.workspace }}/.mcp.json"', 'claude-code', Infinity],
  [
    `env: { ${VARIABLE}: 1000 }\njobs:\n${job('a', [...CLAUDE, `env: { ${VARIABLE}: 9000 }`])}`,
    'claude-code',
    9000,
  ],
  ['run: mcp-rollcall check --client codex -- npm exec docs', 'codex', false],
  ['run: codex e hi', 'codex', 1000],
  ['run: codex exec -c mcp_optional_startup_grace_ms=100', 'codex', 100],
  [`run: codex exec -c '"mcp_optional_startup_grace_ms" = 0'`, 'codex', Infinity],
  ['run: codex exec -c mcp_servers.a.required=true', 'codex', Infinity],
  ['run: codex exec -c mcp_servers.other.required=true', 'codex', 1000],
])('with the workflow %j, %s waits for %s ms', (workflow, client, expected) => {
  const { root } = project({ '.github/workflows/a.yml': workflow });
  const { isInWorkflow, ms } = waitsIn(root)(client, 'a');
  expect(isInWorkflow && ms).toBe(expected);
});

test.each([
  ['mcp_optional_startup_grace_ms = 30_000\n[mcp_servers.a]\n', 30_000],
  ['[mcp_servers.a]\nmcp_optional_startup_grace_ms = 0\n', 1000],
])('with the config %j, Codex waits for %s ms', (config, ms) => {
  expect(waitsIn(project({ '.codex/config.toml': config }).root)('codex', 'a').ms).toBe(ms);
});

test('a server that two clients define differently counts once towards a total', async () => {
  const here = project();
  for (const file of ['.mcp.json', '.cursor/mcp.json'])
    here.configure({ docs: here.server({ tools: numbered(70) }) }, file);
  expect(brief(await here.report(['list', '--client', 'openai-api']))).toEqual([]);
});
