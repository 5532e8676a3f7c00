import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { INVENTORY } from '../support/action.js';
import { isAlive, project, realProject } from '../support/project.js';
import { deadUrl, remoteServer } from '../support/remote.js';
import { init, nodeServer, runWorkflow, SETTINGS, setupOf, stepsOf, WORKFLOW } from './scene.js';

const OWN = { command: 'node', args: ['server.js'] };
const BUILT = { command: 'node', args: ['dist/mcp.js'] };
const MAKE = 'mkdir -p dist && cp server.js dist/mcp.js';
// Real package managers are in the slow tier. This one installs nothing, and runs scripts.
const NPM = `#!/bin/sh
[ "$1" = run ] || exit 0
eval "$(sed -n "s/^ *\\"$2\\": \\"\\(.*\\)\\",\\{0,1\\}$/\\1/p" package.json)"
`;

function install(p, name, script) {
  p.write(`${p.outside}/bin/${name}`, script);
  fs.chmodSync(`${p.outside}/bin/${name}`, 0o755);
}

function own(entry, files = {}, make = project) {
  const p = make({ 'server.js': nodeServer(), '.gitignore': 'dist\n.env\n', ...files });
  p.env.PATH = `${p.outside}/bin:${p.env.PATH}`;
  install(p, 'npm', NPM);
  p.git('init');
  p.configure({ own: entry });
  return p;
}

const withScripts = (scripts) => ({ 'package.json': { scripts }, 'package-lock.json': '' });
const toolsOf = (p) =>
  p.json(INVENTORY).servers.flatMap(({ tools }) => tools.map(({ name }) => name));

test('it writes the first build that works, and records that build and not an old one', async () => {
  const p = own(BUILT, {
    ...withScripts({
      build: 'echo The app.',
      'build:tools': MAKE,
      'build:deploy': 'exit 9',
      test: 'exit 9',
    }),
    'dist/mcp.js': nodeServer('stale'),
  });
  const { code, stdout } = await init(p);
  expect([code, setupOf(p), toolsOf(p)], stdout).toEqual([
    0,
    ['npm ci', 'npm run build:tools'],
    ['deploy'],
  ]);
  expect(stdout).toMatch(
    /Running `npm ci`.*✓ `own`.*in a fresh copy.*CI will check 1 of 1 server/s,
  );
  expect(p.read('dist/mcp.js')).toContain('stale');
  expect((await runWorkflow(p)).code).toBe(0);
});

test('what one attempt has made does not help the next, and a failure shows all of them', async () => {
  const p = own(
    BUILT,
    withScripts({ build: `${MAKE}; echo No compiler.; exit 3`, 'build:b': 'true' }),
  );
  const { code, stdout } = await init(p);
  expect(code).toBe(1);
  expect(stdout).toMatch(/`npm run build` exited with code 3\.\n +\| No compiler\./);
  expect(stdout).toMatch(/After `npm ci` and `npm run build:b`: .*Cannot find module/);
  expect(stdout).not.toMatch(/Commit these|CI will check|rollcall-init-/);
});

test('the steps get no secret and no home, and the server only what the workflow gives', async () => {
  const entry = {
    ...BUILT,
    env: { KEY: '${API_KEY}', MODE: '${MODE:-plain}', ROOT: '${GITHUB_WORKSPACE}' },
  };
  const p = own(entry);
  p.write('package.json', { scripts: { build: `env > ${p.outside}/step; ${MAKE}` } });
  p.write(
    'server.js',
    `require('fs').writeFileSync('${p.outside}/server', JSON.stringify(process.env));${nodeServer()}`,
  );
  const secret = 'q8Zr2LmX0vB7';
  const env = {
    API_KEY: secret,
    MODE: 'mine',
    PIP_INDEX_URL: `https://me:${secret}@example.com`,
    NODE_PATH: p.home,
  };
  const { code, stdout } = await init(p, [], { env });
  expect(code, stdout).toBe(0);
  for (const text of [secret, p.home]) expect(p.read(`${p.outside}/step`)).not.toContain(text);
  const seen = p.json(`${p.outside}/server`);
  expect(seen).toMatchObject({
    KEY: secret,
    MODE: 'plain',
    ROOT: expect.stringContaining('-init-'),
  });
  expect(fs.existsSync(seen.HOME)).toBe(false);
  expect(stepsOf(p).at(-1).env).toEqual({ API_KEY: '${{ secrets.API_KEY }}' });
});

test('a file or a global package that only this machine has fails the rehearsal', async () => {
  const p = own({ command: 'node', args: ['--env-file=.env', 'server.js'] }, { '.env': '' });
  expect(await init(p)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('.env: not found'),
  });

  const other = own(BUILT, withScripts({ build: 'compile' }));
  install(other, '../lib/node_modules/compile/cli', `#!/bin/sh\n${MAKE}`);
  fs.symlinkSync('../lib/node_modules/compile/cli', `${other.outside}/bin/compile`);
  const { code, stdout } = await init(other);
  expect([code, other.exists(SETTINGS)]).toEqual([1, false]);
  expect(stdout).toContain('compile: a runner does not have this program');
});

test.each([
  ['a link', (p) => fs.symlinkSync(p.path('dist'), p.path('out')), 'node out/mcp.js'],
  ['a path into the checkout', () => {}, 'node ROOT/dist/mcp.js'],
  ['a path into the home', (p) => p.write(`${p.home}/s.js`, nodeServer()), 'node HOME/s.js'],
  [
    'a program in the home',
    (p) => {
      p.write(`${p.home}/.local/bin/prepare`, '#!/bin/sh\n');
      fs.chmodSync(`${p.home}/.local/bin/prepare`, 0o755);
      p.env.PATH += `:${p.home}/.local/bin`;
    },
    'prepare && node server.js',
  ],
  [
    'a mode that git does not keep',
    (p) => {
      p.git('config', 'core.fileMode', 'false');
      fs.chmodSync(p.path('true.sh'), 0o755);
    },
    './true.sh && node server.js',
  ],
])('a script that works only through %s fails the rehearsal', async (_, prepare, script) => {
  const files = { 'dist/mcp.js': nodeServer(), 'true.sh': '#!/bin/sh\n' };
  const p = own({ command: 'sh', args: ['run.sh'] }, files);
  p.write('run.sh', script.replace('ROOT', p.root).replace('HOME', p.home));
  prepare(p);
  const { code, stdout } = await init(p);
  // It is recorded from the checkout, where it works.
  expect([code, toolsOf(p)], stdout).toEqual([1, ['deploy']]);
  expect(stdout).toContain('did not list its tools in a fresh copy');
});

test('a build cannot write to the checkout by its absolute path', async () => {
  const p = own(BUILT);
  p.write('package.json', { scripts: { build: `${MAKE}; touch ${p.root}/made` } });
  expect([(await init(p)).code, p.exists('made')]).toEqual([1, false]);
});

test("another's server fails in a working directory that git does not have", async () => {
  const p = own(OWN);
  install(p, 'npx', `#!/bin/sh\nexec node ${p.path('server.js')}`);
  fs.mkdirSync(p.path('data'));
  fs.rmSync(p.path('.mcp.json'));
  p.configure({ docs: { command: 'npx', args: ['docs'], cwd: 'data' } }, '.gemini/settings.json');
  const { code, stdout } = await init(p);
  expect([code, stdout]).toEqual([1, expect.stringContaining('`data` does not exist')]);
});

test.each([
  [{ '.nvmrc': 'v99.1\n' }, 'v99.1'],
  [{ '.tool-versions': 'ruby 3.3\nnodejs 99.1.0\n' }, '99.1.0'],
  [{ 'package.json': { scripts: { a: 'node 1.js' }, engines: { node: '>=18' } } }, '>=18'],
  [{ '.nvmrc': `${parseInt(process.versions.node)}.99.0` }, undefined],
])('with %j, it says that CI asks for another Node: %s', async (files, asked) => {
  const { code, stdout } = await init(own(OWN, files));
  const said = /this machine's `node` [\d.]+ The workflow asks for `(.*?)`/.exec(stdout);
  expect([code, said?.[1]], stdout).toEqual([0, asked]);
});

test("one server's build may not undo another's", async () => {
  const p = own(
    BUILT,
    withScripts({
      'build:mcp': MAKE,
      'build:two': 'rm -r dist; mkdir dist; cp server.js dist/two.js',
    }),
  );
  p.configure({ own: BUILT, two: { command: 'node', args: ['dist/two.js'] } });
  const { code, stdout } = await init(p);
  expect([code, /✗ `two`.*These steps break `own`/s.test(stdout)], stdout).toEqual([1, true]);
});

test('a shell script is read for what it runs, and siblings are built first', async () => {
  const p = own(
    { command: 'bash', args: ['scripts/mcp.sh'] },
    {
      'scripts/mcp.sh': 'cd "$(dirname "$0")/.."\nexec node "$PWD/packages/mcp/dist/mcp.js"\n',
      'package.json': { workspaces: ['packages/*'] },
      'package-lock.json': '',
      '.nvmrc': '22\n',
      'packages/core/package.json': {
        name: 'core',
        scripts: { build: 'mkdir dist; cp ../../server.js dist/mcp.js' },
      },
      'packages/mcp/package.json': {
        dependencies: { core: '*' },
        scripts: { build: 'cp -r ../core/dist .' },
      },
    },
  );
  const { code, stdout } = await init(p);
  expect([code, ...stepsOf(p).slice(1, -1)], stdout).toEqual([
    0,
    { uses: 'actions/setup-node@v7', with: { 'node-version-file': '.nvmrc' } },
    { run: 'npm ci' },
    { run: 'npm run build', 'working-directory': 'packages/core' },
    { run: 'npm run build', 'working-directory': 'packages/mcp' },
  ]);
});

test.each([
  [['lib/server.js'], 'recursive'],
  [['loader.js'], 'recursive'],
  [['server.js'], undefined],
])('with a submodule, node %j is checked out with submodules: %s', async (args, submodules) => {
  const p = own({ command: 'node', args }, { 'loader.js': 'require("./lib/server.js")' });
  p.git('-c', 'protocol.file.allow=always', 'submodule', 'add', committed(), 'lib');
  const { code, stdout } = await init(p);
  expect([code, stepsOf(p)[0].with.submodules], stdout).toEqual([0, submodules]);
  expect((await runWorkflow(p)).code).toBe(0);
});

function committed() {
  const library = project({ 'server.js': nodeServer() });
  for (const args of ['init', 'add .', 'commit -m Release']) library.git(...args.split(' '));
  return library.root;
}

test('an interrupt leaves no folder and no process', async () => {
  const p = own(BUILT, {}, realProject);
  const temporary = `${p.outside}/tmp`;
  fs.mkdirSync(temporary);
  p.write('package.json', { scripts: { build: `sleep 300 & echo $! > ${p.outside}/pid; wait` } });
  const { child, done } = p.start(['init', '--action', 'a/b@v2'], { env: { TMPDIR: temporary } });
  await vi.waitUntil(() => p.exists(`${p.outside}/pid`) && p.read(`${p.outside}/pid`), 60_000);
  const ours = () => fs.readdirSync(temporary).filter((name) => name.includes('-init-'));
  expect(ours()).toHaveLength(1);
  child.kill('SIGINT');
  await done;
  expect([ours(), isAlive(Number(p.read(`${p.outside}/pid`))), p.exists(WORKFLOW)]).toEqual([
    [],
    false,
    false,
  ]);
});

test('--no-rehearsal runs no step, and does not say that CI will check the server', async () => {
  const p = own(BUILT, { 'dist/mcp.js': nodeServer() });
  p.write('package.json', { scripts: { build: `touch ${p.outside}/ran` } });
  const { code, stdout } = await init(p, ['--no-rehearsal']);
  expect([code, p.exists(`${p.outside}/ran`)]).toEqual([0, false]);
  expect(stdout).toMatch(
    /! `own`: It was not tried.*CI will check 0 of 1 server for certain\. It may check 1 that was not tried/s,
  );
});

test("this checkout's absolute path is refused, and --fix rewrites only the entry", async () => {
  const p = own(OWN, { 'my app/server.js': nodeServer() });
  const entry = { command: 'node', args: [`${p.root}/my app/server.js`] };
  const config = (args) =>
    `{\n  "note": "${entry.args[0]}",\n  "mcpServers": { "own": { "command": "node", "args": ["${args}"] } }\n}\n`;
  const toml = (cwd, file) =>
    `[mcp_servers.two]\ncommand = "node"\ncwd = ${cwd}\nargs = [${file}]\n`;
  p.write('.mcp.json', config(entry.args[0]));
  p.write('.codex/config.toml', toml(`'${p.root}/my app'`, `"${p.root}/server.js"`));
  const refused = await init(p);
  expect([refused.code, p.exists(SETTINGS)]).toEqual([1, false]);
  expect(refused.stdout).toContain('Write `./my app/server.js`, or run `init --fix`.');
  const { code, stdout } = await init(p, ['--fix']);
  expect(code, stdout).toBe(0);
  expect(p.read('.mcp.json')).toBe(config('./my app/server.js'));
  expect(p.read('.codex/config.toml')).toBe(toml('"./my app"', '"../server.js"'));
});

test('a command and a URL with its start become inputs, unless they hold a secret', async () => {
  const p = own(OWN);
  const secret = await init(p, ['--', 'node', 'server.js', '--api-key', 'q8Zr2LmX0vB7']);
  expect([secret.code, p.exists(WORKFLOW), secret.stderr.includes('q8Zr')]).toEqual([
    2,
    false,
    false,
  ]);
  expect((await init(p, ['--name', 'own', '--', 'node', p.path('server.js')])).code).toBe(0);
  expect(stepsOf(p).at(-1).with).toMatchObject({ command: 'node ./server.js', name: 'own' });
  expect((await runWorkflow(p)).code).toBe(0);

  const { url: inner } = await remoteServer({ tools: ['draw'] });
  const url = new URL(await deadUrl());
  url.pathname = new URL(inner).pathname;
  const relay = `const net = require('net'); net.createServer((socket) => socket.on('error', () => {}).pipe(net.connect(${new URL(inner).port}, '127.0.0.1')).pipe(socket)).listen(${url.port})`;
  const http = own(OWN, { 'server.js': relay, ...withScripts({ build: MAKE }) });
  const { code, stdout } = await init(http, ['--url', url.href, '--start', 'node dist/mcp.js']);
  expect([code, setupOf(http)], stdout).toEqual([0, ['npm ci', 'npm run build']]);
  expect(stepsOf(http).at(-1).with).toMatchObject({ url: url.href, start: 'node dist/mcp.js' });
  expect(await init(own(OWN), ['--url', inner])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('`--start`'),
  });
});

describe('what only this machine has', () => {
  test("makes another's server local, and then the check guards nothing", async () => {
    const p = own(OWN);
    const server = `exec node ${p.path('server.js')}`;
    install(p, 'npx', `#!/bin/sh\n${server}`);
    install(
      p,
      'docker',
      `#!/bin/sh\n[ "$1" = image ] && echo '[{"RepoDigests":[]}]' && exit\n${server}`,
    );
    const npx = { command: 'npx', args: ['docs'] };
    const servers = {
      gateway: { command: 'docker', args: ['mcp', 'gateway', 'run'] },
      image: { command: 'docker', args: ['run', '-i', 'me/docs'] },
      host: { command: 'docker', args: ['run', '-e', 'DB=host.docker.internal:5432', 'me/db'] },
      variable: { ...npx, env: { DB: 'postgres://localhost/app', KEY: '${UNSET_KEY}' } },
      windows: { ...npx, cwd: 'C:\\Users\\me\\app' },
    };
    p.configure(servers, '.gemini/settings.json');
    fs.rmSync(p.path('.mcp.json'));
    const { code, stdout } = await init(p);
    expect([code, Object.keys(p.json(SETTINGS).servers).sort()], stdout).toEqual([
      0,
      Object.keys(servers).sort(),
    ]);
    expect(stdout).toContain(
      "CI will check 0 of 5 servers. So the check would guard no server's tools.",
    );
    expect(stdout).not.toContain('UNSET_KEY');
  });

  test("fails the repository's own, unless it lists while that service is off", async () => {
    const calling = (url) => own({ ...OWN, env: { API: url } });
    const p = calling((await remoteServer({ tools: [] })).url);
    const { code, stdout } = await init(p);
    expect([code, p.exists(SETTINGS)]).toEqual([1, false]);
    expect(stdout).toContain('{"servers":{"own":{"needs":"local"}}}');
    expect((await init(calling(await deadUrl()))).code).toBe(0);
  });

  test('includes a config that git ignores', async () => {
    const p = own(OWN, { '.gitignore': '.mcp.json' });
    const { code, stdout } = await init(p, ['--config', '.mcp.json']);
    expect([code, stdout]).toEqual([1, expect.stringContaining('CI needs `.mcp.json`')]);
  });
});

describe('a second run', () => {
  const lacks = (stdout) => /rollcall\.yml` exists, and was left alone\. (.*?)\n`/s.exec(stdout)[1];

  test('asks both workflows for the step of another project', async () => {
    const p = own(OWN, { 'apps/web/server.js': nodeServer() });
    p.configure({ own: OWN }, 'apps/web/.mcp.json');
    await init(p, ['--cwd', 'apps/web']);
    const { stdout } = await init(p);
    expect(lacks(stdout)).toMatch(/uses: tools\/mcp-rollcall@v2.*upload-artifact/s);
    expect(stdout).toMatch(/accept\.yml` exists.*mode: accept.*CI will check 0 of 1/s);
  });

  test("asks for a step that is gone, and leaves the user's own alone", async () => {
    const p = own(BUILT, {
      ...withScripts({ build: MAKE, 'build:all': MAKE }),
      'dist/mcp.js': nodeServer(),
      '.nvmrc': '22',
    });
    await init(p);
    const written = p.read(WORKFLOW);
    const after = (old, next) => {
      p.write(WORKFLOW, written.replace(old, next));
      return init(p);
    };
    const gone = await after('      - run: npm run build\n', '');
    expect([gone.code, lacks(gone.stdout).trim()]).toEqual([
      1,
      'Add this to it:\n\n      - run: npm run build',
    ]);
    const other = await after(
      /node-version-file: .nvmrc(.*)run build/s,
      'node-version: 24$1run build:all',
    );
    expect([other.code, other.stdout]).toEqual([
      0,
      expect.stringMatching(/✓.*`npm run build:all`/),
    ]);
    const custom = await after('npm run build', `touch ${p.outside}/ran`);
    expect([custom.code, p.exists(`${p.outside}/ran`)]).toEqual([0, false]);
    expect(custom.stdout).toMatch(
      /steps of your own.*the work of `npm run build`.*rollcall\.yml` exists, and was left alone\.\n/s,
    );
  });

  test('finds the job in another workflow', async () => {
    const p = own(OWN);
    await init(p);
    fs.renameSync(p.path(WORKFLOW), p.path('.github/workflows/ci.yml'));
    const { stdout } = await init(p);
    expect([p.exists(WORKFLOW), stdout]).toEqual([
      false,
      expect.stringMatching(/ci\.yml` exists.*lacks nothing/),
    ]);
  });
});

test('the workflow has a timeout, and comments for zizmor only where that is used', async () => {
  for (const files of [{}, { '.github/zizmor.yml': '' }]) {
    const p = own({ ...OWN, env: { KEY: '${API_KEY}' } }, files);
    await init(p);
    expect(p.read(WORKFLOW)).toMatch(/timeout-minutes: \d+.*fail-on: unrecorded/s);
    expect(p.read(WORKFLOW).includes('zizmor')).toBe('.github/zizmor.yml' in files);
  }
});
