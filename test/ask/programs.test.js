import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { matchTools } from '../../src/collect/ask/match.ts';
import { readRequest } from '../../src/collect/ask/request.ts';
import { check } from '../../src/index.ts';
import { profileOf } from '../../src/clients/index.ts';
import { repository } from '../support/action.js';
import { isAlive } from '../support/project.js';
import { request, withAgent } from './scene.js';

const gaps = ({ errors }) =>
  errors.map(({ rule, server, tool }) => `${rule} ${server}/${tool ?? '*'}`);

test('the first request with tools decides, is never answered, and the whole tree is stopped', async () => {
  const p = withAgent({
    child: true,
    requests: [
      { body: { messages: [] } },
      { body: { stream: true } },
      { ...request('a', 'b'), route: '/v1/messages/count_tokens' },
      { ...request('a', 'my_own_tool'), gzip: true },
      request('a', 'b'),
    ],
  });
  const report = await p.ask('agent --task "two words"');
  expect([report.code, ...gaps(report)]).toEqual([1, 'missing docs/b']);
  expect(report.errors[0].message).toMatch(/We cannot tell why/);
  const [{ args, pids, env }, ...replies] = p.events();
  expect(args).toEqual(['--task', 'two words']);
  expect(replies.map(({ status }) => status)).toEqual([200, 400, 404]);
  expect(replies[0].text).toContain('"ok"');
  expect(pids.map(isAlive)).toEqual([false, false]);
  expect(fs.existsSync(env.HOME)).toBe(false);
});

test("it gets a scratch home, dummy keys, the secrets that are named, and nothing of the runner's", async () => {
  const p = withAgent(
    { requests: [request('a', 'b')] },
    {
      '.mcp.json': {
        mcpServers: { docs: { command: 'x', env: { T: '${DOCS_TOKEN}', K: '${OPENAI_API_KEY}' } } },
      },
      'agent.yml': 'token: $WIKI_TOKEN',
    },
  );
  const real = 'real-0123456789abcdef';
  const passed = ['DOCS_TOKEN', 'WIKI_TOKEN', 'EXTRA_TOKEN'];
  const kept =
    'OPENAI_API_KEY ANTHROPIC_AUTH_TOKEN GROQ_API_KEY NEW_VENDOR_API_KEY CLAUDE_CODE_USE_VERTEX INPUT_GITHUB-TOKEN GITHUB_ENV XDG_CONFIG_HOME';
  const variables = Object.fromEntries([...passed, ...kept.split(' ')].map((name) => [name, real]));
  const flags = ['--pass-env', 'EXTRA_TOKEN,GROQ_*'];
  const { code } = await p.ask('agent agent.yml', flags, { env: { ...variables, STAGE: 'test' } });
  const [{ env, home }] = p.events();
  expect(code).toBe(0);
  expect(
    Object.keys(env)
      .filter((name) => env[name] === real)
      .sort(),
  ).toEqual(passed.sort());
  expect(env).toMatchObject({
    STAGE: 'test',
    OPENAI_API_KEY: 'dummy-key',
    OPENAI_BASE_URL: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/v1$/),
  });
  expect([home, env.HOME === p.home]).toEqual([{}, false]);
});

test('no request is exit 2, with what it printed and without its secrets', async () => {
  const p = withAgent({
    prints: ['Error: WIKI_TOKEN is unset, and s3cr3t-0123456789 is refused'],
    exit: 3,
  });
  const { code, stderr } = await p.cli(['check', '--ask', 'agent --api-key s3cr3t-0123456789'], {
    env: { WIKI_TOKEN: 'abcdef0123456789' },
  });
  expect(code).toBe(2);
  expect(stderr).toMatch(
    /no request.*code 3.*unset, and \*\*\* is refused.*not given `WIKI_TOKEN`/,
  );
});

test('the timeout ends an agent that never asks', async () => {
  const { code, stderr } = await withAgent({}).cli([
    'check',
    '--ask',
    'sleep 300',
    '--timeout',
    '0.05',
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/no request.*stopped after 0.05 s/)]);
});

test('requests that never have a tool mean that every tool is missing', async () => {
  const report = await withAgent({ requests: [{ body: { tools: [] } }], exit: 0 }).ask('agent');
  expect(gaps(report)).toEqual(['missing docs/a', 'missing docs/b']);
});

test('a server that the request only refers to is unchecked, and another is still missing', async () => {
  const body = { tools: [{ type: 'mcp', server_label: 'docs' }, { name: 'own' }] };
  const p = withAgent(
    { requests: [{ route: '/v1/responses', body }] },
    { 'mcp-inventory.json': { docs: ['a'], wiki: ['c'] } },
  );
  const report = await p.ask('agent');
  expect(report.findings.map(({ rule }) => rule).sort()).toEqual([
    'missing-server/absent',
    'unchecked/referred',
  ]);
  expect((await p.ask('agent', ['--server', 'docs'])).status).toBe('incomplete');
});

test.each([
  ['opencode run hi', /opencode cannot be asked safely/],
  ['npx -y @github/copilot@1 -p hi', /Copilot CLI cannot be asked safely/],
  ['OPENAI_BASE_URL=http://127.0.0.1:1 agent', /sets `OPENAI_BASE_URL`/],
  ['no-such-program', /is not installed/],
  ['env -C nowhere agent', /`nowhere` does not exist/],
  ['agent "open', /quote that is not closed/],
  [' ', /needs the agent's command/],
])('%s is refused', async (command, message) => {
  expect(await withAgent({}).refusal(command)).toMatch(message);
});

test.each([
  { env: { ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' } },
  { env: { CLAUDE_CODE_USE_BEDROCK: 1 } },
  { apiKeyHelper: 'true' },
])('a program is not started where Claude Code settings have %j', async (settings) => {
  const p = withAgent({}, { '.claude/settings.local.json': settings });
  expect(await p.refusal('agent')).toMatch(/settings.local.json:\d.*an SDK may obey/);
});

test('`ask` is one source among the others, and for `check` alone', async () => {
  const p = withAgent({});
  expect((await p.cli(['check', '--ask', 'agent', '--actual', 'x'])).stderr).toMatch(
    /Give only one/,
  );
  expect((await p.cli(['update', '--ask', 'agent'])).stderr).toMatch(/does not take `--ask`/);
});

test('the library asks too, and an abort stops the agent', async () => {
  const p = withAgent({ requests: [request('a', 'b')] });
  for (const [name, value] of Object.entries(p.env)) vi.stubEnv(name, value);
  expect(await check({ cwd: p.root, ask: ['agent'] })).toMatchObject({ status: 'ok' });
  p.write(p.env.FAKE_AGENT, {});
  const stop = new AbortController();
  const running = check({ cwd: p.root, ask: 'agent', signal: stop.signal }).catch((error) => error);
  await vi.waitFor(() => expect(p.events()).toHaveLength(2), 20_000);
  stop.abort(new Error('enough'));
  expect(await running).toBe(stop.signal.reason);
  expect(p.events()[1].pids.map(isAlive)).toEqual([false]);
});

test('the action asks too, but not on an event that starts no server', async () => {
  const p = withAgent(
    { requests: [request('a')] },
    {},
    await repository({ 'mcp-inventory.json': { docs: ['a', 'b'] } }),
  );
  const inputs = { ask: 'agent' };
  expect((await p.run({ event: 'pull_request_target', inputs })).stdout).toMatch(
    /Nothing was started/,
  );
  expect(p.events()).toEqual([]);
  const { code, report } = await p.run({ event: 'push', inputs });
  expect([code, report.findings]).toMatchObject([1, [{ rule: 'missing', tool: 'b' }]]);
  expect(p.events()).toHaveLength(1);
});

test.each([
  [{ tools: [{ type: 'function', function: { name: 'a' } }] }, ['a'], []],
  [{ tools: [{ functionDeclarations: [{ name: 'a' }] }, { googleSearch: {} }] }, ['a'], []],
  [
    { input: [{ tools: [{ type: 'namespace', name: 'mcp__s', tools: [{ name: 'a' }] }] }] },
    ['mcp__s__a'],
    [],
  ],
  [{ tools: [{ type: 'namespace', name: 'mcp__s', tools: [] }] }, [], ['mcp__s']],
  [{ mcp_servers: [{ name: 's', url: 'https://example.com' }] }, [], ['s']],
])('the tools of %j', (body, names, referred) => {
  expect(readRequest(body)).toMatchObject({ tools: names.map((name) => ({ name })), referred });
});

const expected = (server, name, description) => ({
  server,
  tool: { name, description },
  isDropped: false,
});
const foundIn = (sent, wanted, client) =>
  matchTools(sent, wanted, client && profileOf(client)).found.map(
    ({ server, tool }) => `${server}/${tool.name}`,
  );
const LONG = 'list_the_open_pull_requests_of_a_repository_with_their_reviews_and_checks';

test.each([
  ['get_page', 'get-page', true],
  ['docs_get_page', 'get.page', true],
  ['mcp__docs__get-page', 'get-page', true],
  ['wiki__get_page', 'get_page', true],
  [`${LONG.slice(0, 55)}_0a1b2c3d`, LONG, true],
  ['getPage', 'get_page', false],
  ['get_page_v2', 'get_page', false],
  ['old_get_page', 'get_page', false],
])("a program's %s is %s: %s", (name, tool, isSame) => {
  const found = foundIn([{ name, description: 'Gets.' }], [expected('docs', tool, 'Gets.')]);
  expect(found).toHaveLength(Number(isSame));
});

test('the description tells which of two tools with one name arrived', () => {
  const wanted = [
    expected('docs', 'a_b', 'First.'),
    expected('docs', 'a/b', 'Second.'),
    expected('wiki', 'a_b', 'Third.'),
  ];
  expect(foundIn([{ name: 'mcp_docs_a_b', description: 'Second.' }], wanted, 'gemini-cli')).toEqual(
    ['docs/a/b'],
  );
  expect(foundIn([{ name: 'a_b', description: 'Third.' }], wanted)).toEqual(['wiki/a_b']);
});

test('one tool of a request never counts for two', () => {
  const name = fc.stringMatching(/^[ab][ab_.-]{0,2}$/);
  const pairs = fc.uniqueArray(fc.tuple(name, name), { selector: String, maxLength: 8 });
  const client = fc.constantFrom(undefined, 'claude-code', 'codex', 'gemini-cli');
  fc.assert(
    fc.property(pairs, client, (all, id) => {
      const spell = id ? profileOf(id).spell : (_server, tool) => tool;
      const sent = [...new Set(all.map((pair) => spell(...pair)))].map((spelled) => ({
        name: spelled,
      }));
      const { found, rest } = matchTools(
        sent,
        all.map((pair) => expected(...pair)),
        id && profileOf(id),
      );
      expect([found.length, rest]).toEqual([sent.length, []]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
