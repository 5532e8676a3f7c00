import { describe, expect, test } from 'vitest';
import { INVENTORY, withDocs } from '../support/action.js';
import { TOKENS } from '../support/github.js';

const AT_ONCE = { 'retry-after': '0' };

describe('nothing is posted twice', () => {
  test.each([
    ['a 502 before the write', {}],
    ['a 502 after the write', { afterWrite: true }],
    ['an answer that breaks off', { cut: true }],
  ])('after %s', async (_, fault) => {
    const { hub, run } = await withDocs(['search']);
    hub.fail(/^POST/, fault);
    expect(await run()).toMatchObject({ code: 1, warnings: [] });
    expect(hub.comments).toHaveLength(1);
  });

  test.each([
    ['the list of comments breaks off', /GET.*comments/, { cut: true }],
    ['asking who we are fails', /user/, { status: 503 }],
    ['asking who we are is limited', /user/, { status: 403, headers: AT_ONCE }],
  ])('if %s', async (_, pattern, fault) => {
    const { hub, run } = await withDocs(['search']);
    await run({ token: TOKENS.personal });
    hub.fail(pattern, fault);
    expect(await run({ token: TOKENS.personal })).toMatchObject({ writes: [], warnings: [] });
  });

  test('nor an issue or its note', async () => {
    const { hub, docs, run } = await withDocs(['search']);
    for (const pattern of [/POST.*issues$/, /PATCH/, /POST.*comments$/])
      hub.fail(pattern, { afterWrite: true, headers: AT_ONCE });
    await run({ event: 'schedule' });
    docs.rewrite({ tools: ['fetch'] });
    expect((await run({ event: 'schedule' })).warnings).toEqual([]);
    expect([hub.issues.length, hub.comments.length]).toEqual([1, 1]);
  });
});

describe('rate limits', () => {
  test.each([
    ['403 with Retry-After', { status: 403, seconds: 2 }],
    ['429 with Retry-After', { status: 429, seconds: 2 }],
    ['403 with a reset time', { status: 403, seconds: 1, primary: true }],
  ])('a %s is waited out', async (_, limit) => {
    const { hub, run } = await withDocs(['search']);
    hub.limit(/^POST/, limit);
    const { requests, warnings } = await run();
    const posts = requests.filter(({ line }) => line.startsWith('POST'));
    expect([posts.map(({ status }) => status), warnings]).toEqual([[limit.status, 201], []]);
  });

  test('one that lasts an hour is not, and is not taken for a permission', async () => {
    const { hub, run } = await withDocs(['search']);
    hub.limit(/./, { seconds: 3600, primary: true });
    const { code, warnings, summary } = await run();
    expect([code, warnings]).toEqual([1, [expect.stringContaining('rate limit')]]);
    expect(warnings[0] + summary).not.toMatch(/: (read|write)/);
  });
});

test('a base file that breaks off is read again, and not taken as absent', async () => {
  const repo = await withDocs(['search']);
  repo.write(INVENTORY, { docs: ['search'] });
  repo.hub.fail(/contents.*inventory/, { cut: true });
  expect((await repo.run()).report.accepted).toHaveLength(1);
});

describe('trouble changes neither the verdict nor the summary', () => {
  test.each([
    ['a read-only token', TOKENS.readOnly, '`pull-requests: write`'],
    ['a token that cannot see the repository', TOKENS.outsider, '`pull-requests: write`'],
    ['a revoked token', 'ghp_revoked', '`github-token` is not valid'],
    ['no token', '', '`github-token` is empty'],
  ])('%s', async (_, token, said) => {
    const repo = await withDocs(['search']);
    const red = await repo.run({ token });
    expect(red).toMatchObject({ code: 1, stderr: '', warnings: [expect.stringContaining(said)] });
    expect(red.summary).toContain('`fetch` is missing');
    repo.write(INVENTORY, { docs: ['search'] });
    expect(await repo.run({ token })).toMatchObject({ code: 0, outputs: { status: 'ok' } });
  });

  test.each([
    [500, 4],
    [422, 1],
    [410, 1],
  ])('a lasting %i is tried %i times', async (status, tries) => {
    const { hub, run } = await withDocs(['search']);
    hub.fail(/^POST/, { status, message: 'Not now', times: Infinity, headers: AT_ONCE });
    const result = await run();
    expect(result).toMatchObject({ code: 1, warnings: [expect.stringContaining('Not now')] });
    expect(result.writes).toHaveLength(tries);
    expect(result.summary).toContain('`fetch` is missing');
  });

  test('an error that repeats the token does not pass it on', async () => {
    const { hub, run, read } = await withDocs(['search']);
    hub.fail(/contents/, { status: 400, message: `Bad header: token ${TOKENS.workflow}` });
    const { stdout, summary, outputs } = await run();
    expect(summary).toContain('Bad header');
    for (const text of [stdout, summary, read(outputs.report), hub.comments[0].body])
      expect(text).not.toContain(TOKENS.workflow);
  });
});
