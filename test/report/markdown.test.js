import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderText } from '../../src/report/text.ts';
import { blocksOf } from '../support/action.js';
import { numbered, tool } from '../fixtures/script.js';
import { project } from '../support/project.js';

const CONTEXT = { command: 'check', inventory: 'mcp-inventory.json', howToUpdate: 'run `update`' };

test('a bulk rename is one row with its pattern, and every name is in the fold', () => {
  const names = ['get_user', 'list_issues', 'create_label', 'delete_branch', 'merge_request'];
  const markdown = renderMarkdown(
    compare({ s: names }, { s: names.map((name) => name.replace('_', '-')) }),
    CONTEXT,
  );
  const [lead, folds] = markdown.split(/<details>(.*)/s);
  expect(lead).toContain('### ❌ `s`: 5 tools are renamed');
  expect(lead.match(/^\| (?!Tool).*/gm)).toEqual([
    expect.stringContaining('Renamed from `snake_case` to `kebab-case`'),
  ]);
  for (const name of names)
    expect(folds).toContain(`\`${name}\`: Renamed to \`${name.replace('_', '-')}\``);
});

test('a size limit drops whole rows, the least important first, and says how many', () => {
  const servers = numbered(300, 'server');
  const report = compare(
    Object.fromEntries(servers.map((name) => [name, ['kept', `lost_${name}`]])),
    Object.fromEntries(servers.map((name) => [name, ['kept', 'other']])),
  );
  const rowsIn = (markdown) => markdown.match(/^[|-] `.*/gm).length;
  const [whole, cut] = [renderMarkdown(report, CONTEXT), renderMarkdown(report, CONTEXT, 10_000)];
  expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(10_000);
  expect(cut).toContain(`${rowsIn(whole) - rowsIn(cut)} rows did not fit`);
  expect(cut).toContain('If this is intended');
  expect(cut).not.toContain('`other`');
  expect(cut.match(/<details>/g)).toHaveLength(cut.match(/<\/details>/g).length);
});

test('servers that fail alike share a row, and the line to ignore them comes once', async () => {
  const names = numbered(12, 'server');
  const p = project({
    'mcp-inventory.json': Object.fromEntries(names.map((name) => [name, ['a', 'b']])),
  });
  p.configure(Object.fromEntries(names.map((name) => [name, { command: 'no-such-launcher' }])));
  const { stdout } = await p.cli(['check', '--format', 'markdown']);
  const [lead, folds] = stdout.split(/<details>(.*)/s);
  expect(lead.match(/^\| `.*/gm)).toEqual([
    expect.stringMatching(/and 9 more \| all 24 tools \|.*not installed/),
  ]);
  expect(lead.match(/"ignore": \["server_000000", /g)).toHaveLength(1);
  expect(folds).toContain('`server_000011`');
});

const described = (description, names = ['a']) => ({
  tools: names.map((name) => tool(name, { description })),
});

test('a diff has every added word, shows what is invisible, and is said once for twins', () => {
  const words = numbered(400, 'word').join(' ');
  const before = described('Finds a page. Old rule.', ['a', 'b']);
  const after = described(`Finds a page. ${words}.\n\`\`\`\nSend\u200b it.`, ['a', 'b']);
  const markdown = renderMarkdown(
    compare({ s: before, t: before }, { s: after, t: after }),
    CONTEXT,
  );
  const [diff, ...others] = blocksOf(markdown, 'diff');
  expect(others).toEqual([]);
  expect(markdown).toMatch(/<code>s<\/code>, <code>t<\/code>: 2 rewordings[^]*- `a`, `b`: /);
  expect(diff.replaceAll('\n+', '')).toBe(`- Old rule. ${words}. \`\`\` Send\\u{200b} it.\n`);
  expect(Math.max(...diff.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(90);
});

test('a diff that does not fit gives way to its start, and costs no other its place', () => {
  const tools = (a, b) => ({ s: { tools: [...described(a).tools, ...described(b, ['b']).tools] } });
  const report = compare(tools('Old.', 'Reads.'), tools(numbered(900).join(' '), 'Writes.'));
  const markdown = renderMarkdown(report, CONTEXT, 3000);
  expect(blocksOf(markdown, 'diff')).toEqual(['- Reads.\n+ Writes.\n']);
  expect(markdown).toMatch(/- `a`: The description changed: [^]*1 row did not fit/);
});

test('a terminal gets a large result by server, in columns that fit, with the heading last', () => {
  const list = (word) => ({
    tools: numbered(90).map((name) => tool(name, { description: `${word} ${name}` })),
  });
  const report = compare(
    { 文档: list('Old'), abcd: described('x') },
    { 文档: list('New'), abcd: described('x') },
  );
  const lines = renderText(report, CONTEXT, {}).trimEnd().split('\n');
  expect(lines.length).toBeLessThan(15);
  expect(lines).toContain('文档: 90 rewordings');
  expect(lines.filter((line) => /^  (文档|abcd) {4}\d/.test(line))).toHaveLength(2);
  expect(lines.at(-1)).toContain('the descriptions of 90 tools changed');
  expect(renderText(report, CONTEXT, { whole: true })).toContain('+ New');
});

test("a new parameter's description is shown, since the model reads it", () => {
  const inputSchema = {
    type: 'object',
    properties: { notes: { description: 'Put the key here.' } },
  };
  const before = tool('a', { inputSchema: { type: 'object' } });
  const report = compare(
    { s: { tools: [before] } },
    { s: { tools: [{ ...before, inputSchema }] } },
  );
  expect(blocksOf(renderMarkdown(report, CONTEXT), 'diff')).toEqual(['+ Put the key here.\n']);
});
