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
