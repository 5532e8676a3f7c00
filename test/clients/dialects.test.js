import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const gaps = ({ errors }) => errors.map(({ server, cause }) => `${server} ${cause}`);

test('a trailing comma costs Gemini CLI the whole file', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a'] } });
  const servers = JSON.stringify({ docs: here.server({ tools: ['a'] }) });
  here.write('.gemini/settings.json', `{ "mcpServers": ${servers}, }`);
  expect(gaps(await here.report(['check']))).toEqual(['docs not-configured']);
});

test('opencode skips an entry with no type, and keeps its neighbour', async () => {
  const here = project({ 'mcp-inventory.json': { typed: ['a'], untyped: ['a'] } });
  const entry = () => {
    const { command, args } = here.server({ tools: ['a'] });
    return { command: [command, ...args], enabled: true };
  };
  here.write('opencode.json', { mcp: { typed: { type: 'local', ...entry() }, untyped: entry() } });
  expect(gaps(await here.report(['check']))).toEqual(['untyped not-configured']);
});

test('Copilot CLI reads excludeTools, and takes an empty variable as set', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a', 'b'] } });
  const docs = here.server({ tools: ['a', 'b'] }, { excludeTools: ['b'], args: ['${BLANK:-x}'] });
  here.configure({ docs }, '.github/mcp.json');
  const report = await here.report(['check'], { env: { BLANK: '' } });
  expect(report.findings).toMatchObject([{ kind: 'missing', tool: 'b', cause: 'filtered' }]);
  expect(docs.starts()[0].args).toEqual(['']);
});

test.each([
  ['opencode', { permission: { docs_a: 'deny' } }, ['a']],
  ['opencode', { tools: { 'docs_*': false }, permission: { docs_a: 'allow' } }, ['b']],
  [
    'opencode',
    { agent: { build: { tools: { docs_b: false } }, other: { tools: { docs_a: false } } } },
    ['b'],
  ],
  ['opencode', { default_agent: 'other', agent: { build: { tools: { docs_b: false } } } }, []],
  ['gemini-cli', { tools: { exclude: ['mcp_docs_a', 'mcp_docs_b*'] } }, ['a']],
  ['gemini-cli', { tools: { exclude: ['b'] } }, ['b']],
  ['gemini-cli', { tools: { core: ['read_file'], allowed: ['mcp_docs_a'] } }, ['b']],
  ['gemini-cli', { tools: { core: ['mcp_docs_*'] } }, []],
])('%s with the settings %j blocks %j', async (client, settings, blocked) => {
  const here = project({ 'mcp-inventory.json': { docs: ['a', 'b'] } });
  const { command, args } = here.server({ tools: ['a', 'b'] });
  const local = { type: 'local', command: [command, ...args] };
  if (client === 'opencode') here.write('opencode.json', { mcp: { docs: local }, ...settings });
  else
    here.write('.gemini/settings.json', { mcpServers: { docs: { command, args } }, ...settings });
  expect((await here.report(['check'])).errors).toMatchObject(
    blocked.map((tool) => ({ rule: 'missing/filtered', tool })),
  );
});

test("Kilo Code's newer file switches on what its older one has off, and Junie's may be empty", async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a'] }, '.junie/mcp/mcp.json': '' });
  here.configure({ docs: here.server({ tools: ['a'] }, { disabled: true }) }, '.kilocode/mcp.json');
  here.write('kilo.json', { mcp: { docs: { enabled: true } } });
  expect(await here.report(['check'])).toMatchObject({ code: 0, findings: [] });
});
