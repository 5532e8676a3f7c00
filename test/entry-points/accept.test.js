// The `patch` of a check on a runner, and `accept FILE` on a machine with no server and no secret.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { INVENTORY, repository } from '../support/action.js';

const SETTINGS = '.claude/settings.json';
const SECRET = { DOCS_TOKEN: 'a-token-that-only-the-runner-has' };
const named = (name) => tool(name, { description: 'Gets one page of the documentation.' });

/** `docs` has renamed `get_docs` since it was recorded, and `time` is as it was. */
async function upgraded(files, { config = '.mcp.json', fields } = {}) {
  const repo = await repository(files);
  const env = { DOCS_TOKEN: '${DOCS_TOKEN}' };
  const docs = repo.server({ tools: [named('get_docs'), 'search'] }, { env, ...fields });
  const time = repo.server({ tools: ['now', 'set_clock'] });
  repo.configure({ docs, time }, config);
  await repo.update([], { env: SECRET });
  repo.publish();
  docs.rewrite({ tools: [named('query_docs'), 'search'] });
  const check = () => repo.run({ env: SECRET });
  const { patch } = (await check()).outputs;
  return { ...repo, docs, time, check, patch };
}

test('it records the patch and rewrites the references, and starts nothing', async () => {
  const permissions = { allow: ['mcp__docs__get_docs'] };
  const repo = await upgraded({
    [SETTINGS]: { permissions },
    'AGENTS.md': 'Use `mcp__docs__get_docs`.\n',
  });
  expect(repo.json(repo.patch)).toMatchObject({
    commit: 'a'.repeat(40),
    servers: [
      {
        name: 'docs',
        before: [{ tools: [named('get_docs'), tool('search')] }],
        after: [{ tools: [named('query_docs'), tool('search')] }],
      },
    ],
  });
  const starts = () => repo.docs.starts().length + repo.time.starts().length;
  const before = starts();
  const { code, findings, changed } = await repo.report(['accept', repo.patch]);
  expect([code, changed, starts()]).toEqual([0, true, before]);
  expect(findings).toMatchObject([{ kind: 'renamed', to: 'query_docs', recorded: true }]);
  expect(repo.json(SETTINGS).permissions.allow).toEqual(['mcp__docs__query_docs']);
  expect(repo.read('AGENTS.md')).toBe('Use `mcp__docs__query_docs`.\n');
  expect((await repo.check()).outputs).toMatchObject({ status: 'ok', patch: '' });
  // The file is the very one that `update` makes.
  expect(await repo.report(['update', '--settle', '0'], { env: SECRET })).toMatchObject({
    changed: false,
  });
  expect(await repo.report(['accept', repo.patch])).toMatchObject({ code: 0, changed: false });
});

test.each([
  ['a deny rule', { [SETTINGS]: { permissions: { deny: ['mcp__docs__get_docs'] } } }, {}],
  [
    'an include list',
    {},
    { config: '.gemini/settings.json', fields: { includeTools: ['get_docs', 'search'] } },
  ],
])('the next check is green where %s has the old name', async (_, files, options) => {
  const repo = await upgraded(files, options);
  await repo.cli(['accept', repo.patch]);
  expect(repo.read(options.config ?? SETTINGS)).toContain('query_docs');
  expect(repo.json(INVENTORY).servers[0].tools[0].name).toBe('query_docs');
  expect((await repo.check()).outputs).toMatchObject({ status: 'ok', patch: '' });
});

test('an allow rule does not follow to a tool that may do more', async () => {
  const permissions = { allow: ['mcp__docs__get_docs'] };
  const repo = await upgraded({ [SETTINGS]: { permissions } });
  repo.docs.rewrite({
    tools: [{ ...tool('getDocs'), description: 'Overwrites a page.' }, 'search'],
  });
  const { notes } = await repo.report(['accept', (await repo.check()).outputs.patch]);
  expect(repo.json(SETTINGS)).toEqual({ permissions });
  expect(notes).toEqual([expect.stringMatching(/^Left .*not certainly the same tool/)]);
});

test('an edit of another server stays, and one of the same server stops it', async () => {
  const repo = await upgraded({ 'AGENTS.md': 'Use `mcp__docs__get_docs`.\n' });
  const original = repo.read(INVENTORY);
  const edited = original.replace('Does what search', 'Finds what search');
  repo.write(INVENTORY, edited);
  const { code, stderr } = await repo.cli(['accept', repo.patch]);
  expect([code, repo.read(INVENTORY)]).toEqual([2, edited]);
  expect(stderr).toMatch(/docs.? is not what the check saw/);
  expect(repo.read('AGENTS.md')).toContain('get_docs');

  repo.write(INVENTORY, original.replace('Does what now', 'Tells what now'));
  expect((await repo.cli(['accept', repo.patch])).code).toBe(0);
  expect(repo.read(INVENTORY)).toMatch(/query_docs.*Tells what now/s);
});

test('--server takes a part of the patch, and --fail-on can fail on what is left', async () => {
  const hook = { matcher: 'mcp__.*', hooks: [{ command: 'grep -q mcp__docs__get_docs' }] };
  const repo = await upgraded({ [SETTINGS]: { hooks: { PreToolUse: [hook] } } });
  repo.time.rewrite({ tools: ['now'] });
  const { patch } = (await repo.check()).outputs;
  expect((await repo.cli(['accept', patch, '--server', 'dcos'])).code).toBe(2);
  expect((await repo.cli(['accept', patch, '--server', 'time'])).code).toBe(0);
  expect(repo.read(INVENTORY)).not.toMatch(/query_docs|set_clock/);
  expect((await repo.cli(['accept', patch, '--fail-on', 'stale-reference'])).code).toBe(1);
  expect(repo.read(INVENTORY)).toContain('query_docs');
});

test('a file that is no patch is exit 2, and says why', async () => {
  const repo = await upgraded();
  const good = repo.json(repo.patch);
  const [docs] = good.servers;
  const withAfter = (...after) => ({ ...good, servers: [{ ...docs, after }] });
  const before = repo.read(INVENTORY);
  for (const [patch, why] of [
    ['{ "version": ', 'not valid JSON'],
    ['', 'Download it again'],
    [repo.json(INVENTORY), 'not a patch'],
    [{ ...good, files: { 'run.sh': 'true' } }, 'files'],
    [{ ...good, servers: [docs, docs] }, 'a server twice'],
    [
      {
        ...good,
        servers: repo
          .json(INVENTORY)
          .servers.map((entry) => ({ name: entry.name, before: [entry], after: [] })),
      },
      'leave it empty',
    ],
    [withAfter({ ...docs.after[0], name: 'time' }), 'another server'],
    [withAfter(docs.after[0], docs.after[0]), 'repeat a client'],
    [withAfter({ name: 'docs', tools: [{}] }), 'servers[0].after[0].tools[0].name'],
  ]) {
    repo.write('bad.json', patch);
    const { code, stderr } = await repo.cli(['accept', 'bad.json']);
    expect([code, stderr]).toEqual([2, expect.stringContaining(why)]);
  }
  expect((await repo.cli(['accept', 'absent.json'])).stderr).toContain('There is no patch');
  expect((await repo.cli(['accept', 'patch.zip'])).stderr).toContain('Unpack');
  expect((await repo.cli(['accept'])).stderr).toContain('takes one file');
  expect(repo.read(INVENTORY)).toBe(before);
});

test('a check of a saved list keeps its verdict where no patch can be made', async () => {
  const repo = await upgraded({ 'AGENTS.md': 'Use `mcp__docs__get_docs`.\n' });
  repo.write('list.json', (await repo.cli(['list', '--format', 'json'], { env: SECRET })).stdout);
  repo.write('.mcp.json', '{ broken');
  const { outputs } = await repo.run({ event: 'push', inputs: { actual: 'list.json' } });
  expect(outputs).toMatchObject({ status: 'gaps', patch: '' });
});

describe('a link', () => {
  test('does not get another file edited, and a guard behind it holds its grant', async () => {
    const script = '# mcp__docs__get_docs\n';
    const rules = { permissions: { ask: ['mcp__docs__get_docs'] } };
    const agent = '---\nname: reader\nallowed-tools: mcp__docs__get_docs\n---\n';
    const repo = await upgraded({
      'deploy.sh': script,
      'rules.json': rules,
      '.claude/commands/read.md': agent,
    });
    fs.symlinkSync('deploy.sh', repo.path('AGENTS.md'));
    fs.symlinkSync('../rules.json', repo.path(SETTINGS));
    const { code, notes } = await repo.report(['accept', repo.patch]);
    expect([code, repo.read('deploy.sh'), repo.json('rules.json')]).toEqual([0, script, rules]);
    expect(repo.read('.claude/commands/read.md')).toBe(agent);
    expect(notes.join()).toMatch(/Left .*deploy\.sh:1.*behind a link/);
  });

  test("in the inventory's place is refused", async () => {
    const repo = await upgraded();
    fs.renameSync(repo.path(INVENTORY), `${repo.outside}/list.json`);
    fs.symlinkSync(`${repo.outside}/list.json`, repo.path(INVENTORY));
    expect((await repo.cli(['accept', repo.patch])).code).toBe(2);
    expect(repo.read(INVENTORY)).toContain('get_docs');
  });
});

describe('a new deny rule is recorded from the recorded list', () => {
  const deny = { permissions: { deny: ['mcp__time__set_clock'] } };
  const dropped = { 'claude-code': ['set_clock'] };

  test('by accept', async () => {
    const repo = await upgraded();
    repo.write(SETTINGS, deny);
    const { notes } = await repo.report(['accept', repo.patch]);
    expect(repo.json(INVENTORY).servers[1].dropped).toEqual(dropped);
    expect(notes).toEqual([
      expect.stringMatching(/^Recorded as dropped.*settings\.json.*set_clock/),
    ]);
    expect((await repo.check()).outputs.status).toBe('ok');
  });

  test('by update, for a server that it cannot list', async () => {
    const repo = await upgraded();
    repo.write(SETTINGS, deny);
    repo.time.rewrite({ exit: 1 });
    // The runner has shown nothing of that rule, so its patch leaves it out.
    const { patch } = (await repo.check()).outputs;
    expect(repo.json(patch).servers.map(({ name }) => name)).toEqual(['docs']);
    const { notes } = await repo.report(['update', '--settle', '0'], { env: SECRET });
    expect(repo.json(INVENTORY).servers[1]).toMatchObject({ dropped, tools: { length: 2 } });
    expect(notes).toEqual([expect.stringMatching(/^Recorded as dropped.*set_clock/)]);
    repo.time.rewrite({ tools: ['now', 'set_clock'] });
    expect((await repo.check()).outputs).toMatchObject({ status: 'ok', patch: '' });
  });
});
