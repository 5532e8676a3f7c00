// What `needs` does not excuse, and what `update` and `init` must not lose or hide.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { INVENTORY, repository } from '../support/action.js';
import { protectedServer } from '../support/oauth.js';
import { fullInventory, project, sdkProgram } from '../support/project.js';
import { behindProxy, deadUrl, proxyServer, remoteServer } from '../support/remote.js';

const SETTINGS = 'mcp-rollcall.json';
const CI = { env: { CI: 'true' } };
const needing = (needs, name = 'app', more = {}) => ({ servers: { [name]: { needs, ...more } } });
const recorded = (p) =>
  Object.fromEntries(
    p.json(INVENTORY).servers.map(({ name, tools }) => [name, tools?.map((tool) => tool.name)]),
  );

/** A server that answers with this status, unless it gets the token `right`. */
async function refusing(status) {
  const intercept = ({ headers }, response) =>
    headers.authorization !== 'Bearer right' && response.writeHead(status).end();
  return { type: 'http', url: (await remoteServer({ tools: ['a', 'b'] }, { intercept })).url };
}

describe('`needs: local` does not excuse', () => {
  test('a file of the entry that the change deletes', async () => {
    const repo = await repository({
      'tools/server.js': sdkProgram('deploy'),
      [SETTINGS]: needing('local'),
    });
    const args = ['server.js', '--log=never-committed.txt'];
    const app = { command: 'sh', args: ['-c', `cd tools && node ${args.join(' ')}`] };
    await repo.settle({ app, docs: repo.server({ tools: ['x'] }) });
    expect((await repo.run(CI)).outputs.status).toBe('ok');
    fs.rmSync(repo.path('tools/server.js'));
    const { code, report } = await repo.run(CI);
    expect([code, report.findings]).toMatchObject([
      1,
      [{ rule: 'missing-server/not-found', message: expect.stringContaining('tools/server.js') }],
    ]);
  });

  test('a `start` that crashes, also in a saved report', async () => {
    const p = project({
      [INVENTORY]: fullInventory({ app: ['a'] }),
      [SETTINGS]: needing('local', 'app', { start: 'exit 3' }),
    });
    p.configure({ app: { type: 'http', url: await deadUrl() } });
    const failed = { code: 1, errors: [{ rule: 'missing-server/exited' }] };
    expect(await p.report(['check'], CI)).toMatchObject(failed);
    p.write('list.json', (await p.report(['list'], CI)).stdout);
    expect(await p.report(['check', '--actual', 'list.json'])).toMatchObject(failed);
  });

  test.each([{ error: { code: -32603, message: 'Oops' } }, { items: [] }])(
    'the answer %j to `tools/list`',
    async (page) => {
      const p = project({
        [INVENTORY]: fullInventory({ app: ['a'] }),
        [SETTINGS]: needing('local'),
      });
      p.configure({ app: p.server({ pages: [page] }) });
      expect(await p.report(['check'])).toMatchObject({
        code: 1,
        errors: [{ rule: 'missing-server/protocol' }],
      });
    },
  );
});

test('an edit to the entry of an excused server is a warning that opens a comment', async () => {
  const servers = { app: { needs: 'local' }, tickets: { needs: 'login' } };
  const repo = await repository({
    [INVENTORY]: fullInventory({ app: ['a'], tickets: ['a'], docs: ['x'] }),
    [SETTINGS]: { servers },
  });
  const docs = repo.server({ tools: ['x'] });
  const configure = async (spec, status) =>
    repo.configure({
      docs,
      app: { command: 'npx', args: [spec] },
      tickets: await refusing(status),
    });
  await configure('pkg@1.0.0', 401);
  await repo.update([], CI);
  repo.publish();
  expect((await repo.run(CI)).writes).toEqual([]);
  await configure('pgk@2.0.0', 403);
  const { code, report, writes } = await repo.run(CI);
  const edited = { rule: 'unchecked/edited', severity: 'warning', file: '.mcp.json' };
  expect([code, writes, report.findings]).toMatchObject([
    0,
    ['POST'],
    [
      { ...edited, server: 'app' },
      { ...edited, server: 'tickets' },
    ],
  ]);
});

describe('a server that lists more after a log-in', () => {
  async function loggedIn(settings) {
    const script = { tools: ['a', 'b'] };
    const { server, issuer } = await protectedServer(script);
    const p = project({ [SETTINGS]: settings });
    p.configure({ app: { type: 'http', url: server.url } });
    const { child, done } = p.start(['login', '--server', 'app']);
    child.stderr.on(
      'data',
      (text) => void (/^http/m.test(text) && fetch(/^http.*/m.exec(text)[0])),
    );
    await done;
    await p.cli(['update']);
    const folder = `${p.home}/.local/state/mcp-rollcall/logins`;
    const file = `${folder}/${fs.readdirSync(folder)[0]}`;
    p.write(file, { ...p.json(file), expiresAt: 1 });
    issuer.isDown = true;
    const listToAnyone = () => void (issuer.withoutToken = () => server.change(['a'], true));
    return { p, listToAnyone, logOut: () => fs.rmSync(file) };
  }

  test('keeps its tools when the refresh fails, and CI mentions the log-in', async () => {
    const { p, listToAnyone, logOut } = await loggedIn({});
    listToAnyone();
    expect(await p.report(['update'])).toMatchObject({
      code: 1,
      errors: [{ tool: 'b', message: expect.stringContaining('stored log-in failed') }],
      notes: [expect.stringMatching(/^Kept `b` of `app`, since its stored log-in failed/)],
    });
    p.write('list.json', (await p.report(['list'])).stdout);
    await p.cli(['update', '--actual', 'list.json']);
    expect(recorded(p)).toEqual({ app: ['a', 'b'] });
    logOut();
    expect((await p.report(['check'], CI)).errors).toMatchObject([
      { tool: 'b', message: expect.stringMatching(/log-in.*give CI a token.*`ignore`/) },
    ]);
  });

  test('with `needs: login`, fails on a refused log-in, and keeps its tools without one', async () => {
    const { p, listToAnyone, logOut } = await loggedIn(needing('login'));
    expect(await p.report(['check'])).toMatchObject({
      code: 1,
      errors: [{ cause: 'unauthorized', message: expect.stringMatching(/log-in failed: .*503/) }],
    });
    listToAnyone();
    logOut();
    p.write('.claude/settings.json', { permissions: { deny: ['mcp__app__b'] } });
    const { code, findings } = await p.report(['update', '--fix']);
    expect([code, recorded(p)]).toEqual([1, { app: ['a', 'b'] }]);
    expect(findings.map(({ kind }) => kind)).toEqual(['missing']);
    await p.cli(['update', '--force']);
    expect(recorded(p)).toEqual({ app: ['a'] });
  });
});

test('a renamed server that cannot be listed keeps its tools and its deny rule', async () => {
  const entry = { ...(await refusing(401)), headers: { Authorization: 'Bearer ${TOKEN}' } };
  const token = { env: { TOKEN: 'right' } };
  const p = project({ '.claude/settings.json': { permissions: { deny: ['mcp__old__b'] } } });
  const docs = p.server({ tools: ['x'] });
  p.configure({ docs, old: entry });
  await p.cli(['update'], token);
  p.configure({ docs, next: entry });
  for (const settings of [needing('login', 'next'), {}]) {
    p.write(SETTINGS, settings);
    const { code, findings, notes } = await p.report(['update', '--fix']);
    expect([code, recorded(p)]).toEqual([1, { docs: ['x'], old: ['a', 'b'] }]);
    expect(findings.map(({ kind }) => kind)).not.toContain('stale-reference');
    expect(notes.join()).toContain('Kept `old`, since `next` could not be listed');
  }
  expect((await p.cli(['update', '--fix'], token)).code).toBe(0);
  expect(recorded(p)).toEqual({ docs: ['x'], next: ['a', 'b'] });
  expect(p.json('.claude/settings.json').permissions.deny).toEqual(['mcp__next__b']);
});

test('so does one that shows too few of its tools without a log-in to be known again', async () => {
  const p = project({
    [INVENTORY]: fullInventory({ old: ['a', 'b', 'c'] }),
    [SETTINGS]: needing('login', 'next'),
  });
  p.configure({ next: { type: 'http', url: (await remoteServer({ tools: ['a'] })).url } });
  expect([(await p.cli(['update'])).code, recorded(p)]).toEqual([1, { old: ['a', 'b', 'c'] }]);
  expect([(await p.cli(['update', '--force'])).code, recorded(p)]).toEqual([0, { next: ['a'] }]);
});

describe('`init` gives no `needs`', () => {
  const init = (p, env) =>
    p.cli(['init', '--action', 'tools/mcp-rollcall@v2', '--settle', '0'], { env });

  test("to the repository's own server, whether it works here or not", async () => {
    const p = project({ 'server.js': sdkProgram('deploy') });
    p.configure({ own: { command: 'node', args: ['server.js', '--db', '~/.app/data.db'] } });
    const { stdout } = await init(p);
    expect(stdout).toMatch(/✓ `own`: CI will check it.*in a fresh copy/);
    p.write('server.js', 'console.error("No ~/.app/data.db"); process.exit(1)');
    expect([(await init(p)).code, p.exists(SETTINGS)]).toEqual([1, false]);
    fs.rmSync(p.path('server.js'));
    expect((await p.cli(['check'], CI)).code).toBe(1);
  });

  test('to a server that listed with its token for one client', async () => {
    const proxy = await proxyServer();
    const url = behindProxy((await refusing(401)).url);
    const entry = (token) => ({ type: 'http', url, headers: { Authorization: `Bearer ${token}` } });
    const p = project({
      '.mcp.json': { mcpServers: { app: entry('${TOKEN}') } },
      '.vscode/mcp.json': { inputs: [{ id: 'token' }], servers: { app: entry('${input:token}') } },
    });
    const { code, stdout } = await init(p, { HTTP_PROXY: proxy.host, TOKEN: 'right' });
    expect([code, p.exists(SETTINGS), recorded(p)]).toEqual([1, false, { app: ['a', 'b'] }]);
    expect(stdout).toMatch(/`app`: .*`MCP_INPUT_TOKEN` is unset/);
  });
});
