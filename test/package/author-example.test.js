// Follows docs/guides/author.md in a copy of examples/author.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { blocksOf, repository } from '../support/action.js';
import { REPOSITORY } from '../support/project.js';
import { deadUrl } from '../support/remote.js';

const read = (file) => fs.readFileSync(`${REPOSITORY}/${file}`, 'utf8');
const guide = read('docs/guides/author.md');
const { steps } = parse(read('examples/workflows/server-author.yml')).jobs.check;
const inputs = steps.find(({ uses }) => uses?.includes('mcp-rollcall')).with;

/** The example, released as `v1.0.0`, on ports that are free. */
async function released() {
  const repo = await repository({ '.gitignore': 'node_modules\n' });
  const [one, two] = (await Promise.all([deadUrl(), deadUrl()])).map((url) => new URL(url).port);
  const files = 'package.json server.js .mcp.json mcp-rollcall.json mcp-inventory.json'.split(' ');
  for (const file of files) {
    const text = read(`examples/author/${file}`);
    repo.write(
      file,
      text.replace(/310[12]/g, (port) => (port === '3101' ? one : two)),
    );
  }
  repo.publish();
  fs.symlinkSync(`${REPOSITORY}/node_modules`, repo.path('node_modules'));
  repo.git('init');
  repo.git('add', '.');
  repo.git('commit', '-m', 'Release');
  repo.git('tag', 'v1.0.0');
  const edit = (from, to) => repo.write('server.js', repo.read('server.js').replace(from, to));
  return { ...repo, edit };
}

test("the guide shows the example's own files", () => {
  expect(blocksOf(guide, 'json')).toEqual(
    ['.mcp.json', 'mcp-rollcall.json'].map((file) => read(`examples/author/${file}`)),
  );
});

test('the workflow passes the example, and fails a lost prompt and a lost variant', async () => {
  const repo = await released();
  expect(await repo.run({ inputs })).toMatchObject({ code: 0, kinds: [] });

  repo.edit(/server\.registerPrompt\(.*?\n {2}\);/s, '');
  repo.edit("flags['read-only']", 'true');
  const { code, report } = await repo.run({ inputs });
  const gaps = report.findings.filter(({ gap }) => gap);
  expect(gaps.map(({ server, tool, prompt }) => `${server} ${tool ?? prompt}`).sort()).toEqual([
    'notes add_note',
    'notes summarize',
    'notes-read-only summarize',
  ]);
  expect(code).toBe(1);
});

test('the release notes since the last tag are those that the guide shows', async () => {
  const repo = await released();
  repo.edit("'search_notes'", "'find_notes'");
  repo.edit('{ text: z.string() }', '{ text: z.string(), pinned: z.boolean().optional() }');
  repo.edit('{ topic: z.string() }', '{ topic: z.string(), length: z.string() }');
  await repo.update();
  repo.git('commit', '-am', 'Change the tools');
  const tag = repo.git('describe', '--tags', '--abbrev=0');
  const args = ['check', '--against', tag, '--format', 'changelog', '--settle', '0'];
  const { code, stdout } = await repo.cli(args);
  expect(stdout).toBe(blocksOf(guide, 'markdown')[0]);
  expect(code).toBe(0);
});
