import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { FORK, INVENTORY, pullRequest, repository, WORKFLOW } from '../support/action.js';
import { sdkServer } from '../support/project.js';

const WITHHELD = { DOCS_KEY: '' };
const DEPENDABOT = 'dependabot[bot]';

/** On the base branch, `docs` has two tools and uses a secret. */
async function withSecret(script) {
  const repo = await repository();
  const docs = repo.server({ tools: ['get_page', 'search'] }, { env: { KEY: '${DOCS_KEY}' } });
  await repo.settle({ docs }, { env: { DOCS_KEY: 'k3y-0f-the-d0cs' } });
  docs.rewrite({ tools: ['get_page', 'search'], ...script });
  return { ...repo, docs };
}

function expectUnchecked(result) {
  expect(result).toMatchObject({ code: 0, kinds: ['unchecked'] });
  expect(result.outputs).toMatchObject({ status: 'incomplete', gaps: '0', proposed: '' });
  expect(result.report.servers[0].status).toBe('unchecked');
  expect(result.summary).toContain('`DOCS_KEY`');
}

describe('a server whose secret is withheld is unchecked', () => {
  const push = { repository: { default_branch: 'main' } };
  test.each([
    ['a fork', FORK],
    ['a deleted fork', { payload: pullRequest({ from: null }) }],
    ['Dependabot', { payload: pullRequest({ sender: DEPENDABOT }) }],
    ["Dependabot's push", { event: 'push', payload: push, env: { GITHUB_ACTOR: DEPENDABOT } }],
  ])('on a run from %s', async (_, options) => {
    const { run } = await withSecret({ needs: 'KEY' });
    const result = await run({ ...options, env: { ...WITHHELD, ...options.env } });
    expectUnchecked(result);
    expect(result).toMatchObject({ writes: [], warnings: [] });
  });

  test('where it only lacks tools, and rules that name them stay valid', async () => {
    const repo = await withSecret({ tools: ['search'] });
    repo.write('.claude/settings.json', { permissions: { allow: ['mcp__docs__get_page'] } });
    expectUnchecked(await repo.run({ ...FORK, env: WITHHELD }));
  });

  test('where another entry changed', async () => {
    const repo = await withSecret({ needs: 'KEY' });
    repo.configure({ docs: repo.docs, more: repo.server({ tools: ['more'] }) });
    expect((await repo.run({ ...FORK, env: WITHHELD })).outputs.status).toBe('incomplete');
  });

  test('by pass-env, for a command, unless the workflow changed', async () => {
    const repo = await repository({
      [INVENTORY]: { server: ['search'] },
      [WORKFLOW]: 'on: push\n',
    });
    const { command, args } = repo.server({ needs: 'DOCS_KEY' });
    const inputs = { command: `"${[command, ...args].join('" "')}"`, 'pass-env': 'DOCS_KEY' };
    repo.publish();
    expectUnchecked(await repo.run({ ...FORK, inputs, env: WITHHELD }));
    repo.write(WORKFLOW, 'on: pull_request\n');
    expect((await repo.run({ ...FORK, inputs, env: WITHHELD })).code).toBe(1);
  });
});

describe('it is a gap', () => {
  test.each(['pull_request', 'push', 'schedule', 'merge_group'])('on our own %s', async (event) => {
    const { run } = await withSecret({ needs: 'KEY' });
    const { code, report } = await run({ event, env: WITHHELD });
    expect([code, report.findings[0].cause]).toEqual([1, 'unset-variable']);
  });

  test('on a fork, if no variable is empty', async () => {
    const { run } = await withSecret({ exit: 1 });
    const result = await run({ ...FORK, env: { DOCS_KEY: 'given-after-all' } });
    expect(result).toMatchObject({ code: 1, kinds: ['missing-server'] });
    expect(result.warnings).toEqual([expect.stringMatching(/pull-requests: write.*forks/)]);
  });

  test('on a fork, if the entry differs from the base', async () => {
    const repo = await withSecret({ needs: 'KEY' });
    repo.configure({ docs: { ...repo.docs, args: [...repo.docs.args, '--new'] } });
    expect(await repo.run({ ...FORK, env: WITHHELD })).toMatchObject({ code: 1 });
  });

  test.each([
    ['renamed', [tool('get_page', { name: 'getPage' }), 'search']],
    ['merged', [tool('docs', { description: 'Replaces `get_page` and `search`.' })]],
    ['unusable', [tool('get_page', { inputSchema: { type: 'string' } }), 'search']],
  ])('on a fork, if a tool is %s', async (kind, tools) => {
    const { run } = await withSecret({ tools });
    const { code, kinds } = await run({ ...FORK, env: WITHHELD });
    expect([code, kinds[0]]).toEqual([1, kind]);
  });
});

describe('a job matrix', () => {
  /** Lists each server in a job of its own, and lays the reports out as their download would. */
  async function shards(repo, names, options = {}) {
    const codes = [];
    for (const servers of names) {
      const job = await repo.run({ ...options, inputs: { mode: 'list', servers } });
      expect(job.writes).toEqual([]);
      repo.write(`${repo.outside}/lists/${servers}/report.json`, repo.read(job.outputs.report));
      codes.push(job.code);
    }
    return { codes, inputs: { actual: `${repo.outside}/lists` } };
  }

  test('ends in one comment, and proposes what update would write', async () => {
    const repo = await repository();
    await repo.settle({ docs: sdkServer('get_docs=docs'), notes: sdkServer('read', 'write') });
    repo.configure({ docs: sdkServer('query_docs=docs'), notes: sdkServer('read') });
    const { codes, inputs } = await shards(repo, ['docs', 'notes']);
    const last = await repo.run({ inputs });
    expect(codes).toEqual([0, 0]);
    expect(last).toMatchObject({ code: 1, kinds: ['missing', 'renamed'], writes: ['POST'] });
    expect(repo.hub.comments[0].body).toContain('proposed inventory');
    await repo.update();
    expect(repo.read(last.outputs.proposed)).toBe(repo.read(INVENTORY));
  });

  test('is red if a shard is lost', async () => {
    const repo = await repository();
    await repo.settle({
      docs: repo.server({ tools: ['a'] }),
      notes: repo.server({ tools: ['b'] }),
    });
    const { inputs } = await shards(repo, ['docs']);
    expect(await repo.run({ inputs })).toMatchObject({ code: 1, kinds: ['missing-server'] });
  });

  test.each([
    ['fails', { needs: 'KEY' }],
    ['lacks tools', { tools: ['search'] }],
  ])('is incomplete on a fork, and only there, if a server %s', async (_, script) => {
    const repo = await withSecret(script);
    const { codes, inputs } = await shards(repo, ['docs'], { ...FORK, env: WITHHELD });
    expect(codes).toEqual([0]);
    expectUnchecked(await repo.run({ ...FORK, inputs }));
    expect((await repo.run({ inputs })).code).toBe(1);
  });
});
