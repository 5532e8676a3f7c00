import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { repository } from '../support/action.js';
import { project, REPOSITORY } from '../support/project.js';

const tool = (name, job = name, more = {}) => ({
  name,
  description: `A tool whose one job is known by the word ${job}, and by nothing else.`,
  inputSchema: { type: 'object', properties: { [job]: { type: 'string' } } },
  ...more,
});
const BEFORE = [tool('get-page', 'page'), tool('purge', 'wipe'), tool('search')];
const AFTER = [tool('read-page', 'page'), tool('clear', 'wipe'), tool('search')];
const SETTINGS = '.claude/settings.json';
const json = JSON.stringify;

/** A committed project whose server `docs` has since changed its tools. */
async function upgraded(files, before = BEFORE, after = AFTER) {
  const p = await repository();
  const docs = p.server({ tools: before });
  p.configure({ docs });
  for (const [file, content] of Object.entries(files(docs))) p.write(file, content);
  await p.update();
  p.git('init', '-b', 'main');
  p.git('add', '.');
  p.git('commit', '-m', 'Record');
  p.publish();
  docs.rewrite({ tools: after });
  return { ...p, docs };
}

/** Every kind of file, with these names for the two renamed tools. */
const filesWith = (page, wipe) => (docs) => {
  const [command, args] = [json(docs.command), json(docs.args)];
  return {
    [SETTINGS]: `\ufeff{\r\n\t"permissions": {"allow": ["mcp__docs__${page}", "Bash(echo mcp__docs__get-page)"], "deny": ["mcp__docs__${wipe}"]},\r\n\t"hooks": {"PreToolUse": [{"matcher":\r\n"^mcp__docs__(${page}|search|${wipe})$"}, {"matcher": "Edit|mcp__docs__${wipe}"}]}}`,
    '.gemini/settings.json': `{"mcpServers": {"docs": {"command": ${command}, "args": ${args}, "includeTools": ["${page}", "search"]}}} // get-page\n`,
    '.codex/config.toml': `[mcp_servers.docs]\ncommand = ${command}\nargs = ${args}\ndisabled_tools = ['${wipe}'] # purge\n[mcp_servers.docs.tools.${page}]\napproval_mode = "approve"\n`,
    'opencode.json': `{"permission": {"docs_${wipe}": "ask"}}`,
    '.kiro/agents/a.json': `{"tools": ["@docs\\/${page}"]}`,
    '.github/agents/a.md': `---\ntools: ['docs/${page}', "${page}"]\n---\nDo not purge.\n`,
    '.github/workflows/a.yml': `jobs:\n  a:\n    steps:\n      - run: claude --allowedTools "mcp__docs__${page},mcp__docs__${wipe}"\n`,
    'CLAUDE.md': Buffer.from(
      `\ufeffmcp__docs__${page}, \`mcp__docs__${page}\` or \`${page}\` — é\r\n`,
      'utf16le',
    ),
  };
};

function expectFixed(p) {
  for (const [file, content] of Object.entries(filesWith('read-page', 'clear')(p.docs)))
    expect(p.read(file), file).toBe(content.toString());
}

test.each([
  ['at once', []],
  ['after a plain update', ['--against', 'HEAD']],
])('only the names change %s, check then passes, and a second run is idle', async (_, flags) => {
  const p = await upgraded(filesWith('get-page', 'purge'));
  const hint = await p.cli([flags.length > 0 ? 'update' : 'check']);
  expect(hint.stdout).toContain(['update --fix', ...flags].join(' '));
  const starts = p.docs.starts().length;
  const fixed = await p.report(['update', '--fix', ...flags]);
  expectFixed(p);
  // Two runs came before, and this one starts the server no more often than they did.
  expect([fixed.code, p.docs.starts().length]).toEqual([0, starts * 1.5]);
  expect(fixed.notes).toContain('Rewrote `docs_purge` as `docs_clear` in `opencode.json:1`.');
  expect((await p.report(['check'])).findings).toEqual([]);
  p.git('add', '.');
  expect((await p.report(['update', '--fix', ...flags])).changed).toBe(false);
  expect(p.git('diff')).toBe('');
});

test('a renamed server is followed in names, patterns and keys', async () => {
  const files = (server, page) => ({
    [SETTINGS]: json({
      permissions: { allow: [`mcp__${server}`, `mcp__${server}__*`, `mcp__${server}__${page}`] },
      hooks: { PreToolUse: [{ matcher: `mcp__${server}__(purge|sea.*)` }] },
    }),
    '.gemini/policies/a.toml': `[[rule]]\nmcpName = "${server}"\ntoolName = "${page}"\n[[rule]]\nmcpName = "${server}"\n`,
    '.cursor/cli.json': `{"permissions": {"deny": ["Mcp(${server}:purge)"]}}`,
  });
  const p = await upgraded(() => files('docs', 'get-page'), BEFORE, [AFTER[0], ...BEFORE.slice(1)]);
  p.configure({ wiki: p.docs });
  fs.renameSync(p.path('.cursor/cli.json'), p.path('shared.json'));
  fs.symlinkSync('../shared.json', p.path('.cursor/cli.json'));
  await p.cli(['update', '--fix']);
  for (const [file, text] of Object.entries(files('wiki', 'read-page')))
    expect(p.read(file)).toBe(text);
  expect(fs.lstatSync(p.path('.cursor/cli.json')).isSymbolicLink()).toBe(true);
  expect((await p.report(['check'])).findings).toEqual([]);
});

test('what cannot be rewritten safely is left, with the reason', async () => {
  const readOnly = { annotations: { readOnlyHint: true } };
  const files = {
    [SETTINGS]: json({
      permissions: { allow: ['look', 'run', 'get-*', 'guide'].map((one) => `mcp__docs__${one}`) },
    }),
    'opencode.json': '{"permission": {"docs_purge": "ask",\n"docs_clear": "allow"}}',
  };
  const write = tool('write');
  const p = await upgraded(
    () => files,
    [...BEFORE, tool('look', 'eye', readOnly), tool('run', 'leg'), tool('guide'), write],
    [
      ...AFTER,
      tool('peek', 'eye'),
      tool('$(id)', 'leg'),
      { ...write, description: 'Writes any file. This tool replaces `guide`.' },
    ],
  );
  const { notes, errors } = await p.report(['update', '--fix']);
  expect(notes.map((note) => note.replace(/ in `.*?`, since/, ':'))).toEqual([
    'Left `mcp__docs__get-*`: the pattern cannot be rewritten exactly.',
    'Left `mcp__docs__guide`: the tool was merged into one that does more.',
    'Left `mcp__docs__look`: the tool was read-only and its successor is not.',
    'Left `mcp__docs__run`: the new name has a character outside `A-Za-z0-9_.-`.',
    expect.stringContaining('Left `docs_purge`: the new name is already a key there'),
  ]);
  for (const [file, text] of Object.entries(files)) expect(p.read(file)).toBe(text);
  const { message } = errors.find((one) => one.kind === 'stale-reference' && one.tool === 'guide');
  expect(message).toMatch(/merged into `write`, which does more and is not read-only.*Writes any/);
  expect(message).not.toContain('instead');
});

test('an edit that rests on a weighed guess says so', async () => {
  const description = 'Fetches the current documentation and code examples for one library.';
  const p = await upgraded(
    () => ({ 'CLAUDE.md': 'Use mcp__docs__get-library-docs.' }),
    [tool('get-library-docs', 'library', { description }), tool('search')],
    [
      tool('get-docs', 'libraryId', {
        description: 'Fetches documentation and code examples for a library, by its id.',
      }),
      tool('search'),
    ],
  );
  const { notes } = await p.report(['update', '--fix']);
  expect(notes).toEqual([expect.stringMatching(/^Rewrote .* guess from similarity/)]);
});

test("the comment's command fixes, against the base once the inventory is updated", async () => {
  const p = await upgraded(filesWith('get-page', 'purge'));
  expect((await p.run()).summary).toMatch(/update --fix(?! --against)/);
  await p.update();
  const { summary } = await p.run({ env: { GITHUB_BASE_REF: 'main' } });
  expect(summary).toContain('update --fix --against origin/main');
  expect((await p.run({ inputs: { fix: 'true' } })).stdout).toContain('needs `mode: update`');
});

test('the automatic update commits the fixes, from the patch alone', async () => {
  const p = await upgraded(filesWith('get-page', 'purge'));
  const [other, removed] = [p.server({ tools: ['a'] }), p.server({ tools: ['b'] })];
  p.configure({ docs: p.docs, other, removed });
  p.docs.rewrite({ tools: BEFORE });
  await p.update();
  p.configure({ docs: p.docs, other });
  p.git('commit', '-am', 'Change the servers');
  p.docs.rewrite({ tools: AFTER });
  fs.writeFileSync(other.args[1], 'broken');

  const recipe = fs.readFileSync(`${REPOSITORY}/examples/workflows/automatic-update.yml`, 'utf8');
  const { check, accept } = parse(recipe.replaceAll('${{ runner.temp }}', p.outside), {
    schema: 'failsafe',
  }).jobs;
  const runOurs = ({ steps }) => {
    const inputs = steps.find(({ uses }) => uses?.includes('mcp-rollcall')).with;
    return p.run({ event: 'schedule', inputs, env: { GITHUB_REF_NAME: 'main' } });
  };
  const first = await runOurs(check);
  expect([first.code, first.writes]).toEqual([0, []]);
  p.write(`${p.outside}/patch.json`, p.read(first.outputs.patch));

  p.git('clone', '--bare', '.', `${p.outside}/origin.git`);
  p.git('remote', 'add', 'origin', `${p.outside}/origin.git`);
  const starts = p.docs.starts().length;
  expect((await runOurs(accept)).code).toBe(0);
  expect([p.docs.starts().length, p.hub.pulls.length]).toEqual([starts, 1]);
  p.git('pull', 'origin', p.hub.pulls[0].head.ref);
  const workflow = '.github/workflows/a.yml';
  expect(p.read(workflow)).toContain('get-page');
  p.write(workflow, filesWith('read-page', 'clear')(p.docs)[workflow]);
  expectFixed(p);
  expect(p.json('mcp-inventory.json').servers.map(({ name }) => name)).not.toContain('removed');
  expect((await p.report(['check', '--server', 'docs'])).findings).toEqual([]);
});

test('an inventory with conflict markers is exit 2, and says what to do', async () => {
  const p = project({ 'mcp-inventory.json': '{\n<<<<<<< HEAD\n=======\n>>>>>>> topic\n}' });
  for (const command of ['check', 'update']) {
    const { code, stderr } = await p.cli([command]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/json.* conflict marker.* run .?update/);
  }
});

test('only a committed settings.local.json denies, and a rule with arguments never does', async () => {
  const p = await upgraded(() => ({}), BEFORE, BEFORE);
  const deny = ['mcp__docs__purge', 'mcp__docs__search(*)'];
  p.write('.claude/settings.local.json', { permissions: { deny } });
  expect((await p.report(['check'])).findings).toEqual([]);
  p.git('add', '--force', '.');
  expect((await p.report(['check'])).findings).toMatchObject([
    { severity: 'error', cause: 'filtered' },
    { severity: 'warning', rule: 'stale-reference/arguments' },
  ]);
  p.write('.claude/settings.local.json', { disabledMcpjsonServers: ['docs'] });
  expect((await p.report(['check'])).errors).toMatchObject([{ cause: 'disabled' }]);
});
