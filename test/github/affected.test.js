import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { INVENTORY, repository, WORKFLOW } from '../support/action.js';

const inputs = { 'only-affected': 'true' };

/** `docs` runs through a stand-in for `npx`, as the release that `release` gives. */
async function withPackage(files) {
  const repo = await repository({
    [WORKFLOW]: 'on: pull_request\n',
    'docs.conf': '',
    'data/a.txt': '',
    ...files,
  });
  const server = repo.server({ tools: ['get_page', 'search'] });
  const command = `${repo.outside}/npx`;
  fs.writeFileSync(command, `#!/bin/sh\nexec "${[server.command, ...server.args].join('" "')}"\n`, {
    mode: 0o755,
  });
  // The folder in which npx keeps the package `docs-mcp`.
  const release = (version) =>
    repo.write(`${repo.home}/.npm/_npx/${HASH}/node_modules/docs-mcp/package.json`, {
      name: 'docs-mcp',
      version,
    });
  release('1.0.0');
  const docs = {
    command,
    args: ['-y', 'docs-mcp', '--config=docs.conf', 'data'],
    env: { KEY: '${DOCS_TOKEN}' },
  };
  await repo.settle({ docs }, { env: { DOCS_TOKEN: 'given' } });
  server.rewrite({ tools: [tool('get_page', { name: 'getPage' }), 'search'] });
  release('2.0.0');
  return { ...repo, docs, server };
}

const HASH = process
  .getBuiltinModule('node:crypto')
  .createHash('sha512')
  .update('docs-mcp')
  .digest('hex')
  .slice(0, 16);

describe('only-affected', () => {
  test.each([
    ['pull_request', undefined],
    ['merge_group', { merge_group: { base_sha: 'main' } }],
  ])('an unrelated %s starts nothing, needs no secret, and passes', async (event, payload) => {
    const repo = await withPackage();
    repo.write('data/a.txt', 'Edited.');
    const result = await repo.run({ event, payload, inputs });
    expect(result).toMatchObject({
      code: 0,
      kinds: [],
      writes: [],
      outputs: { status: 'ok', proposed: '' },
    });
    expect([result.report.servers[0].status, repo.server.starts().length]).toEqual(['skipped', 1]);
    expect(result.summary).toContain('1 server is not affected');
  });

  test.each([
    ['its entry', (repo) => repo.configure({ docs: { ...repo.docs, env: {} } })],
    ['the settings', (repo) => repo.write('mcp-rollcall.json', {})],
    [
      'its inventory entry',
      (repo) => repo.write(INVENTORY, repo.read(INVENTORY).replace('Does what', 'Does')),
    ],
    ['the workflow', (repo) => repo.write(WORKFLOW, 'on: push\n')],
    ['.npmrc', (repo) => repo.write('.npmrc', 'tag=next\n')],
    ['a file that it names', (repo) => repo.write('docs.conf', 'read-only')],
    ['deleting that file', (repo) => fs.rmSync(repo.path('docs.conf'))],
    [
      'a new dependency on it',
      (repo) => repo.write('package.json', { devDependencies: { 'docs-mcp': '2' } }),
    ],
    [
      'a base that cannot be read',
      (repo) => repo.hub.fail(/contents/, { status: 403, times: Infinity }),
    ],
  ])('a server is affected by %s', async (_, edit) => {
    const repo = await withPackage();
    edit(repo);
    expect((await repo.run({ inputs })).kinds).toContain('renamed');
  });

  test('the recorded list still answers for a new deny rule, and a schedule starts everything', async () => {
    const repo = await withPackage();
    expect((await repo.run({ event: 'schedule', inputs })).kinds).toContain('renamed');
    repo.write('.claude/settings.json', { permissions: { deny: ['mcp__docs__search'] } });
    expect((await repo.run({ inputs })).report.findings).toMatchObject([
      { rule: 'missing/filtered' },
    ]);
  });
});

describe('without it', () => {
  test('the comment gives both releases, the pin and the input', async () => {
    const repo = await withPackage();
    const { report } = await repo.run();
    expect(report.servers[0].release).toEqual({ name: 'docs-mcp', version: '2.0.0' });
    expect(repo.hub.comments[0].body).toMatch(
      /`1.0.0` → `2.0.0`.*Pin it to `docs-mcp@1.0.0`[^]*only-affected/,
    );
  });

  test('a new release with the same tools leaves the inventory alone', async () => {
    const repo = await withPackage();
    repo.server.rewrite({ tools: ['get_page', 'search'] });
    expect((await repo.report(['update'])).changed).toBe(false);
  });

  test('an outage is not told to pin', async () => {
    const repo = await withPackage();
    fs.rmSync(`${repo.home}/.npm`, { recursive: true });
    repo.server.rewrite({ exit: 1 });
    const { summary } = await repo.run({ env: { DOCS_TOKEN: 'given' } });
    expect([summary.includes('did not cause it'), summary.includes('Pin')]).toEqual([true, false]);
  });
});
