// Grants, guards and lists that are meant for tools that are there, and reach none.
import { expect, test } from 'vitest';
import { fullInventory, project } from '../support/project.js';
import { findings, hook, permissions, server } from './project.js';

const TOOLS = ['get_page', 'search'];
const DOCS = [server('docs', TOOLS)];
const IN_PLUGIN = [server('docs', TOOLS, {}, { prefixes: ['docs', 'plugin:kit:docs'] })];
const MANIFEST = { '.claude-plugin/plugin.json': { name: 'kit' } };

const settings = (value) => ({ '.claude/settings.json': value });
const agent = (matter, body = '', file = '.claude/agents/a.md') => ({
  [file]: `---\nname: a\n${matter}\n---\n${body}\n`,
});
const step = (args) => ({
  '.github/workflows/a.yml': `jobs:\n  a:\n    steps:\n      - uses: anthropics/claude-code-action@v1\n        with:\n          claude_args: ${args}\n`,
});
const geminiHook = (matcher) => ({
  '.gemini/settings.json': { hooks: { BeforeTool: [{ matcher }] } },
});

async function expectWarning(files, servers, reason, advice) {
  expect(await findings(files, servers)).toMatchObject([
    {
      rule: `stale-reference/${reason}`,
      severity: 'warning',
      message: expect.stringContaining(advice),
    },
  ]);
}

test.each([
  [permissions({ allow: ['mcp__*'] }), 'no-server', '`mcp__docs__*`'],
  [permissions({ allow: ['mcp__doc*'] }), 'no-server', '`mcp__docs__*`'],
  [permissions({ allow: ['mcp__*__search'] }), 'no-server', '`mcp__docs__*`'],
  [agent('tools: Read, mcp__*'), 'no-server', '`mcp__docs__*`'],
  [step('--allowedTools mcp__*'), 'no-server', '`mcp__docs__*`'],
  [permissions({ allow: ['mcp__docs__search(*)'] }), 'arguments', '`mcp__docs__search` instead'],
  [step('--allowedTools "mcp__docs__search(*)"'), 'arguments', '`mcp__docs__search` instead'],
  [permissions({ allowedTools: ['mcp__docs__search'] }), 'unread-key', '`permissions.allow`'],
  [permissions({ denied: ['mcp__docs'] }), 'unread-key', '`permissions.deny`'],
  [settings({ disallowedTools: ['mcp__docs__*'] }), 'unread-key', '`permissions.deny`'],
  [settings({ allow: ['mcp__docs__search'] }), 'unread-key', '`permissions.allow`'],
  [agent('allowed-tools: mcp__docs__search'), 'unread-key', 'Move it to `tools`'],
  [agent('tools: Read', 'Call `mcp__docs__search`.'), 'not-selected', 'leaves out'],
  [agent('tools: [mcp__docs__get_*]', 'Use mcp__docs__search'), 'not-selected', 'leaves out'],
  [agent('tools: [glob]', 'Use mcp_docs_search', '.gemini/agents/a.md'), 'not-selected', 'Add'],
  [hook('mcp_docs_search'), 'misspelled', '`mcp__docs__search`'],
  [hook('mcp_docs_.*'), 'misspelled', '`mcp__docs__.*`'],
  [hook('docs__get_page'), 'misspelled', '`mcp__docs__get_page`'],
  [hook('mcp__plugin_kit_docs__.*'), 'misspelled', '`mcp__docs__.*`'],
  [geminiHook('mcp__docs__.*'), 'misspelled', '`mcp_docs_.*`'],
  [permissions({ deny: ['mcp:docs:search'] }), 'misspelled', '`mcp__docs__search`'],
])('%j is %s', (files, reason, advice) => expectWarning(files, DOCS, reason, advice));

test.each([
  [agent('tools: mcp__docs__search', '', 'agents/a.md'), 'search`'],
  [agent('tools: mcp__plugin_docs_docs__search', '', 'agents/a.md'), 'search`'],
  [agent('allowed-tools: mcp__docs__*', '', 'commands/a.md'), '*`'],
  [{ 'hooks/hooks.json': { hooks: { PreToolUse: [{ matcher: 'mcp__docs__.*' }] } } }, '.*`'],
])('in a plugin, %j needs its prefix', (files, end) =>
  expectWarning({ ...MANIFEST, ...files }, IN_PLUGIN, 'misspelled', `mcp__plugin_kit_docs__${end}`),
);

test.each([
  permissions({ allow: ['mcp__docs__*', 'mcp__docs', 'mcp__*'], deny: ['mcp__*'] }),
  permissions({ allow: ['mcp__other*', 'mcp__other__a(*)', 'mcp_other_a', 'mcp__docs_search'] }),
  permissions({ allow: ['mcp__docs__search', 'mcp__docs__search(*)'] }),
  permissions({ allowedTools: ['Bash', 'mcp__other__a'] }),
  agent('tools: Read', 'Never call `mcp__docs__search`. Call `mcp__other__a`.'),
  agent('tools: Read', 'Call `mcp__other__a`.'),
  agent('tools: Read, mcp__docs', 'Call `mcp__docs__search`.'),
  agent('tools: "*"', 'Call `mcp__docs__search`.'),
  agent('model: inherit', 'Call `mcp__docs__search`.'),
  agent('allowed-tools: Read', 'Call `mcp__docs__search`.', '.claude/commands/a.md'),
  hook('DocsSearch'),
  hook('mcp__docs__search|mcp__plugin_kit_docs__search'),
  step(`--settings '{"hooks":{"PreToolUse":[{"matcher":"mcp__docs__.*"}]}}'`),
])('%j gives no finding', async (files) => expect(await findings(files, DOCS)).toEqual([]));

test.each([
  agent('tools: mcp__docs__search, mcp__plugin_kit_docs__search', '', 'agents/a.md'),
  agent('tools: mcp__plugin_kit_docs__search', 'Call `mcp__docs__search`.', 'agents/a.md'),
  permissions({ allow: ['mcp__docs__search'] }),
])('beside a plugin, %j gives no finding', async (files) =>
  expect(await findings({ ...MANIFEST, ...files }, IN_PLUGIN)).toEqual([]),
);

test.each([
  ['.mcp.json', 'disallowedTools', '`permissions`'],
  ['.mcp.json', 'alwaysAllow', '`permissions`'],
  ['.gemini/settings.json', 'allowedTools', 'Use `includeTools`'],
  ['.roo/mcp.json', 'autoApprove', 'Use `alwaysAllow`'],
])('in %s, an entry’s %s does nothing', async (file, key, advice) => {
  const here = project();
  const entry = (list) => ({ command: 'docs', [key]: list });
  here.configure({ docs: entry(['search']), empty: entry([]) }, file);
  expect((await here.report(['servers'])).findings).toMatchObject([
    { rule: 'config/ignored-field', server: 'docs', message: expect.stringContaining(advice) },
  ]);
});

test('Cursor’s allowlist is judged, and follows a rename', async () => {
  const file = '.cursor/permissions.json';
  const here = project({ [file]: { mcpAllowlist: ['docs:get-page', 'other:a', 'docs:*', '*:*'] } });
  const docs = here.server({ tools: ['get-page'] });
  here.configure({ docs }, '.cursor/mcp.json');
  expect(await here.report(['update'])).toMatchObject({ code: 0, errors: [] });
  const [recorded] = here.json('mcp-inventory.json').servers[0].tools;
  docs.rewrite({ tools: [{ ...recorded, name: 'get_page' }] });
  expect((await here.report(['check'])).errors).toContainEqual(
    expect.objectContaining({ rule: 'stale-reference/former', file, line: 3 }),
  );
  await here.cli(['update', '--fix']);
  expect(here.json(file).mcpAllowlist).toEqual(['docs:get_page', 'other:a', 'docs:*', '*:*']);
});

test('a new tool that Cursor’s allowlist covers runs without asking', async () => {
  const here = project({
    '.cursor/permissions.json': { mcpAllowlist: ['docs:*'] },
    'mcp-inventory.json': fullInventory({ docs: ['search'] }),
  });
  here.configure({ docs: here.server({ tools: ['search', 'purge'] }) }, '.cursor/mcp.json');
  expect((await here.report(['check'])).findings).toContainEqual(
    expect.objectContaining({ kind: 'exposed', tool: 'purge' }),
  );
});
