import fs from 'node:fs';
import { expect, test } from 'vitest';
import { repository } from '../support/action.js';
import { project } from '../support/project.js';

const SETTINGS = '.claude/settings.json';
const tool = (name, readOnlyHint, description = `Does ${name} to a page of the wiki.`) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [name]: { type: 'string' } } },
  annotations: { readOnlyHint },
});
const [search, purge, run] = [
  tool('search', true),
  tool('purge'),
  tool('run', false, 'Runs code.'),
];
const exposed = ({ findings }) =>
  findings.filter(({ kind }) => kind === 'exposed').map(({ rule, tool }) => `${rule} ${tool}`);

async function committed(files, tools = [search, purge]) {
  const p = project();
  const docs = p.server({ tools });
  for (const [file, content] of Object.entries(files(docs))) p.write(file, content);
  await p.cli(['update']);
  p.git('init', '-b', 'main');
  p.git('add', '.');
  p.git('commit', '-m', 'Record');
  return { ...p, docs, against: () => p.report(['check', '--against', 'main']) };
}

const claude = (permissions) => (docs) => ({
  '.mcp.json': { mcpServers: { docs } },
  [SETTINGS]: { permissions },
});
const withEntry = (file, more) => (docs) => ({
  [file]: { mcpServers: { docs: { ...docs, ...more } } },
});

test.each([
  [SETTINGS, claude({ allow: ['mcp__docs'] })],
  [SETTINGS, claude({ allow: ['mcp__docs__*'] })],
  ['.gemini/settings.json', withEntry('.gemini/settings.json', { trust: true })],
  ['.kiro/settings/mcp.json', withEntry('.kiro/settings/mcp.json', { autoApprove: ['*'] })],
  [
    '.cursor/cli.json',
    (docs) => ({
      '.cursor/mcp.json': { mcpServers: { docs } },
      '.cursor/cli.json': { permissions: { allow: ['Mcp(docs:*)'] } },
    }),
  ],
  [
    '.codex/config.toml',
    ({ command, args }) => ({
      '.codex/config.toml': `[mcp_servers.docs]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\ndefault_tools_approval_mode = "approve"\n`,
    }),
  ],
  [
    'opencode.json',
    ({ command, args }) => ({
      'opencode.json': {
        mcp: { docs: { type: 'local', command: [command, ...args] } },
        permission: { '*': 'ask', 'docs_*': 'allow' },
      },
    }),
  ],
])('a new tool that writes is exposed by the rule in %s', async (file, files) => {
  const p = await committed(files);
  expect(exposed(await p.report(['check']))).toEqual([]);
  p.docs.rewrite({ tools: [search, purge, run, tool('peek', true)] });
  const report = await p.report(['check']);
  expect([report.code, exposed(report)]).toEqual([0, ['exposed/new run']]);
  const finding = report.findings.find(({ kind }) => kind === 'exposed');
  expect(finding).toMatchObject({ file, message: expect.stringContaining('`Runs code.`') });
  expect(p.read(file).split('\n')[finding.line - 1]).toMatch(/docs|trust|approv/i);
});

test('a stricter rule wins, and a tool that stops being read-only is exposed', async () => {
  const p = await committed(claude({ allow: ['mcp__docs'], ask: ['mcp__docs__run'] }));
  p.docs.rewrite({ tools: [tool('search'), purge, run] });
  expect(exposed(await p.report(['check']))).toEqual(['exposed/not-read-only search']);
});

test('a widened rule, a removed denial and a deleted file are found against the base', async () => {
  const p = await committed(claude({ allow: ['mcp__docs__search'], deny: ['mcp__docs__run'] }), [
    search,
    purge,
    run,
  ]);
  expect(exposed(await p.against())).toEqual([]);
  p.write(SETTINGS, { permissions: { allow: ['mcp__docs'], deny: ['mcp__docs__run'] } });
  expect(exposed(await p.against())).toEqual(['exposed/widened purge']);
  expect(exposed(await p.report(['check']))).toEqual([]);
  fs.rmSync(p.path(SETTINGS));
  await p.cli(['update']);
  expect(exposed(await p.against())).toEqual(['exposed/not-denied run']);
});

test('a rename escapes a deny rule, and changes nothing under a wildcard', async () => {
  const tools = [purge, tool('erase')];
  const p = await committed(claude({ allow: ['mcp__docs'], deny: ['mcp__docs__erase'] }), tools);
  p.docs.rewrite({ tools: tools.map((one) => ({ ...one, name: `wiki_${one.name}` })) });
  expect(exposed(await p.report(['check']))).toEqual(['exposed/not-denied wiki_erase']);
  p.docs.rewrite({ tools });
  p.configure({ wiki: p.docs });
  expect(exposed(await p.report(['check']))).toEqual(['exposed/not-denied erase']);
});

test.each([
  ['not-read-only', { readOnlyHint: true }],
  ['widened', { destructiveHint: false }],
])('a successor that is less safe is exposed/%s under a wildcard', async (detail, annotations) => {
  const safe = { ...tool('add_page'), annotations };
  const p = await committed(claude({ allow: ['mcp__docs__*'] }), [search, safe]);
  p.docs.rewrite({ tools: [search, { ...safe, name: 'addPage', annotations: {} }] });
  const report = await p.report(['check']);
  expect(exposed(report)).toEqual([`exposed/${detail} addPage`]);
  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: 'changed/safety', tool: 'addPage' }),
  );
});

test('an update hides nothing from the comment, unless the base has no inventory', async () => {
  const repo = await repository({ [SETTINGS]: { permissions: { allow: ['mcp__docs'] } } });
  const docs = repo.server({ tools: [search] });
  repo.configure({ docs });
  repo.publish();
  docs.rewrite({ tools: [search, purge] });
  await repo.update();
  expect(exposed((await repo.run()).report)).toEqual([]);
  repo.publish();
  docs.rewrite({ tools: [search, purge, run, tool('peek', true)] });
  await repo.update();
  const { code, summary } = await repo.run();
  const [lead, folds] = summary.split(/<details(.*)/s);
  expect([code, lead]).toEqual([0, expect.stringContaining('`run` newly runs without asking')]);
  expect(lead).toMatch(/`run` \| New, and not read-only: `Runs code.`.*settings.json:4/);
  expect(folds).toMatch(/Accepted in .*2 new tools, \+\d+ tokens[^]*`peek`: New, and read-only/);
  expect(repo.hub.comments.at(-1).body).toContain(lead.trim());
});
