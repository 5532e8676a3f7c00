import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const SETTINGS = '.claude/settings.json';
const tool = (name, what) => ({
  name,
  description: `Deletes one ${what} of the wiki for good.`,
  inputSchema: { type: 'object', properties: { [what]: { type: 'string' } } },
});
const allow = ['mcp__docs__delete_page'];
const hook = (matcher) => ({ PreToolUse: [{ matcher, hooks: [] }] });

test.each([
  [(more) => ({ permissions: { allow, deny: ['mcp__docs__delete_*', ...more] } })],
  [(more) => ({ permissions: { allow, ask: ['mcp__docs__delete_*', ...more] } })],
  [
    (more) => ({
      permissions: { allow },
      hooks: hook(['mcp__docs__delete_.*', ...more].join('|')),
    }),
  ],
])('an allow rule does not follow a tool that has left a guard behind: %#', async (settings) => {
  const p = project({ [SETTINGS]: settings([]) });
  const docs = p.server({ tools: [tool('delete_page', 'page'), tool('delete_user', 'user')] });
  p.configure({ docs });
  await p.cli(['update']);
  const inventory = p.read('mcp-inventory.json');
  docs.rewrite({ tools: [tool('remove_page', 'page'), tool('delete_user', 'user')] });
  const { findings, notes } = await p.report(['update', '--fix']);
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: 'stale-reference/escaped', to: 'remove_page' }),
  );
  expect([p.json(SETTINGS), notes.join()]).toEqual([
    settings([]),
    expect.stringContaining('guard'),
  ]);

  p.write('mcp-inventory.json', inventory);
  p.write(SETTINGS, settings(['mcp__docs__remove_page']));
  const guarded = await p.report(['update', '--fix']);
  expect(guarded.findings.filter(({ kind }) => kind === 'stale-reference')).toEqual([]);
  expect(p.json(SETTINGS).permissions.allow).toEqual(['mcp__docs__remove_page']);
});

test('a wildcard that follows its server exposes nothing, whatever is switched off', async () => {
  const p = project({
    [SETTINGS]: { permissions: { allow: ['mcp__docs__*'] } },
    'mcp-rollcall.json': {
      rules: [{ match: 'stale-reference', severity: 'off', reason: 'Noise.' }],
    },
  });
  const docs = p.server({ tools: [tool('delete_page', 'page'), tool('delete_user', 'user')] });
  p.configure({ docs });
  await p.cli(['update']);
  p.git('init');
  p.git('add', '.');
  p.git('commit', '-m', 'Record');
  p.configure({ wiki: docs });
  expect((await p.report(['update', '--fix'])).findings).toMatchObject([{ kind: 'renamed' }]);
  expect(p.json(SETTINGS).permissions.allow).toEqual(['mcp__wiki__*']);
});
