import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numbered, tool } from '../fixtures/script.js';
import { blocksOf, INVENTORY, repository, withDocs, WORKFLOW } from '../support/action.js';
import {
  fullInventory,
  sdkProgram,
  REPOSITORY,
  SDK_SERVER,
  sdkServer,
  start,
} from '../support/project.js';

describe('the proposed inventory', () => {
  test('with none committed the step fails, and proposes what update writes', async () => {
    const repo = await repository();
    repo.configure({ docs: sdkServer('search') });
    const { code, outputs, summary } = await repo.run();
    expect([code, outputs.status, repo.exists(INVENTORY)]).toEqual([1, 'error', false]);
    expect(outputs.proposed.startsWith(repo.outside)).toBe(true);
    await repo.update();
    expect(repo.read(outputs.proposed)).toBe(repo.read(INVENTORY));
    expect(blocksOf(summary, 'json')).toEqual([repo.read(INVENTORY)]);
    expect((await repo.run()).outputs).toMatchObject({ status: 'ok', proposed: '' });
  });

  test('with no server either, the step says that too', async () => {
    const { summary } = await (await repository()).run();
    expect(summary).toMatch(/There is no inventory.*No MCP server is configured/);
  });

  test.each([
    ['as update wrote it', '.', (text) => text],
    ['in a folder with an odd name', 'my äpp', (text) => text],
    ['with no last line break', '.', (text) => text.trimEnd()],
    ['with CRLF', '.', (text) => text.replaceAll('\n', '\r\n')],
  ])('the summary turns a file %s into it', async (_, folder, edit) => {
    const repo = await repository();
    const file = `${folder}/${INVENTORY}`;
    const docs = repo.server({ tools: ['fetch', 'search'] });
    repo.configure({ docs }, `${folder}/.mcp.json`);
    repo.git('init');
    await repo.update(['--cwd', folder]);
    repo.write(file, edit(repo.read(file)));
    docs.rewrite({
      tools: [tool('search', { description: 'Has ```\nfences\u202e and ünïcode.' })],
    });
    const { summary, outputs } = await repo.run({ inputs: { 'working-directory': folder } });
    const patch = blocksOf(summary, 'diff').find((text) => text.startsWith('--- '));
    expect(patch === undefined).toBe(repo.read(file).includes('\r'));
    if (patch) {
      repo.write('proposed.patch', patch);
      repo.git('apply', 'proposed.patch');
    } else repo.write(file, blocksOf(summary, 'json')[0]);
    expect(repo.read(file)).toBe(repo.read(outputs.proposed).replaceAll('\r', ''));
  });

  test('one that is too long for the summary is still an output', async () => {
    const repo = await repository();
    const tools = numbered(300).map((name) => tool(name, { description: 'Long. '.repeat(700) }));
    repo.configure({ docs: repo.server({ tools }) });
    const { summary, outputs } = await repo.run();
    expect(summary).toContain('too long to show');
    expect(repo.json(outputs.proposed).servers[0].tools).toHaveLength(300);
  });
});

describe('the update hint', () => {
  const commandIn = (text) =>
    blocksOf(text, 'sh')[0]?.trim() ?? /[Rr]un `((?:npx|node) [^`]+)`/.exec(text)?.[1];
  const shell = (repo, command) =>
    start('sh', ['-c', command], { cwd: repo.root, env: repo.env }).done;

  function copyAction(folder) {
    for (const file of ['dist', 'package.json'])
      fs.cpSync(`${REPOSITORY}/${file}`, `${folder}/${file}`, { recursive: true });
  }

  /** Options for a copy of the action that is kept in the repository. */
  function vendored(repo) {
    copyAction(repo.path('vendor'));
    return { action: repo.path('vendor/dist/action.js'), env: { GITHUB_ACTION_REPOSITORY: '' } };
  }

  test('names the same version of the action, for npx', async () => {
    const repo = await repository({
      [INVENTORY]: { version: 1, servers: [{ name: 'server', tools: [tool('old')] }] },
    });
    const inputs = { command: `node "${SDK_SERVER}" search` };
    repo.write(WORKFLOW, `command: ${inputs.command}\n`);
    expect(commandIn((await repo.run({ inputs })).summary)).toMatch(
      /^npx --allow-git=root '?github:tools\/mcp-rollcall#v1'? update /,
    );
  });

  test.each([
    [
      'a config',
      (root) => ({ config: `${root}/my app/ci.json`, servers: 'docs', clients: 'codex' }),
    ],
    ['a command', (root) => ({ command: `node "${root}/my app/server.mjs"`, name: 'docs' })],
  ])("repeats the step's inputs for %s, with no path of the runner", async (_, inputsFor) => {
    const repo = await repository();
    const docs = repo.server({ tools: ['search'] });
    const [server, script] = docs.args.map((file) => JSON.stringify(file));
    repo.write('my app/server.mjs', `process.argv[2] = ${script}; await import(${server});`);
    repo.configure({ docs, down: repo.server({ exit: 1 }) }, 'my app/ci.json');
    const inputs = {
      'working-directory': 'my app',
      inventory: 'a b.json',
      ...inputsFor(repo.root),
    };
    const options = { ...vendored(repo), inputs };
    const command = commandIn((await repo.run(options)).summary);
    expect(command).not.toContain(repo.root);
    expect(await shell(repo, command)).toMatchObject({ code: 0 });
    expect(await repo.run(options)).toMatchObject({ code: 0, outputs: { proposed: '' } });
  });

  test.each([
    ['--login swordfish', '--login ${{ secrets.LOGIN }}'],
    ['-phunter2', '-p${{ secrets.LOGIN }}'],
    ['swordfish', '${{ steps.vault.outputs.swordfish_id }}'],
  ])('is not given for the argument %s, which no committed file has', async (given, written) => {
    const repo = await repository({
      [INVENTORY]: fullInventory({ server: ['old'] }),
      [WORKFLOW]: `with:\n  command: node s.cjs ${written}\n`,
      's.cjs': sdkProgram('search'),
    });
    const { summary } = await repo.run({ inputs: { command: `node s.cjs ${given}` } });
    expect(summary + repo.hub.comments[0].body).not.toMatch(/swordfish|hunter2/);
    expect(summary).toContain('the proposed inventory');
  });

  test.each(['', '{"docs": 1}'])('is given for the broken inventory %j too', async (text) => {
    const repo = await withDocs(['search']);
    repo.write(INVENTORY, text);
    const { summary } = await repo.run(vendored(repo));
    expect(summary).toContain('delete it and run `node vendor/dist/cli.js update');
  });

  test('points at the summary where no command would work elsewhere', async () => {
    const repo = await repository();
    repo.configure({ docs: repo.server({ tools: ['search'] }) }, `${repo.outside}/made.json`);
    for (const config of [`${repo.outside}/made.json`, repo.read(`${repo.outside}/made.json`)]) {
      const { summary } = await repo.run({ inputs: { config } });
      expect(commandIn(summary)).toBeUndefined();
      expect(summary).toContain('Take the proposed inventory');
    }
  });

  test('does not promise that update takes a name out of a hand-picked list', async () => {
    const { summary, outputs } = await (await withDocs(['search'])).run();
    expect(outputs.proposed).toBe('');
    expect(summary).toContain('by hand');
    expect(summary).not.toMatch(/proposed|npx/);
  });
});
