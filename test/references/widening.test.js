import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { repository } from '../support/action.js';
import { project } from '../support/project.js';

const SETTINGS = '.claude/settings.json';
const tool = (name, description, annotations) => ({
  name,
  description,
  inputSchema: {
    type: 'object',
    properties: { to: { type: 'string' }, subject: { type: 'string' }, body: { type: 'string' } },
  },
  annotations,
});
const PURGES = 'Deletes one page of the wiki for good, with its history.';
const [PURGE, WIPE] = [tool('purge_page', PURGES), tool('wipe_page', PURGES)];
const [DRAFT, SEND] = [
  tool('draft_email', 'Drafts an email to a recipient, with a subject and a body.'),
  tool('send_email', 'Sends an email to a recipient, with a subject and a body.'),
];
const allow = (...rules) => ({ permissions: { allow: rules } });
const hook = (matcher, command) => ({
  hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] },
});

/** A committed project whose server `docs` has since changed its tools. */
async function upgraded(files, before, after, p = project()) {
  const docs = p.server({ tools: before });
  p.configure({ docs });
  for (const [file, content] of Object.entries(typeof files === 'function' ? files(docs) : files))
    p.write(file, content);
  p.write('mcp-inventory.json', { version: 2, servers: [{ name: 'docs', tools: before }] });
  p.git('init', '-b', 'main');
  p.git('add', '.');
  p.git('commit', '-m', 'Record');
  docs.rewrite({ tools: after });
  const fix = async () => (await p.report(['update', '--fix', '--settle', '0'])).notes.join('\n');
  const against = () => p.report(['check', '--against', 'main', '--settle', '0']);
  /** Does by hand what `--fix` would not, and gives what the pull request then shows as exposed. */
  const exposedByMoving = async (from, to) => {
    p.write(SETTINGS, p.read(SETTINGS).replace(from, to));
    const { findings } = await against();
    return findings.filter(({ kind }) => kind === 'exposed').map(({ rule }) => rule);
  };
  const allowed = () => p.json(SETTINGS).permissions.allow;
  return { ...p, docs, fix, against, exposedByMoving, allowed };
}

describe('a renamed tool', () => {
  const removes = (name, hints) => tool(name, PURGES, hints);

  test.each([
    ['not certainly the same', 'new', DRAFT, SEND],
    [
      'marked as less safe',
      'widened',
      removes('remove_file', { destructiveHint: false }),
      removes('delete_file', { destructiveHint: true }),
    ],
    [
      'marked as less safe',
      'widened',
      removes('remove_file', { openWorldHint: false }),
      removes('removeFile'),
    ],
  ])(
    'keeps its grant where it is %s, and moving that is exposed/%s',
    async (why, id, old, next) => {
      const [from, to] = [`mcp__docs__${old.name}`, `mcp__docs__${next.name}`];
      const p = await upgraded({ [SETTINGS]: allow(from), 'CLAUDE.md': from }, [old], [next]);
      expect(await p.fix()).toContain(why);
      expect([p.allowed(), p.read('CLAUDE.md')]).toEqual([[from], to]);
      expect((await p.against()).errors).toMatchObject([{ message: expect.stringContaining(why) }]);
      expect(await p.exposedByMoving(from, to)).toEqual([`exposed/${id}`]);
    },
  );

  test.each([
    ['is read-only', DRAFT, { ...SEND, annotations: { readOnlyHint: true } }],
    ['has the same definition', PURGE, WIPE],
    ['has the same words', PURGE, { ...PURGE, name: 'pagePurge', inputSchema: { type: 'object' } }],
  ])('takes its grant along if it %s', async (_, old, next) => {
    const p = await upgraded({ [SETTINGS]: allow(`mcp__docs__${old.name}`) }, [old], [next]);
    await p.fix();
    expect(p.allowed()).toEqual([`mcp__docs__${next.name}`]);
    expect((await p.against()).findings).toEqual([]);
  });

  test('takes its guards along on a guess, but not a hook that approves calls', async () => {
    const approves = hook('mcp__docs__draft_email', `echo '{"permissionDecision": "allow"}'`);
    const codex = (name, { command, args }) =>
      `[mcp_servers.docs]\ncommand = "${command}"\nargs = ${JSON.stringify(args)}\n[mcp_servers.docs.tools.${name}]\napproval_mode = "prompt"\n`;
    const files = (docs) => ({
      [SETTINGS]: { permissions: { ask: ['mcp__docs__draft_email'] }, ...approves },
      '.codex/config.toml': codex('draft_email', docs),
    });
    const p = await upgraded(files, [DRAFT], [SEND]);
    await p.fix();
    expect(p.json(SETTINGS)).toEqual({
      permissions: { ask: ['mcp__docs__send_email'] },
      ...approves,
    });
    expect(p.read('.codex/config.toml')).toBe(codex('send_email', p.docs));
  });

  test.each([
    [false, 'send_email'],
    [true, 'draft_email'],
  ])(
    'follows a guess in a list that selects it, unless a wildcard allows it (%s)',
    async (trust, name) => {
      const agent = (own) => `---\ntools: mcp__docs__${own}\n---\n`;
      const files = (docs) => ({
        [SETTINGS]: allow(trust ? 'mcp__docs' : 'Read'),
        '.claude/agents/a.md': agent('draft_email'),
        '.gemini/settings.json': {
          mcpServers: { docs: { ...docs, trust, includeTools: ['draft_email'] } },
        },
      });
      const p = await upgraded(files, [DRAFT], [SEND]);
      await p.fix();
      expect(p.read('.claude/agents/a.md')).toBe(agent(name));
      expect(p.json('.gemini/settings.json').mcpServers.docs.includeTools).toEqual([name]);
    },
  );

  test('is exposed where a person moves its grant in a skill', async () => {
    const SKILL = '.claude/skills/mail/SKILL.md';
    const skill = (name) => `---\nallowed-tools: mcp__docs__${name}\n---\n`;
    const p = await upgraded({ [SKILL]: skill('draft_email') }, [DRAFT], [SEND]);
    await p.fix();
    expect(p.read(SKILL)).toBe(skill('draft_email'));
    p.write(SKILL, skill('send_email'));
    expect((await p.against()).findings).toMatchObject([{ rule: 'exposed/new', file: SKILL }]);
  });

  test('does not take a rule past a stricter one for its new name', async () => {
    const rules = { permission: { 'docs_wipe*': 'deny', docs_purge_page: 'ask' } };
    const p = await upgraded({ 'opencode.json': rules }, [PURGE], [WIPE]);
    expect(await p.fix()).toContain('has a stricter rule at `opencode.json:3`');
    expect(p.json('opencode.json')).toEqual(rules);
  });
});

describe('a guard that keeps the old name', () => {
  const OLD = 'mcp__docs__purge_page';
  const NEW = 'mcp__docs__wipe_page';
  const SCRIPT = '.claude/hooks/guard.sh';
  const RUNS_SCRIPT = `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`;

  test("in a hook's command is an error, and holds the grant", async () => {
    const command = `grep -q ${OLD} && exit 2`;
    const settings = JSON.stringify({ ...allow(OLD), ...hook(OLD, command) });
    const p = await upgraded({ [SETTINGS]: settings }, [PURGE], [WIPE]);
    expect(await p.fix()).toContain("since it stands in a hook's command or script");
    expect(p.json(SETTINGS)).toEqual({ ...allow(OLD), ...hook(NEW, command) });
    expect((await p.against()).errors.map(({ data }) => data.role)).toEqual(['allow', 'hook']);
    expect(await p.exposedByMoving(OLD, NEW)).toEqual(['exposed/not-guarded']);
  });

  test.each([
    ['a script', hook('mcp__.*', RUNS_SCRIPT), { [SCRIPT]: `case $1 in ${OLD}) exit 2; esac` }],
    ['a script, bare', hook('', RUNS_SCRIPT), { [SCRIPT]: 'case $1 in *purge_page) exit 2; esac' }],
    [
      "a script's list",
      hook('*', `sh ${SCRIPT}`),
      { [SCRIPT]: 'grep -f "$(dirname $0)/no.txt"', '.claude/hooks/no.txt': 'purge_page' },
    ],
    ['a regex with no server', hook('purge_pag.', 'exit 2')],
    ['a glob with no server', { permissions: { allow: [OLD], deny: ['*purge_page'] } }],
    ['a matcher that cannot be edited', hook('mcp__(docs|wiki)__purge_page', 'exit 2')],
    [
      'a pattern, beside a hook on all tools',
      { hooks: { PreToolUse: [{ matcher: 'mcp__docs__purge.*' }, { matcher: 'mcp__.*' }] } },
    ],
    [
      'a file that cannot be edited',
      {},
      { 'opencode.json': { permission: { docs_purge_page: 'ask', docs_wipe_page: 'allow' } } },
    ],
  ])('in %s holds the grant', async (_, hooks, files) => {
    const p = await upgraded(
      { [SETTINGS]: { ...allow(OLD), ...hooks }, ...files },
      [PURGE],
      [WIPE],
    );
    expect(await p.fix()).toContain('the old name is still guarded by the rule or hook at `');
    expect(p.allowed()).toEqual([OLD]);
  });

  test.each(['.*purge.*', 'mcp(_)\\1docs__purge_page'])(
    'in the matcher %s is an error',
    async (matcher) => {
      const p = await upgraded({ [SETTINGS]: hook(matcher, 'exit 2') }, [PURGE], [WIPE]);
      expect((await p.against()).errors).toContainEqual(
        expect.objectContaining({ rule: 'stale-reference/former', to: 'wipe_page' }),
      );
    },
  );

  test('in an untracked file holds the grant, and that file is not edited', async () => {
    const p = await upgraded({ [SETTINGS]: allow(OLD) }, [PURGE], [WIPE]);
    const local = { permissions: { deny: [OLD] } };
    p.write('.claude/settings.local.json', local);
    expect(await p.fix()).toContain('hook at `.claude/settings.local.json:4`');
    expect([p.allowed(), p.json('.claude/settings.local.json')]).toEqual([[OLD], local]);
  });

  test('in a file that does not parse holds the grant, if the file has the old name', async () => {
    const p = await upgraded({ [SETTINGS]: allow(OLD) }, [PURGE], [WIPE]);
    const denying = (name) => `{ "permissions": { "deny": ["${name}" "Bash"] } }`;
    p.write('.claude/settings.local.json', denying(OLD));
    expect(await p.fix()).toContain('hook at `.claude/settings.local.json`');
    expect(p.allowed()).toEqual([OLD]);
    p.git('checkout', '.');
    p.write('.claude/settings.local.json', denying('mcp__docs__other'));
    await p.fix();
    expect(p.allowed()).toEqual([NEW]);
  });

  test('in a workflow holds the grant in the action, whose token cannot push that file', async () => {
    const workflow = `jobs:\n  a:\n    steps:\n      - run: claude --disallowedTools ${OLD}\n`;
    const files = { [SETTINGS]: allow(OLD), '.github/workflows/a.yml': workflow };
    const p = await upgraded(files, [PURGE], [WIPE], await repository());
    await p.run({ event: 'schedule', inputs: { mode: 'update', fix: 'true' } });
    expect(p.allowed()).toEqual([OLD]);
    p.git('checkout', '.');
    await p.fix();
    expect(p.allowed()).toEqual([NEW]);
  });

  test('holds nothing once it is mended, or where its hook is for other tools', async () => {
    const hooks = {
      PreToolUse: [
        ...hook('Bash', 'grep purge_page').hooks.PreToolUse,
        ...hook('mcp__.*', RUNS_SCRIPT).hooks.PreToolUse,
      ],
    };
    const p = await upgraded(
      { [SETTINGS]: { ...allow(OLD), hooks }, [SCRIPT]: OLD },
      [PURGE],
      [WIPE],
    );
    expect((await p.against()).errors).toContainEqual(
      expect.objectContaining({ kind: 'stale-reference', file: SCRIPT, line: 1 }),
    );
    p.write(SCRIPT, NEW);
    await p.fix();
    expect([p.allowed(), (await p.against()).findings]).toEqual([[NEW], []]);
  });
});

describe('a renamed server', () => {
  const settingsFor = (granted, guarded = granted) => ({
    permissions: {
      allow: [`mcp__${granted}__*`, `mcp__${granted}__unlisted`],
      ask: [`mcp__${guarded}__draft_email`],
    },
    enabledMcpjsonServers: [granted],
  });
  const policyFor = (granted, guarded = granted) =>
    `[[rule]]\nmcpName = "${granted}"\ndecision = "allow"\n[[rule]]\nmcpName = "${guarded}"\ntoolName = "draft_email"\ndecision = "ask_user"\n`;
  const POLICY = '.gemini/policies/a.toml';
  const files = { [SETTINGS]: settingsFor('docs'), [POLICY]: policyFor('docs') };
  const tools = [PURGE, DRAFT];

  test('takes its grants along where the last commit shows the same launch', async () => {
    const p = await upgraded(files, tools, tools);
    p.configure({ wiki: p.docs });
    expect((await p.cli(['check'])).stdout).toContain('update --fix');
    await p.fix();
    expect([p.json(SETTINGS), p.read(POLICY)]).toEqual([settingsFor('wiki'), policyFor('wiki')]);
    expect((await p.against()).findings.filter(({ kind }) => kind === 'exposed')).toEqual([]);
  });

  test('takes only its guards along to another launch, and moving the rest is exposed', async () => {
    const p = await upgraded(files, tools, tools);
    p.configure({ prod: { ...p.docs, env: { DATABASE: 'production' } } });
    expect(await p.fix()).toMatch(/Left `docs` in .* shows the new server to be the same one/);
    expect(p.json(SETTINGS)).toEqual(settingsFor('docs', 'prod'));
    expect(p.read(POLICY)).toBe(policyFor('docs', 'prod'));
    expect(await p.exposedByMoving('mcp__docs__*', 'mcp__prod__*')).toEqual(['exposed/new']);
    expect(await p.exposedByMoving('"docs"', '"prod"')).toContain('exposed/server');
  });

  test('needs the base once the rename is committed', async () => {
    const p = await upgraded(files, tools, tools);
    p.git('checkout', '-b', 'topic');
    p.configure({ wiki: p.docs });
    p.git('commit', '-am', 'Rename');
    await p.fix();
    expect(p.json(SETTINGS)).toEqual(settingsFor('docs', 'wiki'));
    await p.cli(['update', '--fix', '--against', 'main']);
    expect(p.json(SETTINGS)).toEqual(settingsFor('wiki'));
  });

  test('keeps a wildcard that would take in a new tool that writes', async () => {
    const p = await upgraded(files, tools, [...tools, tool('run', 'Runs any program.')]);
    p.configure({ wiki: p.docs });
    expect(await p.fix()).toContain('it would also allow new tools');
    expect(p.allowed()).toContain('mcp__docs__*');
    expect(p.json(SETTINGS).enabledMcpjsonServers).toEqual(['wiki']);
  });
});

// A name of 255 bytes is the most that a file can have, so no temporary file fits beside it.
const LONGEST = (extension) => 'x'.repeat(255 - extension.length) + extension;

test.each([
  ['the inventory', 'mcp-inventory.json', LONGEST('.json')],
  ['a file with references', 'CLAUDE.md', LONGEST('.md')],
])('nothing is written where %s cannot be', async (_, file, target) => {
  const name = 'mcp__docs__purge_page';
  const p = await upgraded({ [SETTINGS]: allow(name), 'CLAUDE.md': name }, [PURGE], [WIPE]);
  fs.renameSync(p.path(file), p.path(target));
  fs.symlinkSync(target, p.path(file));
  p.git('add', '.');
  p.git('commit', '-m', 'Link');
  const { code, stderr } = await p.cli(['update', '--fix', '--settle', '0']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be written')]);
  expect(p.git('status', '--porcelain')).toBe('');
});
