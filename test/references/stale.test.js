import { describe, expect, test } from 'vitest';
import { processIo } from '../../src/options/process-io.ts';
import { resolveSettings } from '../../src/options/resolve.ts';
import { loadConfig } from '../../src/project/config/load.ts';
import {
  brief,
  docs,
  findings,
  hook,
  permissions,
  project,
  server,
  staleFindings,
} from './project.js';

const verdicts = async (files, servers) =>
  (await findings(files, servers)).map(({ severity, tool }) => `${severity} ${tool ?? '-'}`);
const allowing = (rule, servers) => verdicts(permissions({ allow: [rule] }), servers);

describe('permission rules', () => {
  test('a renamed tool is an error that gives the new spelling', async () => {
    expect(await findings(permissions({ allow: ['Read', 'mcp__docs__get-docs'] }))).toMatchObject([
      {
        kind: 'stale-reference',
        severity: 'error',
        server: 'docs',
        tool: 'get-docs',
        to: 'query-docs',
        file: '.claude/settings.json',
        line: 5,
        message:
          '`mcp__docs__get-docs` no longer exists, so this entry has no effect. Write `mcp__docs__query-docs` instead.',
      },
    ]);
  });

  test('only a former name is an error, and an unknown one in a deny rule is a notice', async () => {
    const rules = ['mcp__docs__purge', 'mcp__docs__never'];
    const found = await findings(permissions({ ask: rules, deny: rules }));
    expect(found.map(({ severity }) => severity)).toEqual(['error', 'warning', 'error', 'notice']);
    expect(found[2].message).toContain('this deny rule no longer guards anything');
  });

  test.each([
    'Bash(mcp__docs__purge)',
    '*',
    'mcp__docs',
    'mcp__docs__*',
    'mcp__docs__q*',
    'mcp__docs__resolve',
    'mcp__other__purge',
    'mcp__docs2__purge',
    'mcp__docs__v2__purge',
  ])('%s gives no finding', async (rule) => {
    expect(await allowing(rule)).toEqual([]);
  });

  test('a wildcard that matches nothing is as grave as what it matched', async () => {
    expect(await allowing('mcp__docs__get-*')).toEqual(['error get-docs']);
    expect(await allowing('mcp__*__purge')).toEqual(['error purge']);
    expect(await allowing('mcp__docs__never_*')).toEqual(['warning -']);
  });

  test('arguments are never quoted', async () => {
    const [found] = await findings(permissions({ deny: ['mcp__docs__purge(token: hunter2)'] }));
    expect(found.tool).toBe('purge');
    expect(JSON.stringify(found)).not.toContain('hunter2');
  });

  test('a slip in punctuation gets the right spelling', async () => {
    const [found] = await findings(permissions({ allow: ['mcp__docs__query_docs'] }));
    expect(found.message).toContain('Write `mcp__docs__query-docs` instead.');
  });
});

describe('servers', () => {
  const unlisted = server('docs__next', [], { old: {} }, { state: 'unlisted' });

  test('one that could not be listed is not judged, nor is a pattern that may reach it', async () => {
    expect(await allowing('mcp__docs__next__old', [docs, unlisted])).toEqual([]);
    expect(await allowing('mcp__*__purge', [docs, unlisted])).toEqual([]);
    expect(await allowing('mcp__docs__purge', [docs, unlisted])).toEqual(['error purge']);
  });

  test('names with separators, and names that start with another, are told apart', async () => {
    const servers = [
      server('a', ['b__kept'], { 'b__old.one': {} }),
      server('a__b', ['own']),
      server('x.y/z', ['t'], { u: {} }),
    ];
    const allow = 'a__b a__b__kept a__b__own a__b__old_one a__b__never x_y_z__u'.split(' ');
    const found = await findings(permissions({ allow: allow.map((n) => `mcp__${n}`) }), servers);
    expect(found.map(({ server, tool }) => [server, tool])).toEqual([
      ['a', 'b__old.one'],
      ['a__b', 'never'],
      ['x.y/z', 'u'],
    ]);
  });

  test('a renamed server makes each rule for it an error', async () => {
    const servers = [
      docs,
      server('wiki', [], { resolve: {} }, { state: 'gone', renamedTo: 'docs' }),
    ];
    const deny = ['mcp__wiki', 'mcp__wiki__*', 'mcp__wiki__resolve'];
    const found = await findings(permissions({ deny }), servers);
    expect(found).toMatchObject(deny.map(() => ({ severity: 'error', toServer: 'docs' })));
    expect(found.map(({ message }) => /Write `(.*)`/.exec(message)[1])).toEqual(
      deny.map((rule) => rule.replace('wiki', 'docs')),
    );
    const [matcher] = await findings(hook('^mcp__wiki__.*'), servers);
    expect(matcher.message).toContain('Write `^mcp__docs__.*` instead.');
  });

  test("a plugin's tools are spelled with its prefix", async () => {
    const plugin = { ...docs, prefixes: ['plugin_kit_docs'] };
    const [found] = await findings(permissions({ allow: ['mcp__plugin_kit_docs__get-docs'] }), [
      plugin,
    ]);
    expect(found.message).toContain('`mcp__plugin_kit_docs__query-docs`');
  });

  test("the client's own entry decides, and otherwise any entry vouches for a name", async () => {
    const cursor = server('docs', ['get-docs'], {}, { clients: ['cursor'] });
    const of = (client) => [cursor, { ...docs, clients: [client] }];
    expect(await allowing('mcp__docs__get-docs', of('claude-code'))).toEqual(['error get-docs']);
    expect(await allowing('mcp__docs__get-docs', of('zed'))).toEqual([]);
    expect(await allowing('mcp__docs__purge', of('zed'))).toEqual(['error purge']);
    expect(await allowing('mcp__docs__never', of('zed'))).toEqual([]);
  });
});

describe('hook matchers', () => {
  test.each([
    ['mcp__docs__purge', ['error purge']],
    ['Bash|mcp__docs__purge|mcp__docs__resolve', ['error purge']],
    ['Bash, mcp__docs__never', ['warning never']],
    ['^mcp__docs__(?:resolve|get-docs)$', ['error get-docs']],
    ['^(Edit.*|mcp__docs__(purge|never))$', ['warning never', 'error purge']],
    ['mcp__.*__pur.*', ['error purge']],
    ['mcp__docs__write.*', ['warning -']],
    ['mcp__docs', ['warning -']],
    ['mcp__docs__(query|write).*', []],
    ['mcp__docs__(query|resolve)(-docs|)$', []],
    ['mcp__docs__(purge|resolve)?', []],
    ['mcp__docs__(?!purge).*', []],
    ['mcp__docs__.*', []],
    ['Edit.*|mcp__docs', []],
    ['.*purge|Read', ['error purge']],
    ['mcp__docs__(purge', []],
    ['*', []],
    ['', []],
  ])('%s', async (matcher, expected) => {
    expect(await verdicts(hook(matcher))).toEqual(expected);
  });

  test('the message says that the hook is off', async () => {
    const [found] = await findings(hook('mcp__docs__get.*'));
    expect(found.message).toContain('this hook no longer guards anything');
  });

  test('a matcher of an event that is not about tools is passed over', async () => {
    expect(await findings(hook('mcp__docs__purge', 'SessionStart'))).toEqual([]);
  });

  test('a pattern that backtracks for ever holds up nothing else', async () => {
    const servers = [docs, server('slow', ['a'.repeat(100)])];
    expect(await verdicts(hook('mcp__slow__(a+)+b|mcp__docs__pur.*'), servers)).toEqual([
      'error purge',
    ]);
    expect(await allowing(`mcp__slow__${'*a'.repeat(30)}b`, servers)).toEqual([]);
    expect(await verdicts(hook(`mcp__docs__${'(a|b)'.repeat(60)}`))).toEqual(['warning -']);
  });
});

test("an agent file that Copilot CLI shares with VS Code may have either's spelling", async () => {
  const files = {
    '.github/agents/a.md': '---\ntools: [docs/get.page, docs/get_page, docs/other]\n---\n',
  };
  expect(
    await verdicts(files, [server('docs', ['get.page'], {}, { clients: ['vscode'] })]),
  ).toEqual(['warning other']);
});

describe('mentions', () => {
  /** Judges the lists of a Gemini CLI entry. Each name is on a line of its own, from line 6. */
  async function inEntry(lists, servers) {
    const mcpServers = { docs: { command: 'docs', ...lists } };
    const root = project({ '.gemini/settings.json': { mcpServers } });
    const { mentions } = loadConfig(resolveSettings({ cwd: root }, processIo));
    return staleFindings([], mentions, servers);
  }

  test('bare names are judged against their own server, in the order of lines', async () => {
    const lists = {
      excludeTools: ['never'],
      includeTools: ['get-docs(hunter2)', '*', 'resolve(x)', 'other'],
    };
    const [never, ...found] = await inEntry(lists, [docs, server('more', ['other'])]);
    expect(brief([never, ...found])).toEqual([
      '6 notice never',
      '9 error get-docs',
      '12 warning other',
    ]);
    expect(found[0].message).toMatch(/^`get-docs` no longer.* Write `query-docs` instead\.$/);
  });

  test('a tool that moved is named with its new server', async () => {
    const moved = server('docs', ['kept'], { find: { to: 'search', toServer: 'index' } });
    const [found] = await inEntry({ includeTools: ['find'] }, [moved]);
    expect(found.message).toContain('Write `search` under the server `index` instead.');
  });

  test('a name cannot break out of its message', async () => {
    const [{ message }] = await inEntry({ includeTools: ['a`b\n::error::'] }, [docs]);
    expect(message).toContain('`` a`b\\n::error:: ``');
  });
});

test('thousands of rules are judged against 50,000 tools', async () => {
  const names = (stem, length) => Array.from({ length }, (_, i) => `${stem}_${i}_x`);
  const former = Object.fromEntries(names('old', 2000).map((name) => [name, {}]));
  const allow = [...names('old', 2000), ...names('new', 2000)].flatMap((name) => [
    `mcp__big__${name}`,
    `mcp__big__${name.replace(/x$/, '*')}`,
  ]);
  const found = await findings(permissions({ allow }), [
    server('big', names('new', 50_000), former),
  ]);
  expect(found).toHaveLength(4000);
});
