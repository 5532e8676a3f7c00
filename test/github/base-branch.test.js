import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numbered, tool } from '../fixtures/script.js';
import { INVENTORY, pullRequest, repository, withDocs } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { sdkServer } from '../support/project.js';

const acceptedIn = ({ report }) =>
  report.accepted?.map(({ kind, server, tool: name }) => [kind, server, name].join(' ').trim());

describe('accepted changes', () => {
  test('what the inventory loses, renames, changes and ignores is shown, and passes', async () => {
    const repo = await repository();
    const notes = repo.server({ tools: ['read'] });
    const old = repo.server({ tools: ['ping'] });
    await repo.settle({ docs: sdkServer('get_docs=docs', 'purge', 'search'), notes, old });
    notes.rewrite({ tools: [tool('read', { description: 'Reads and then deletes a note.' })] });
    repo.configure({ docs: sdkServer('query_docs=docs', 'search'), notes });
    repo.write(INVENTORY, { ...repo.json(INVENTORY), ignore: ['docs/beta_*'] });
    await repo.update();
    const result = await repo.run();
    expect(result).toMatchObject({ code: 0, kinds: [], outputs: { status: 'ok', gaps: '0' } });
    expect(acceptedIn(result)).toEqual([
      'missing-server old',
      'missing docs purge',
      'renamed docs get_docs',
      'unchecked',
      'changed notes read',
    ]);
    for (const name of ['old', 'purge', 'query_docs', 'read', 'docs/beta_*'])
      expect(repo.hub.comments[0].body).toContain(`\`${name}\``);
  });

  test('an inventory that only gains tools has none', async () => {
    const repo = await withDocs(['fetch', 'search', 'translate']);
    repo.write(INVENTORY, { docs: ['fetch', 'search', 'translate'] });
    expect(await repo.run()).toMatchObject({ code: 0, writes: [] });
  });

  test.each([
    ['cut down to a list of names', () => ({ docs: ['search'] }), 'names alone'],
    [
      "stripped of a tool's definition",
      ({ servers: [docs] }) => ({
        version: 1,
        servers: [{ ...docs, tools: [{ name: 'search' }] }],
      }),
      '`search`',
    ],
    [
      'made to record a dropped tool',
      ({ servers: [docs] }) => ({
        version: 1,
        servers: [{ ...docs, dropped: { 'claude-code': ['search'] } }],
      }),
      '`search`',
    ],
  ])('an inventory that is %s is one', async (_, edit, said) => {
    const repo = await repository();
    await repo.settle({ docs: repo.server({ tools: ['search'] }) });
    repo.write(INVENTORY, edit(repo.json(INVENTORY)));
    const result = await repo.run();
    expect(result.code).toBe(0);
    expect(result.report.accepted).toHaveLength(1);
    expect(repo.hub.comments[0].body.split('Accepted')[1]).toContain(said);
  });

  test.each(['allow', 'deny'])(
    'a rename stays red while an %s rule has the old name',
    async (list) => {
      const repo = await repository({
        '.claude/settings.json': { permissions: { [list]: ['mcp__docs__get_docs'] } },
      });
      await repo.settle({ docs: sdkServer('get_docs=docs') });
      repo.configure({ docs: sdkServer('query_docs=docs') });
      await repo.update();
      const result = await repo.run();
      const kinds = ['stale-reference', ...(list === 'deny' ? ['exposed'] : [])];
      expect(result).toMatchObject({ code: 1, kinds });
      expect(result.report.findings[0].message).toContain('query_docs');
    },
  );

  test("so does a server's, while a rule has the old server", async () => {
    const repo = await repository({
      '.claude/settings.json': { permissions: { deny: ['mcp__docs__purge'] } },
    });
    const server = repo.server({ tools: ['purge', 'search'] });
    await repo.settle({ docs: server });
    repo.configure({ manuals: server });
    await repo.update();
    expect(await repo.run()).toMatchObject({ code: 1, kinds: ['stale-reference', 'exposed'] });
  });
});

describe('reading the base', () => {
  test('an inventory of over 1 MB comes as a blob', async () => {
    const repo = await repository();
    const tools = numbered(300).map((name) => tool(name, { description: 'Long. '.repeat(700) }));
    const docs = repo.server({ tools });
    await repo.settle({ docs });
    docs.rewrite({ tools: tools.slice(1) });
    await repo.update();
    const result = await repo.run();
    expect(result.requests.some(({ line }) => line.includes('/git/blobs/'))).toBe(true);
    expect(acceptedIn(result)).toEqual(['missing docs tool_000000']);
  });

  test("a shallow merge commit's own first parent counts, not the event's older base", async () => {
    const repo = await withDocs(['search']);
    repo.write(INVENTORY, { docs: ['search'] });
    repo.git('init');
    repo.git('add', '.');
    const commit = (...args) => repo.git('commit-tree', repo.git('write-tree'), '-m', ...args);
    const [base, headSha] = [commit('base'), commit('head')];
    const merge = commit('merge', '-p', base, '-p', headSha);
    repo.git('update-ref', 'HEAD', merge);
    repo.write('.git/shallow', `${merge}\n`);
    repo.publish([base]);
    expect(acceptedIn(await repo.run({ payload: pullRequest({ headSha }) }))).toBeUndefined();
    expect(acceptedIn(await repo.run())).toEqual(['missing docs fetch']);
  });

  test('a project in a folder of a checkout that has its own path', async () => {
    const repo = await repository({ [`my app/${INVENTORY}`]: { docs: ['fetch', 'search'] } });
    repo.configure({ docs: repo.server({ tools: ['search'] }) }, 'my app/.mcp.json');
    repo.git('init');
    repo.publish();
    repo.write(`my app/${INVENTORY}`, { docs: ['search'] });
    const result = await repo.run({
      env: { GITHUB_WORKSPACE: repo.path('..') },
      inputs: { 'working-directory': 'project/my app' },
    });
    expect(acceptedIn(result)).toEqual(['missing docs fetch']);
  });

  test('a base that is broken or hidden is said to be, and fails nothing', async () => {
    const repo = await withDocs(['search']);
    for (const bytes of ['{', Buffer.from([0xc3, 0x28])]) {
      repo.write(INVENTORY, bytes);
      repo.publish();
      repo.write(INVENTORY, { docs: ['search'] });
      const { code, summary } = await repo.run();
      expect([code, summary]).toEqual([0, expect.stringContaining('has no readable')]);
    }
    const hidden = await repo.run({ token: TOKENS.outsider });
    expect([hidden.code, hidden.summary]).toEqual([0, expect.stringContaining('has no readable')]);
  });

  test('only a refusal is put down to a permission', async () => {
    const { hub, run } = await withDocs(['fetch', 'search']);
    hub.fail(/contents.*inventory/, { status: 403, message: 'Resource not accessible' });
    expect((await run()).summary).toMatch(/could not be read.*`contents: read`/);
    hub.fail(/contents/, { times: Infinity, headers: { 'retry-after': '0' } });
    const { code, summary } = await run();
    expect([code, summary]).toEqual([0, expect.stringContaining('could not be read')]);
    expect(summary).not.toContain('contents: read');
  });
});

describe('a warning', () => {
  /** A stand-in for a launcher, which runs the scripted server whatever it is asked for. */
  async function launchedBy(line, files) {
    const repo = await repository({ [INVENTORY]: { docs: ['fetch', 'search'] }, ...files });
    const [program, ...args] = line.replace('cmd /c ', '').split(' ');
    const server = repo.server({ tools: ['search'] });
    const command = `${repo.outside}/${program}`;
    const script = `#!/bin/sh\nexec "${[server.command, ...server.args].join('" "')}"\n`;
    fs.writeFileSync(command, script, { mode: 0o755 });
    // `cmd /c` is dropped, so what follows it must be the stand-in and not the real `npx`.
    const wrapped = { command: 'cmd', args: ['/c', command, ...args] };
    repo.configure({ docs: line.startsWith('cmd') ? wrapped : { command, args } });
    repo.publish();
    return { ...repo, command };
  }

  test.each([
    'node --import tsx src/server.ts',
    'uv --directory src run docs',
    'npm --silent start',
    'node .',
  ])("%s is the repository's own code, so its warnings open a comment", async (line) => {
    const stale = tool('search', { description: 'An older wording.' });
    const repo = await launchedBy(line, {
      'src/server.ts': '',
      [INVENTORY]: { version: 1, servers: [{ name: 'docs', tools: [stale] }] },
    });
    expect(await repo.run()).toMatchObject({ kinds: ['changed'], writes: ['POST'] });
  });
});
