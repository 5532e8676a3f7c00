// Git, and the files around the configs.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withDocs } from '../support/action.js';
import { project } from '../support/project.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const OFF = { '.claude/settings.json': { disabledMcpjsonServers: ['docs'] } };

function withServer(files) {
  const p = project(files);
  p.configure({ docs: p.server({ tools: ['a'] }) });
  return p;
}

describe('git-ignore', () => {
  test.each([
    ['by name', '.claude/settings.json\n'],
    ['by ignoring all else', '*\n!.mcp.json\n'],
  ])('settings that are ignored %s switch no server off', async (_, rules) => {
    const p = withServer({ ...OFF, '.gitignore': rules });
    p.git('init');
    expect((await p.report(['list'])).names('docs')).toEqual(['a']);
  });

  test("a project in another repository's ignored folder is read", async () => {
    const p = withServer({ '../.gitignore': 'project/\n' });
    p.git('init', '..');
    expect((await p.report(['list'])).names('docs')).toEqual(['a']);
  });

  test('a config behind a link does not hide that another is ignored', async () => {
    const p = withServer({ '.gitignore': '.cursor/\n', '../outside/codex/config.toml': '' });
    fs.symlinkSync(`${p.outside}/codex`, p.path('.codex'));
    p.configure({ mine: p.server({ exit: 1 }) }, '.cursor/mcp.json');
    p.git('init');
    expect((await p.cli(['list'])).code).toBe(0);
  });
});

test.runIf(process.getuid?.() === 0)(
  'a checkout that another user owns works as our own',
  async () => {
    const repo = await withDocs(['fetch', 'search']);
    repo.write('.gitignore', '.claude/\n');
    repo.write('.claude/settings.json', OFF['.claude/settings.json']);
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']]) repo.git(...args);
    const env = { GITHUB_SHA: repo.git('rev-parse', 'HEAD') };
    execFileSync('chown', ['-R', '1001', repo.root]);
    expect((await repo.run({ event: 'workflow_run', env })).outputs.status).toBe('ok');
  },
);

describe('a broken file', () => {
  test.each([
    ['.vscode/settings.json', latin1('{"author": "Renée", "sqltools.servers": []}')],
    ['.zed/settings.json', '{"theme": '],
    ['.claude/settings.json', '{"model": '],
  ])('with nothing on MCP does not stop the run: %s', async (file, content) => {
    expect(await withServer({ [file]: content }).report(['update'])).toMatchObject({
      code: 0,
      errors: [],
    });
  });

  test.each([
    ['.vscode/settings.json', latin1('{"author": "Renée", "mcp": {"servers": {}}}')],
    ['.claude/settings.json', '{"permissions": {"deny": ["mcp__docs__a"'],
    ['.cursor/cli.json', '{"permissions": {"deny": ["Mcp(docs:a)"'],
    ['.gemini/policies/ours.toml', '[[rule]\nmcpName = "docs"'],
  ])('that may hold servers or rules is named: %s', async (file, content) => {
    const { stdout, stderr } = await withServer({ [file]: content }).cli(['update']);
    expect(stdout + stderr).toContain(file);
  });
});

test.each([
  [
    '`__proto__` in `dropped`',
    '{"version": 1, "servers": [{"name": "docs", "dropped": {"__proto__": 1}, "tools": [{"name": "a"}]}]}',
  ],
  ['a very long glob', { ignore: ['*'.padEnd(70_000, 'x')], docs: ['a'] }],
])('%s is refused clearly', async (_, inventory) => {
  const { code, stderr } = await withServer({ 'mcp-inventory.json': inventory }).cli(['check']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/must hold lists|over the limit/)]);
});
