import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { numbered } from '../fixtures/script.js';
import { project } from '../support/project.js';

const CONTEXT = { command: 'check', inventory: 'mcp-inventory.json', howToUpdate: 'run `update`' };

test('a bulk rename is one row with its pattern, and every name is in the fold', () => {
  const names = ['get_user', 'list_issues', 'create_label', 'delete_branch', 'merge_request'];
  const markdown = renderMarkdown(
    compare({ s: names }, { s: names.map((name) => name.replace('_', '-')) }),
    CONTEXT,
  );
  const [lead, folds] = markdown.split(/<details>(.*)/s);
  expect(lead).toContain('### ❌ 5 MCP tools are renamed');
  expect(lead.match(/^\| `s`.*/gm)).toEqual([
    expect.stringContaining('Renamed from `snake_case` to `kebab-case`'),
  ]);
  for (const name of names) expect(folds).toContain(`\`${name}\` → \`${name.replace('_', '-')}\``);
});

test('a size limit drops whole rows, the least important first, and says how many', () => {
  const servers = numbered(300, 'server');
  const report = compare(
    Object.fromEntries(servers.map((name) => [name, ['kept', `lost_${name}`]])),
    Object.fromEntries(servers.map((name) => [name, ['kept', 'other']])),
  );
  const rowsIn = (markdown) => markdown.match(/^\| `.*\|$/gm).length;
  const [whole, cut] = [renderMarkdown(report, CONTEXT), renderMarkdown(report, CONTEXT, 10_000)];
  expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(10_000);
  expect(cut).toContain(`${rowsIn(whole) - rowsIn(cut)} more rows did not fit`);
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
    expect.stringMatching(/and 4 more \| all 24 \|.*not installed/),
  ]);
  expect(lead.match(/"ignore": \["server_000000", /g)).toHaveLength(1);
  expect(folds).toContain('`server_000011`');
});
