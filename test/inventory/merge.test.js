// `update` on an inventory that git could not merge.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const FILE = 'mcp-inventory.json';
const UPDATE = ['update', '--settle', '0'];

/** Commits `base`, lets each side edit it on a branch of its own, and leaves their merge open. */
async function conflict(p, { base, ours, theirs, style = 'merge' }) {
  const commit = async (edit) => {
    await edit();
    p.git('add', '--all');
    p.git('commit', '--allow-empty', '--message', 'Edit');
  };
  p.git('init', '--initial-branch', 'main');
  await commit(base);
  p.git('switch', '--create', 'theirs');
  await commit(theirs);
  p.git('switch', 'main');
  await commit(ours);
  expect(() => p.git('-c', `merge.conflictStyle=${style}`, 'merge', 'theirs')).toThrow();
}

const entry = (name, ...tools) => ({
  name,
  clients: ['claude-code'],
  tools: tools.map((tool) => ({ name: tool })),
});
const full = (servers, keys) => ({ version: 2, ...keys, servers });
const toolsIn = (p, file = FILE) =>
  Object.fromEntries(
    p.json(file).servers.map(({ name, tools }) => [name, tools.map((tool) => tool.name)]),
  );

test.each(['merge', 'zdiff3'])(
  'two added servers are both kept, though one cannot be listed (%s)',
  async (style) => {
    const p = project();
    const docs = p.server({ tools: ['search'] });
    const notes = p.server({ tools: ['read_note'] });
    p.configure(
      { docs, 'notes-fs': notes, notion: { command: 'no-such-program' } },
      'app/.mcp.json',
    );
    const file = `app/${FILE}`;
    const save =
      (...added) =>
      () =>
        p.write(file, full([entry('docs', 'search'), ...added]));
    await conflict(p, {
      base: save(),
      ours: save(entry('notes-fs', 'read_note')),
      theirs: save(entry('notion', 'fetch', 'query')),
      style,
    });
    const check = await p.cli(['check', '--cwd', 'app']);
    expect(check).toMatchObject({ code: 2, stderr: expect.stringContaining('conflict marker') });
    const { changed, notes: said } = await p.report([...UPDATE, '--cwd', 'app']);
    expect([changed, said[0]]).toEqual([true, expect.stringContaining('Merged both sides')]);
    expect(toolsIn(p, file)).toEqual({
      docs: ['search'],
      'notes-fs': ['read_note'],
      notion: ['fetch', 'query'],
    });
  },
);

/** Both sides have changed `docs`. */
async function disputed(p) {
  const save = (tool) => () => p.write(FILE, full([entry('docs', tool), entry('time', 'now')]));
  await conflict(p, { base: save('old'), ours: save('mine'), theirs: save('yours') });
}

test('a server that both sides changed is listed again', async () => {
  const p = project();
  p.configure({ docs: p.server({ tools: ['mine', 'yours'] }), time: p.server({ tools: ['now'] }) });
  await disputed(p);
  expect((await p.cli(UPDATE)).code).toBe(0);
  expect(toolsIn(p)).toEqual({ docs: ['mine', 'yours'], time: ['now'] });
  expect((await p.cli(['check', '--settle', '0'])).code).toBe(0);
});

test.each([
  ['fails', { command: 'no-such-program' }, []],
  ['is not selected', {}, ['--server', 'time']],
  ['lacks its secret', { env: { DOCS_TOKEN: '${DOCS_TOKEN}' } }, []],
  ['is excused', { command: 'no-such-program' }, [], { docs: { needs: 'local' } }],
])('if that server %s, nothing is written', async (_, fields, flags, servers) => {
  const p = project(servers && { 'mcp-rollcall.json': { servers } });
  const docs = p.server({ tools: ['mine'] }, fields);
  p.configure({ docs, time: p.server({ tools: ['now'] }) });
  await disputed(p);
  const before = p.read(FILE);
  const { code, stderr } = await p.cli([...UPDATE, ...flags]);
  expect([code, p.read(FILE)]).toEqual([2, before]);
  expect(stderr).toMatch(/both sides changed .?docs/);
});

test("`ignore`, other keys and both sides' comments are merged too", async () => {
  const p = project();
  p.configure({ docs: p.server({ tools: ['search'] }) });
  const save =
    (keys, edit = (text) => text) =>
    () =>
      p.write(FILE, edit(JSON.stringify(full([entry('docs', 'search')], keys), null, 2)));
  await conflict(p, {
    base: save({ ignore: ['gone', 'kept'] }),
    ours: save({ ignore: ['kept', 'mine'] }, (text) => `// Ours.\n${text}`),
    theirs: save(
      { ignore: ['gone', 'kept', 'yours'], owner: 'platform' },
      (text) => `${text}\n// Theirs.\n`,
    ),
  });
  expect((await p.cli(UPDATE)).code).toBe(0);
  const text = p.read(FILE);
  expect(text).toMatch(/^\/\/ Ours\..*\/\/ Theirs\./s);
  expect(JSON.parse(text.replace(/^\/\/.*/gm, ''))).toMatchObject({
    ignore: ['kept', 'mine', 'yours'],
    owner: 'platform',
  });
});

test('a key that both sides changed is left to a person', async () => {
  const p = project();
  const save = (owner) => () => p.write(FILE, full([entry('docs', 'search')], { owner }));
  await conflict(p, { base: save('a'), ours: save('b'), theirs: save('c') });
  expect(await p.cli(UPDATE)).toMatchObject({ code: 2, stderr: expect.stringContaining('owner') });
});

test('a hand-picked list that both sides added has the names of both', async () => {
  const p = project();
  p.configure({ docs: p.server({ tools: ['fetch', 'search'] }) });
  const save = (tool) => () => p.write(FILE, { docs: [tool] });
  await conflict(p, { base() {}, ours: save('fetch'), theirs: save('search') });
  expect((await p.cli(UPDATE)).code).toBe(0);
  expect(p.json(FILE)).toEqual({ docs: ['fetch', 'search'] });
});

test.each(['merge', 'diff3'])(
  'edits made during the merge, and comments inside a conflict, are kept (%s)',
  async (style) => {
    const p = project();
    p.configure({ docs: p.server({ tools: ['search'] }) });
    const save = (side) => () => {
      const keys = { owner: side, a: 1, b: 2, c: 3, d: 4, ignore: ['kept', `${side}/*`] };
      const text = JSON.stringify(full([entry('docs', 'search')], keys), null, 2);
      p.write(FILE, text.replace('/*"', `/*" // Why ${side}.`));
    };
    await conflict(p, { base: save('old'), ours: save('mine'), theirs: save('yours'), style });
    const edited = p
      .read(FILE)
      .replace(/^<{7}[^]*?^>{7}.*/m, '  "owner": "both",')
      .replace('"kept",', '"kept", "new",');
    p.write(FILE, edited);
    expect((await p.cli(UPDATE)).code).toBe(0);
    expect(p.read(FILE).match(/Why \w+/g)).toEqual(['Why mine', 'Why yours']);
    expect(JSON.parse(p.read(FILE).replace(/\/\/ Why.*/g, ''))).toMatchObject({
      owner: 'both',
      ignore: ['kept', 'mine/*', 'yours/*', 'new'],
    });
  },
);

test("a name stays with its server where git lines it up with another's", async () => {
  const p = project();
  const tools = ['t2', 't3', 't4', 'z'];
  p.configure({ a: p.server({ tools }), b: p.server({ tools }), d: p.server({ tools }) });
  const save = (lists) => () => p.write(FILE, { a: ['z'], ...lists });
  const both = ['t2', 'z'];
  await conflict(p, {
    base: save({ b: ['t3', 'z'], c: both, d: both }),
    ours: save({ b: tools, c: both, d: both }),
    theirs: save({ b: ['t2', 't4', 'z'], d: ['t3', 'z'] }),
  });
  await p.cli(UPDATE);
  expect(p.json(FILE)).toEqual({ a: ['z'], b: ['t2', 't4', 'z'], d: ['t3', 'z'] });
});
