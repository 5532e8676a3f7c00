import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { numbered } from '../fixtures/script.js';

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
