// Each of these once passed with a tool gone.
import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { FORK, repository, WORKFLOW } from '../support/action.js';
import { fullInventory, project } from '../support/project.js';

const FILE = 'mcp-inventory.json';
const entry = (names, fields) => ({
  name: 'docs',
  tools: names.map((name) => ({ name })),
  ...fields,
});
const init = (tools, servers = { docs: 'connected' }) => ({
  type: 'system',
  subtype: 'init',
  tools: tools.map((name) => `mcp__docs__${name}`),
  mcp_servers: Object.entries(servers).map(([name, status]) => ({ name, status })),
});
const lines = (...messages) => messages.map((message) => JSON.stringify(message)).join('\n');

/** A project whose server `docs` has only `a`. */
function lacking(inventory, files) {
  const p = project({ [FILE]: inventory, ...files });
  p.configure({ docs: p.server({ tools: ['a'] }) });
  return p;
}

test('a configured server that fails is a gap, though the inventory lacks it', async () => {
  const p = lacking(fullInventory({ docs: ['a'] }));
  p.configure({ ...p.json('.mcp.json').mcpServers, fresh: { command: 'npxx' } });
  expect(await p.report(['check'])).toMatchObject({
    code: 1,
    errors: [{ server: 'fresh', cause: 'not-found' }],
  });
});

describe('every part of the inventory is judged', () => {
  test.each([
    '{"name": "b",\n"name": "a"}',
    '{"name": "a", "inputSchema": {"type": "object",\n"\\u0074ype" : "object"}}',
    '{"name": "a", "title": "One"},\n{"name": "a", "title": "Two"}',
  ])('or refused: %j', async (tools) => {
    const p = lacking(`{"version": 1, "servers": [{"name": "docs", "tools": [${tools}]}]}`);
    expect(await p.cli(['check'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(':2`'),
    });
  });

  test.each([
    ['two for any client', [entry(['a']), entry(['a', 'b'])]],
    [
      "one for any client beside the client's own",
      [entry(['a'], { clients: ['claude-code'] }), entry(['b'], { clients: ['spec'] })],
    ],
    [
      'one for an unknown client',
      [entry(['a'], { clients: ['claude-code'] }), entry(['b'], { clients: ['claude'] })],
    ],
  ])('%s', async (_, servers) => {
    const p = lacking({ version: 1, servers }, { 'run.json': init(['a']) });
    for (const flags of [[], ['--config', '.mcp.json'], ['--actual', 'run.json']])
      expect((await p.report(['check', ...flags])).errors).toMatchObject([{ tool: 'b' }]);
  });

  test("a list of names is held to its client's entry, and to all where it names none", async () => {
    const servers = [
      entry(['a', 'b'], { clients: ['claude-code'] }),
      entry(['a'], { clients: ['cursor'] }),
    ];
    const p = lacking(
      { version: 1, servers },
      { 'names.json': ['mcp__docs__a'], 'map.json': { docs: ['a'] } },
    );
    const codeOf = async (...flags) => (await p.cli(['check', '--actual', ...flags])).code;
    expect(await codeOf('names.json', '--client', 'claude-code')).toBe(1);
    expect(await codeOf('map.json')).toBe(1);
    expect(await codeOf('map.json', '--client', 'cursor')).toBe(0);
  });

  test.each([
    [{ ignore: ['*'] }, [], /`\*` in `ignore`/],
    [{ ignore: ['*/*'] }, [], /in `ignore`/],
    [{}, ['--server', 'docs'], /no tool of `docs`.*`other`/],
  ])('a run that would judge nothing is exit 2: %j %j', async (more, flags, reason) => {
    const p = lacking({ other: ['a'], ...more }, { 'run.json': { docs: ['a'] } });
    for (const command of [['check'], ['compare', FILE, 'run.json']])
      expect(await p.cli([...command, ...flags])).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(reason),
      });
  });
});

describe('saved files', () => {
  const report = (losses) => ({
    version: 1,
    servers: [{ ...entry(['a', 'b']), clients: ['claude-code'], status: 'listed', losses }],
    findings: [],
  });
  const loss = { client: 'claude-code', basis: 'observed', lost: ['b'], reason: 'it is odd' };

  test.each([
    ['lists of names', ['mcp__docs__a', 'mcp__docs__b'], ['mcp__docs__a']],
    ['names by server', { docs: ['a', 'b'] }, { docs: ['a'] }],
    ['last pages', { docs: { tools: ['a', 'b'] } }, { docs: { tools: ['a'] } }],
    ['agent runs', init(['a', 'b']), init([], {})],
    ['reports', report([]), report([loss])],
  ])('of two %s, each must hold', async (_, good, bad) => {
    for (const [first, second] of [
      [good, bad],
      [bad, good],
    ]) {
      const p = project({
        [FILE]: { docs: ['a', 'b'] },
        'runs/1.json': first,
        'runs/2.log': second,
      });
      expect((await p.cli(['check', '--actual', 'runs'])).code).toBe(1);
    }
  });

  test('so must two runs in one log', async () => {
    const log = lines(
      { ...init(['a', 'b']), session_id: '1' },
      { ...init(['a']), session_id: '2' },
    );
    const p = project({ [FILE]: { docs: ['a', 'b'] } });
    expect((await p.cli(['check', '--actual', '-'], { input: log })).code).toBe(1);
  });

  test('a file in the folder that is not read is named', async () => {
    const p = project({
      [FILE]: { docs: ['a'] },
      'runs/1.json': { docs: ['a'] },
      'runs/notes.txt': 'Hello',
    });
    expect(await p.report(['check', '--actual', 'runs'])).toMatchObject({
      code: 0,
      notes: [expect.stringContaining('notes.txt')],
    });
  });

  test('the server is not blamed for what a list of names lacks', async () => {
    const p = project({ [FILE]: { docs: ['a', 'b'] }, 'names.json': { docs: ['a'] } });
    expect((await p.cli(['check', '--actual', 'names.json'])).stdout).not.toContain(
      'no longer lists',
    );
  });
});

describe('a guard', () => {
  const guard = (inventory, ...messages) =>
    project({ [FILE]: inventory }).report(['check', '--actual', '-'], {
      input: lines(...messages),
    });
  const call = {
    type: 'assistant',
    message: { content: [{ type: 'tool_use', id: '1', name: 'mcp__docs__a' }] },
  };

  test('fails on a needed tool that the run was refused', async () => {
    const run = [
      init(['a', 'b']),
      { type: 'result', permission_denials: [{ tool_name: 'mcp__docs__b' }] },
    ];
    expect(await guard({ docs: ['a', 'b'] }, ...run)).toMatchObject({
      code: 1,
      findings: [{ kind: 'missing', tool: 'b', cause: 'denied' }],
    });
    expect(await guard({ docs: ['a'] }, ...run)).toMatchObject({ code: 0, findings: [] });
    expect(await guard(fullInventory({ docs: ['a', 'b'] }), ...run)).toMatchObject({
      code: 0,
      findings: [{ cause: 'denied', severity: 'warning' }],
    });
  });

  test('fails on a server that never became ready, unless the run later used it', async () => {
    const pending = init([], { docs: 'pending' });
    const result = {
      type: 'tool_result',
      tool_use_id: '1',
      is_error: true,
      content: 'No such tool available',
    };
    expect((await guard({ docs: ['a'] }, pending)).errors).toMatchObject([
      { kind: 'missing-server' },
    ]);
    expect(
      (await guard({ docs: ['a'] }, pending, call, { message: { content: [result] } })).code,
    ).toBe(1);
    expect((await guard({ docs: ['a'] }, pending, call)).code).toBe(0);
  });
});

describe('a fork is excused only by a secret, and for what that can explain', () => {
  async function onFork(variable, script, files, launch) {
    const repo = await repository({ [FILE]: fullInventory({ docs: ['a', 'b'] }), ...files });
    repo.configure({
      docs: { ...repo.server(script, { env: { X: `\${${variable}}` } }), ...launch },
    });
    repo.publish();
    return repo.run({ ...FORK, env: { [variable]: '' } });
  }

  test.each([
    ['a variable that is no secret', 'LOG_LEVEL', { tools: ['a'] }],
    ['a program that is not installed', 'API_TOKEN', {}, {}, { command: 'no-such-launcher' }],
    ['a script that is not built', 'API_TOKEN', {}, {}, { args: ['dist/server.js'] }],
    [
      'a program that a shell does not find',
      'API_TOKEN',
      {},
      {},
      { command: 'sh', args: ['-c', 'no-such-launcher'] },
    ],
    [
      'a cursor that goes in a circle',
      'API_TOKEN',
      { pages: [{ tools: [tool('a')], nextCursor: 'x' }], loop: true },
    ],
  ])('not by %s', async (_, ...args) => expect((await onFork(...args)).code).toBe(1));

  test('a variable that the workflow fills from secrets is one, and the absent tools are named', async () => {
    const files = { [WORKFLOW]: 'env:\n  ACCOUNT: ${{ secrets.ACCOUNT }}\n' };
    const { code, summary } = await onFork('ACCOUNT', { tools: ['a'] }, files);
    expect([code, summary]).toEqual([0, expect.stringMatching(/`ACCOUNT`.*did not list `b`/)]);
  });
});

describe('--fail-on', () => {
  test.each([
    ['breaking', 1],
    ['none,breaking', 0],
    ['none,missing', 1],
  ])('%s with a missing tool exits %i', async (failOn, code) => {
    expect((await lacking({ docs: ['a', 'b'] }).cli(['check', '--fail-on', failOn])).code).toBe(
      code,
    );
  });

  test('what fails a run is said, even in the format that has no line for it', async () => {
    const required = tool('a', { inputSchema: { ...tool('a').inputSchema, required: ['query'] } });
    const p = project({
      'a.json': { s: { tools: [tool('a')] } },
      'b.json': { s: { tools: [required] } },
    });
    expect(await p.cli(['compare', 'a.json', 'b.json', '--fail-on', 'breaking'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is now required'),
    });
  });
});

test("a finding is on its tool's line, though an earlier schema has that name too", async () => {
  const a = tool('a', { inputSchema: { type: 'object', examples: [{ name: 'b' }] } });
  const p = lacking({ version: 1, servers: [{ name: 'docs', tools: [a, tool('b')] }] });
  const [{ line }] = (await p.report(['check'])).errors;
  expect(p.read(FILE).split('\n')[line]).toContain('Does what b');
});

test('a flag that a command would pass over is refused, as --help says', async () => {
  const p = lacking({ docs: ['a'] });
  expect((await p.cli(['servers', '--client', 'codex'])).code).toBe(2);
  expect((await p.cli(['--help'])).stdout).toMatch(/servers does not take.*--client/);
});
