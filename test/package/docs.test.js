import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PROFILES } from '../../src/clients/index.ts';
import { RULE_IDS } from '../../src/rules/finding.ts';
import { project, REPOSITORY } from '../support/project.js';

const read = (file) => fs.readFileSync(path.join(REPOSITORY, file), 'utf8');
const action = parse(read('action.yml'));
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'examples/README.md',
  ...fs
    .readdirSync(`${REPOSITORY}/docs`)
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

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
  expect(
    read('src/github/inputs.ts')
      .match(/(?<=[iI]nput\(')[\w-]+/g)
      .sort(),
  ).toEqual(inputs);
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
  const documented = read('docs/findings.md').match(/(?<=^\| `)[\w/-]+(?=` \|)/gm);
  expect(documented.sort()).toEqual(RULE_IDS.toSorted());
  for (const { id } of PROFILES) expect(read('docs/clients.md')).toContain(`\`${id}\``);
});

test('every link between pages leads somewhere, and the README lists every page', () => {
  for (const page of PAGES) {
    for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      expect([
        page,
        target,
        fs.existsSync(path.join(REPOSITORY, path.dirname(page), target)),
      ]).toEqual([page, target, true]);
    }
    if (page.startsWith('docs/')) expect(read('README.md')).toContain(`(${page})`);
  }
});
