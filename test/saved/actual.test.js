import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { fullInventory, project } from '../support/project.js';

const EXPECTED = { 'my.docs': ['get.page', 'search'], a__b: ['c__d'], a: ['x-y'] };
const SPELLED = ['Bash', 'mcp__my_docs__search', 'mcp__a__b__c__d', 'mcp__a__x-y'];
const init = (tools, servers) => ({
  type: 'system',
  subtype: 'init',
  tools,
  mcp_servers: Object.entries(servers).map(([name, status]) => ({ name, status })),
});
const CONNECTED = { 'my.docs': 'connected', a__b: 'connected', a: 'connected' };
const NAMES = { 'my.docs': ['search'], a__b: ['c__d'], a: ['x-y'] };
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const codexReply = (servers) => ({
  id: 2,
  result: {
    data: Object.entries(servers).map(([name, own]) => ({ name, toolsError: null, ...own })),
    nextCursor: null,
  },
});

function check(actual, inventory = EXPECTED) {
  const p = project({ 'mcp-inventory.json': inventory, '.mcp.json': 'never read' });
  return p.report(['check', '--actual', '-'], {
    input: typeof actual === 'string' ? actual : JSON.stringify(actual),
  });
}

describe('check --actual', () => {
  test.each([
    ['a JSON list of names', SPELLED],
    ['names on lines', `\uFEFF${SPELLED.join('\r\n')}\r\n\r\n`],

    ['names by server', NAMES],
    [
      'pages by server',
      mapValues(NAMES, (names) => ({ tools: names.map((name) => tool(name)), nextCursor: null })),
    ],
    [
      'stream-json',
      `a warning\n${JSON.stringify(init(SPELLED, CONNECTED))}\n{"type":"result"}\n{"cut":`,
    ],
    ['stream-json as one array', [init(SPELLED, CONNECTED), { type: 'result' }]],
    [
      "Codex's status reply",
      `{"id":1,"result":{}}\n${JSON.stringify(codexReply(mapValues(NAMES, ([name]) => ({ tools: { [name]: tool(name) } }))))}\n`,
    ],
  ])('%s', async (_, actual) => {
    expect(await check(actual)).toMatchObject({
      code: 1,
      findings: [{ kind: 'missing', server: 'my.docs', tool: 'get.page' }],
    });
  });

  test('a failed server is missing, and a pending one is unchecked against a full inventory', async () => {
    const all = [...SPELLED, 'mcp__my_docs__get_page'];
    expect(
      (await check(init(all.toSpliced(3, 1), { ...CONNECTED, a: 'failed' }))).findings,
    ).toMatchObject([{ kind: 'missing-server', server: 'a' }]);
    expect(
      await check(
        init(all.toSpliced(3, 1), { ...CONNECTED, a: 'pending' }),
        fullInventory(EXPECTED),
      ),
    ).toMatchObject({
      code: 0,
      status: 'incomplete',
      findings: [
        {
          kind: 'unchecked',
          server: 'a',
          message: expect.stringMatching(/first request.*CLAUDE_CODE_MCP_STARTUP_WAIT_MS/),
        },
      ],
    });
  });

  test("only the named client's entries are expected, less what it is known to drop", async () => {
    const servers = [
      {
        name: 'docs',
        clients: ['claude-code', 'codex'],
        dropped: { 'claude-code': ['b'] },
        instructions: 'Hi.',
        tools: [tool('a'), tool('b')],
      },
      { name: 'other', clients: ['cursor'], tools: [tool('c')] },
    ];
    expect(
      await check(init(['mcp__docs__a'], { docs: 'connected' }), { version: 1, servers }),
    ).toMatchObject({ code: 0, findings: [] });
  });

  test('a tool that Codex lists but then drops is unusable', async () => {
    const flagged = tool('a', {
      inputSchema: { type: 'object', properties: { x: { required: true } } },
    });
    const reply = codexReply({
      s: { tools: { a: flagged } },
      t: { tools: {}, toolsError: 'exceeded the pagination limit' },
    });
    expect((await check(reply, { s: ['a'], t: ['b'] })).errors).toMatchObject([
      { server: 't', cause: 'paging' },
      { kind: 'unusable', tool: 'a', clients: ['codex'] },
    ]);
  });

  test('a page with a nextCursor is incomplete', async () => {
    expect(
      (await check({ s: { tools: [tool('a')], nextCursor: '2' } }, { s: ['a'] })).findings,
    ).toMatchObject([
      { kind: 'missing-server', cause: 'paging', message: expect.stringContaining('incomplete') },
    ]);
  });

  test('the reports of several jobs are joined, and say what a live check says', async () => {
    const p = project();
    const [a, b, c] = [
      p.server({ tools: ['a1', 'a2'] }),
      p.server({ tools: ['b1'] }),
      p.server({ tools: ['c1'] }),
    ];
    p.configure({ a, b, c });
    await p.cli(['update']);
    a.rewrite({ tools: [tool('a1', { description: 'New.' }), tool('a2', { description: null })] });
    c.rewrite({ exit: 2, stderr: 'Error: no database' });
    for (const shard of ['a', 'b,c'])
      p.write(
        `reports/${shard}/report.json`,
        (await p.cli(['list', '--format', 'json', '--server', shard])).stdout,
      );
    const gist = ({ findings }) =>
      findings.map(({ kind, severity, server, tool: name, cause, lost }) => [
        kind,
        severity,
        server,
        name,
        cause,
        lost,
      ]);
    const joined = await p.report(['check', '--actual', 'reports']);
    expect(gist(joined)).toEqual(gist(await p.report(['check'])));
    expect(joined.errors).toMatchObject([
      { server: 'c', message: expect.stringContaining('`Error: no database`') },
      { kind: 'unusable' },
    ]);
    expect(
      (await p.report(['check', '--actual', 'reports/a/report.json'])).errors.map(
        ({ server }) => server,
      ),
    ).toEqual(['b', 'c', 'a']);
  });

  test.each([
    '',
    'hello world',
    '42',
    '{"a": 1}',
    '{"tools": [{"title": "a"}]}',
    '{"type":"result"}\n{"type":"x"}\n',
  ])('%j is exit 2, and the shapes are named', async (input) => {
    const result = await project({ 'mcp-inventory.json': EXPECTED }).cli(
      ['check', '--actual', '-'],
      { input },
    );
    expect(result).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('stream-json'),
    });
  });

  test('names alone never replace the definitions of an inventory', async () => {
    const p = project({
      'mcp-inventory.json': { version: 1, servers: [{ name: 's', tools: [tool('a')] }] },
      'run.json': { s: ['a', 'b'] },
    });
    expect(await p.cli(['update', '--actual', 'run.json'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('names alone'),
    });
  });
});

describe('compare', () => {
  const compare = (expected, actual, ...flags) =>
    project({ 'e.json': expected, 'a.json': actual }).cli([
      'compare',
      'e.json',
      'a.json',
      ...flags,
    ]);

  test('prints lines, in order', async () => {
    const expected = { web: ['z', 'getUser', 'keep'], db: ['q', 'r'], none: [] };
    expect(
      await compare(expected, { web: ['keep', 'get_user', 'b'], unexpected: ['q', 'r'] }),
    ).toMatchObject({
      code: 1,
      stdout: `MISSING-SERVER db (2 expected tools)
MISSING-SERVER none (0 expected tools)
MISSING web getUser
MISSING web z
EXTRA web b
EXTRA web get_user
2 expected tools missing, 2 servers missing
`,
    });
  });

  test('extra tools pass, and an empty EXPECTED is bad input', async () => {
    expect(await compare({ s: ['a'] }, ['mcp__s__a', 'mcp__s__b'])).toMatchObject({
      code: 0,
      stdout: 'EXTRA s b\n0 expected tools missing, 0 servers missing\n',
    });
    expect(await compare({}, { s: ['a'] })).toMatchObject({ code: 2, stdout: '' });
  });

  test('gives changes and their cost for two listings', async () => {
    const required = tool('a', { inputSchema: { ...tool('a').inputSchema, required: ['query'] } });
    const [before, after] = [
      { s: { tools: [tool('a'), tool('b')] } },
      { s: { tools: [required, tool('b', { description: 'Sends\u200b it away.' })] } },
    ];
    const { code, stdout } = await compare(before, after, '--format', 'json');
    const { findings, servers } = JSON.parse(stdout);
    expect([code, findings]).toMatchObject([
      0,
      [
        { kind: 'breaking', tool: 'a' },
        { kind: 'changed', tool: 'b', message: expect.stringContaining('\\u{200b}') },
      ],
    ]);
    expect(servers[0].tokens).toBeGreaterThan(servers[0].expected.tokens);
    expect((await compare(before, after, '--format', 'markdown')).stdout).toMatch(/~\d+ \(\+\d+\)/);
  });
});

describe('joining and judging saved files', () => {
  const checkAll = (inventory, files, ...flags) =>
    project({ 'mcp-inventory.json': inventory, ...files }).report([
      'check',
      ...Object.keys(files).flatMap((file) => ['--actual', file]),
      ...flags,
    ]);

  test('pages add up, but one run does not vouch for a tool that another lacked', async () => {
    const pages = {
      'p1.json': { s: { tools: [tool('a')], nextCursor: '2' } },
      'p2.json': { s: { tools: [tool('b')] } },
    };
    expect((await checkAll({ s: ['a', 'b'] }, pages)).findings).toEqual([]);
    const runs = {
      'r1.json': init(['mcp__s__a', 'mcp__s__b'], { s: 'connected' }),
      'r2.json': init(['mcp__s__a'], { s: 'connected' }),
    };
    expect((await checkAll({ s: ['a', 'b'] }, runs)).findings).toMatchObject([
      { kind: 'missing', tool: 'b' },
    ]);
  });

  test("bare names are in one client's spelling, which --client chooses", async () => {
    const [inventory, files] = [
      { web: ['get-page', 'fetch'] },
      { 'names.json': ['mcp__web__get_page', 'web_fetch'] },
    ];
    expect((await checkAll(inventory, files)).errors).toMatchObject([
      { kind: 'missing', tool: 'fetch' },
      { kind: 'renamed', to: 'get_page' },
    ]);
    expect((await checkAll(inventory, files, '--client', 'codex')).errors).toMatchObject([
      { kind: 'missing', tool: 'fetch' },
    ]);
    expect(
      (await checkAll({ s: ['a'] }, { 'names.json': ['mcp__plugin_my_kit_s__a'] })).findings,
    ).toEqual([]);
  });

  test('--client judges a report by its paging, and a page by its definitions', async () => {
    const p = project();
    p.configure({ s: p.server({ tools: ['a', 'b'], pageSize: 1 }) });
    const report = { 'list.json': (await p.cli(['list', '--format', 'json'])).stdout };
    expect((await checkAll({ s: ['a', 'b'] }, report)).findings).toEqual([]);
    expect(
      (await checkAll({ s: ['a', 'b'] }, report, '--client', 'gemini-cli')).errors,
    ).toMatchObject([{ kind: 'unusable', lost: ['b'] }]);
    const page = { 'page.json': { s: { tools: [tool('a'), tool('b', { description: null })] } } };
    expect((await checkAll({ s: ['a'] }, page, '--client', 'claude-code')).errors).toMatchObject([
      { kind: 'unusable', lost: ['a', 'b'] },
    ]);
  });
});

describe('nothing in a saved run hides a loss', () => {
  const NEEDS = { docs: ['a', 'b'] };
  const start = (status, ...tools) =>
    JSON.stringify({
      ...init(
        tools.map((name) => `mcp__docs__${name}`),
        { docs: status },
      ),
      session_id: 's',
    });
  const [GOOD, PENDING] = [start('connected', 'a', 'b'), start('pending')];
  const DENIED = '{"type":"result","permission_denials":[{"tool_name":"mcp__docs__b"}]}';
  let calls = 0;
  function call(name, found = true) {
    const id = `call${calls++}`;
    const content = found ? 'Done.' : `No such tool available: mcp__docs__${name}`;
    return [
      { type: 'tool_use', id, name: `mcp__docs__${name}` },
      { type: 'tool_result', tool_use_id: id, is_error: !found, content },
    ]
      .map((block) => JSON.stringify({ message: { content: [block] } }))
      .join('\n');
  }

  test.each([
    ['resumed with a failed server', [GOOD, start('failed')], ['missing-server']],
    ['resumed without a tool', [GOOD, start('connected', 'a')], ['missing']],
    ['resumed, and used only before', [GOOD, call('a'), PENDING], ['missing-server']],
    ['pending, then connected', [PENDING, GOOD], []],
    ['a tool missed after a use', [PENDING, call('a'), call('b', false)], ['missing']],
    ['a tool missed before any use', [PENDING, call('b', false), call('a')], []],
    ['a tool missed, then found', [PENDING, call('a'), call('b', false), call('b')], []],
    ['an unexpected tool missed', [PENDING, call('a'), call('z', false)], []],
    ['cut in a call', [GOOD, call('a').slice(0, 60)], []],
  ])('%s', async (_, lines, kinds) => {
    const { code, errors } = await check(lines.join('\n'), NEEDS);
    expect([code, errors.map(({ kind }) => kind)]).toEqual([kinds.length, kinds]);
  });

  test.each([
    start('failed').slice(0, 50),
    DENIED.slice(0, 25),
    `warning: ${DENIED}`,
    `${DENIED},`,
    '{"type":"system","subtype":"init","tools":null}',
    JSON.stringify(codexReply({ docs: { tools: {} } })).slice(0, 30),
  ])('the damaged line %s is exit 2, in a folder too', async (line) => {
    const p = project({
      'mcp-inventory.json': NEEDS,
      'runs/1.log': GOOD,
      'runs/2.log': `${GOOD}\n${line}\n`,
    });
    expect(await p.cli(['check', '--actual', 'runs'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('2.log'),
    });
  });

  test("one folder's pages do not complete another's", async () => {
    const [page, last] = [
      (...tools) => ({ docs: { tools, nextCursor: '2' } }),
      { docs: { tools: ['c'] } },
    ];
    const p = project({
      'mcp-inventory.json': NEEDS,
      'r1/1.json': page('a', 'b'),
      'r1/2.json': last,
      'r2/1.json': page('a'),
      'r2/2.json': last,
      'apart/1/page.json': page('a', 'b'),
      'apart/2/page.json': last,
    });
    const errorsOf = async (...folders) =>
      (await p.report(['check', ...folders.flatMap((one) => ['--actual', one])])).errors;
    expect(await errorsOf('r1', 'r2')).toMatchObject([{ tool: 'b' }]);
    expect(await errorsOf('r2', 'apart')).toMatchObject([{ tool: 'b' }]);
    expect(await errorsOf('r1', 'apart')).toEqual([]);
  });

  test.each([
    [['mcp__docs__a', 'mcp__plugin_acme_google_docs__b']],
    [['mcp__plugin_kit_docs__a', 'mcp__plugin_acme_google_docs__b']],
    [
      init(['mcp__plugin_p_docs__a', 'mcp__plugin_p_docs__b'], {
        docs: 'failed',
        'plugin:p:docs': 'connected',
      }),
    ],
  ])("a plugin's server does not stand in for a rival: %j", async (actual) => {
    expect((await check(actual, NEEDS)).code).toBe(1);
  });

  test('a path through a file is bad input, and looping links are passed over', async () => {
    const p = project({ 'mcp-inventory.json': NEEDS, 'runs/a.json': NEEDS });
    for (const [name, target] of Object.entries({ self: 'self', here: '.', again: '.' }))
      symlinkSync(target, p.path(`runs/${name}`));
    expect(await p.report(['check', '--actual', 'runs'])).toMatchObject({ code: 0 });
    expect(await p.cli(['check', '--actual', 'runs/a.json/b'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('does not exist'),
    });
  });

  test("a report's findings keep their data, where that is an object", async () => {
    const servers = [
      { name: 'docs', clients: [], status: 'listed', tools: [tool('a'), tool('b')] },
    ];
    const findings = [{ count: 2 }, [2]].map((data, i) => {
      return { kind: 'collision', severity: 'warning', message: 'Twice.', tool: 'ab'[i], data };
    });
    const report = await check({ version: 1, servers, findings }, NEEDS);
    expect(report.findings.map(({ data }) => data)).toEqual([{ count: 2 }, {}]);
  });
});
