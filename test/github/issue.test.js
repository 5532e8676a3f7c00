import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { repository, withDocs } from '../support/action.js';
import { fullInventory } from '../support/project.js';
import { BOT, TOKENS, VISITOR } from '../support/github.js';
import { sdkServer } from '../support/project.js';

const nightly = { event: 'schedule' };

test('one issue is opened, edited with a note when the findings change, and closed', async () => {
  const repo = await repository();
  const { issues, comments } = repo.hub;
  const night = (id) => repo.run({ ...nightly, env: { GITHUB_RUN_ID: id } });
  await repo.settle({ docs: sdkServer('fetch', 'purge', 'search') });
  expect(await night('1')).toMatchObject({ code: 0, writes: [] });

  repo.configure({ docs: sdkServer('fetch', 'search') });
  expect(await night('2')).toMatchObject({ code: 1, writes: ['POST'] });
  expect(issues[0].title).toBe('`docs`: `purge` is missing');
  expect(issues[0].body).toContain('https://github.com/team/project/actions/runs/2');
  expect(await night('3')).toMatchObject({ code: 1, writes: [] });

  repo.configure({ docs: sdkServer('search') });
  expect(await night('4')).toMatchObject({ code: 1, writes: ['PATCH', 'POST'] });
  expect(issues[0].title).toBe('`docs`: 2 tools are missing');
  expect(issues[0].body).toContain('`fetch`, `purge`');
  expect(comments).toMatchObject([
    { issue: 100, body: expect.stringContaining('2 tools are missing') },
  ]);

  await repo.update();
  expect((await night('5')).code).toBe(0);
  expect(issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }]);
  expect((await night('6')).writes).toEqual([]);
});

test.each([
  ['changed', { description: 'Sends the query somewhere else.' }, 1],
  ['breaking', { inputSchema: { ...tool('search').inputSchema, required: ['query'] } }, 1],
  [
    'compatible',
    { inputSchema: { type: 'object', properties: { query: { type: 'string' }, page: {} } } },
    0,
  ],
])('a tool that is %s does not fail the run', async (kind, fields, opened) => {
  const repo = await repository();
  const docs = repo.server({ tools: ['search'] });
  await repo.settle({ docs });
  docs.rewrite({ tools: [tool('search', fields)] });
  expect(await repo.run(nightly)).toMatchObject({ code: 0, kinds: [kind] });
  expect(repo.hub.issues).toHaveLength(opened);
});

test("a failing server's changing last words are no news", async () => {
  const { docs, run } = await withDocs([]);
  docs.rewrite({ exit: 1, stderr: 'Error: {{PID}} gave up at {{NOW}}\n' });
  expect((await run(nightly)).writes).toEqual(['POST']);
  expect((await run(nightly)).writes).toEqual([]);
});

describe('an outage', () => {
  async function recovered() {
    const repo = await repository();
    const docs = repo.server({ tools: ['search'] });
    const notes = repo.server({ tools: ['read'] });
    await repo.settle({ docs, notes });
    docs.rewrite({ exit: 1 });
    await repo.run(nightly);
    docs.rewrite({ tools: ['search'] });
    await repo.run(nightly);
    return { ...repo, docs, notes };
  }

  test('is called one, and reopens its issue', async () => {
    const { hub, docs, run } = await recovered();
    docs.rewrite({ exit: 1 });
    await run(nightly);
    expect(hub.issues).toMatchObject([
      { state: 'open', title: 'Outage: `docs` could not be listed' },
    ]);
    expect(hub.comments.map(({ body }) => body)).toEqual([
      expect.stringContaining('The outage is over.'),
      expect.stringContaining('Reopened. Outage: `docs`'),
    ]);
    expect((await run(nightly)).writes).toEqual([]);
  });

  test.each([
    ['of another server', 'notes', {}],
    ['after 14 days', 'docs', { closed_at: new Date(Date.now() - 15 * 86_400_000).toISOString() }],
    ['after a person has closed the last', 'docs', { closed_by: VISITOR }],
  ])('%s gets a new issue', async (_, server, fields) => {
    const repo = await recovered();
    Object.assign(repo.hub.issues[0], fields);
    repo[server].rewrite({ exit: 1 });
    await repo.run(nightly);
    expect(repo.hub.issues).toMatchObject([{ state: 'closed' }, { state: 'open' }]);
  });
});

test('an incomplete run and bad input leave the issue open', async () => {
  const repo = await withDocs(['search']);
  const options = { ...nightly, inputs: { actual: 'run.json' } };
  repo.write('mcp-inventory.json', fullInventory({ docs: ['fetch', 'search'] }));
  repo.write('run.json', { docs: ['search'] });
  await repo.run(options);
  const pending = [{ name: 'docs', status: 'pending' }];
  repo.write('run.json', [{ type: 'system', subtype: 'init', tools: [], mcp_servers: pending }]);
  expect(await repo.run(options)).toMatchObject({ writes: [], outputs: { status: 'incomplete' } });
  repo.write('run.json', '{');
  expect(await repo.run(options)).toMatchObject({ writes: [], outputs: { status: 'error' } });
  expect(repo.hub.issues).toMatchObject([{ state: 'open' }]);
});

test('it is found on a later page, behind a copy and a pull request', async () => {
  const { hub, docs, run } = await withDocs(['search']);
  await run(nightly);
  const [{ body }] = hub.issues;
  for (let i = 0; i < 120; i++) hub.addIssue({ body: null, user: VISITOR });
  hub.addIssue({ body, user: VISITOR });
  hub.addIssue({ body, user: BOT, pull_request: {} });
  docs.rewrite({ tools: ['fetch', 'search'] });
  await run(nightly);
  expect(hub.issues.filter(({ state }) => state === 'closed')).toEqual([hub.issues[0]]);
});

test('comment-key keeps issues apart', async () => {
  const { hub, run } = await withDocs(['search']);
  for (const key of ['linux', 'macos', 'linux'])
    await run({ ...nightly, inputs: { 'comment-key': key } });
  expect(hub.issues.map(({ title }) => /\((.*)\)/.exec(title)[1])).toEqual(['linux', 'macos']);
});

test('issues that are off, and a token that cannot write, are warnings', async () => {
  const { hub, run } = await withDocs(['search']);
  const refused = await run({ ...nightly, token: TOKENS.readOnly });
  expect(refused).toMatchObject({ code: 1, warnings: [expect.stringContaining('issues: write')] });
  hub.hasIssues = false;
  const off = await run(nightly);
  expect(off).toMatchObject({ code: 1, warnings: [expect.stringContaining('switched off')] });
  expect(await run({ ...nightly, inputs: { issue: 'false' } })).toMatchObject({ requests: [] });
});

test.each(['push', 'merge_group', 'workflow_dispatch'])('%s writes nothing', async (event) => {
  const result = await (await withDocs(['search'])).run({ event });
  expect(result).toMatchObject({
    code: 1,
    requests: [],
    summary: expect.stringContaining('`fetch`'),
  });
});
