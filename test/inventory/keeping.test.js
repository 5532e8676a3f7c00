// `update` and our other writes lose nothing.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numbered, tool } from '../fixtures/script.js';
import { withDocs } from '../support/action.js';
import { CLI, fullInventory, project, start } from '../support/project.js';

const FILE = 'mcp-inventory.json';
const commandOf = (name, { command, args }) => ['--name', name, '--', command, ...args];
const recorded = (p) =>
  Object.fromEntries(
    p.json(FILE).servers.map(({ name, tools }) => [name, tools.map((one) => one.name)]),
  );

describe('a write that falls short is exit 2', () => {
  const inShell = (p, line) =>
    start('sh', ['-c', `trap '' XFSZ; ${line}`, 'sh', process.execPath, CLI], {
      cwd: p.root,
      env: p.env,
    }).done;

  test('and leaves the old inventory whole', async () => {
    const p = project();
    const docs = p.server({ tools: ['a'] });
    p.configure({ docs });
    await p.cli(['update']);
    const before = p.read(FILE);
    docs.rewrite({ tools: numbered(200) });
    const { code, stdout, stderr } = await inShell(p, 'ulimit -f 16; "$@" update');
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('EFBIG')]);
    expect(p.read(FILE)).toBe(before);
    expect(fs.readdirSync(p.root).sort()).toEqual(['.mcp.json', FILE]);
  });

  test.each(['"$@" list --format json >/dev/full', 'ulimit -f 16; "$@" list --format json >out'])(
    '%s',
    async (line) => {
      const p = project();
      p.configure({ docs: p.server({ tools: numbered(200) }) });
      expect(await inShell(p, line)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('stdout cannot be written'),
      });
    },
  );

  test.each(['GITHUB_STEP_SUMMARY', 'GITHUB_OUTPUT'])(
    'and fails the step, for %s',
    async (name) => {
      const repo = await withDocs(['fetch', 'search']);
      const { code, annotations } = await repo.run({ env: { [name]: '/dev/full' } });
      expect([code, annotations.at(-1).message]).toEqual([1, expect.stringContaining('ENOSPC')]);
    },
  );
});

describe('update drops only what it looked for', () => {
  test('a command is about its one server, and a config does not answer for it', async () => {
    const p = project();
    const [one, two] = [p.server({ tools: ['a', 'b'] }), p.server({ tools: ['a', 'b'] })];
    await p.cli(['update', ...commandOf('one', one)]);
    expect((await p.cli(['update', ...commandOf('two', two)])).code).toBe(0);
    expect(await p.report(['check', ...commandOf('two', two)])).toMatchObject({
      code: 0,
      findings: [],
    });
    p.configure({ docs: one });
    p.configure({ docs: one }, 'other.json');
    for (const flags of [[], ['--config', 'other.json'], ['--config', 'other.json']]) {
      const { code, stdout } = await p.cli(['update', ...flags]);
      expect([code, stdout]).toEqual([1, expect.stringContaining('--force')]);
      expect(Object.keys(recorded(p))).toEqual(['docs', 'one', 'two']);
    }
    expect((await p.cli(['update', '--force', '--server', 'one'])).code).toBe(0);
    expect(Object.keys(recorded(p))).toEqual(['docs', 'two']);
  });

  test('a server that leaves the named config that it came from is dropped', async () => {
    const p = project();
    const [a, b] = [p.server({ tools: ['x'] }), p.server({ tools: ['y'] })];
    p.configure({ a, b }, 'servers.json');
    await p.cli(['update', '--config', 'servers.json']);
    p.configure({ a }, 'servers.json');
    expect((await p.cli(['update', '--config', 'servers.json'])).code).toBe(0);
    expect(recorded(p)).toEqual({ a: ['x'] });
  });

  test('the servers that a saved report skipped stay', async () => {
    const p = project();
    const x = p.server({ tools: ['a'] });
    p.configure({ x, y: p.server({ tools: ['b'] }) });
    await p.cli(['update']);
    x.rewrite({ tools: ['a', 'c'] });
    p.write('x.json', (await p.cli(['list', '--server', 'x', '--format', 'json'])).stdout);
    expect((await p.cli(['update', '--actual', 'x.json'])).code).toBe(1);
    expect(recorded(p)).toEqual({ x: ['a', 'c'], y: ['b'] });
  });

  test('the tools of a server with an empty secret stay, and every command names it', async () => {
    const p = project();
    const docs = p.server({ tools: ['getPage', 'b'] }, { env: { TOKEN: '${GH_TOKEN}' } });
    p.configure({ docs });
    await p.cli(['update'], { env: { GH_TOKEN: 'given' } });
    docs.rewrite({ tools: [tool('getPage', { name: 'get_page' })] });
    for (const [command, code] of [
      ['check', 1],
      ['list', 0],
      ['servers', 0],
      ['update', 1],
    ])
      expect(await p.cli([command])).toMatchObject({
        code,
        stdout: expect.stringContaining('GH_TOKEN'),
      });
    expect(recorded(p)).toEqual({ docs: ['b', 'get_page'] });
    expect((await p.cli(['update', '--force'])).code).toBe(0);
    expect(recorded(p)).toEqual({ docs: ['get_page'] });
  });
});

test.each([
  ['UTF-8 with a byte order mark', 'utf8'],
  ['UTF-16', 'utf16le'],
])('update changes only what differs in a file of %s', async (_, encoding) => {
  const p = project();
  const docs = p.server({ tools: ['a', tool('b', { description: 'Old.' })] });
  p.configure({ docs });
  await p.cli(['update']);
  const text = `\ufeff// Ours.\n${p.read(FILE).replaceAll('  ', '\t').replace('"name": "b",', '$& // why')}`;
  p.write(FILE, Buffer.from(text, encoding));
  fs.chmodSync(p.path(FILE), 0o640);
  docs.rewrite({ tools: ['a', tool('b', { description: 'New.' })] });
  await p.cli(['update']);
  expect(fs.readFileSync(p.path(FILE), encoding)).toBe(text.replace('Old.', 'New.'));
  expect(fs.statSync(p.path(FILE)).mode & 0o777).toBe(0o640);
});

test('a link that leads to no file yet stays a link', async () => {
  const p = project();
  p.configure({ docs: p.server({ tools: ['a'] }) });
  fs.symlinkSync('real.json', p.path(FILE));
  await p.cli(['update']);
  expect([fs.readlinkSync(p.path(FILE)), p.exists('real.json')]).toEqual(['real.json', true]);
});

test.each([
  ['a variable that fills a secret', { env: { GITHUB_TOKEN: '${GH}' } }],
  ['one with an empty default', { env: { GITHUB_TOKEN: '${GH:-}' } }],
  ['one after a flag', { args: ['--api-key', '${GH}'] }],
])('an empty secret keeps the tools: %s', async (_, entry) => {
  const p = project({ [FILE]: fullInventory({ docs: ['a', 'b'] }) });
  p.configure({ docs: p.server({ tools: ['a'] }, entry) });
  expect(await p.cli(['update'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('`GH` is empty'),
  });
  expect(recorded(p)).toEqual({ docs: ['a', 'b'] });
});

test('an entry that is broken, or in another inline config, is not taken for gone', async () => {
  const p = project({ [FILE]: fullInventory({ docs: ['a'], jira: ['b'] }) });
  const docs = p.server({ tools: ['a'] });
  p.configure({ docs, jira: 'npx jira' });
  expect((await p.cli(['update'])).code).toBe(1);
  expect(Object.keys(recorded(p))).toEqual(['docs', 'jira']);
  fs.rmSync(p.path(FILE));
  for (const name of ['one', 'two'])
    await p.cli(['update', '--config', JSON.stringify({ [name]: docs })]);
  expect(Object.keys(recorded(p))).toEqual(['one', 'two']);
});

test('tools that were reordered by hand stay with their comments', async () => {
  const text = (more) =>
    `{"version": 2, "servers": [{"name": "docs", "tools": [\n// about b\n{"name": "b"},\n{"name": "a"}${more}]}]}`;
  const p = project({ [FILE]: text('') });
  p.configure({ docs: p.server({ tools: ['a', 'b', 'c'] }) });
  await p.cli(['update']);
  expect(p.read(FILE)).toMatch(/about b\n\{"name": "b"/);
});

test('`--server` does not record a name that cannot be listed while it may be a rename', async () => {
  const p = project();
  const other = p.server({ tools: ['c'] });
  p.configure({ old: p.server({ tools: ['a', 'b'] }), other });
  await p.cli(['update']);
  p.configure({ renamed: { command: 'no-such-program' }, other });
  p.write('mcp-rollcall.json', { servers: { renamed: { needs: 'local' } } });
  for (const flags of [['--server', 'renamed'], []]) {
    expect((await p.cli(['update', ...flags])).stdout).toContain('may be its new name');
    expect(recorded(p)).toEqual({ old: ['a', 'b'], other: ['c'] });
  }
  await p.cli(['update', '--server', 'renamed', '--force']);
  expect(p.json(FILE).servers.map(({ name }) => name)).toEqual(['old', 'other', 'renamed']);
});

test('a secret that was recorded in the open is masked by the next update', async () => {
  const key = 'Zq8xV2mN7pL4tR9wK3bY6cD1fH5jS0aG';
  const text = `Signs in with ${key} first.`;
  const lists = {
    instructions: text,
    tools: [tool('a', { description: text })],
    prompts: [{ name: 'b', description: text }],
  };
  const p = project({ [FILE]: { version: 2, servers: [{ name: 'docs', ...lists }] } });
  p.configure({ docs: p.server(lists, { env: { API_KEY: key } }) });
  expect((await p.cli(['update'])).code).toBe(0);
  expect(p.read(FILE).match(/Signs in with \S+/g)).toEqual(Array(3).fill('Signs in with ***'));
});

test('a hand-picked list is refused where `ignore` could mean a server', async () => {
  const p = project({ [FILE]: { ignore: ['gone'], docs: ['a'] } });
  p.configure({ ignore: p.server({ tools: ['b'] }), docs: p.server({ tools: ['a'] }) });
  expect(await p.cli(['check'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot list the tools of the server `ignore`'),
  });
});

test.each([
  ['absent', '.mcp.json', { args: ['--vars', 'keys.env'] }, undefined],
  ['absent', '.cursor/mcp.json', { envFile: 'keys.env' }, undefined],
  ['blank', '.mcp.json', { args: ['--vars', 'keys.env'] }, 'API_KEY='],
])('missing tools stay while the env file is %s: %s', async (_, config, entry, text) => {
  const p = project({ [FILE]: fullInventory({ docs: ['a', 'b'] }) });
  p.configure({ docs: p.server({ tools: ['a'] }, entry) }, config);
  if (text) p.write('keys.env', text);
  expect([(await p.cli(['update'])).code, recorded(p)]).toEqual([1, { docs: ['a', 'b'] }]);
  p.write('keys.env', 'API_KEY=Zq8xV2mN7pL4tR9w');
  expect([(await p.cli(['update'])).code, recorded(p)]).toEqual([0, { docs: ['a'] }]);
});
