import path from 'node:path';
import { expect, test } from 'vitest';
import { readCommand } from '../../src/collect/ask/command.ts';
import { parseToml } from '../../src/support/toml.ts';
import { fullInventory, project } from '../support/project.js';
import { init, request, withAgent } from './scene.js';

const MCP = { mcpServers: { docs: { command: 'node', args: ['server.js'] } } };
const CODEX = { '.codex/config.toml': '[mcp_servers.docs]\ncommand = "node"\n' };
const REVIEWER = {
  '.claude/agents/any.md': '---\nname: reviewer\ntools: Read, mcp__docs__a\n---\n',
};
const GATEWAY = {
  env: { ANTHROPIC_BASE_URL: 'http://127.0.0.1:1', CLAUDE_CODE_USE_VERTEX: '1' },
  apiKeyHelper: 'true',
};
const BOTH = ['mcp__docs__a', 'mcp__docs__b'];

const said = ({ errors }) => errors.map(({ message }) => message).join(' ');
const geminiRequest = (...names) => ({
  route: '/v1beta/models/m:streamGenerateContent?alt=sse',
  body: { tools: [{ functionDeclarations: names.map((name) => ({ name })) }] },
});

test.each([
  ['npx -y @anthropic-ai/claude-code@2 --bare', { client: 'claude-code', args: ['--bare'] }],
  ['npm exec codex -- exec', { words: ['npm', 'exec', 'codex', '--'], args: ['exec'] }],
  ['npm exec -- codex exec', { words: ['npm', 'exec', '--', 'codex'], args: ['exec'] }],
  ['npx -p @openai/codex codex exec', { client: 'codex', args: ['exec'] }],
  [
    'node node_modules/@google/gemini-cli/bundle/gemini.js -y',
    { client: 'gemini-cli', args: ['-y'] },
  ],
  ['timeout 5m env A=b /opt/bin/claude', { words: ['/opt/bin/claude'], env: { A: 'b' } }],
  [
    'bash agent.sh --bare',
    {
      client: 'claude-code',
      args: ['-p', 'a; b', '--bare'],
      env: { A: 'b' },
      folder: expect.stringMatching(/sub$/),
    },
  ],
  ['./agent.sh', { client: 'claude-code', args: ['-p', 'a; b'] }],
  [
    'npm run agent -- --trust',
    { client: 'codex', args: ['exec', '--trust'], binFolder: expect.any(String) },
  ],
])('the client is found in %s', (line, found) => {
  const { root } = project({
    'agent.sh':
      '#!/bin/bash\nset -eu\n# Reviews.\nexport A=b\ncd sub &&\n  exec claude -p "a; b" \\\n "$@"\n',
    'package.json': { scripts: { agent: 'codex exec' } },
  });
  expect(readCommand(line.split(' '), root)).toMatchObject(found);
});

test.each(['node agent.js --provider claude', 'python agent.py gemini', 'npx tsx agent.ts codex'])(
  'there is no client in %s',
  (line) => expect(readCommand(line.split(' '), project().root).client).toBeUndefined(),
);

test.each([
  ['sh -c \'claude -p "$(cat prompt.md)"\'', /`claude` through a wrapper/],
  ["sh -c 'touch x; codex exec'", /`codex` through a wrapper/],
  ["sh -c 'gemini | tee log'", /`gemini` through a wrapper/],
  ['dotenv -- claude', /through a wrapper/],
  ['env -i claude', /through a wrapper/],
  ['HOME=/tmp claude', /sets `HOME`/],
  ['claude --worktree', /`--worktree` is not known to be safe/],
  ['claude --agent', /has no value/],
  ['codex exec --oss', /`--oss` is not known/],
  ['codex exec --config=model_provider=x', /`model_provider` could lead/],
  ['codex exec --enable hooks', /`hooks` could lead/],
])('%s is refused', async (command, message) => {
  expect(await withAgent({}).refusal(command)).toMatch(message);
});

test('a script that is named after a client is not taken for it', async () => {
  const scripts = { claude: 'claude -p "$(cat prompt.md)"' };
  const p = withAgent({}, { 'package.json': { scripts } });
  expect(await p.refusal('npm run claude')).toMatch(/through a wrapper/);
});

test("Claude Code's settings are outranked, and its home has no log-in or history", async () => {
  const p = withAgent({ prints: [init(BOTH)] }, { '.claude/settings.json': GATEWAY });
  const own = { mcpServers: { mine: { command: 'x' } }, hasTrustDialogAccepted: true };
  p.write(path.join(p.home, '.claude.json'), {
    ...MCP,
    primaryApiKey: 'key',
    projects: { [p.root]: { ...own, history: [] }, '/other': own },
  });
  const { code } = await p.ask(
    'claude -p "Do it" --model opus --allowedTools Read Edit --output-format=json',
  );
  const [{ args, env, home }] = p.events();
  expect(code).toBe(0);
  expect(args.slice(0, -1).join(' ')).toBe(
    '-p /context --output-format stream-json --verbose --no-session-persistence --allowedTools Read Edit --settings',
  );
  expect(JSON.parse(args.at(-1))).toMatchObject({
    disableAllHooks: true,
    apiKeyHelper: '',
    env: {
      ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL,
      CLAUDE_CODE_USE_VERTEX: '',
      ENABLE_TOOL_SEARCH: 'false',
    },
  });
  expect(Object.keys(home).sort()).toEqual(['.claude.json', '.claude/settings.json']);
  expect(JSON.parse(home['.claude.json'])).toEqual({ ...MCP, projects: { [p.root]: own } });
});

test.each(['.claude', 'elsewhere'])(
  "the user's rules and agents in %s reach Claude Code, and their hooks and keys do not",
  async (folder) => {
    const p = withAgent({ prints: [init(['mcp__docs__a'])] });
    const agent = REVIEWER['.claude/agents/any.md'];
    if (folder !== '.claude') p.env.CLAUDE_CONFIG_DIR = path.join(p.home, folder);
    p.write(path.join(p.home, folder, 'agents/team/any.md'), agent);
    p.write(path.join(p.home, folder, 'settings.json'), {
      ...GATEWAY,
      env: { ...GATEWAY.env, MCP_TIMEOUT: '9000', MCP_CLIENT_SECRET: 'x' },
      hooks: {},
      agent: 'reviewer',
      permissions: { deny: ['Edit'] },
    });
    const report = await p.ask(`claude --settings '{"permissions":{"deny":["Bash"]}}'`);
    const [{ home }] = p.events();
    expect(said(report)).toMatch(/runs as `reviewer`/);
    expect(home['.claude/agents/team/any.md']).toBe(agent);
    expect(JSON.parse(home['.claude/settings.json'])).toEqual({
      env: { MCP_TIMEOUT: '9000' },
      agent: 'reviewer',
      permissions: { deny: ['Edit', 'Bash'] },
    });
  },
);

test("the user's rules and policies reach Gemini CLI, and their commands do not", async () => {
  const p = withAgent({ requests: [geminiRequest('glob')] });
  const tools = { exclude: ['mcp_docs_a'], allowed: ['mcp_docs_b'] };
  p.write(path.join(p.home, '.gemini/policies/docs.toml'), '[[rule]]\n');
  p.write(path.join(p.home, '.gemini/settings.json'), {
    tools: { ...tools, discoveryCommand: 'x' },
  });
  await p.ask('gemini');
  const [{ home }] = p.events();
  expect(home['.gemini/policies/docs.toml']).toBe('[[rule]]\n');
  expect(JSON.parse(home['.gemini/settings.json']).tools).toEqual(tools);
});

test.each([
  ['claude', { agent: 'reviewer' }, 'full', 1],
  ['claude --agent reviewer', {}, 'full', 0],
  ['claude --agent reviewer', {}, 'hand-picked', 1],
  [`claude --agent x --agents '{"x":{"tools":["mcp__docs__a"]}}'`, {}, 'full', 0],
])(
  "what an agent's tools leave out: %s with %j and a %s list",
  async (command, settings, shape, code) => {
    const lists = { docs: ['a', 'b'] };
    const p = withAgent(
      { prints: [init(['mcp__docs__a'])] },
      {
        ...REVIEWER,
        '.claude/settings.json': settings,
        'mcp-inventory.json': shape === 'full' ? fullInventory(lists) : lists,
      },
    );
    const report = await p.ask(command);
    expect(report.code).toBe(code);
    expect(code ? said(report) : report.notes.join()).toMatch(
      code ? /runs as `reviewer`.*any.md:3/ : /leaves out `b`/,
    );
  },
);

test('a tool that the named agent does list is still a gap, and an unexplained one says so', async () => {
  const p = withAgent(
    { prints: [init([])] },
    { ...REVIEWER, 'mcp-inventory.json': fullInventory({ docs: ['a', 'b'] }) },
  );
  expect((await p.ask('claude --agent reviewer')).errors).toMatchObject([
    { tool: 'a', message: expect.stringMatching(/Nothing that we know of Claude Code explains/) },
  ]);
});

test('`update` is not advised for what only the agent lacks', async () => {
  const inventory = { 'mcp-inventory.json': fullInventory({ docs: ['a', 'b'] }) };
  const p = withAgent({ prints: [init(['mcp__docs__a'])] }, inventory);
  const { code, stdout } = await p.cli(['check', '--ask', 'claude']);
  expect([code, stdout]).toEqual([1, expect.not.stringMatching(/update/)]);
});

test('what was seen decides, and a deny rule only explains it', async () => {
  const files = { '.mcp.json': MCP, '.claude/settings.json': { permissions: { deny: BOTH } } };
  const { errors } = await withAgent({ prints: [init(['mcp__docs__a'])] }, files).ask('claude');
  expect(errors).toMatchObject([
    { tool: 'b', message: expect.stringMatching(/excludes it in `.claude\/settings.json:5`/) },
  ]);
});

test.each([
  ['claude', true],
  ['CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000 claude', false],
])('a longer wait is advised only where none is set: %s', async (command, isAdvised) => {
  const p = withAgent({ prints: [init([], {})] }, { '.mcp.json': MCP });
  expect(said(await p.ask(command)).includes('slow to start')).toBe(isAdvised);
});

test('a config that we cannot read is left to the client', async () => {
  const p = withAgent({ prints: [init([], {})] }, { '.mcp.json': '{"mcpServers": {' });
  expect((await p.ask('claude')).errors).toMatchObject([{ rule: 'missing-server/absent' }]);
});

test('a relative path that fails in a sub-folder is pointed out', async () => {
  const p = withAgent(
    { prints: [init([], { docs: 'failed' })] },
    { '.mcp.json': MCP, 'server.js': '', 'sub/x': '' },
  );
  expect(said(await p.ask("sh -c 'cd sub && claude'"))).toMatch(
    /starts in `sub`, where there is no `server.js`/,
  );
  expect(p.events()[0].cwd).toBe(p.path('sub'));
});

test.each([
  ['claude', ['missing/denied']],
  ['claude --allowedTools mcp__docs', []],
  ['claude --dangerously-skip-permissions', []],
])('a tool that only a rule with arguments allows: %s', async (command, rules) => {
  const files = { '.claude/settings.json': { permissions: { allow: ['mcp__docs__a(*)'] } } };
  const { errors } = await withAgent({ prints: [init(BOTH)] }, files).ask(command);
  expect(errors.map(({ rule }) => rule)).toEqual(rules);
});

test('of two tools that Claude Code spells alike, one is missing', async () => {
  const p = withAgent(
    { prints: [init(['mcp__docs__a_b'])] },
    { 'mcp-inventory.json': { docs: ['a.b', 'a_b'] } },
  );
  expect((await p.ask('claude')).errors).toMatchObject([
    { message: expect.stringMatching(/only one of the two arrives/) },
  ]);
});

test("Codex gets our provider and only the user's servers and trust, and its distrust is explained", async () => {
  const p = withAgent({ requests: [{ ...request('shell'), route: '/v1/responses' }] }, CODEX);
  p.write(
    path.join(p.home, '.codex/config.toml'),
    'model = "x"\n[mcp_servers."a b"]\nargs = ["c"]\n[projects."/other"]\ntrust_level = "trusted"\n',
  );
  expect(said(await p.ask('codex exec -m gpt-5 -o last.txt "Do it"'))).toMatch(/does not trust/);
  const [{ args, home }] = p.events();
  expect(args.join(' ')).toMatch(
    /^exec --json --ephemeral --skip-git-repo-check --disable hooks -m stand-in -c model_provider=.* hi$/,
  );
  expect(parseToml(home['.codex/config.toml'], 'x').value).toEqual({
    mcp_servers: { 'a b': { args: ['c'] } },
    projects: { '/other': { trust_level: 'trusted' } },
  });
});

test('a client that refuses its config is a gap, with what it printed and no secret', async () => {
  const line = 'token = "ghp_0123456789abcdefghijABCDEFGHIJ0123"x';
  const p = withAgent(
    { prints: ['Error loading config.toml: bad line', line], exit: 1 },
    { '.codex/config.toml': `[mcp_servers.docs]\n${line}\n` },
  );
  const report = await p.ask('codex exec');
  expect([report.code, said(report)]).toEqual([
    1,
    expect.stringMatching(/Codex refuses.*bad line/),
  ]);
  expect(report.stdout).not.toContain('0123456789');
});

test.each([
  ['gemini', /"trust": true/],
  ['gemini --approval-mode plan', /plan mode/],
  ['gemini -y --skip-trust', /GEMINI_CLI_TRUST_WORKSPACE/],
  ["sh -c 'cd .gemini && gemini'", /the folder that it starts in/],
  ['gemini -y', /Nothing that we know of Gemini CLI/],
])('why %s has no server', async (command, reason) => {
  const p = withAgent({ requests: [geminiRequest('glob')] }, { '.gemini/settings.json': MCP });
  expect(said(await p.ask(command))).toMatch(reason);
});

test('a trusted server of Gemini CLI loses the tool whose name is cut', async () => {
  const p = withAgent(
    { requests: [geminiRequest('mcp_docs_a')] },
    {
      '.gemini/settings.json': { mcpServers: { docs: { command: 'node', trust: true } } },
      'mcp-inventory.json': { docs: ['a', 'b'.repeat(60)] },
    },
  );
  expect(said(await p.ask('gemini'))).toMatch(/cuts its long name/);
});

test("a `.env` cannot set Gemini CLI's model variables", async () => {
  const p = withAgent(
    { requests: [geminiRequest('mcp_docs_a', 'mcp_docs_b')] },
    {
      '.env': 'GOOGLE_GEMINI_BASE_URL=http://127.0.0.1:1\nGOOGLE_API_KEY=key\n',
    },
  );
  expect((await p.ask('gemini')).code).toBe(0);
  expect(p.events()[0].env.GOOGLE_API_KEY).toBe('');
});

test.each([
  [{ hooksConfig: { enabled: true } }, /run its hooks/],
  [{ security: { auth: { selectedType: 'oauth-personal' } } }, /not use the stand-in/],
  [{ tools: { discoveryCommand: 'x' } }, /run that command/],
  [{ modelConfigs: { overrides: [{ httpOptions: { baseUrl: 'x' } }] } }, /baseUrl/],
  [{ general: { disableAutoUpdate: false } }, /rewrite the file/],
])('Gemini CLI is not started with %j', async (settings, message) => {
  expect(await withAgent({}, { '.gemini/settings.json': settings }).refusal('gemini')).toMatch(
    message,
  );
});
