import { describe, expect, test } from 'vitest';
import { check } from '../../dist/index.js';
import { tool } from '../fixtures/script.js';
import { FORK, repository } from '../support/action.js';
import { fullInventory, project } from '../support/project.js';
import { deadUrl, remoteServer } from '../support/remote.js';

const [FILE, SETTINGS] = ['mcp-inventory.json', 'mcp-rollcall.json'];
const CI = { env: { CI: 'true' } };

/** A remote server that lists `a` and `b` for the token `right`, and for no other. */
function withLogin() {
  const intercept = ({ headers }, response) =>
    headers.authorization !== 'Bearer right' &&
    response.writeHead(401, { 'www-authenticate': 'Bearer' }).end();
  return remoteServer({ tools: ['a', 'b'] }, { intercept });
}

describe('the file', () => {
  test.each([
    ['{\n"timout": 1}', /:2` has the unknown key `timout`.*`timeout`/],
    ['{"servers": {"a": {\n"need": "login"}}}', /:2` has the unknown key `need`.*`needs`/],
    ['{"servers": {"a": {\n"needs": "oauth"}}}', /:2` has a wrong `servers.a.needs`/],
    ['{"settle": 1,\n"settle": 2}', /:2` repeats the key/],
    ['[]', /has no settings/],
  ])('%j is exit 2', async (text, message) => {
    expect(await project({ [SETTINGS]: text }).cli(['list'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('the CLI and the library read it, a flag wins, and compare does not read it', async () => {
    const p = project({
      [FILE]: { docs: ['a', 'b'] },
      [SETTINGS]:
        '// Ours.\n{"config": ["ci.json"], "clients": ["gemini-cli"], "servers": {"dcos": {}},}',
    });
    p.configure({ docs: p.server({ tools: ['a', 'b'], pageSize: 1 }) }, 'ci.json');
    for (const { findings } of [await p.report(['check']), await check({ cwd: p.root })])
      expect(findings).toMatchObject([
        { kind: 'unusable' },
        { rule: 'config/unknown-server', file: SETTINGS, line: 2 },
      ]);
    expect((await p.cli(['check', '--client', 'codex'])).code).toBe(0);
    p.write(SETTINGS, '{');
    expect((await p.cli(['compare', FILE, FILE])).code).toBe(0);
  });

  test('env supplies only what is absent or empty', async () => {
    const env = { ABSENT: 'one', EMPTY: 'two', SET: 'never', IN_ARGS: '${OTHER}' };
    const p = project({ [SETTINGS]: { servers: { docs: { env } } } });
    const docs = p.server(
      { tools: ['a'] },
      { env: { EMPTY: '${UNSET}', SET: 'own' }, args: ['${IN_ARGS}'] },
    );
    p.configure({ docs });
    expect((await p.report(['list'], { env: { OTHER: 'three' } })).findings).toEqual([]);
    expect(docs.starts()[0]).toMatchObject({
      env: { ABSENT: 'one', EMPTY: 'two', SET: 'own' },
      args: ['three'],
    });
  });

  test("a server's timeout is its own", async () => {
    const p = project({ [SETTINGS]: { servers: { slow: { timeout: 0.5 } } } });
    p.configure({ slow: p.server({ hangOn: 'initialize' }) });
    expect((await p.report(['list'])).errors[0].message).toContain('after 0.5 s');
  });

  test('every edit shows as an accepted change, with no header in it', async () => {
    const repo = await repository({ [SETTINGS]: { timeout: 30 } });
    await repo.settle({ docs: repo.server({ tools: ['a'] }) });
    repo.write(SETTINGS, { servers: { docs: { needs: 'local', headers: { X: 'hush-hush' } } } });
    const { code, report } = await repo.run();
    expect([code, report.accepted.map(({ data }) => data.key).sort()]).toEqual([
      0,
      ['servers.docs.headers', 'servers.docs.needs', 'timeout'],
    ]);
    expect(repo.hub.comments[0].body).toContain('"local"');
    expect(repo.hub.comments[0].body).not.toContain('hush');
  });
});

describe('needs', () => {
  async function withNeeds(linear = { needs: 'login' }, inventory) {
    const p = project({
      [SETTINGS]: { servers: { figma: { needs: 'local' }, linear } },
      ...(inventory && { [FILE]: inventory }),
    });
    const figma = p.server({ tools: ['draw'] });
    const servers = {
      docs: p.server({ tools: ['x'] }),
      figma,
      linear: { type: 'http', url: (await withLogin()).url },
    };
    p.configure(servers);
    return { ...p, figma, servers };
  }
  const HEADERS = { needs: 'login', headers: { Authorization: 'Bearer ${LINEAR_TOKEN}' } };

  test('excused servers pass, are counted, and get an entry without tools', async () => {
    const p = await withNeeds();
    for (const command of ['update', 'list', 'check']) {
      const { code, status, servers } = await p.report([command], CI);
      expect([code, status, servers.map((one) => one.status)]).toEqual([
        0,
        'ok',
        ['listed', 'unchecked', 'unchecked'],
      ]);
    }
    expect(p.figma.starts()).toEqual([]);
    expect(p.json(FILE).servers[1]).toEqual({ name: 'figma', clients: ['claude-code'] });
    expect((await p.cli(['check'], CI)).stdout).toContain(
      '1 server needs a log-in, 1 server is local only',
    );
    expect(await p.report(['check', '--server', 'figma'], CI)).toMatchObject({
      code: 0,
      status: 'incomplete',
    });
  });

  test('what a laptop records stays, and stands in for filters and references', async () => {
    const p = await withNeeds(HEADERS);
    await p.cli(['update'], { env: { LINEAR_TOKEN: 'right' } });
    expect(await p.report(['update', '--force'], CI)).toMatchObject({ code: 0, changed: false });
    p.write('.claude/settings.json', {
      permissions: { deny: ['mcp__figma__draw'], allow: ['mcp__linear__c'] },
    });
    expect((await p.report(['check'], CI)).findings.slice(0, 2)).toMatchObject([
      { rule: 'missing/filtered', server: 'figma' },
      { kind: 'stale-reference', tool: 'c' },
    ]);
  });

  test.each([
    ['right', { code: 0, status: 'ok' }],
    ['', { code: 0, status: 'incomplete' }],
    ['wrong', { code: 1, errors: [{ cause: 'unauthorized' }] }],
  ])('the token %j', async (token, result) => {
    const p = await withNeeds(HEADERS, fullInventory({ docs: ['x'], linear: ['a', 'b'] }));
    expect(await p.report(['check'], { env: { LINEAR_TOKEN: token } })).toMatchObject(result);
  });

  test('on a fork an empty token is no warning', async () => {
    const repo = await repository({ [SETTINGS]: { servers: { linear: HEADERS } } });
    await repo.settle({
      docs: repo.server({ tools: ['x'] }),
      linear: { type: 'http', url: (await withLogin()).url },
    });
    expect((await repo.run({ ...FORK, env: { LINEAR_TOKEN: '' } })).outputs.status).toBe('ok');
  });

  test('an outage, a removed entry and a hand-picked list are not excused', async () => {
    const p = await withNeeds(undefined, fullInventory({ figma: ['draw'], linear: ['a'] }));
    p.configure({ linear: { type: 'http', url: await deadUrl() } });
    expect((await p.report(['check'], CI)).errors).toMatchObject([
      { cause: 'not-configured' },
      { cause: 'unreachable' },
    ]);
    p.configure(p.servers);
    p.write(FILE, { figma: ['draw'], linear: ['a'] });
    expect((await p.report(['check'], CI)).errors).toMatchObject([{ server: 'linear' }]);
  });

  test('a bridge is not started on a runner, and is asked about where it fails', async () => {
    const p = await withNeeds();
    const bridge = p.server({ exit: 1 }, { args: ['mcp-remote', p.servers.linear.url] });
    p.configure({ ...p.servers, linear: bridge });
    expect([(await p.cli(['list'], CI)).code, bridge.starts().length]).toEqual([0, 0]);
    expect([(await p.cli(['list'])).code, bridge.starts().length]).toEqual([0, 1]);
  });

  test('a job that joins shards excuses them too, by its own settings', async () => {
    const p = await withNeeds();
    await p.cli(['update']);
    for (const name of ['docs', 'figma', 'linear'])
      p.write(
        `lists/${name}.json`,
        (await p.cli(['list', '--format', 'json', '--server', name], CI)).stdout,
      );
    expect((await p.report(['check', '--actual', 'lists'])).status).toBe('ok');
    p.write(SETTINGS, {});
    expect((await p.report(['check', '--actual', 'lists'])).errors).toHaveLength(2);
  });
});

test('the advice fits the cause', async () => {
  const p = project();
  p.configure({
    build: { command: 'node', args: ['dist/server.js'] },
    login: { type: 'http', url: (await withLogin()).url },
    loopback: { type: 'http', url: await deadUrl() },
    token: p.server({ needs: 'KEY' }, { env: { KEY: '${API_KEY}' } }),
    withheld: p.server({ exit: 1, stderr: 'Error: DB_HOST is required' }),
  });
  const { errors } = await p.report(['list'], { env: { DB_HOST: 'db' } });
  expect(errors.map(({ message }) => /add `(.*?)`/.exec(message)?.[1])).toEqual([
    undefined,
    '"servers": { "login": { "needs": "login" } }',
    '"servers": { "loopback": { "needs": "local" } }',
    '"servers": { "token": { "env": { "API_KEY": "placeholder" } } }',
    '"passEnv": [ "DB_HOST" ]',
  ]);
});

test('a layer that repeats a server of two clients takes it from neither', async () => {
  const p = project();
  const docs = p.server({ tools: [tool('a')] });
  p.configure({ docs });
  p.write(
    '.codex/config.toml',
    `[mcp_servers.docs]\ncommand = "${docs.command}"\nargs = ${JSON.stringify(docs.args)}\n`,
  );
  p.configure({ docs: { ...docs, env: { X: '1' } } }, 'ci.json');
  const { servers } = await p.report([
    'list',
    ...['.mcp.json', '.codex/config.toml', 'ci.json'].flatMap((file) => ['--config', file]),
  ]);
  expect(servers.flatMap(({ clients }) => clients)).toEqual(['claude-code', 'codex']);
});
