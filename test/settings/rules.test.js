import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const SETTINGS = 'mcp-rollcall.json';
const tool = (name, properties = {}, more = {}) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: 'object', properties, ...more },
});
const off = (match, more) => ({ match, severity: 'off', reason: 'It varies.', ...more });

async function recorded(tools) {
  const p = project();
  const docs = p.server({ tools });
  p.configure({ docs });
  await p.cli(['update']);
  const check = (settings, ...flags) => {
    p.write(SETTINGS, settings);
    return p.report(['check', ...flags]);
  };
  return { ...p, docs, check };
}

test('the last rule that matches sets the severity, and what is off is counted', async () => {
  const p = await recorded([tool('a'), tool('beta_b'), tool('beta_c')]);
  p.docs.rewrite({ tools: [tool('a', {}, { required: ['q'] })] });
  const rules = [
    { match: 'breaking', severity: 'error' },
    off('missing', { server: 'do*', tool: 'beta_*' }),
    { match: 'missing', tool: 'beta_c', severity: 'notice' },
    { match: 'missing', server: 'other', severity: 'error' },
  ];
  const { code, findings, switchedOff } = await p.check({ rules });
  expect([code, findings, switchedOff]).toMatchObject([
    1,
    [
      { kind: 'breaking', severity: 'error', gap: true },
      { rule: 'config/unknown-server' },
      { tool: 'beta_c', severity: 'notice' },
    ],
    [{ match: 'missing', reason: 'It varies.', count: 1 }],
  ]);
  expect((await p.check({ rules: rules.slice(1) })).code).toBe(0);
  expect((await p.cli(['check'])).stdout).toMatch(
    /switch off 1 finding of `missing`[^]*! `docs`: `a` now requires `q`/,
  );
});

test('a rule on one change of a tool raises its finding, and does not hide the others', async () => {
  const p = await recorded([tool('a', { q: { type: 'string' }, n: { type: 'number' } })]);
  p.docs.rewrite({ tools: [tool('a', { q: { type: 'string' } }, { required: ['q'] })] });
  const ids = ['breaking/required-added', 'breaking/property-removed'];
  for (const match of ids) {
    expect((await p.check({ rules: [{ match, severity: 'error' }] })).code).toBe(1);
    expect((await p.check({ rules: [off(match)] })).findings).toHaveLength(1);
  }
  expect((await p.check({ rules: ids.map((id) => off(id)) })).findings).toEqual([]);
});

test('no rule weakens a hand-picked list', async () => {
  const p = await recorded([tool('a')]);
  p.write('mcp-inventory.json', { docs: ['a', 'gone'] });
  expect((await p.check({ rules: [off('missing')] })).errors).toMatchObject([{ tool: 'gone' }]);
});

test.each([
  [
    off('breaking/requird-added'),
    /mcp-rollcall.json:4.*nearest known one is `breaking\/required-added`/,
  ],
  [{ match: 'changed', severity: 'off' }, /needs a reason/],
  [off('changed', { tools: 'a' }), /nearest known key is `tool`/],
])('a wrong rule is exit 2: %j', async (rule, message) => {
  const { code, stderr } = await project({ [SETTINGS]: { rules: [rule] } }).cli(['check']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('a budget counts what each client gets, and only warns of a total that has not grown', async () => {
  const p = await recorded([tool('a'), tool('b')]);
  const wiki = p.server({ tools: [tool('c')] });
  p.configure({ docs: p.docs, wiki });
  p.configure({ docs: { ...p.docs, excludeTools: ['a'] }, wiki }, '.gemini/settings.json');
  await p.cli(['update']);
  expect((await p.check({ budget: { tools: 3, tokens: 1000 } })).findings).toEqual([]);
  expect((await p.check({ budget: { tokens: 10 } })).errors).toHaveLength(2);
  const budget = { tools: 2 };
  expect((await p.check({ budget })).errors).toMatchObject([
    { rule: 'budget/tools', clients: ['claude-code'], line: 3, data: { total: 3 } },
  ]);
  p.git('init', '-b', 'main');
  p.git('add', '.');
  p.git('commit', '-m', 'Record');
  const same = await p.check({ budget }, '--against', 'main');
  expect([same.code, same.findings]).toMatchObject([0, [{ kind: 'budget', severity: 'warning' }]]);
  wiki.rewrite({ tools: [tool('c'), tool('d')] });
  expect((await p.check({ budget }, '--against', 'main')).errors).toHaveLength(2);
});
