import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { projectOf, withProperty, withTool } from './support.js';

const APP_ONLY = withTool({ _meta: { ui: { visibility: ['app'] } } });
const ARRAY_ROOT = withTool({ inputSchema: { type: 'array' } });

const unusable = ({ findings }) => findings.filter(({ kind }) => kind === 'unusable');
const severities = (report) =>
  Object.fromEntries(unusable(report).map(({ server, severity }) => [server, severity]));

test('an observed loss is an error if it costs an expected tool or breaks the specification', async () => {
  const here = projectOf(
    { expected: APP_ONLY, new: APP_ONLY, breach: withProperty({ type: 'int' }) },
    '.mcp.json',
  );
  here.write('mcp-inventory.json', {
    version: 1,
    servers: [
      { name: 'expected', tools: [tool('good'), APP_ONLY.tools[1]] },
      { name: 'new', tools: [tool('good')] },
      { name: 'breach', tools: [tool('good')] },
    ],
  });
  const report = await here.report(['check', ...here.flags]);
  expect(severities(report)).toEqual({ expected: 'error', new: 'warning', breach: 'error' });
  expect(unusable(report)[0].message).toMatch(/^Claude Code \d+\.\d+\.\d+ drops this tool/);
  expect(report.code).toBe(1);
});

test('the specification costs the faulty tool, and a client may cost the whole server', async () => {
  const here = projectOf({ docs: ARRAY_ROOT });
  here.write('mcp-inventory.json', { docs: ['good', 'odd'] });
  const report = await here.report(['check', ...here.flags, '--client', 'claude-code,codex']);
  expect(unusable(report)).toHaveLength(2);
  for (const [client, lost] of [
    ['spec', ['odd']],
    ['claude-code', ['good', 'odd']],
  ]) {
    expect(unusable(report)).toContainEqual(
      expect.objectContaining({ severity: 'error', tool: 'odd', clients: [client], lost }),
    );
  }
});

test('a rule from docs alone is a warning', async () => {
  const here = projectOf({ bare: withTool({ description: undefined }) }, '.kiro/settings/mcp.json');
  here.write('mcp-inventory.json', { bare: ['good', 'odd'] });
  const report = await here.report(['check', ...here.flags]);
  expect(unusable(report)).toMatchObject([
    { severity: 'warning', clients: ['kiro'], lost: ['odd'] },
  ]);
  expect(unusable(report)[0].message).toContain('going by the docs');
  expect(report.code).toBe(0);
});

test('a slow start and a late tool are warnings', async () => {
  const here = projectOf({
    slow: { tools: ['good'], startDelayMs: 200 },
    late: {
      tools: ['good'],
      listChanged: true,
      later: [{ afterMs: 100, tools: ['good', 'late'] }],
    },
  });
  const table = (name) =>
    `[mcp_servers.${name}]\ncommand = ${JSON.stringify(process.execPath)}\nargs = ${JSON.stringify(here.servers[name].args)}\n`;
  here.write('.codex/config.toml', `${table('late')}${table('slow')}startup_timeout_ms = 100\n`);
  here.write('mcp-inventory.json', { slow: ['good'], late: ['good', 'late'] });
  const report = await here.report(['check']);
  expect(unusable(report)).toMatchObject([
    { server: 'late', severity: 'warning', clients: ['codex'], lost: ['late'] },
    { server: 'slow', severity: 'warning', clients: ['codex'], lost: ['good'] },
  ]);
  expect(report.code).toBe(0);
});

test('update records a loss, and check then fails only on a further one', async () => {
  const here = projectOf(
    { docs: { tools: ['a', 'b', 'c'], pageSize: 2 } },
    '.gemini/settings.json',
  );
  expect((await here.report(['update'])).code).toBe(0);
  expect(here.json('mcp-inventory.json').servers[0].dropped).toEqual({ 'gemini-cli': ['c'] });

  const same = await here.report(['check']);
  expect([same.code, severities(same)]).toEqual([0, { docs: 'warning' }]);

  here.servers.docs.rewrite({ tools: ['a', 'b', 'c'], pageSize: 1 });
  const worse = await here.report(['check']);
  expect([worse.code, severities(worse)]).toEqual([1, { docs: 'error' }]);
});

test('update does not record a list that its only client refuses', async () => {
  const here = projectOf({ docs: ARRAY_ROOT, notes: { tools: ['add'] } }, '.mcp.json');
  expect((await here.report(['update'])).code).toBe(1);
  expect(here.json('mcp-inventory.json').servers.map(({ name }) => name)).toEqual(['notes']);
});

test('a collision shows the name as each client spells it', async () => {
  const long = (middle) => `${'x'.repeat(60)}${middle}${'y'.repeat(30)}`;
  const here = projectOf({
    'my.docs': { tools: ['get page', 'get/page'] },
    long: { tools: [long(1), long(2)] },
    'é-a': { tools: ['b'] },
    'é.a': { tools: ['b'] },
  });
  const messages = async (client) =>
    unusable(await here.report(['list', ...here.flags, '--client', client]))
      .map(({ message }) => message)
      .join('\n');
  expect(await messages('claude-code')).toContain('`mcp__my_docs__get_page`');
  expect(await messages('opencode')).toContain('`my_docs_get_page`');
  expect(await messages('copilot-cli')).toContain('`xn---a-9ia-b`, and either may be');
  const gemini = await messages('gemini-cli');
  expect(gemini).toContain('`mcp_my.docs_get_page`');
  expect(gemini).toContain(`\`mcp_long_${'x'.repeat(21)}...${'y'.repeat(30)}\``);
});

test("Codex's spellings, hashes included, are read back from a saved run", async () => {
  const here = projectOf({});
  here.write('mcp-inventory.json', { 'my-docs': ['get-page'], s: ['a.b', 'a_b'] });
  const input = JSON.stringify([
    'mcp__my_docs__get_page',
    'mcp__s__a_b_77c2543178c5',
    'mcp__s__a_b_0e96ded01344',
  ]);
  const report = await here.report(['check', '--actual', '-', '--client', 'codex'], { input });
  expect(report.findings).toEqual([]);
});

test('list shows each server by the five observed clients', async () => {
  const here = projectOf({
    fine: { tools: ['a'] },
    paged: { count: 3, pageSize: 2 },
    odd: ARRAY_ROOT,
  });
  const markdown = await here.cli(['list', ...here.flags, '--format', 'markdown']);
  expect(markdown.stdout.replace(/ +/g, ' ').split('\n')).toEqual(
    expect.arrayContaining([
      '| Server | Claude Code | Codex | Gemini CLI | opencode | Copilot CLI |',
      '| `fine` | all | up to 1 of 1 | up to 1 of 1 | up to 1 of 1 | up to 1 of 1 |',
      '| `odd` | none | up to 2 of 2 | none | none | up to 2 of 2 |',
      '| `paged` | all | up to 3 of 3 | up to 2 of 3 | up to 3 of 3 | up to 3 of 3 |',
    ]),
  );
  const named = ['--client', 'codex,gemini-cli,copilot-cli'];
  expect((await here.cli(['list', ...here.flags, ...named])).stdout).toMatch(
    /paged +all +all +2 of 3 +all +all/,
  );
});
