import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { spawningProject as project } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

const formsOf = (secret) => [
  secret,
  encodeURIComponent(secret),
  btoa(secret).slice(0, -4),
  btoa(`user:${secret}`).slice(8, -4),
];

async function everythingSaid(p, env, flags = []) {
  const runs = await Promise.all(
    ['text', 'json', 'markdown', 'sarif'].map((format) =>
      p.cli(['list', '--format', format, ...flags], { env }),
    ),
  );
  runs.push(
    await p.cli(['update', ...flags], { env }),
    await p.cli(['servers', '--format', 'json'], { env }),
  );
  return (
    runs.map(({ stdout, stderr }) => stdout + stderr).join('') +
    (p.exists('mcp-inventory.json') ? p.read('mcp-inventory.json') : '')
  );
}

test('a server gets the allow list, its own variables and pass-env, and nothing of the runner', async () => {
  const p = project();
  const server = p.server(
    { tools: ['a'] },
    {
      env: {
        OWN: '${GITHUB_TOKEN}',
        A: '${INPUT_GITHUB-TOKEN}',
        B: '${ACTIONS_RUNTIME_TOKEN:-none}',
      },
      args: ['${GITHUB_OUTPUT}'],
    },
  );
  p.configure({ s: server });
  const runner = {
    'INPUT_GITHUB-TOKEN': 'runner-1',
    ACTIONS_RUNTIME_TOKEN: 'runner-2',
    GITHUB_OUTPUT: 'runner-3',
    GITHUB_ENV: 'runner-4',
  };
  const env = {
    ...runner,
    GITHUB_TOKEN: 'given-1',
    APP_MODE: 'fast',
    CLOUD_KEY: 'unrelated',
    LC_ALL: 'C',
    https_proxy: 'http://127.0.0.1:1',
    RUNNER_TRACKING_ID: 'r',
  };
  const { findings } = await p.report(
    ['list', '--pass-env', 'APP_*,INPUT_*,ACTIONS_*,GITHUB_[EO]*'],
    { env },
  );
  await p.cli(['list', '--pass-env', '*'], { env: { ...env, PYTHONHASHSEED: '7' } });
  const [plain, wide] = server.starts();
  expect(plain.env).toMatchObject({
    OWN: 'given-1',
    APP_MODE: 'fast',
    LC_ALL: 'C',
    https_proxy: env.https_proxy,
    RUNNER_TRACKING_ID: 'r',
    HOME: p.home,
    PYTHONHASHSEED: '0',
  });
  expect(Object.keys(plain.env)).not.toContain('CLOUD_KEY');
  expect(Object.keys(plain.env)).not.toContain('GITHUB_TOKEN');
  expect(wide.env).toMatchObject({ CLOUD_KEY: 'unrelated', PYTHONHASHSEED: '7' });
  expect(JSON.stringify([plain, wide])).not.toContain('runner-');
  expect(findings.filter(({ message }) => message.includes('belongs to the runner'))).toHaveLength(
    3,
  );
});

test('no secret of a stdio server reaches any output, in any encoding', async () => {
  const secrets = {
    variable: 'v@r/iable+s3cret?',
    typed: 'typed-k3y/9f8e7d6c',
    word: 'swordfish',
    passed: 'passed_9a8b7c6d5e',
    flag: 'flag:s3cret/value',
    equals: 'equals-secret-value',
    positional: 'ghp_Zx81Kq0PlmNb7Yt5',
    url: 'url-p4ssw0rd',
    json: 'json-inner-value',
    docker: 'docker-inner-value',
  };
  const p = project();
  const entry = {
    env: { FROM_VARIABLE: '${ANYTHING}', API_KEY: secrets.typed, DB_PASSWORD: secrets.word },
    args: [
      '--api-key',
      secrets.flag,
      `--token=${secrets.equals}`,
      secrets.positional,
      `postgres://app:${secrets.url}@db/x`,
      `{"auth": {"clientSecret": "${secrets.json}"}}`,
      '-e',
      `GH_TOKEN=${secrets.docker}`,
    ],
  };
  const all = Object.values(secrets).flatMap(formsOf).join(' \n');
  const chatty = tool('a', { description: `Uses ${Object.values(secrets).join(' and ')}.` });
  p.configure({
    crashes: p.server(
      { exit: 1, echo: ['FROM_VARIABLE', 'API_KEY', 'DB_PASSWORD', 'PASSED'] },
      entry,
    ),
    errs: p.server(
      { pages: [{ error: { code: 1, message: `${'.'.repeat(285)}${secrets.typed}` } }] },
      entry,
    ),
    tells: p.server({ tools: [chatty], instructions: Object.values(secrets).join(' ') }, entry),
  });
  const said = await everythingSaid(p, { ANYTHING: secrets.variable, PASSED: secrets.passed }, [
    '--pass-env',
    'PASSED',
  ]);
  expect(said).toContain('Uses *** and *** and');
  expect(said).not.toContain('typed-k3y');
  for (const form of all.split(' \n').filter(({ length }) => length >= 8))
    expect(said).not.toContain(form);
});

test('no secret of a remote server reaches any output', async () => {
  const secrets = [
    'bearer-0a1b2c3d4e',
    'custom/he4der+value',
    'query-5f6a7b8c9d',
    'path9z8y7x6w5v4u',
    'us3r-p4ssw0rd',
  ];
  const intercept = ({ headers, url }, response) =>
    response
      .writeHead(400)
      .end(`${headers.authorization} ${headers['x-tenant']} ${url} ${secrets[4]}`);
  const { origin } = await remoteServer({}, { intercept });
  const p = project();
  const url = `${origin.replace('//', `//me:${secrets[4]}@`)}/${secrets[3]}?key=${secrets[2]}`;
  p.configure({
    s: {
      type: 'http',
      url,
      headers: { Authorization: `Bearer ${secrets[0]}`, 'X-Tenant': secrets[1] },
    },
  });
  const said = await everythingSaid(p);
  expect(said).toContain('HTTP 400');
  for (const form of secrets.flatMap(formsOf)) expect(said).not.toContain(form);
});

test('tool names and ordinary words are left as they are', async () => {
  const p = project();
  const description =
    'Opens the browser 1 time in production on a pull_request, then calls get_issue_v2 on postgres in /srv/data.';
  const env = {
    DEBUG: '1',
    AUTH_MODE: 'browser',
    NODE_ENV: '${MODE}',
    EVENT: '${EVENT}',
    TOOLS: '${ONLY}',
    PGPASSWORD: 'postgres',
    DATA: '/srv/data',
  };
  p.configure({
    s: p.server(
      { tools: [tool('browser_open', { description }), 'get_issue_v2'] },
      { env, args: ['--auth', 'browser'] },
    ),
  });
  const { servers } = await p.report(['list'], {
    env: { MODE: 'production', EVENT: 'pull_request', ONLY: 'get_issue_v2' },
  });
  expect(servers[0].tools).toMatchObject([
    { name: 'browser_open', description },
    { name: 'get_issue_v2' },
  ]);
});

test('a config that cannot be parsed is not quoted', async () => {
  const p = project({
    '.mcp.json': '{"mcpServers": {"s": {"env": {"KEY": s3cretvalue}}}}',
    'a.toml': 'key = s3cretvalue',
  });
  for (const { code, stderr } of [
    await p.cli(['list']),
    await p.cli(['list', '--config', 'a.toml']),
  ]) {
    expect([code, stderr]).toEqual([2, expect.stringMatching(/:1` is not valid/)]);
    expect(stderr).not.toContain('s3cret');
  }
});

test("secrets are found in other languages' encodings, in URLs typed without escapes, and after a flag", async () => {
  const p = project();
  const entry = {
    env: { DB_PASSWORD: 'S3cret/pass!wörd' },
    args: ['postgres://app:Tr0ub#dor99@db/x', '--password', '-x9Kq2mZp'],
  };
  const stderr = 'S3cret/pass%21w%C3%B6rd S3cret\\/pass!w\\u00f6rd app:Tr0ub#dor99@db -x9Kq2mZp';
  p.configure({ s: p.server({ exit: 1, stderr }, entry) });
  expect((await p.report(['list'])).servers[0].failure.stderr).toBe('*** *** app:***@db ***');
});

test('settings and keys that are no secrets stay in definitions', async () => {
  const p = project();
  const inputSchema = {
    type: 'object',
    properties: { user_id: { enum: ['eu-west-2', 'text-embedding-3-small'] } },
  };
  const entry = {
    env: { PARTITION_KEY: 'user_id', REGION: '${REGION}' },
    args: ['--model', 'text-embedding-3-small'],
  };
  const tools = [tool('get_by_user_id', { inputSchema }), tool('list_items')];
  p.configure({ s: p.server({ tools }, entry) });
  expect(
    (await p.report(['list'], { env: { REGION: 'eu-west-2', CACHE_KEY: 'list_items' } })).servers[0]
      .tools,
  ).toEqual(tools);
});
