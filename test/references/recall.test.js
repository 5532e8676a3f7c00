import { expect, test } from 'vitest';
import { findings, hook, permissions, server } from './project.js';

const lost = { 'fetch-page': { to: 'get-page' }, fetch: {} };
const docs = server('docs', ['get-page'], lost);
const agent = (tool) => ({ '.github/agents/a.md': `---\ntools: ['${tool}']\n---\n` });
const NAME = 'mcp__docs__fetch-page';
const advice = (found) => found.map(({ severity, data }) => `${severity} ${data.replacements}`);

test.each([
  ['Docs', 'docs/fetch-page', 'docs/get-page'],
  ['Docs', 'Docs/fetch-page', 'Docs/get-page'],
  ['My Docs', 'my-docs/fetch-page', 'my-docs/get-page'],
  ['docs', 'fetch-page', 'get-page'],
])("VS Code's server %s is found in %s", async (name, tool, next) => {
  const own = server(name, ['get-page'], lost, { clients: ['vscode'] });
  expect(advice(await findings(agent(tool), [own]))).toEqual([`error ${next}`]);
  expect(await findings(agent(next), [own])).toEqual([]);
});

test.each([
  ['`fetch-page` and\n`fetch-page(url)`', [docs], 2],
  ['`fetch`, fetch-page, `npm run fetch-page`', [docs], 0],
  ['`fetch-page`', [docs, server('web', ['fetch-page'])], 0],
  ['`fetch-page`', [docs, server('web', [], lost)], 0],
  ['`fetch-page`', [{ ...docs, state: 'unlisted' }], 0],
])('a bare name in prose: %s (%#)', async (text, servers, count) => {
  expect(await findings({ 'AGENTS.md': text }, servers)).toHaveLength(count);
});

test("imports, a skill's pages and Codex's agents are read", async () => {
  const found = await findings(
    {
      'CLAUDE.md': 'See @docs/a.md. Not `@docs/c.md`, me@docs/c.md or @docs/d.js.',
      'docs/a.md': `${NAME} @b.md @../CLAUDE.md`,
      ...Object.fromEntries(['b.md', 'c.md', 'd.js'].map((file) => [`docs/${file}`, NAME])),
      '.claude/skills/a/references/tools.md': NAME,
      '.codex/agents/a.toml': `developer_instructions = """\nUse mcp__docs__fetch_page.\n"""`,
      '.codex/agents/b.toml': `[mcp_servers.docs]\nenabled_tools = ["fetch-page"]`,
      '.codex/agents/own.toml': `[mcp_servers.docs]\ncommand = "x"\nenabled_tools = ["fetch-page"]`,
    },
    [docs],
  );
  expect(found.map(({ file }) => file)).toEqual([
    '.claude/skills/a/references/tools.md',
    '.codex/agents/a.toml',
    '.codex/agents/b.toml',
    'docs/a.md',
    'docs/b.md',
  ]);
});

test.each([
  [permissions({ allow: ['mcp__my_docs__a'] }), 'mcp__my-docs__a'],
  [permissions({ deny: ['mcp__my_docs'] }), 'mcp__my-docs'],
  [permissions({ deny: ['mcp__My-Docs__*'] }), 'mcp__my-docs__*'],
  [hook('mcp__my_docs__.*'), 'mcp__my-docs__.*'],
  [permissions({ deny: ['mcp__plugin_kit_my-docs__a'] }), 'mcp__my-docs__a'],
  [permissions({ deny: ['mcp__my-docs__a(*)'] }), 'mcp__my-docs__a'],
  [permissions({ allow: ['mcp__plugin_kit_my-docs__a', 'mcp__my_docs__other'] })],
  [permissions({ deny: ['mcp__plugin_kit_chat__a', 'mcp__my_docs_v2__a'] })],
  [permissions({ deny: ['mcp__my_docs__a', 'mcp__my-docs__a'] })],
])('a rule that is nearly right: %j', async (files, right) => {
  const found = await findings(files, [server('my-docs', ['a'])]);
  expect(advice(found)).toEqual(right ? [`warning ${right}`] : []);
});
