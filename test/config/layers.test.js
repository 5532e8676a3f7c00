import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { project } from '../support/project.js';
import { deadUrl, remoteServer } from '../support/remote.js';

test('a user layer and a project layer lose exactly what they should', async () => {
  const big = ['b1', 'b2', 'b3', 'b4', 'b5'];
  const p = project({
    'mcp-inventory.json': {
      docs: ['d1', 'd2', 'd3'],
      notes: ['note_get', 'note_put'],
      big,
      odd: ['o1', 'o2', 'o3'],
      search2: ['search'],
    },
  });
  const hidden = p.server({ tools: ['note_get', 'note_put'] });
  const user = {
    docs: p.server({
      tools: ['d1', 'd2'],
      listChanged: true,
      later: [{ afterMs: 300, tools: ['d1', 'd2', 'd3'] }],
    }),
    notes: hidden,
    big: p.server({ tools: big, pageSize: 2 }),
    odd: p.server({ tools: ['o1', tool('o2', { inputSchema: { type: 'array' } }), 'o3'] }),
    search2: { url: await deadUrl() },
  };
  p.configure(user, 'user.json');
  p.configure({ notes: p.server({ tools: ['get_note'] }) }, 'project.json');
  const { code, errors, findings } = await p.report([
    'check',
    '--config',
    'user.json',
    '--config',
    'project.json',
  ]);
  expect([code, errors]).toMatchObject([
    1,
    [
      { kind: 'missing-server', server: 'search2', cause: 'unreachable' },
      { kind: 'missing', server: 'notes', tool: 'note_get', cause: 'displaced' },
      { kind: 'missing', server: 'notes', tool: 'note_put', cause: 'displaced' },
      { kind: 'unusable', server: 'odd', tool: 'o2', lost: ['o2'] },
    ],
  ]);
  expect(findings.find(({ kind }) => kind === 'displaced').message).toMatch(
    /`project.json:3` displaces the server in `user.json:\d+`/,
  );
  expect(hidden.starts()).toEqual([]);
});

test("the user's files count only with --user, in the client's order", async () => {
  const p = project();
  const entry = (name) => p.server({ tools: [name] });
  p.configure({ a: entry('project'), b: entry('project'), broken: { args: [] } });
  p.write(`${p.home}/.claude.json`, {
    mcpServers: { a: entry('user'), c: entry('user'), broken: entry('user') },
    projects: { [p.root]: { mcpServers: { b: entry('local') } } },
  });
  const toolsOf = async (...flags) =>
    (await p.report(['list', ...flags])).servers.map(
      ({ name, tools }) => `${name}:${tools[0]?.name}`,
    );
  expect(await toolsOf()).toEqual(['a:project', 'b:project', 'broken:undefined']);
  expect(await toolsOf('--user')).toEqual(['a:project', 'b:local', 'broken:user', 'c:user']);
});

test('Codex merges layers field by field', async () => {
  const p = project();
  const server = p.server({ tools: ['a'] });
  const command = `command = ${JSON.stringify(server.command)}\nargs = ${JSON.stringify(server.args)}\n`;
  p.write(
    `${p.home}/.codex/config.toml`,
    `[mcp_servers.s]\n${command}env = { A = "user", B = "user" }\n[mcp_servers.off]\nenabled = false\n`,
  );
  p.write(
    '.codex/config.toml',
    `[mcp_servers.s.env]\nB = "project"\n[mcp_servers.off]\n${command}`,
  );
  const { servers, findings } = await p.report(['list', '--user']);
  expect([servers.map(({ status }) => status), findings]).toEqual([['skipped', 'listed'], []]);
  expect(server.starts()).toMatchObject([{ env: { A: 'user', B: 'project' } }]);
});

test('a layer that gives CI a token is still the same server', async () => {
  const intercept = ({ headers }, response) =>
    !headers.authorization && response.writeHead(401).end();
  const { url } = await remoteServer({ tools: ['get_file'] }, { intercept });
  const p = project({ 'mcp-inventory.json': { design: ['getFile'] } });
  p.configure({ design: { type: 'http', url } });
  p.configure(
    { design: { type: 'http', url, headers: { Authorization: 'Bearer ${TOKEN}' } } },
    'ci.json',
  );
  const { errors, servers } = await p.report(
    ['check', '--config', '.mcp.json', '--config', 'ci.json'],
    { env: { TOKEN: 'abc123def456' } },
  );
  expect([errors, servers]).toMatchObject([
    [{ kind: 'renamed', to: 'get_file' }],
    [{ clients: ['claude-code'] }],
  ]);
});

test.each([
  ['.mcp.json', {}, { '.claude/settings.json': { disabledMcpjsonServers: ['s'] } }],
  ['.roo/mcp.json', { disabled: true }, {}],
  ['.gemini/settings.json', {}, {}, { mcp: { excluded: ['s'] } }],
  ['.gemini/settings.json', {}, {}, { mcp: { allowed: ['other'] } }],
])('a server that is switched off in %s is not started', async (file, entry, files, more = {}) => {
  const p = project({ ...files, 'mcp-inventory.json': { s: ['a'] } });
  const server = p.server({ tools: ['a'] }, entry);
  p.write(file, { mcpServers: { s: server }, ...more });
  expect((await p.report(['check'])).findings).toMatchObject([
    { kind: 'missing-server', cause: 'disabled' },
  ]);
  expect((await p.report(['servers'])).servers).toMatchObject([{ disabled: true }]);
  expect(server.starts()).toEqual([]);
});

test('a filter is a gap for its client until update records it', async () => {
  const p = project();
  const server = p.server({ tools: ['read', 'write'] });
  p.configure({ s: server });
  p.configure({ s: server }, '.gemini/settings.json');
  await p.cli(['update']);
  p.configure({ s: { ...server, includeTools: ['read'] } }, '.gemini/settings.json');
  expect((await p.report(['check'])).findings).toMatchObject([
    {
      kind: 'missing',
      tool: 'write',
      cause: 'filtered',
      clients: ['gemini-cli'],
      file: '.gemini/settings.json',
    },
  ]);
  await p.cli(['update']);
  expect(p.json('mcp-inventory.json').servers).toMatchObject([
    { dropped: { 'gemini-cli': ['write'] }, tools: [{}, {}] },
  ]);
  expect((await p.report(['check'])).findings).toEqual([]);
  p.configure({ s: server }, '.gemini/settings.json');
  expect((await p.report(['check'])).findings).toMatchObject([
    { kind: 'added', tool: 'write', clients: ['gemini-cli'] },
  ]);
});

test('tools that no include list asks for stay out of the inventory, and a stale entry in one is found', async () => {
  const p = project();
  const server = p.server({ tools: ['readFile', 'other'] }, { includeTools: ['readFile'] });
  p.configure({ s: server }, '.gemini/settings.json');
  await p.cli(['update']);
  server.rewrite({ tools: ['readFile', 'another'] });
  expect((await p.report(['check'])).findings).toEqual([]);
  server.rewrite({ tools: [tool('readFile', { name: 'read_file' })] });
  expect((await p.report(['check'])).findings).toMatchObject([
    { kind: 'renamed' },
    { kind: 'stale-reference', severity: 'error', to: 'read_file' },
  ]);
});

test('one name with two definitions has two entries, and each is judged for its client', async () => {
  const p = project();
  const [wide, narrow] = [p.server({ tools: ['a', 'b'] }), p.server({ tools: ['a'] })];
  p.configure({ s: wide });
  p.configure({ s: narrow }, '.cursor/mcp.json');
  await p.cli(['update']);
  expect(p.json('mcp-inventory.json').servers.map(({ clients }) => clients)).toEqual([
    ['claude-code'],
    ['cursor'],
  ]);
  wide.rewrite({ tools: ['a'] });
  expect((await p.report(['check'])).findings).toMatchObject([
    { kind: 'missing', tool: 'b', clients: ['claude-code'] },
  ]);
  await p.cli(['update', '--config', '.mcp.json']);
  expect(p.json('mcp-inventory.json').servers.map(({ clients }) => clients)).toEqual([
    ['claude-code', 'cursor'],
  ]);
});

test("an update from one source takes no entry from other clients' files", async () => {
  const p = project();
  const [a, b] = [p.server({ tools: ['a'] }), p.server({ tools: ['b'] })];
  p.configure({ a, b });
  await p.cli(['update']);
  const entries = () =>
    p
      .json('mcp-inventory.json')
      .servers.map(({ name, clients, tools }) => [name, ...clients, tools.length]);
  a.rewrite({ tools: ['a', 'more'] });
  p.configure({ a }, 'ci.json');
  expect(await p.report(['update', '--config', 'ci.json'])).toMatchObject({
    code: 1,
    errors: [{ server: 'b', cause: 'not-configured' }],
  });
  expect(entries()).toEqual([
    ['a', 'claude-code', 2],
    ['b', 'claude-code', 1],
  ]);
  p.configure({ a }, '.cursor/mcp.json');
  expect((await p.cli(['update', '--config', '.cursor/mcp.json'])).code).toBe(0);
  expect(entries()).toEqual([
    ['a', 'claude-code', 'cursor', 2],
    ['b', 'claude-code', 1],
  ]);
});

test('Copilot CLI loses the servers of its own file once there is a .mcp.json', async () => {
  const p = project();
  const [own, both] = [p.server({ tools: ['a'] }), p.server({ tools: ['b'] })];
  p.configure({ own, both }, '.github/mcp.json');
  await p.cli(['update']);
  p.configure({ both });
  expect((await p.report(['check'])).errors).toMatchObject([
    { kind: 'missing-server', server: 'own', cause: 'not-configured', clients: ['copilot-cli'] },
  ]);
  expect((await p.cli(['update'])).code).toBe(0);
  expect((await p.report(['check'])).findings).toMatchObject([{ kind: 'config', server: 'own' }]);
});

test("different clients' files stay separate under --config, and another source is a layer of each", async () => {
  const p = project();
  const [shared, login, withToken] = [
    p.server({ tools: ['a'] }),
    p.server({ exit: 1 }),
    p.server({ tools: ['b'] }),
  ];
  p.configure({ shared, login });
  p.configure({ shared }, '.gemini/settings.json');
  p.configure({ login: withToken }, 'ci.json');
  const flags = [
    '--config',
    '.mcp.json',
    '--config',
    '.gemini/settings.json',
    '--config',
    'ci.json',
  ];
  expect((await p.cli(['update', ...flags])).code).toBe(0);
  expect(p.json('mcp-inventory.json').servers.map(({ clients }) => clients)).toEqual([
    ['claude-code'],
    ['claude-code', 'gemini-cli'],
  ]);
  expect((await p.report(['check', ...flags.toSpliced(2, 2)])).notes).toEqual([
    expect.stringContaining('`gemini-cli` were not checked'),
  ]);
  p.configure({ login });
  expect((await p.report(['check', ...flags])).errors).toMatchObject([
    { kind: 'missing-server', server: 'shared', clients: ['claude-code'] },
  ]);
});
