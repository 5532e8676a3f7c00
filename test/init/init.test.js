import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { blocksOf, INVENTORY, repository } from '../support/action.js';
import { protectedServer } from '../support/oauth.js';
import { project, sdkProgram } from '../support/project.js';
import { behindProxy, deadUrl, proxyServer, remoteServer } from '../support/remote.js';
import { init, SETTINGS, setupOf, stepsOf, WORKFLOW } from './scene.js';

const OWN = { command: 'node', args: ['server.js'] };
const recorded = (p) =>
  Object.fromEntries(
    p.json(INVENTORY).servers.map(({ name, tools }) => [name, tools?.map((tool) => tool.name)]),
  );

function install(folder, p, name, text) {
  p.write(`${folder}/${name}`, `#!/usr/bin/env node\n${text}`);
  fs.chmodSync(`${folder}/${name}`, 0o755);
  return { PATH: `${folder}:${p.env.PATH}` };
}

test('it marks what a runner cannot list, records what works here, and a runner then passes', async () => {
  const p = project({ 'server.js': sdkProgram('deploy') });
  const [{ server }, proxy] = [await protectedServer({}), await proxyServer()];
  const url = behindProxy(server.url);
  p.configure({
    own: OWN,
    path: p.server({ tools: ['read'] }),
    program: { command: 'notes-mcp' },
    app: { type: 'http', url: await deadUrl() },
    oauth: { type: 'http', url },
    token: { type: 'http', url, headers: { Authorization: 'Bearer ${GITHUB_PAT}' } },
    bridge: { command: 'mcp-remote', args: [url] },
  });
  install(p.outside, p, 'mcp-remote', "require('fs').writeFileSync('started', '')");
  const env = { HTTP_PROXY: proxy.host, NO_PROXY: '127.0.0.1' };
  const here = install(p.outside, p, 'notes-mcp', sdkProgram('note'));
  const { code, stdout } = await init(p, [], { env: { ...env, ...here } });
  expect(code, stdout).toBe(0);
  const [local, login] = [{ needs: 'local' }, { needs: 'login' }];
  expect(p.json(SETTINGS).servers).toEqual({
    path: local,
    program: local,
    app: local,
    oauth: login,
    token: login,
    bridge: login,
  });
  expect(recorded(p)).toEqual({ own: ['deploy'], path: ['read'], program: ['note'] });
  expect(p.exists('started')).toBe(false);
  expect(stdout).toMatch(/`program`: .*add a step that installs/);
  expect(stdout).toMatch(/`MCP_GITHUB_PAT` \(for `GITHUB_PAT`\)\. A placeholder/);
  expect(stepsOf(p).at(-1)).toEqual({
    uses: 'tools/mcp-rollcall@v2',
    id: 'mcp-rollcall',
    with: { settle: '0', 'only-affected': true, 'fail-on': 'unrecorded' },
    env: { GITHUB_PAT: '${{ secrets.MCP_GITHUB_PAT }}' },
  });
  expect((await p.cli(['check', '--settle', '0'], { env: { ...env, CI: 'true' } })).code).toBe(0);
});

test('a repository with only local servers is no dead end', async () => {
  const p = project();
  p.configure({ app: { type: 'http', url: await deadUrl() } });
  expect((await init(p)).code).toBe(0);
  expect(await p.report(['check'], { env: { CI: 'true' } })).toMatchObject({
    code: 0,
    status: 'incomplete',
  });
});

test('a mistyped program is a fault, and is not marked', async () => {
  const p = project({ 'server.js': sdkProgram('deploy') });
  p.configure({ own: OWN, typo: { command: 'ndoe' } });
  const { code, stdout } = await init(p);
  expect([code, p.exists(SETTINGS), recorded(p)]).toEqual([1, false, { own: ['deploy'] }]);
  expect(stdout).toMatch(/✗ `typo`: CI will fail on it.*`ndoe`/);
});

test('an outside path excuses only the failures that it explains', async () => {
  const p = project();
  // These lie outside, since nothing excuses the repository's own server.
  const broken = `${p.outside}/broken.js`;
  const reads = `${p.outside}/reads.js`;
  p.write(broken, 'not a program');
  p.write(reads, 'require("fs").statSync(process.argv[2])');
  // What npm prints for a package that is not in the registry.
  const env = install(
    p.outside,
    p,
    'npx',
    'console.error("npm error code E404\\nnpm error 404 Not Found"); process.exit(1)',
  );
  const faults = {
    package: { command: 'npx', args: ['-y', 'no-such-package', '~/code'] },
    program: { command: 'nodee', args: ['reads.js', '~/Documents'] },
    script: { command: 'node', args: ['raeds.js', '~/Documents'] },
    syntax: { command: 'node', args: [broken, '/Users/me/code'] },
    here: { command: 'node', args: [broken, p.outside] },
  };
  const excused = {
    data: { command: 'node', args: [reads, '/Users/me/code'] },
    file: { command: 'node', args: ['/Users/me/server.js'] },
    binary: { command: '/Users/me/bin/server' },
  };
  p.configure({ ...faults, ...excused });
  const { code, stdout } = await init(p, [], { env });
  const failed = [...stdout.matchAll(/^✗ `(\w+)`/gm)].map(([, name]) => name);
  expect([code, failed.sort()], stdout).toEqual([1, Object.keys(faults).sort()]);
  expect(Object.keys(p.json(SETTINGS).servers).sort()).toEqual(Object.keys(excused).sort());
});

test('a path that a runner can do without makes no server local, and a shared `needs` is said', async () => {
  const p = project({ 'server.js': sdkProgram('deploy') });
  const own = (...args) => ({ command: 'node', args: ['server.js', ...args] });
  p.git('init');
  p.configure({
    route: own('--base-path', '/shop/orders'),
    log: own(`--log-dir=${p.outside}`),
    shared: { command: 'npx', args: ['notes'] },
  });
  p.configure({ shared: { command: 'npx', args: ['notes', p.outside] } }, '.cursor/mcp.json');
  const env = install(p.outside, p, 'npx', sdkProgram('note'));
  const { code, stdout } = await init(p, [], { env });
  expect([code, p.json(SETTINGS).servers]).toEqual([0, { shared: { needs: 'local' } }]);
  expect(stdout).toMatch(/! `shared`: .*remove the server's `needs`.*`\.mcp\.json.* unchecked too/);
});

test("one variable's default does not stand for another whose name ends alike", async () => {
  const p = project({ 'server.js': sdkProgram('deploy') });
  p.configure({ own: { ...OWN, env: { A: '${BASE_URL:-x}', B: '${URL}' } } });
  await init(p);
  expect(stepsOf(p).at(-1).env).toEqual({ URL: '${{ secrets.URL }}' });
});

test('a workflow lacks a trigger that it has not, and the action if its own is older', async () => {
  const p = project();
  p.configure({ app: { type: 'http', url: await deadUrl() } });
  await init(p);
  const written = p.read(WORKFLOW);
  const lacks = async (old, next) => {
    p.write(WORKFLOW, written.replace(old, next));
    return /yml` exists, and was left alone\. (.*)`\.github/s.exec((await init(p)).stdout)[1];
  };
  const commit = 'a'.repeat(40);
  expect(await lacks('@v2', `@${commit} # v2.1.0`)).toContain('It lacks nothing');
  expect(await lacks('@v2', '@v1')).toContain('uses: tools/mcp-rollcall@v2');
  expect(await lacks(/^on:.*?\n\n/ms, 'on: [push, merge_group]\n')).toMatch(
    /on:\s+pull_request:\s+schedule:.*workflow_dispatch:\s+$/s,
  );
  expect(await lacks(/^on:/m, 'on: [')).toContain('pull_request');
});

test('update shows why a local server failed here, and asks for tools that are not recorded', async () => {
  const local = { needs: 'local' };
  const p = project({ 'server.js': sdkProgram('deploy'), [SETTINGS]: { servers: { old: local } } });
  const update = (env) => p.cli(['update', '--settle', '0'], { env });
  p.configure({ old: OWN });
  await update();
  p.write('server.js', 'console.error("No database."); process.exit(3)');
  const crashed = await update();
  expect([crashed.code, recorded(p)]).toEqual([0, { old: ['deploy'] }]);
  expect(crashed.stdout).toMatch(/code 3.*No database/s);
  p.configure({ next: OWN });
  p.write(SETTINGS, { servers: { next: local } });
  expect((await update({ CI: 'true' })).stdout).toMatch(
    /None of its tools are recorded, so\s+run `?update/,
  );
});

test('files that exist are left alone, and what they lack is printed', async () => {
  const p = project({ 'server.js': sdkProgram('deploy'), [SETTINGS]: '// Ours.\n{}' });
  p.configure({ own: OWN });
  await init(p);
  const texts = () => [INVENTORY, SETTINGS, WORKFLOW].map(p.read);
  const before = texts();
  expect((await init(p)).stdout.match(/It lacks nothing/g)).toHaveLength(4);
  p.configure({
    own: { ...OWN, env: { API_KEY: '${OWN_KEY}' } },
    app: { type: 'http', url: (await remoteServer({ tools: ['draw'] })).url },
  });
  const { stdout } = await init(p, [], { env: { OWN_KEY: 'q8Zr2LmX0vB7' } });
  expect(texts()).toEqual(before);
  expect(stdout).toMatch(/run `update`.*"app": \{\s*"needs": "local".*secrets\.OWN_KEY/s);
  expect(stdout).not.toContain('q8Zr2LmX0vB7');
});

test.each([
  [{ command: 'uvx', args: ['docs'] }, [], ['astral-sh/setup-uv']],
  [{ command: 'bunx', args: ['docs'] }, ['package-lock.json'], ['oven-sh/setup-bun']],
  [{ command: 'npx', args: ['docs'] }, ['package-lock.json'], []],
  [{ command: 'npx', args: ['dependency'] }, ['package-lock.json'], ['npm ci']],
  [{ command: 'node', args: ['node_modules/a/cli.js'] }, ['package-lock.json'], ['npm ci']],
  [OWN, ['server.js', 'package-lock.json'], ['npm ci']],
  [OWN, ['server.js', 'yarn.lock'], ['npm install']],
  [{ command: 'bash', args: ['mcp.sh'] }, { 'mcp.sh': 'exec uvx docs' }, ['astral-sh/setup-uv']],
  [
    { command: 'yarn', args: ['dlx', 'docs'] },
    { 'package.json': { packageManager: 'yarn@4.9.1' } },
    ['corepack enable'],
  ],
  [
    { command: 'dotnet', args: ['run', '--project', 'Mcp'] },
    { 'Mcp/Mcp.csproj': '<TargetFramework>net9.0</TargetFramework>' },
    ['actions/setup-dotnet', 'dotnet build Mcp/Mcp.csproj'],
  ],
  [{ command: 'node', args: ['.'] }, ['package-lock.json'], ['npm ci', 'npm run build']],
  [
    { command: 'node', args: ['app/a.js'] },
    ['app/a.js', 'app/package.json', 'package-lock.json'],
    ['npm install'],
  ],
  [{ start: 'node dist/a.js 2>&1' }, ['package-lock.json'], ['npm ci', 'npm run build']],
  [
    { start: 'uv run a.py' },
    ['a.py', 'pyproject.toml', 'uv.lock'],
    ['astral-sh/setup-uv', 'uv sync'],
  ],
  [
    { command: 'node', args: ['dist/a.js'] },
    ['dist/a.js', 'pnpm-lock.yaml'],
    ['npm install --global pnpm@10', 'pnpm install --frozen-lockfile', 'pnpm run build'],
  ],
  [{ command: 'npm', args: ['run', 'mcp'] }, ['package-lock.json'], ['npm ci', 'npm run build']],
  [
    { command: 'python', args: ['-m', 'app'] },
    ['requirements.txt'],
    ['actions/setup-python', 'pip install -r requirements.txt'],
  ],
  [
    { command: 'uv', args: ['run', 'a.py'] },
    ['a.py', 'pyproject.toml', 'uv.lock'],
    ['astral-sh/setup-uv', 'uv sync'],
  ],
  [{ command: 'php', args: ['artisan'] }, ['artisan', 'composer.lock'], ['composer install']],
])('with no rehearsal, %j with %j is set up by %j', async ({ start, ...entry }, files, steps) => {
  const p = project({
    '.gitignore': 'dist\nyarn.lock',
    'package.json': {
      main: 'dist/a.js',
      scripts: { build: 'tsc', mcp: 'node dist/a.js' },
      dependencies: { dependency: '1' },
    },
    ...(Array.isArray(files) ? Object.fromEntries(files.map((file) => [file, ''])) : files),
  });
  p.git('init');
  p.configure({ docs: start ? { type: 'http', url: await deadUrl() } : entry });
  if (start) p.write(SETTINGS, { servers: { docs: { start } } });
  // Only git is on the PATH, so nothing is started.
  const git = p.env.PATH.split(':').find((folder) => fs.existsSync(`${folder}/git`));
  fs.symlinkSync(`${git}/git`, `${p.outside}/git`);
  await init(p, [], { env: { PATH: p.outside } });
  expect(setupOf(p)).toEqual(steps);
});

test.each([
  [
    'node',
    { 'package.json': { engines: { node: '22.x' } } },
    { 'node-version-file': 'package.json' },
  ],
  ['python', { '.python-version': '3.12\n' }, { 'python-version-file': '.python-version' }],
  [
    'python',
    { 'pyproject.toml': '[project]\nrequires-python = ">=3.11,<3.13"' },
    { 'python-version-file': 'pyproject.toml' },
  ],
  ['python3.11', { '.python-version': 'my-environment\n' }, { 'python-version': '3.11' }],
  ['php', { 'composer.json': { require: { php: '^8.4' } } }, { 'php-version': '8.4' }],
])('%s with %j gets the version %j', async (command, files, inputs) => {
  const p = project({ ...files, server: '' });
  p.configure({ own: { command, args: ['server'] } });
  await init(p, [], { env: { PATH: p.outside } });
  expect(stepsOf(p)[1].with).toEqual(inputs);
});

test('the first pull request, which adds the settings, has no warning', async () => {
  const repo = await repository({ 'server.js': sdkProgram('deploy') });
  repo.configure({ own: OWN, app: { type: 'http', url: await deadUrl() } });
  repo.publish();
  await init(repo);
  const inputs = { 'only-affected': 'true', 'fail-on': 'unrecorded' };
  const { code, report } = await repo.run({ inputs, env: { CI: 'true' } });
  expect([code, report.findings.filter(({ severity }) => severity !== 'notice')]).toEqual([0, []]);
});

test("a project in a folder gets its workflow at the repository's root, and names stay text", async () => {
  const app = 'apps/a: #b';
  const p = project({ [`${app}/server.js`]: sdkProgram('deploy'), 'package.json': {} });
  const env = { A: '${env:X }} ${{ TOKEN}', B: '${env:REGION}', C: '${env:HOME}' };
  p.write(`${app}/.vscode/mcp.json`, { servers: { '${{ y }}': { ...OWN, env } } });
  p.git('init');
  await init(p, ['--cwd', app]);
  expect(p.exists(`${app}/${INVENTORY}`)).toBe(true);
  const [, install, action] = stepsOf(p);
  expect(install).toEqual({ run: 'npm install' });
  expect(action.with['working-directory']).toBe(app);
  expect(action.env).toEqual({ REGION: '${{ secrets.REGION }}' });

  p.configure({ own: OWN }, '${{ x }}/.mcp.json');
  const { code, stderr } = await init(p, ['--cwd', '${{ x }}']);
  expect([code, fs.readdirSync(p.path('${{ x }}'))]).toEqual([2, ['.mcp.json']]);
  expect(stderr).toContain('for an expression');
});

test.each([[[]], [['--action', 'tools/x']], [['--action', 'a/b@v2\n    run: x']]])(
  'with %j the action is unknown, and nothing is started or written',
  async (flags) => {
    const p = project();
    const docs = p.server({ tools: ['a'] });
    p.configure({ docs });
    const { code, stderr } = await p.cli(['init', ...flags]);
    expect([code, docs.starts(), fs.readdirSync(p.root)]).toEqual([2, [], ['.mcp.json']]);
    expect(stderr).toContain('--action');
  },
);

test('with no inventory, the action proposes settings and an inventory that pass together', async () => {
  const repo = await repository({ 'server.js': sdkProgram('deploy') });
  repo.configure({ own: OWN, app: { type: 'http', url: await deadUrl() } });
  const options = { event: 'push', env: { CI: 'true' } };
  const { code, summary } = await repo.run(options);
  const [settings, inventory] = blocksOf(summary, 'json');
  expect([code, JSON.parse(settings)]).toEqual([1, { servers: { app: { needs: 'local' } } }]);
  repo.write(SETTINGS, settings);
  repo.write(INVENTORY, inventory);
  expect((await repo.run(options)).outputs).toMatchObject({ status: 'ok', proposed: '' });
});

test('a variable is a secret unless its value is known and plainly harmless', async () => {
  const harmless = { REGION: 'eu-west-1', BASE: 'https://api.example.com/v1', DEBUG: 'true' };
  const others = {
    AUTH_HEADER: 'Bearer words',
    MCP_URL: 'https://example.com/mcp?k=abc',
    HOOK: 'https://example.com/s/correct-horse',
    ACCOUNT: 'correct-horse-battery',
    MODE: 'Zk3xQ9vT7mB2nR8w',
    UNSEEN: '',
  };
  const env = { ...harmless, ...others };
  const p = project({ 'server.js': sdkProgram('deploy') });
  const uses = Object.keys(env).map((name) => [name, `\${${name}}`]);
  p.configure({ own: { ...OWN, env: Object.fromEntries(uses) } });
  await init(p, [], { env });
  expect(stepsOf(p).at(-1).env).toEqual(
    Object.fromEntries(
      Object.keys(env).map((name) => [
        name,
        `\${{ ${name in harmless ? 'vars' : 'secrets'}.${name} }}`,
      ]),
    ),
  );
});

test('a user of an older release, and a second project, are told what accepting takes', async () => {
  const accepting = '.github/workflows/mcp-rollcall-accept.yml';
  const p = project({ 'server.js': sdkProgram('deploy'), 'web/server.js': sdkProgram('draw') });
  for (const file of ['.mcp.json', 'web/.mcp.json']) p.configure({ own: OWN }, file);
  p.git('init');
  await init(p);
  p.write(WORKFLOW, p.read(WORKFLOW).replace(/ +id: .*\n| +- name: Keep[^]*/g, ''));
  fs.rmSync(p.path(accepting));
  expect((await init(p)).stdout).toMatch(
    /id: mcp-rollcall\n.*upload-artifact.*Wrote .*accept\.yml/s,
  );
  expect(parse(p.read(accepting)).jobs.accept.steps.at(-1).with).toEqual({ mode: 'accept' });
  expect((await init(p, ['--cwd', 'web'])).stdout).toMatch(
    /name: mcp-rollcall-patch-\w+.*accept\.yml.*Add this.*mode: accept\s+working-directory: web/s,
  );
});
