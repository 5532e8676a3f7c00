// What a newcomer is told, through the real command.
import { describe, expect, test } from 'vitest';
import { scene } from '../causes/scene.js';
import { processIo } from '../../src/options/process-io.ts';
import { resolveSettings } from '../../src/options/resolve.ts';
import { updateFlags } from '../../src/options/update-flags.ts';
import { tool } from '../fixtures/script.js';
import { fullInventory, project } from '../support/project.js';

const FILE = 'mcp-inventory.json';
const verdictOf = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

function commit(p) {
  p.git('init', '-b', 'main');
  p.git('add', '.');
  p.git('commit', '-m', 'Record');
}

describe('a hand-picked list', () => {
  const checked = (inventory, offered) =>
    project({ [FILE]: inventory, 'saved.json': { docs: offered } }).cli([
      'check',
      '--actual',
      'saved.json',
    ]);

  test.each([
    ['mcp__docs__x', 'x'],
    ['mcp__docs__query-docs', 'query-docs'],
    ['mcp__docs__gone', 'gone'],
    ['mcp__plugin_kit_docs__x', 'x'],
    ['docs/x', 'x'],
    ['mcp_docs_x', 'x'],
  ])('with %s is told to write %s', async (name, bare) => {
    const { code, stdout } = await checked({ docs: [name] }, ['x', 'query-docs']);
    expect(code).toBe(1);
    expect(stdout).toContain(
      `without a client's prefix. Write \`${bare}\` in place of \`${name}\`.`,
    );
    expect(stdout).not.toContain('by hand');
  });

  test.each([
    ["a tool's own name", { docs: ['docs_x'] }, ['x']],
    ["a gateway's name", { docs: ['mcp__wiki__gone'] }, ['mcp__wiki__x']],
    ['a recorded name', fullInventory({ docs: ['mcp__docs__x'] }), ['y']],
  ])('does not take %s for a prefixed one', async (_, inventory, offered) => {
    const { code, stdout } = await checked(inventory, offered);
    expect([code, stdout.includes("client's prefix")]).toEqual([1, false]);
  });

  test('says that it needs no server that it leaves out, and how to skip those', async () => {
    const p = project({ [FILE]: { docs: ['a'] } });
    const [absent, broken] = [{ command: 'no-such-launcher' }, p.server({ exit: 1 })];
    p.configure({ docs: p.server({ tools: ['a'] }), absent, broken });
    const { code, stdout } = await p.cli(['check']);
    expect([code, stdout.includes('ignore')]).toEqual([0, false]);
    expect(stdout).toMatch(/names no tool of `absent`, `broken`, so .* `--server`/);
    expect(verdictOf(await p.cli(['check', '--server', 'docs']))).toBe('✓ No MCP tool is missing');
  });

  test('shows a server that was still starting as pending, and keeps its status', async () => {
    const servers = ['docs', 'other'].map((name) => ({ name, status: 'pending' }));
    const init = { type: 'system', subtype: 'init', tools: [], mcp_servers: servers };
    const p = project({ [FILE]: { docs: ['a', 'b'] }, 'run.jsonl': `${JSON.stringify(init)}\n` });
    const args = ['check', '--actual', 'run.jsonl'];
    expect((await p.cli(args)).stdout).toMatch(
      /docs: all 2 tools\n[^]*docs +claude-code +pending\n +other +claude-code +pending/,
    );
    expect((await p.report(args)).servers).toMatchObject([
      { status: 'failed', pending: true },
      { status: 'unchecked', pending: true },
    ]);
  });
});

const strict = tool('get_user', { inputSchema: { type: 'object', required: ['id'] } });

test.each([
  [[tool('get-user')], [], '✗ `full` and `readonly`: `get_user` is renamed to `get-user`'],
  [[], [], '✗ `full` and `readonly`: `get_user` is missing'],
  [
    [strict],
    ['--fail-on', 'breaking'],
    '✗ `full` and `readonly`: `get_user` now requires `id` (not recorded)',
  ],
  [[strict], [], '! `full` and `readonly`: `get_user` now requires `id`'],
])('one change in two variants counts once (%#)', async (now, flags, verdict) => {
  const variants = (tools) => ({
    full: { tools: [...tools, tool('read'), tool('write')] },
    readonly: { tools: [...tools, tool('read')] },
  });
  const p = project({ 'a.json': variants([tool('get_user')]), 'b.json': variants(now) });
  expect(
    verdictOf(await p.cli(['compare', 'a.json', 'b.json', '--format', 'text', ...flags])),
  ).toBe(verdict);
});

describe('--against names the ref, and no pull request', () => {
  test('where changes are accepted', async () => {
    const p = project();
    const docs = p.server({ tools: ['get_user'] });
    p.configure({ full: docs, readonly: docs });
    await p.cli(['update']);
    commit(p);
    docs.rewrite({ tools: ['get-user'] });
    await p.cli(['update']);
    expect(verdictOf(await p.cli(['check', '--against', 'main']))).toBe(
      '! `full` and `readonly`: `get_user` is renamed to `get-user` (accepted since `main`)',
    );
  });

  test('where the gap comes from upstream', async () => {
    const p = await scene('npx -y docs');
    p.release('search');
    const args = ['check', '--against', 'main'];
    for (const { stdout } of await Promise.all([p.cli(args), p.report(args)])) {
      expect(stdout).toContain('Your change since `main` did not cause it');
      expect(stdout).not.toMatch(/pull request|base branch/);
    }
  });
});

test('with no inventory, check suggests init too, but not where init would leave the file', async () => {
  expect((await project().cli(['check'])).stderr).toMatch(/Run `update`.*run `init` instead/);
  expect((await project({ [FILE]: { docs: [] } }).cli(['check'])).stderr).toMatch(
    /Run `update`, and commit the file\.\n$/,
  );
});

test("the command to update has this run's flags, unless they may hold a secret", async () => {
  const p = project({ 'app/tools.json': fullInventory({ docs: ['a', 'b'] }) });
  const servers = { docs: p.server({ tools: ['a'] }) };
  p.configure(servers, 'app/servers.json');
  const check = async (config) =>
    (await p.cli(['check', '--cwd', 'app', '--inventory', 'tools.json', '--config', config]))
      .stdout;
  expect(await check(JSON.stringify({ mcpServers: servers }))).toContain(
    '`mcp-rollcall update` with the same flags',
  );
  const [, command] = /run `mcp-rollcall (.*?)`/.exec(await check('servers.json'));
  await p.cli(command.split(' '));
  expect(await check('servers.json')).toContain('✓ No MCP tool is missing');
});

test.each([
  [
    ['init', '--help'],
    /^Usage: mcp-rollcall init [^]*--action/,
    /Commands:|--format|--header|inline/,
  ],
  [['help', 'update'], /^Usage: mcp-rollcall update [^]*-- COMMAND[^]*--force/, /--action/],
  [['compare', '-h'], /^Usage: mcp-rollcall compare .*EXPECTED ACTUAL/, /--config|--timeout/],
  [['list', '--help'], /--format.*sarif/, /changelog|--against/],
  [['login', '--help'], /--timeout.*default: 300/, /--inventory/],
])('%j shows only what that command takes', async (args, shown, absent) => {
  const { code, stdout } = await project().cli(args);
  expect([code, stdout]).toEqual([0, expect.stringMatching(shown)]);
  expect(stdout).not.toMatch(absent);
});

test('a plain list of tools, which no config need have, is updated with the same flags', async () => {
  const tools = [{ name: 'a', inputSchema: { type: 'object' } }];
  const p = project({ [FILE]: fullInventory({ docs: ['a', 'b'] }), 'docs.json': { tools } });
  const { stdout } = await p.cli(['check', '--actual', 'docs.json']);
  expect(stdout).toContain('`mcp-rollcall update` with the same flags');
  await p.cli(['update', '--actual', 'docs.json']);
  expect((await p.cli(['check', '--actual', 'docs.json'])).code).toBe(0);
});

test("the terminal never repeats a server's arguments", async () => {
  const p = project({ [FILE]: fullInventory({ server: ['a', 'b'] }) });
  const { command, args } = p.server({ tools: ['a'] });
  const { stdout } = await p.cli(['check', '--', command, ...args, '--login', 'swordfish']);
  expect(stdout).toContain('`mcp-rollcall update` with the same flags');
  expect(stdout).not.toContain('swordfish');
});

test.each([
  [{ command: ['npx', '-y', '@acme/docs@1.2.3', 'docs@latest'] }, true],
  [{ url: 'https://example.com/v1/mcp' }, true],
  [{ command: ['docs', '--login', 'admin@Tr0ub4dor.3'] }, false],
  [{ command: ['docs', '--login', 'hunter2'] }, false],
  [{ command: ['docs', '-p', 'swordfish'] }, false],
  [{ url: 'https://example.com/k3x9q7zt/a8f2m4pw' }, false],
])('whether a comment may repeat %j', (options, isShown) => {
  const { root: cwd } = project({
    '.github/workflows/mcp.yml': `uses: tools/mcp-rollcall@v2\ncommand: npx -y @acme/docs@1.2.3 docs@latest\nurl: https://example.com/v1/mcp\n`,
  });
  expect(
    updateFlags(resolveSettings({ cwd, ...options }, processIo), options, cwd) !== undefined,
  ).toBe(isShown);
});

test('the command that `update` gives to rewrite old names has its flags', async () => {
  const p = project({
    '.claude/settings.json': { permissions: { allow: ['mcp__docs__get_page'] } },
  });
  const docs = p.server({ tools: ['get_page'] });
  p.configure({ docs });
  await p.cli(['update', '--inventory', 'tools.json']);
  commit(p);
  docs.rewrite({ tools: [tool('get_page', { name: 'getPage' })] });
  const { stdout } = await p.cli(['update', '--inventory', 'tools.json']);
  await p.cli(/run `mcp-rollcall (.*?)`/.exec(stdout)[1].split(' '));
  expect(p.read('.claude/settings.json')).toContain('mcp__docs__getPage');
  expect(p.exists(FILE)).toBe(false);
});

test('a missing server leads the heading, before the tools of others', async () => {
  const p = project({
    [FILE]: { a: ['search', 'x'], b: ['search', 'y'], c: ['z'] },
    'saved.json': { a: ['x'], b: ['y'] },
  });
  expect(verdictOf(await p.cli(['check', '--actual', 'saved.json']))).toBe(
    '✗ `c` is missing; `a` and `b`: `search` is missing',
  );
});
