import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numbered, tool } from '../fixtures/script.js';
import { INVENTORY, repository, withDocs } from '../support/action.js';
import { BOT, OWNER, TOKENS, VISITOR } from '../support/github.js';
import { REPOSITORY, sdkServer } from '../support/project.js';

test('one comment is opened by a gap, edited in place, and says when all is fixed', async () => {
  const repo = await repository();
  const { comments } = repo.hub;
  await repo.settle({ docs: sdkServer('get_docs=docs', 'search') });
  expect(await repo.run()).toMatchObject({ code: 0, writes: [], annotations: [] });

  repo.configure({ docs: sdkServer('query_docs=docs', 'search') });
  const red = await repo.run();
  expect(red).toMatchObject({ code: 1, writes: ['POST'], outputs: { status: 'gaps', gaps: '1' } });
  expect(red.outputs.bump).toBe('major');
  expect(comments[0].body).toMatch(
    /^<!-- mcp-rollcall:\w+ -->\n### ❌ `docs`: `get_docs` is renamed to `query_docs`\n/,
  );
  for (const text of [comments[0].body, red.summary])
    expect(text).toContain('| `get_docs` | Renamed to `query_docs`');
  expect(await repo.run()).toMatchObject({ code: 1, writes: [] });

  repo.configure({ docs: sdkServer('search') });
  expect(await repo.run()).toMatchObject({ code: 1, writes: ['PATCH'] });
  expect(comments[0].body).toContain('`get_docs` is missing');

  repo.configure({ docs: sdkServer('get_docs=docs', 'search') });
  expect(await repo.run()).toMatchObject({ code: 0, writes: ['PATCH'] });
  expect(comments[0].body).toMatch(/### ✅.*\n\nThe gaps that were reported here are fixed/);
  expect(await repo.run()).toMatchObject({ code: 0, writes: [] });
  expect(comments).toHaveLength(1);
});

test("only a red comment links to the manual's page, in the action's own version", async () => {
  const repo = await withDocs(['search']);
  const { hub, docs, run } = repo;
  const page = 'docs/guides/red-check.md';
  expect(fs.existsSync(`${REPOSITORY}/${page}`)).toBe(true);
  const link = `[My check is red](https://github.com/tools/mcp-rollcall/blob/try%28a%29/${page})`;
  const env = { GITHUB_ACTION_REF: 'try(a)' };
  expect((await run({ env })).summary).toContain(link);
  expect(hub.comments[0].body).toContain(link);
  const local = await run({ env: { GITHUB_ACTION_REPOSITORY: '' } });
  expect(local.summary).not.toContain(page);
  docs.rewrite({ tools: ['fetch', 'search'] });
  await run({ env });
  expect(hub.comments[0].body).not.toContain(page);
  repo.write(INVENTORY, '{');
  expect((await run({ env })).summary).toContain(link);
});

test('the comment links to its run, and knows of its gaps whatever its words', async () => {
  const { hub, docs, run } = await withDocs(['search']);
  await run({ env: { GITHUB_RUN_ID: '41' } });
  const [comment] = hub.comments;
  expect(comment.body).toContain('[this run](https://github.com/team/project/actions/runs/41)');
  comment.body = comment.body.replace(/^###.*/m, 'Other words');
  docs.rewrite({ tools: ['fetch', 'search'] });
  await run();
  expect(comment.body).toContain('The gaps that were reported here are fixed.');
});

describe('finding our comment', () => {
  test.each([
    ['workflow', BOT],
    ['personal', OWNER],
  ])('with a %s token, on the third page and behind copies', async (kind, author) => {
    const { hub, docs, run } = await withDocs(['search']);
    await run({ token: TOKENS[kind] });
    const { body } = hub.comments.pop();
    const copies = [
      hub.addComment(body, VISITOR),
      hub.addComment(body, author === BOT ? OWNER : BOT),
      hub.addComment(`Quoting:\n${body}`, author),
    ];
    const texts = copies.map((copy) => copy.body);
    for (let i = 0; i < 230; i++) hub.addComment('Looks good.', VISITOR);
    const ours = hub.addComment(body, author);
    docs.rewrite({ tools: ['fetch'] });
    expect((await run({ token: TOKENS[kind] })).writes).toEqual(['PATCH']);
    expect(ours.body).toContain('`search`');
    expect(copies.map((copy) => copy.body)).toEqual(texts);
  });

  test("a person's copy is left alone, and ours is posted beside it", async () => {
    const { hub, run } = await withDocs(['search']);
    await run();
    hub.comments[0].user = VISITOR;
    expect((await run()).writes).toEqual(['POST']);
  });

  test('other line ends are no change', async () => {
    const { hub, run } = await withDocs(['search']);
    await run();
    hub.comments[0].body = `${hub.comments[0].body}\n`.replaceAll('\n', '\r\n');
    expect((await run()).writes).toEqual([]);
  });

  test('where no author can be told from another, it warns and does not pile up', async () => {
    const { hub, run } = await withDocs(['search']);
    await run();
    hub.comments[0].user = { login: 'account-on-gitea' };
    hub.fail(/user/, { status: 403, message: 'token lacks scope(s), required=[read:user]' });
    const again = await run();
    expect(again.writes).toEqual([]);
    expect(again.warnings).toEqual([expect.stringContaining('read:user')]);
  });

  test('keys, inventories and selections each have their own', async () => {
    const repo = await withDocs(['search']);
    repo.write('other.json', { docs: ['fetch'] });
    const steps = [
      {},
      { inventory: 'other.json' },
      { servers: 'docs' },
      { 'comment-key': 'a --> b' },
    ];
    for (const inputs of steps) expect((await repo.run({ inputs })).writes).toEqual(['POST']);
    const same = { inventory: `./${INVENTORY}`, 'working-directory': './' };
    for (const inputs of [same, steps[3]]) expect((await repo.run({ inputs })).writes).toEqual([]);
  });
});

describe('what opens a comment', () => {
  const reworded = tool('search', { description: 'Sends the query somewhere else.' });

  async function drifted(tools, prepare = (_, docs) => docs) {
    const repo = await repository();
    const docs = repo.server({ tools: ['search'] });
    await repo.settle({ docs: prepare(repo, docs) });
    docs.rewrite({ tools });
    return { ...repo, docs };
  }

  test('a warning, only once a config or the inventory differs from the base', async () => {
    const repo = await drifted([reworded]);
    const quiet = await repo.run();
    expect(quiet).toMatchObject({ code: 0, kinds: ['changed'], writes: [] });
    expect(quiet.summary).toContain('the description of `search` changed');
    for (const file of ['.mcp.json', INVENTORY]) {
      repo.publish();
      repo.write(file, `${repo.read(file)}\n`);
      expect((await repo.run({ inputs: { 'comment-key': file } })).writes).toEqual(['POST']);
    }
  });

  test("a warning from the repository's own code", async () => {
    const repo = await drifted([reworded], ({ write }, { command, args: [server, script] }) => {
      write('server.mjs', `import ${JSON.stringify(server)};`);
      return { command, args: ['server.mjs', script] };
    });
    expect(await repo.run()).toMatchObject({ code: 0, kinds: ['changed'], writes: ['POST'] });
  });

  test.each(['../outside/layer.json', 'ignored.json'])(
    'not one beside %s, which a step wrote',
    async (layer) => {
      const repo = await drifted([reworded]);
      repo.git('init');
      repo.write('.gitignore', 'ignored.json\n');
      repo.configure({}, layer);
      const result = await repo.run({ inputs: { config: `.mcp.json\n${layer}` } });
      expect(result).toMatchObject({ kinds: ['changed'], writes: [] });
    },
  );

  test('a new tool in the same way, and no other notice', async () => {
    const repo = await drifted(['search', 'summarise']);
    expect(await repo.run()).toMatchObject({ code: 0, kinds: ['added'], writes: [] });
    repo.write('.mcp.json', `${repo.read('.mcp.json')}\n`);
    expect(await repo.run()).toMatchObject({ code: 0, kinds: ['added'], writes: ['POST'] });
    const { inputSchema } = tool('search');
    const properties = { ...inputSchema.properties, limit: { type: 'integer' } };
    repo.docs.rewrite({ tools: [tool('search', { inputSchema: { ...inputSchema, properties } })] });
    const inputs = { 'comment-key': 'other' };
    expect(await repo.run({ inputs })).toMatchObject({ kinds: ['compatible'], writes: [] });
  });

  test('nothing with comment: false, or in another mode', async () => {
    const { run } = await withDocs(['search']);
    for (const inputs of [{ comment: 'false' }, { mode: 'list' }, { mode: 'update' }])
      expect((await run({ inputs })).writes).toEqual([]);
  });

  test('not bad input, which does replace an old verdict', async () => {
    const repo = await withDocs(['search']);
    await repo.run();
    repo.write(INVENTORY, '{');
    expect((await repo.run({ inputs: { 'comment-key': 'new' } })).writes).toEqual([]);
    expect(await repo.run()).toMatchObject({ code: 1, writes: ['PATCH'] });
    expect(repo.hub.comments[0].body).toContain('could not be checked');
  });
});

test('a very large result drops whole rows, least important first', async () => {
  const names = numbered(2500, 'x'.repeat(50));
  const worded = (words) =>
    names.map((name) => tool(name, { description: `${words.repeat(30)} ${name}` }));
  const tools = [tool('fetch'), ...worded('文档')];
  const repo = await repository({
    [INVENTORY]: { version: 1, servers: [{ name: 'docs', tools }] },
  });
  const reworded = worded('搜索').map((one, i) => ({
    ...one,
    description: `${i}${one.description}`,
  }));
  repo.configure({
    docs: repo.server({
      tools: [...reworded, { name: 'newcomer', inputSchema: { type: 'object' } }],
    }),
  });
  const { code, summary, warnings } = await repo.run();
  expect([code, warnings]).toEqual([1, []]);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(2 ** 20);
  for (const text of [repo.hub.comments[0].body, summary]) {
    expect(text.split('\n').find((line) => line.startsWith('| `'))).toContain('`fetch`');
    expect(text.split('<details').length).toBe(text.split('</details>').length);
  }
  expect(repo.hub.comments[0].body).not.toContain('newcomer');
  expect(repo.hub.comments[0].body).toMatch(/\d rows did not fit.*See the job's summary/);
});

describe('annotations', () => {
  test("stand on the lines of the inventory, config and reference, from the repository's root", async () => {
    const repo = await repository({
      [`app/${INVENTORY}`]: { docs: ['fetch', 'search'], down: ['ping'] },
      'app/.claude/settings.json': { permissions: { allow: ['mcp__docs__fetch'] } },
    });
    const servers = { docs: repo.server({ tools: ['search'] }), down: repo.server({ exit: 3 }) };
    repo.configure(servers, 'app/.mcp.json');
    const { annotations } = await repo.run({ inputs: { 'working-directory': 'app' } });
    const marked = annotations
      .filter(({ file }) => file)
      .map(({ level, file, line }) => [level, file, repo.read(file).split('\n')[line - 1].trim()]);
    expect(marked).toEqual([
      ['error', 'app/.mcp.json', '"down": {'],
      ['error', `app/${INVENTORY}`, '"fetch",'],
      ['error', 'app/.claude/settings.json', '"mcp__docs__fetch"'],
    ]);
  });

  test('put gaps first, and leave room for the verdict', async () => {
    const repo = await repository({ [INVENTORY]: { docs: ['search', ...numbered(30)] } });
    repo.configure({ docs: repo.server({ tools: ['search'], noise: 'hello\n' }) });
    const { annotations } = await repo.run();
    expect(annotations.map(({ level }) => level)).toEqual([
      ...Array(9).fill('error'),
      'warning',
      'error',
    ]);
    expect(annotations.at(-1).message).toBe('`docs`: 30 tools are missing.');
  });
});
