import { describe, expect, test } from 'vitest';
import { brief, docs, findings, server } from './project.js';

const matter = (yaml, body = '') => `---\n${yaml}\n---\n${body}`;
const CLAUDE = 'mcp__docs__query-docs';
const GEMINI = 'mcp_docs_query-docs';

// Each case: the file, its content, the line of the old name, and the spelling to advise.
test.each([
  ['.claude/agents/a/b.md', matter('name: b\ntools: Read, mcp__docs__get-docs'), 3, CLAUDE],
  ['.claude/agents/b.md', matter('disallowedTools:\n- Read\n- mcp__docs__get-docs'), 4, CLAUDE],
  ['.claude/agents/c.md', matter('mcpServers: [docs]\ntools: [mcp__docs__get-docs]'), 3, CLAUDE],
  [
    '.claude/agents/d.md',
    matter('hooks:\n  PreToolUse:\n    - matcher: mcp__docs__get.*'),
    4,
    CLAUDE,
  ],
  ['.claude/commands/a.md', matter('allowed-tools: >\n  Read\n  mcp__docs__get-docs'), 4, CLAUDE],
  [
    '.claude/commands/b.md',
    matter('allowed-tools: Bash(echo "a: b"), mcp__docs__get-docs'),
    2,
    CLAUDE,
  ],
  [
    '.claude/skills/a/SKILL.md',
    matter('description: "Use: it\nnow\nallowed-tools: mcp__docs__get-docs'),
    4,
    CLAUDE,
  ],
  ['.agents/skills/a/SKILL.md', matter('allowed-tools: Read mcp__docs__get-docs'), 2, CLAUDE],
  [
    '.codex/config.toml',
    '[mcp_servers.docs.tools.get-docs]\napproval_mode = "prompt"',
    1,
    'query-docs',
  ],
  [
    '.codex/hooks.json',
    { hooks: { PreToolUse: [{ matcher: 'mcp__docs__get_docs' }] } },
    5,
    'mcp__docs__query_docs',
  ],
  ['.gemini/settings.json', { tools: { exclude: ['purge', 'mcp_docs_get-docs'] } }, 5, GEMINI],
  ['.gemini/settings.json', { hooks: { BeforeTool: [{ matcher: 'mcp_docs_get.*' }] } }, 5, GEMINI],
  [
    '.gemini/policies/a.toml',
    '[[rule]]\nmcpName = "docs"\ntoolName = ["get-docs"]',
    3,
    'query-docs',
  ],
  ['.gemini/policies/b.toml', '[[rule]]\ntoolName = "mcp_docs_get-docs"', 2, GEMINI],
  ['.gemini/agents/a.md', matter('tools:\n  - mcp_docs_*\n  - mcp_docs_get-docs'), 4, GEMINI],
  [
    'opencode.json',
    { tools: { '*': false, 'docs*': true, 'docs_get-docs': true } },
    5,
    'docs_query-docs',
  ],
  [
    'opencode.jsonc',
    { agent: { a: { permission: { 'docs_get*': 'deny' } } } },
    5,
    'docs_query-docs',
  ],
  [
    '.opencode/agents/a.md',
    matter('tools:\n  bash: false\n  docs_get-docs: true'),
    4,
    'docs_query-docs',
  ],
  [
    '.cursor/cli.json',
    { permissions: { allow: ['Mcp(docs:q*)', 'Mcp(docs:get-docs)'] } },
    5,
    'Mcp(docs:query-docs)',
  ],
  [
    '.cursor/cli.json',
    { permissions: { deny: ['Mcp(*:*)', 'Mcp(*:get-*)'] } },
    5,
    'Mcp(docs:query-docs)',
  ],
  [
    '.kiro/agents/a.json',
    { tools: ['@builtin', '@docs', '@docs/get-docs'] },
    5,
    '@docs/query-docs',
  ],
  ['.kiro/agents/a.md', matter('tools: @docs, @docs/get-docs'), 2, '@docs/query-docs'],
  [
    '.github/prompts/a.prompt.md',
    matter("tools: ['docs/*', 'docs',\n  'docs/get-docs']"),
    3,
    'docs/query-docs',
  ],
  ['.github/agents/a.agent.md', matter('tools: read, docs/get-docs'), 2, 'docs/query-docs'],
])('%s names a renamed tool (%#)', async (file, content, line, spelling) => {
  const found = await findings({ [file]: content });
  expect(found).toMatchObject([
    { severity: 'error', file, line, tool: 'get-docs', to: 'query-docs' },
  ]);
  expect(found[0].message).toContain(`Write \`${spelling}\` instead.`);
});

test("a plugin's own folders are read only in a plugin", async () => {
  const files = {
    'agents/a.md': matter('tools: mcp__docs__purge'),
    'hooks/hooks.json': { hooks: { PreToolUse: [{ matcher: 'mcp__docs__purge' }] } },
  };
  expect(await findings(files)).toEqual([]);
  expect(await findings({ ...files, '.claude-plugin/plugin.json': {} })).toHaveLength(2);
});

test.each([
  ['.claude/agents/a.md', 'tools: mcp__docs__purge\nmcpServers:\n  - docs:\n      command: x'],
  ['.github/agents/a.md', 'tools: [docs/purge]\nmcp-servers:\n  docs:\n    command: x'],
  ['.kiro/agents/a.md', 'tools: ["@docs/purge"]\nmcpServers:\n  docs:\n    command: x'],
])('a server that %s defines is not judged', async (file, yaml) => {
  expect(await findings({ [file]: matter(yaml, 'Use mcp__docs__purge.') })).toEqual([]);
});

test('built-in tools are not taken for those of a server with a like name', async () => {
  const files = {
    '.github/agents/a.md': matter('tools: [search/codebase, github/get_me, fetch]'),
    'opencode.json': { permission: { external_directory: 'ask', 'external_v2_*': 'ask' } },
  };
  const servers = ['search', 'github', 'external'].map((name) => server(name, ['one']));
  const gone = server('fetch', [], { fetch: {} }, { state: 'gone' });
  expect(await findings(files, [...servers, gone])).toEqual([]);
});

describe('prose', () => {
  test.each([
    'Call `mcp__docs__get-docs` first.',
    'Call mcp__docs__get-docs.',
    '**mcp__docs__get-docs**: fetches',
    'mcp__docs__get-docs({ id })',
    'Any of `mcp__docs__get-*`',
    'With #tool:docs/get-docs.',
    'Gemini has mcp_docs_get-docs',
  ])('%s is a warning', async (text) => {
    expect(brief(await findings({ 'CLAUDE.md': `# Notes\n${text}` }))).toEqual([
      '2 warning get-docs',
    ]);
  });

  test.each([
    '<tool>',
    '...',
    '…',
    '{name}',
    '*',
    '.*',
    'get_<thing>',
    'que...',
    'query*',
    'query\\*',
    'tool_name',
    'TOOL',
    '${TOOL}',
    '[tool]',
    'resolve',
    '',
  ])('mcp__docs__%s gives no finding', async (ending) => {
    expect(await findings({ 'CLAUDE.md': `**Use** mcp__docs__${ending} here.` })).toEqual([]);
  });

  test('words that merely look like names give no finding', async () => {
    const text = 'We purge `docs/guide` with mcp_docs_client and #tool:docs/get_<thing>.';
    expect(await findings({ '.github/copilot-instructions.md': text })).toEqual([]);
  });

  test("AGENTS.md may use Codex's spelling", async () => {
    const text = 'mcp__docs__query_docs\nmcp__docs__get_docs';
    expect(brief(await findings({ 'AGENTS.md': text }, [docs]))).toEqual(['2 warning get-docs']);
  });

  test("an agent's body and description are prose", async () => {
    const text = matter(
      'description: Uses mcp__docs__purge\ntools: mcp__docs__purge',
      'mcp__docs__x1',
    );
    expect(brief(await findings({ '.claude/agents/a.md': text }))).toEqual([
      '2 warning purge',
      '3 error purge',
      '5 warning x1',
    ]);
  });
});
