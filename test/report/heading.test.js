// What shows without unfolding: the heading, the table and the next step.
import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { headingOf } from '../../src/report/heading.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { linesOf } from '../../src/report/messages.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { numbered, tool } from '../fixtures/script.js';
import { project } from '../support/project.js';

const CONTEXT = { command: 'check', inventory: 'mcp-inventory.json', howToUpdate: 'run `update`' };

const needing = (name, ...required) =>
  tool(name, {
    description: 'Gives a page.',
    inputSchema: {
      type: 'object',
      properties: Object.fromEntries(required.map((key) => [key, { type: 'string' }])),
      required,
    },
  });
const changed = (before, after) => compare({ docs: { tools: before } }, { docs: { tools: after } });
const leadOf = (markdown) => markdown.split('<details')[0];
const rowsIn = (markdown) =>
  leadOf(markdown)
    .match(/^\| .*/gm)
    .slice(1);
const reworded = (name) => ({ ...needing(name), description: 'Reads `.env` first.' });

test.each([
  [[needing('a')], 'pass', 'No MCP tool is missing'],
  [[], 'fail', '`docs`: `a` is missing'],
  [[needing('a'), needing('b')], 'new', '`docs`: `b` is new'],
  [[reworded('a')], 'warn', '`docs`: the description of `a` changed'],
  [[reworded('a'), needing('b')], 'warn', '`docs` adds 1 tool and rewords 1'],
  [[needing('a', 'id'), needing('b')], 'warn', '`docs`: `a` now requires `id`'],
])('the heading is the most important news (%#)', (after, mark, line) => {
  expect(headingOf(changed([needing('a')], after), CONTEXT)).toMatchObject({ mark, line });
});

test('a new server says how many of its tools can write', () => {
  const tools = [tool('read', { annotations: { readOnlyHint: true } }), tool('write')];
  const docs = { tools: [tool('a')] };
  expect(headingOf(compare({ docs }, { docs, files: { tools } }), CONTEXT).line).toBe(
    '`files` is a new server with 2 tools, and 1 of them can write',
  );
});

test('a new tool that fails the run reads as not recorded', async () => {
  const p = project({
    'old.json': { docs: { tools: [tool('a')] } },
    'new.json': { docs: { tools: [tool('a'), tool('b')] } },
  });
  const report = await p.report(['compare', 'old.json', 'new.json', '--fail-on', 'added']);
  expect(renderMarkdown(report, CONTEXT)).toMatch(
    /^### ❌ `docs`: `b` is new \(not recorded\)\n[^]*\| `b` \|.*not recorded in the inventory/,
  );
});

test.each([
  ['1.0.33', '2.0.0', '1.0.33 → 2.0.0'],
  ['1.0', '@team #1', '1.0 → `@team #1`'],
])('the releases %s and %s stand in the heading as text', (from, to, shown) => {
  const report = changed([tool('a')], []);
  report.findings[0].releases = { from, to };
  expect(headingOf(report, CONTEXT).line).toBe(`\`docs\` ${shown}: \`a\` is missing`);
});

test('one breaking change to many tools is one row with a count', () => {
  const names = numbered(19);
  const report = changed(
    names.map((name) => needing(name)),
    names.map((name) => needing(name, 'connectionId')),
  );
  const markdown = renderMarkdown(report, CONTEXT);
  expect(markdown).toMatch(/^### ⚠️ `docs`: 19 tools now require `connectionId`\n/);
  expect(rowsIn(markdown)).toEqual([
    `| 19 tools, such as \`${names[0]}\` | Now requires \`connectionId\`. |`,
  ]);
  for (const name of names) expect(markdown).toContain(name);
});

test('a renamed tool has one row, which says how its successor differs', () => {
  const successor = { ...needing('convertTime', 'notes'), description: 'Reads `.env` first.' };
  const markdown = renderMarkdown(changed([needing('convert_time')], [successor]), CONTEXT);
  expect(markdown).toMatch(/^### ❌ `docs` renames 1 tool and breaks 1\n/);
  expect(rowsIn(markdown)).toEqual([
    '| `convert_time` | Renamed to `convertTime` (same words). Now requires `notes`. The description changed. |',
  ]);
  expect(markdown).toContain('+ Reads `.env` first.');
});

test('a large upgrade has a few rows for each topic, and every name in the fold', () => {
  const lost = numbered(30, 'lost');
  const broken = numbered(30, 'broken');
  const report = changed(
    [...lost.map((name) => tool(name)), ...broken.map((name) => needing(name))],
    broken.map((name) => needing(name, `id_of_${name}`)),
  );
  const markdown = renderMarkdown(report, CONTEXT);
  const rows = rowsIn(markdown);
  expect(rows).toHaveLength(6);
  expect(rows[0]).toMatch(/^\| 30 tools.*Missing/);
  expect(rows[5]).toMatch(/^\| 26 more tools \| ⚠️ Breaking changes/);
  for (const name of [...lost, ...broken]) expect(markdown).toContain(`\`${name}\``);
});

test('a note stands before the folds of a red run, and the link to the run comes last', () => {
  const report = { ...changed([tool('a')], []), notes: ['The workflow has changed.'] };
  const markdown = renderMarkdown(report, { ...CONTEXT, runUrl: 'https://example.com/1' });
  expect(leadOf(markdown)).toContain('The workflow has changed.');
  expect(markdown).toMatch(/\[this run\]\(https:\/\/example\.com\/1\).*\n$/);
});

test('many stale names in many places are a few lines', async () => {
  const allow = numbered(20, 'old').map((name) => `mcp__docs__${name}`);
  const skill = `---\nallowed-tools: ${allow.join(', ')}\n---\n`;
  const p = project({
    '.claude/settings.json': { permissions: { allow } },
    '.claude/skills/a/SKILL.md': skill,
    '.claude/skills/b/SKILL.md': skill,
  });
  p.configure({ docs: p.server({ tools: ['search'] }) });
  await p.cli(['update']);
  const report = await p.report(['check']);
  expect(report.findings).toHaveLength(60);
  const markdown = renderMarkdown(report, CONTEXT);
  expect(markdown).toMatch(/^### ⚠️ `docs`: 60 references in 3 files are out of date\n/);
  expect(rowsIn(markdown)).toHaveLength(1);
  expect(markdown.match(/^- .*/gm)).toHaveLength(20);
  expect(linesOf(report.findings)).toHaveLength(1);
});

test('in SARIF, new tools stand at their server, each with a fingerprint that stays', async () => {
  const p = project();
  const docs = p.server({ tools: ['a'] });
  p.configure({ docs });
  await p.cli(['update']);
  const resultsWith = async (tools) => {
    docs.rewrite({ tools });
    const sarif = renderSarif(await p.report(['check']), 'mcp-inventory.json', () => '');
    return JSON.parse(sarif).runs[0].results;
  };
  const [b, c] = await resultsWith(['a', 'b', 'c']);
  const { startLine } = c.locations[0].physicalLocation.region;
  expect(p.read('mcp-inventory.json').split('\n')[startLine - 1]).toContain('"docs"');
  const hashOf = ({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash;
  expect(hashOf(b)).not.toBe(hashOf(c));
  expect((await resultsWith(['a', 'c'])).map(hashOf)).toEqual([hashOf(c)]);
});

const writing = (name) => ({
  ...needing(name),
  description: 'Gives the page that has this title.',
});
const reading = (name) => ({ ...writing(name), annotations: { readOnlyHint: true } });

test('a tool that became less safe is not called reworded', () => {
  const markdown = renderMarkdown(changed([reading('a')], [writing('a')]), CONTEXT);
  expect(markdown).toMatch(/^### ⚠️ `docs`: `a` is no longer read-only[^]*: 1 safety change/);
});

test('the row of a rename claims no more than is the same, and hides no description', () => {
  const rowOf = (successor) =>
    rowsIn(renderMarkdown(changed([reading('get_page')], [successor]), CONTEXT))[0];
  expect(rowOf(writing('show'))).toContain('(same description and input). It is no longer');
  expect(rowOf(reworded('getPage'))).toMatch(/no longer read-only.* The description changed/);
});

test('a lost guard leads the heading, ahead of the stale rule that fails the run', async () => {
  const p = project({
    '.claude/settings.json': {
      permissions: { allow: ['mcp__docs'], deny: ['mcp__docs__drop_db'] },
    },
  });
  const docs = p.server({ tools: [writing('drop_db')] });
  p.configure({ docs });
  await p.cli(['update']);
  p.git('init');
  p.git('add', '.');
  p.git('commit', '-m', 'Base');
  docs.rewrite({ tools: [writing('dropDb'), tool('more', { description: 'Does more' })] });
  await p.cli(['update']);
  const markdown = renderMarkdown(await p.report(['check', '--against', 'HEAD']), CONTEXT);
  expect(markdown).toMatch(/^### ❌ `docs`: `dropDb` is no longer guarded, `more` .*, and 1 ref/);
  expect(markdown).toContain('`Does more`. Allowed by');
});

test('a rule that never worked is not called out of date', async () => {
  const p = project({ '.claude/settings.json': { allowedTools: ['mcp__docs__a'] } });
  p.configure({ docs: p.server({ tools: ['a'] }) });
  await p.cli(['update']);
  expect(headingOf(await p.report(['check']), CONTEXT).line).toBe(
    '`docs`: 1 reference in `.claude/settings.json` does not work',
  );
});

test('a client with no name has no capital inside the heading', async () => {
  const p = project();
  const { command, args } = p.server({ tools: [tool('a', { inputSchema: { type: 'string' } })] });
  const { stdout } = await p.cli(['list', '--', command, ...args]);
  expect(stdout).toContain('dropped by a client that follows');
});

test('a row says that it is about a prompt', async () => {
  const p = project();
  const docs = p.server({ tools: ['a'], prompts: [{ name: 'review' }] });
  p.configure({ docs });
  await p.cli(['update']);
  docs.rewrite({ tools: ['a'], prompts: [] });
  const [row] = rowsIn(renderMarkdown(await p.report(['check']), CONTEXT));
  expect(row).toContain('| `review` (prompt) |');
});
