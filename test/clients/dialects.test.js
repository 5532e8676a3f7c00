import { expect, test } from 'vitest';
import { processIo } from '../../src/options/process-io.ts';
import { resolveSettings } from '../../src/options/resolve.ts';
import { loadConfig } from '../../src/project/config/load.ts';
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
  ['opencode', { tools: { 'docs_*': false }, mode: { build: { tools: { docs_a: true } } } }, ['b']],
  ['gemini-cli', { tools: { core: ['read_file'], allowed: ['mcp_docs_a(x)'] } }, ['b']],
  ['opencode', { permission: 'deny' }, ['a', 'b']],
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

const FILES = {
  'claude-code': '.mcp.json',
  'gemini-cli': '.gemini/settings.json',
  'copilot-cli': '.github/mcp.json',
};
const URL = 'https://example.com/mcp';

/** The cost of each wrong field in an entry, by its key. Nothing is started. */
async function refusedIn(client, entry) {
  const toml = Object.entries(entry).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  const files = {
    codex: { '.codex/config.toml': `[mcp_servers.docs]\n${toml.join('\n')}\n` },
    opencode: { 'opencode.json': { mcp: { docs: entry } } },
  }[client] ?? { [FILES[client]]: { mcpServers: { docs: entry } } };
  const { problems } = loadConfig(resolveSettings({ cwd: project(files).root }, processIo));
  return problems.filter(({ id }) => id === 'field-type').map(({ key, cost }) => `${key} ${cost}`);
}

test.each([
  ['claude-code', { command: 'a', timeout: '30000', env: null }, ['env entry', 'timeout entry']],
  ['claude-code', { command: 'a', env: { A: null } }, ['env entry']],
  ['claude-code', { type: 'http', url: URL, env: null, oauth: true }, ['oauth entry']],
  ['codex', { url: URL, args: [], bearer_token: 'a' }, ['bearer_token file', 'args file']],
  ['codex', { command: 'a', url: URL, enabled: 'false' }, ['enabled file', 'url file']],
  ['codex', { command: 'a', startup_timeout_sec: 1.5, enabled_tools: [] }, []],
  ['gemini-cli', { command: 'a', includeTools: 'a', env: { A: null } }, ['includeTools entry']],
  ['opencode', { type: 'local', command: ['a'], enabled: 'false' }, ['enabled file']],
  [
    'opencode',
    { type: 'remote', url: URL, enabled: true, timeout: 0, oauth: false },
    ['timeout entry'],
  ],
  ['copilot-cli', { command: 'a', tools: '*', args: 'a' }, ['args entry', 'tools entry']],
])('%s checks the entry %j', async (client, entry, refused) => {
  expect(await refusedIn(client, entry)).toEqual(refused);
});

test('a timeout that was meant in seconds costs Gemini CLI the server', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a'], wiki: ['a'] } });
  const [docs, wiki] = [5, 60_000].map((timeout) => here.server({ tools: ['a'] }, { timeout }));
  here.configure({ docs, wiki }, FILES['gemini-cli']);
  expect((await here.report(['check'])).errors).toMatchObject([
    { kind: 'unusable', server: 'docs', message: expect.stringContaining('is 5 milliseconds') },
  ]);
});

test('Gemini CLI takes the URL of an entry that has a command too', async () => {
  const here = project();
  here.configure({ docs: { command: 'a', url: URL } }, FILES['gemini-cli']);
  expect((await here.report(['servers'])).servers).toMatchObject([{ transport: 'http' }]);
});

test('a rule that denies every tool denies those of the servers', async () => {
  const here = project({
    'mcp-inventory.json': { docs: ['a'] },
    '.claude/settings.json': { permissions: { deny: ['*'] } },
  });
  here.configure({ docs: here.server({ tools: ['a'] }) });
  expect(gaps(await here.report(['check']))).toEqual(['docs filtered']);
});

test.each([
  [
    { agent: { build: { permission: { 'docs_*': 'allow' } } } },
    { permission: { 'docs_*': 'deny' } },
    'allow',
  ],
  [
    { permission: { 'docs_*': 'deny', docs_a: 'allow' } },
    { permission: { 'docs_*': 'deny' } },
    'allow',
  ],
  [{ permission: { docs_a: 'deny' } }, { tools: { docs_a: true } }, 'deny'],
  [{ permission: { docs_a: 'deny' } }, { permission: { docs_a: 'ask' } }, 'ask'],
])('opencode merges %j and %j before it applies them', async (lower, upper, role) => {
  const mcp = { docs: { type: 'local', command: ['a'] } };
  const { root } = project({
    'opencode.json': { mcp, ...lower },
    '.opencode/opencode.json': { mcp, ...upper },
  });
  const { servers } = loadConfig(resolveSettings({ cwd: root }, processIo));
  expect(servers[0].permission('a').role).toBe(role);
});

test('an entry that is both on and off is off, where no client was seen to start it', async () => {
  const here = project();
  here.configure({ docs: { command: 'a', enabled: true, disabled: true } }, '.kilocode/mcp.json');
  expect((await here.report(['servers'])).servers).toMatchObject([{ disabled: true }]);
});

test.each([
  ['.gemini/settings.json', { A: '${env:NO_SUCH}', B: null }, { A: '', B: 'null' }],
  ['opencode.json', { A: '${env:NO_SUCH}' }, { A: '$' }],
])('in %s, the variables %j become %j', async (file, env, expected) => {
  const config =
    file === 'opencode.json'
      ? { mcp: { docs: { type: 'local', command: ['a'], environment: env } } }
      : { mcpServers: { docs: { command: 'a', env } } };
  const { root } = project({ [file]: config });
  const { servers, problems } = loadConfig(resolveSettings({ cwd: root }, processIo));
  expect(servers[0].launch.env).toEqual(expected);
  expect(problems).toMatchObject([{ id: 'foreign-variable', isGarbled: true }]);
});
