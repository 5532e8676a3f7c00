import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { processIo } from '../../src/options/process-io.ts';
import { resolveSettings } from '../../src/options/resolve.ts';
import { loadConfig } from '../../src/project/config/load.ts';
import { repository } from '../support/action.js';
import { protectedServer } from '../support/oauth.js';
import { CLI, spawningProject as project, REPOSITORY, start } from '../support/project.js';

const KEY = 'Zq8vN2xKw7Lp4Rt9Yb3M';
const waitFor = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

async function setUp({ p = project(), entry, script = { tools: ['search'] }, sse } = {}) {
  const { server, issuer } = await protectedServer(script, { sse });
  const configure = (more) =>
    p.configure({ docs: { type: sse ? 'sse' : 'http', url: server.url, ...entry, ...more } });
  configure();
  /** `browser` gets each address that is printed. */
  const login = ({ browser = fetch, args = ['--server', 'docs'], env } = {}) => {
    const onStderr = (text) => {
      const [address] = /^http.*/m.exec(text) ?? [];
      if (address) void browser(new URL(address));
    };
    return p.cli(['login', ...args], { env, onStderr });
  };
  const folder = `${p.home}/.local/state/mcp-rollcall/logins`;
  const files = () =>
    fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
  const expire = () => p.write(files()[0], { ...p.json(files()[0]), expiresAt: 1 });
  const list = async (...args) => {
    const report = await p.report(['list', ...args]);
    return { ...report, ...report.servers[0] };
  };
  return { p, server, issuer, configure, login, folder, files, expire, list };
}

/** Returns to the callback as a browser would, with this query. */
const returnWith = ({ searchParams }, query) =>
  fetch(
    `${searchParams.get('redirect_uri')}?${new URLSearchParams({ state: searchParams.get('state'), ...query }).toString()}`,
  );

describe('login', () => {
  test.each([false, true])('lets the CLI list a server until logout (SSE: %s)', async (sse) => {
    const { p, login, folder, files, list } = await setUp({ sse });
    expect((await list()).failure).toMatchObject({
      cause: 'unauthorized',
      credentialSent: false,
      message: expect.stringMatching(
        /It wants a log-in\. Run `mcp-rollcall login --server docs`\.$/,
      ),
    });
    expect(await login()).toMatchObject({ code: 0, stdout: expect.stringContaining('1 tool') });
    expect([folder, ...files()].map((file) => fs.statSync(file).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
    expect(await list()).toMatchObject({ code: 0, tools: [{ name: 'search' }] });
    expect((await p.cli(['logout', '--server', 'docs'])).stdout).toContain('Logged out');
    expect(files()).toEqual([]);
    expect(await p.cli(['logout', '--server', 'docs'])).toMatchObject({ code: 0 });
  });

  test('keeps tokens for one URL, under XDG_STATE_HOME', async () => {
    const { p, server, login, files } = await setUp();
    const env = { XDG_STATE_HOME: p.outside };
    await login({ args: ['--url', server.url], env });
    expect([files(), fs.readdirSync(`${p.outside}/mcp-rollcall/logins`).length]).toEqual([[], 1]);
    const urls = [server.url, `${server.url}/other`, `${server.url}?team=2`];
    const runs = await Promise.all(urls.map((url) => p.cli(['list', '--url', url], { env })));
    expect(runs.map(({ code }) => code)).toEqual([0, 1, 1]);
  });

  test('passes over a callback with another state', async () => {
    const { login, issuer } = await setUp();
    let forged;
    const browser = async (address) => {
      forged = await returnWith(address, { state: 'other', code: 'forged' });
      await fetch(address);
    };
    expect([(await login({ browser })).code, forged.status]).toEqual([0, 400]);
    expect(JSON.stringify(issuer.requests)).not.toContain('forged');
  });

  test.each([
    ['a refusal', { error: 'access_denied\n::error::' }, /`access_denied\\n::error::`/],
    ['another issuer', { code: 'abcd', iss: 'https://other.example' }, /Issuer mismatch/],
    ['a wrong code', { code: KEY }, /"code":"\*\*\*"/],
  ])('stores nothing after %s', async (_, query, message) => {
    const { login, files } = await setUp();
    const { code, stderr } = await login({ browser: (address) => returnWith(address, query) });
    expect([code, stderr, files()]).toEqual([2, expect.stringMatching(message), []]);
  });

  test('gives up after the timeout', async () => {
    const { login } = await setUp();
    const { code, stderr } = await login({ browser() {}, args: ['--server=docs', '--timeout=2'] });
    expect([code, stderr]).toEqual([2, expect.stringContaining('Nobody logged in within 2 s')]);
  });

  test('offers no address that is not https or loopback', async () => {
    const { login, issuer } = await setUp();
    issuer.metadata = { authorization_endpoint: 'file:///authorize' };
    expect((await login()).stderr).toMatch(/^mcp-rollcall: .*not an https URL/);
  });

  test.each([[undefined], [['plain']]])(
    'refuses an issuer whose PKCE methods are %j',
    async (methods) => {
      const { login, issuer, files } = await setUp();
      issuer.metadata = { code_challenge_methods_supported: methods };
      const { code, stderr } = await login();
      expect([code, stderr, files()]).toEqual([
        2,
        expect.stringContaining('does not offer PKCE'),
        [],
      ]);
      expect(issuer.requests.map(({ url }) => url)).not.toContain('/register');
    },
  );

  test('asks again where the server wants a further scope', async () => {
    const { login, issuer } = await setUp();
    issuer.scope = 'tools';
    expect((await login()).code).toBe(0);
    expect([...issuer.access.values()]).toEqual(['read', 'read tools']);
  });

  test('opens a browser only on a terminal', async () => {
    const { p, login } = await setUp();
    p.write('browser', `#!/bin/sh\necho >> opened\nnode -e 'fetch(process.argv[1])' "$1"\n`);
    fs.chmodSync(p.path('browser'), 0o755);
    const env = { ...p.env, BROWSER: p.path('browser') };
    await login({ env });
    const args = ['-qec', `node "${CLI}" login --server docs`, '/dev/null'];
    expect(await start('script', args, { cwd: p.root, env }).done).toMatchObject({ code: 0 });
    expect(p.read('opened')).toBe('\n');
  });

  test.each([
    [[], /Name one server/],
    [['--server', 'other'], /Unknown server/],
    [['--server', 'local'], /is a stdio server/],
    [['--server', 'bridged'], /a bridge, which keeps its own log-in/],
    [['--server', 'keyed'], /its own `Authorization` header/],
  ])('with %j says why it cannot', async (args, message) => {
    const url = 'http://127.0.0.1:1/mcp';
    const p = project();
    p.configure({
      local: { command: 'absent' },
      bridged: { command: 'npx', args: ['-y', 'mcp-remote@latest', url] },
      keyed: { type: 'http', url, headers: { authorization: `Bearer ${KEY}` } },
    });
    expect(await p.cli(['login', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("the entry's OAuth settings", () => {
  const requestTo = ({ requests }, path) => requests.find(({ url }) => url.startsWith(path));
  const askedOf = (issuer) =>
    Object.fromEntries(new URL(requestTo(issuer, '/authorize').url, 'http://a').searchParams);
  const freePort = async () => {
    const listener = createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const { port } = listener.address();
    await once(listener.close(), 'close');
    return port;
  };

  test('pin the scopes, whatever the server asks for', async () => {
    const { login, issuer } = await setUp({ entry: { oauth: { scopes: 'search profile' } } });
    expect((await login()).code).toBe(0);
    issuer.scope = 'admin';
    expect(await login()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("the entry's scopes `search profile`"),
    });
    expect([...issuer.access.values()]).toEqual(['search profile', 'search profile']);
  });

  test('give a client and its port to a server that registers none', async () => {
    const { login, issuer, configure, expire, list } = await setUp();
    issuer.metadata = { registration_endpoint: undefined };
    expect((await login()).stderr).toContain('give its entry an OAuth client id');
    const callbackPort = await freePort();
    configure({ oauth: { clientId: 'ours', callbackPort } });
    const { code, stdout, stderr } = await login({
      args: ['--server', 'docs', '--verbose'],
      env: { MCP_CLIENT_SECRET: KEY },
    });
    expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining(KEY)]);
    expect(askedOf(issuer)).toMatchObject({
      client_id: 'ours',
      redirect_uri: `http://localhost:${callbackPort}/callback`,
    });
    expire();
    expect((await list()).code).toBe(0);
    const sent = issuer.requests.filter(({ url }) => url === '/token');
    const basic = `Basic ${btoa(`ours:${KEY}`)}`;
    expect(sent.map(({ headers }) => headers.authorization)).toEqual([basic, basic]);
  });

  test("are taken from the client's entry that has them", async () => {
    const { p, server, login, issuer } = await setUp();
    const redirectUri = `http://127.0.0.1:${await freePort()}`;
    const oauth = { clientId: '$ID', scopes: ['a', 'b'], redirectUri };
    p.write('.gemini/settings.json', { mcpServers: { docs: { httpUrl: server.url, oauth } } });
    expect((await login({ env: { ID: 'ours' } })).code).toBe(0);
    expect(askedOf(issuer)).toMatchObject({
      client_id: 'ours',
      scope: 'a b',
      redirect_uri: redirectUri,
    });
  });

  test('that cannot work stop the log-in before the issuer is asked', async () => {
    const { p, server, login, issuer, configure } = await setUp();
    const refusal = async () => (await login()).stderr;
    configure({ oauth: { callbackPort: Number(new URL(server.url).port) } });
    expect(await refusal()).toMatch(/Port \d+, to which the browser must return, is not free/);
    configure({ oauth: { clientId: '${UNSET_ID}' } });
    expect(await refusal()).toContain('client id or secret of `docs` is empty');
    configure();
    const oauth = { redirectUri: 'https://app.example/callback' };
    p.write('opencode.json', { mcp: { docs: { type: 'remote', url: server.url, oauth } } });
    expect(await refusal()).toContain('not an http URL on this machine');
    expect(issuer.requests).toEqual([]);
  });

  const url = 'https://docs.example/mcp';
  test.each([
    [
      '.cursor/mcp.json',
      {
        mcpServers: { docs: { url, auth: { CLIENT_ID: 'id', CLIENT_SECRET: 's', scopes: ['a'] } } },
      },
      { clientSecret: 's', scope: 'a', defaultRedirectUri: 'http://localhost:8787/callback' },
    ],
    [
      '.vscode/mcp.json',
      { servers: { docs: { type: 'http', url, oauth: { clientId: 'id' } } } },
      { defaultRedirectUri: 'http://127.0.0.1:33418/' },
    ],
    [
      '.codex/config.toml',
      `[mcp_servers.docs]\nurl = "${url}"\nscopes = ["a"]\noauth = { client_id = "id", callback_port = 5555 }`,
      { scope: 'a', port: 5555 },
    ],
    [
      'opencode.json',
      { mcp: { docs: { type: 'remote', url, oauth: { clientId: 'id', scope: 'a b' } } } },
      { scope: 'a b', defaultRedirectUri: 'http://127.0.0.1:19876/mcp/oauth/callback' },
    ],
    [
      '.zed/settings.json',
      { context_servers: { docs: { url, oauth: { client_id: 'id', client_secret: 's' } } } },
      { clientSecret: 's' },
    ],
    ['.github/mcp.json', { mcpServers: { docs: { type: 'http', url, oauthClientId: 'id' } } }, {}],
  ])('are read from %s', async (file, content, expected) => {
    const p = project();
    p.write(file, content);
    const { servers } = loadConfig(resolveSettings({ cwd: p.root }, processIo));
    expect(servers[0].oauth).toMatchObject({ clientId: 'id', ...expected });
  });
});

describe('stored tokens', () => {
  test('are refreshed once for several runs, when expired and when refused', async () => {
    const { login, issuer, expire, list } = await setUp();
    await login();
    issuer.beforeRefresh = () => sleep(500);
    for (const [round, spoil] of [expire, () => issuer.access.clear()].entries()) {
      spoil();
      const runs = await Promise.all([list(), list(), list()]);
      expect([runs.map(({ code }) => code), issuer.refreshes]).toEqual([[0, 0, 0], round + 1]);
    }
  });

  test('outlive a timeout in the middle of a refresh, and a lock that was left', async () => {
    const { p, login, issuer, expire, files, list } = await setUp();
    await login();
    expire();
    const lock = `${files()[0]}.lock`;
    p.write(lock, '');
    fs.utimesSync(lock, 1, 1);
    issuer.beforeRefresh = () => sleep(1500);
    expect((await list('--timeout', '1')).failure.cause).toBe('timeout');
    expect([(await list()).code, issuer.refreshes]).toEqual([0, 1]);
  });

  test('are named as the cause after a failed refresh, but not in a broken file', async () => {
    const { p, login, issuer, expire, files, list } = await setUp();
    await login();
    issuer.refusesRefresh = true;
    for (const spoil of [() => issuer.access.clear(), expire]) {
      spoil();
      const { failure, stdout, stderr } = await list('--verbose');
      expect(failure).toMatchObject({ cause: 'unauthorized', credentialSent: true });
      expect(failure.message).toMatch(/Its stored log-in failed: .* Run `mcp-rollcall login/);
      for (const secret of issuer.secrets) expect(stdout + stderr).not.toContain(secret);
    }
    p.write(files()[0], '{');
    expect((await list()).failure.credentialSent).toBe(false);
  });

  test('are refreshed under watch', async () => {
    const { p, server, login, issuer } = await setUp({
      script: { tools: ['search'], listChanged: true },
    });
    await login();
    p.write('mcp-inventory.json', { docs: ['search'] });
    const { output } = p.start(['watch', '--settle', '0', '--format', 'json']);
    await waitFor(() =>
      expect([output.stdout.includes('"ok"'), server.streams.size]).toEqual([true, 1]),
    );
    issuer.access.clear();
    server.change(['fetch']);
    await waitFor(() => expect(output.stdout).toContain('"fetch"'));
    expect(output.stdout).not.toContain('unauthorized');
  });

  test("are redacted, and the entry's headers never reach the issuer", async () => {
    const script = { tools: [{ name: 'search', inputSchema: { type: 'object' } }] };
    const { p, server, login, issuer, expire } = await setUp({
      script,
      entry: { headers: { 'X-Key': KEY } },
    });
    const first = await login({ args: ['--server', 'docs', '--verbose'] });
    expire();
    issuer.beforeRefresh = () => void (script.tools[0].description = issuer.secrets.join(' '));
    const second = await p.cli(['update', '--verbose']);
    const shown = JSON.stringify([first, second, p.read('mcp-inventory.json')]);
    expect(second.stderr).toContain('"description":"***');
    for (const secret of issuer.secrets) expect(shown).not.toContain(secret);
    expect(JSON.stringify(issuer.requests)).not.toContain(KEY);
    expect(JSON.stringify(server.requests)).not.toContain(issuer.secrets[1]);
    expect(server.requests.at(-1).headers['x-key']).toBe(KEY);
  });

  test("lose to the entry's own Authorization header", async () => {
    const { login, configure, list } = await setUp();
    await login();
    configure({ headers: { Authorization: `Bearer ${KEY}` } });
    const { failure } = await list();
    expect(failure).toMatchObject({ cause: 'unauthorized', credentialSent: true });
    expect(failure.message).not.toContain('login');
  });

  test('are read by neither the action nor the library', async () => {
    const { p, server, login } = await setUp({ p: await repository() });
    await login();
    server.requests.length = 0;
    const { summary } = await p.run({ inputs: { mode: 'list' } });
    const program = `const { list } = await import('${REPOSITORY}/dist/index.js');
      console.log((await list()).servers[0].failure.message)`;
    const { stdout } = await start(process.execPath, ['--input-type=module', '-e', program], {
      cwd: p.root,
      env: p.env,
    }).done;
    for (const text of [summary, stdout]) expect(text).toMatch(/It wants a log-in\.(?! Run)/);
    expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });
});

test.each([
  [{ 'X-Region': 'eu-west-1' }, false],
  [{ 'X-Api-Key': 'placeholder' }, true],
  [{ 'X-Tenant': KEY }, true],
])('with the headers %j, credentialSent is %s', async (headers, credentialSent) => {
  const { list } = await setUp({ entry: { headers } });
  expect((await list()).failure).toMatchObject({ cause: 'unauthorized', credentialSent });
});
