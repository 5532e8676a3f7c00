import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { project } from '../support/project.js';

const text = { type: 'string' };
const tool = (name, description, properties = { id: text }, more = {}) => ({
  name,
  description,
  inputSchema: { type: 'object', properties, ...more },
});
const read = tool('read_page', 'Reads a page of the wiki.');
const purge = tool('purge_cache', 'Empties the cache.', {});

test.each([
  ['none', [read, purge]],
  ['patch', [{ ...read, description: 'Reads a page.' }, purge]],
  ['minor', [read, purge, tool('ping', 'Answers.')]],
  ['minor', [tool(read.name, 'Reads a page.', { id: text, format: text }), purge]],
  ['major', [tool(read.name, read.description, { id: text }, { required: ['id'] }), purge]],
  ['major', [{ ...read, name: 'get_page' }, purge]],
  ['major', [read]],
])('the bump is %s', (bump, tools) => {
  expect(compare({ s: { tools: [read, purge] } }, { s: { tools } }).bump).toBe(bump);
});

test('update, and then check against the last tag, give the same release notes', async () => {
  const p = project();
  const wiki = p.server({ tools: [read, purge], prompts: [{ name: 'review' }] });
  p.configure({ wiki });
  await p.cli(['update']);
  p.git('init');
  p.git('add', '.');
  p.git('commit', '-m', 'Release');
  p.git('tag', 'v1');
  wiki.rewrite({
    tools: [{ ...read, name: 'get_page' }, purge, tool('ping', 'Answers @all.', {})],
  });
  const notes = `These changes make a **major** release.

### Removed

- The prompt \`review\`

### Renamed

- \`read_page\`: Use \`get_page\` instead.

### Added

- \`ping\`: \`Answers @all.\`
`;
  for (const args of [['update'], ['check', '--against', 'v1']])
    expect(await p.cli([...args, '--format', 'changelog'])).toMatchObject({
      code: 0,
      stdout: notes,
    });
  expect((await p.report(['check', '--against', 'v1'])).bump).toBe('major');
  expect((await p.report(['check'])).bump).toBe('none');
});

test('a failure or a filter is no removal', async () => {
  const p = project();
  const wiki = p.server({ tools: [read, purge], prompts: [{ name: 'review' }] });
  p.configure({ wiki });
  await p.cli(['update']);
  const notes = async () => (await p.cli(['check', '--format', 'changelog'])).stdout;
  p.write('.claude/settings.json', { permissions: { deny: ['mcp__wiki__purge_cache'] } });
  expect(await notes()).toMatch(/^No tool/);
  for (const script of [{ exit: 1 }, { tools: [read, purge], prompts: 'fail' }]) {
    wiki.rewrite(script);
    expect(await notes()).toMatch(/^There are no release notes[^]*`wiki`/);
  }
});

test('a ref with no inventory gives no release notes, and no bump', async () => {
  const p = project();
  p.configure({ wiki: p.server({ tools: [read] }) });
  p.git('init');
  p.git('add', '.');
  p.git('commit', '-m', 'Release');
  p.git('tag', 'v1');
  for (const command of ['update', 'check']) {
    const { stdout } = await p.cli([command, '--against', 'v1', '--format', 'changelog']);
    expect(stdout).toMatch(/^There are no release notes, since `v1` has no inventory.*\n$/);
    expect(await p.report([command, '--against', 'v1'])).not.toHaveProperty('bump');
  }
});

test('what is said of several tools is said once', async () => {
  const needy = (old) => tool(old.name, old.description, { key: text }, { required: ['key'] });
  const before = [tool('a', 'One.', {}), tool('b', 'Two.', {})];
  const p = project({ 'old.json': { tools: before }, 'new.json': { tools: before.map(needy) } });
  const { stdout } = await p.cli(['compare', 'old.json', 'new.json', '--format', 'changelog']);
  expect(stdout.match(/^- .*/gm)).toEqual(['- `a`, `b`: Parameter `key` is new and required.']);
});
