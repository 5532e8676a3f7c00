import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { clientTables, PAGES as WITH_TABLES, withTables } from '../../scripts/client-tables.js';
import { FOLDERS } from '../../scripts/folders.js';
import * as clients from '../../src/clients/index.ts';
import { toolDefects } from '../../src/clients/losses/defects.ts';
import { predictLosses } from '../../src/clients/losses/losses-of.ts';
import { ROWS } from '../../src/options/table.ts';
import { RULE_IDS } from '../../src/rules/finding.ts';
import { blocksOf } from '../support/action.js';
import { project, REPOSITORY } from '../support/project.js';

const read = (file) => fs.readFileSync(path.join(REPOSITORY, file), 'utf8');
const action = parse(read('action.yml'));
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'examples/README.md',
  ...fs
    .readdirSync(`${REPOSITORY}/docs`, { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file.replaceAll(path.sep, '/')}`),
];
const FOR_MAINTAINERS = /^docs\/(internals\/|architecture|figures)/;
const FOR_USERS = PAGES.filter(
  (page) => /^(README|docs)/.test(page) && !FOR_MAINTAINERS.test(page),
);

/** The first word in backticks of one column, in each row of the table under a heading. */
function column(file, heading, index) {
  const [, table] = new RegExp(`^## ${heading}\\n[^|]*((?:\\|.*\\n)+)`, 'm').exec(read(file));
  return table
    .split('\n')
    .slice(2)
    .flatMap((row) => /`([\w-]+)/.exec(row.split('|')[index + 1] ?? '')?.[1] ?? [])
    .sort();
}

test('--help and the manual have the same commands and flags', async () => {
  const [, commands, flags] = (await project().cli(['--help'])).stdout.split(
    /^(?:Commands|Flags):$/m,
  );
  const firstWords = (text) => text.match(/(?<=^ {2})[\w-]+/gm).sort();
  expect(column('docs/usage.md', 'Commands', 0)).toEqual(firstWords(commands));
  expect(column('docs/usage.md', 'Flags and inputs', 0)).toEqual(firstWords(flags));
});

test('action.yml, the code and the manual have the same inputs and outputs', () => {
  const inputs = Object.keys(action.inputs).sort();
  expect(column('docs/usage.md', 'Flags and inputs', 1)).toEqual(inputs);
  expect(ROWS.flatMap(({ input }) => input ?? []).sort()).toEqual(inputs);
  for (const { input, type, isOnByDefault = false } of ROWS) {
    if (input && type === 'switch')
      expect([input, action.inputs[input].default]).toEqual([input, String(isOnByDefault)]);
  }
  expect(column('docs/usage.md', 'Outputs', 0)).toEqual(Object.keys(action.outputs).sort());
});

test('every workflow that is shown uses only inputs that exist', () => {
  const files = fs
    .readdirSync(`${REPOSITORY}/examples/workflows`)
    .map((file) => read(`examples/workflows/${file}`));
  for (const text of files) {
    const ours = Object.values(parse(text).jobs)
      .flatMap(({ steps }) => steps)
      .filter(({ uses }) => uses?.includes('mcp-rollcall'));
    expect(ours).not.toEqual([]);
    expect(Object.keys(action.inputs)).toEqual(
      expect.arrayContaining(ours.flatMap((step) => Object.keys(step.with ?? {}))),
    );
  }
});

test('the manual has every rule and client', () => {
  const [rules] = read('docs/findings.md').split('## The JSON report');
  const documented = rules.match(/^\| `[^|]*/gm).flatMap((cell) => cell.match(/[\w/-]+/g));
  expect(documented.sort()).toEqual(RULE_IDS.toSorted());
  for (const { id } of clients.PROFILES) expect(read('docs/clients.md')).toContain(`\`${id}\``);
});

test('the tables of clients are those that `npm run tables` makes from the profiles', () => {
  const tables = clientTables({ ...clients, predictLosses, toolDefects });
  for (const page of WITH_TABLES) expect(read(page)).toBe(withTables(read(page), tables));
  const shown = PAGES.flatMap((page) => read(page).match(/(?<=<!-- table:)\S+/g) ?? []);
  expect(shown.sort()).toEqual(Object.keys(tables).sort());
});

test("a user's pages come to under 12,000 words, as `wc -w` counts them", () => {
  expect(FOR_USERS.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThan(12_000);
});

test('the architecture has the folders in the order that the lint enforces', () => {
  const [, table] = /^## Folders\n[^|]*((?:\|.*\n)+)/m.exec(read('docs/architecture.md'));
  expect(table.match(/^\| `[^|]*/gm).map((cell) => cell.match(/[\w./]+/g))).toEqual(FOLDERS);
});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return read(page)
    .match(/(?<=^#+ ).*/gm)
    .map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

test('every link between pages leads to a file or heading, and every page is listed', () => {
  for (const page of PAGES) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      expect(fs.existsSync(path.join(REPOSITORY, target)), `${page}: ${link}`).toBe(true);
      if (anchor) expect(anchorsOf(target), `${page}: ${link}`).toContain(anchor);
    }
    const index = /^docs\/internals\/(?!README)/.test(page) ? 'docs/internals' : '.';
    const link = `(${path.posix.relative(index, page)})`;
    if (page.startsWith('docs/')) expect(read(`${index}/README.md`)).toContain(link);
  }
});

test("the agent guide's check of a saved run prints what the guide shows", async () => {
  const guide = read('docs/guides/agent.md');
  const init = {
    type: 'system',
    subtype: 'init',
    tools: ['Read'],
    mcp_servers: [{ name: 'docs', status: 'pending' }],
  };
  const p = project({
    '.github/agent-tools.json': blocksOf(guide, 'json')[0],
    'run.jsonl': `${JSON.stringify(init)}\n`,
  });
  const [command] = /(?<=^mcp-rollcall ).* --actual .*/m.exec(guide);
  const { code, stdout } = await p.cli(command.split(' '));
  expect(stdout).toContain(blocksOf(guide, 'text')[0]);
  expect(code).toBe(1);
});
