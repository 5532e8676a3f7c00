import { expect, test } from 'vitest';
import { scanReferences } from '../../src/project/references/scan.ts';
import { staleReferences } from '../../src/references/stale.ts';
import { doubtAbout } from '../../src/references/successor.ts';
import { project, server } from './project.js';

const step = (run) => `jobs:\n  a:\n    steps:\n      - run: ${run}\n`;

/** A grant for the tool `draft_email` of `docs`, in each client's spelling. */
const GRANTS = {
  '.claude/agents/a.md':
    '---\npermissionMode: bypassPermissions\ntools: mcp__docs__draft_email\n---\n',
  '.claude/commands/a.md': '---\nallowed-tools: mcp__docs__draft_email\n---\n',
  '.codex/agents/a.toml': '[mcp_servers.docs.tools.draft_email]\napproval_mode = "approve"\n',
  '.cursor/cli.json': { permissions: { allow: ['Mcp(docs:draft_email)'] } },
  '.gemini/settings.json': { tools: { allowed: ['mcp_docs_draft_email'] } },
  '.gemini/policies/a.toml':
    '[[rule]]\nmcpName = "docs"\ntoolName = "draft_email"\ndecision = "allow"\n',
  '.github/agents/a.md':
    '---\ntarget: github-copilot\ntools: [docs/draft_email, draft_email]\n---\n',
  '.github/workflows/a.yml': step("copilot -p go --allow-tool 'docs(draft_email)'"),
  '.github/workflows/b.yml': step('claude -p go --allowedTools mcp__docs__draft_email'),
  '.kiro/agents/a.json': { allowedTools: ['@docs/draft_email'] },
  'opencode.json': { permission: { docs_draft_email: 'allow' } },
};

test.each(Object.entries(GRANTS))(
  'the grant in %s follows only beyond doubt',
  async (file, text) => {
    const { found } = scanReferences(project({ [file]: text }));
    const reasonsWith = (doubt) => {
      const former = { draft_email: { to: 'send_email', doubt } };
      const docs = server('docs', ['send_email'], former, { writers: ['send_email'] });
      return new Set(staleReferences(found, [], [docs]).map(({ data }) => data.fix.left));
    };
    expect(reasonsWith(undefined)).toEqual(new Set([undefined]));
    expect(reasonsWith('uncertain')).toEqual(new Set(['uncertain']));
  },
);

const tool = (name, more) => ({ name, description: 'Runs a query.', inputSchema: {}, ...more });
const READ_ONLY = { annotations: { readOnlyHint: true } };
const moved = { server: { isRenamed: false, isSameLaunch: false } };
const renamed = { server: { isRenamed: true, isSameLaunch: false } };

test.each([
  ['uncertain', tool('draft', { description: '' }), tool('send', { description: '' }), {}],
  ['uncertain', tool('draft'), tool('send'), { scored: true }],
  ['uncertain', { name: 'run_query' }, { name: 'runQuery' }, {}],
  ['weaker-hints', tool('a', { annotations: { idempotentHint: true } }), tool('b'), {}],
  ['other-launch', tool('query'), tool('query'), moved],
  ['other-launch', tool('query', READ_ONLY), tool('query', READ_ONLY), renamed],
  [undefined, tool('query', READ_ONLY), tool('query', READ_ONLY), moved],
  [undefined, tool('a'), tool('b', { description: ' Runs a\n query.' }), {}],
])('the doubt is %s: %#', (doubt, before, after, succession) => {
  expect(doubtAbout(before, after, succession)).toBe(doubt);
});
