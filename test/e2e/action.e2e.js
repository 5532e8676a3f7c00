// The real action.yml under act, against a real Gitea.
import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { protectedServer } from '../support/oauth.js';
import {
  realProject as project,
  REPOSITORY,
  sdkProgram,
  sdkServer,
  start,
} from '../support/project.js';
import { npmRegistry } from '../support/registry.js';
import { behindProxy, proxyServer, remoteServer } from '../support/remote.js';
import { uploadStandIn, withArtifacts } from './artifacts.js';
import { startGitea } from './gitea.js';

const [AUTHOR, ROBOT] = ['author', 'robot'];
const BASE_TOOLS = ['get_docs=docs', 'search'];

// The project is in a folder, since Gitea and GitHub must both take a path with a slash in it.
const WORKFLOW = `
on:
  pull_request:
  schedule: [{ cron: '0 0 * * *' }]
jobs:
  mcp:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: rollcall
        uses: ./vendor
        with: { working-directory: app }
        env:
          NODE_OPTIONS: --require \${{ github.workspace }}/version.cjs
      - if: always()
        run: echo "status=\${{ steps.rollcall.outputs.status }} gaps=\${{ steps.rollcall.outputs.gaps }}"
`;

let gitea;
const tokens = {};

beforeAll(async () => {
  gitea = await startGitea([AUTHOR, ROBOT]);
  tokens.write = await gitea.tokenOf(ROBOT, ['write:issue', 'read:repository', 'read:user']);
  tokens.push = await gitea.tokenOf(ROBOT, ['write:issue', 'write:repository', 'read:user']);
  tokens.read = await gitea.tokenOf(ROBOT, ['read:issue', 'read:repository', 'read:user']);
  tokens.nameless = await gitea.tokenOf(ROBOT, ['write:issue', 'read:repository']);
});

afterAll(() => gitea?.stop());

/** Puts a project on Gitea. `flags` are more flags for act. */
async function host(name, here, flags = []) {
  const slug = `${AUTHOR}/${name}`;
  const api = (method, route, body) => gitea.call(AUTHOR, method, `repos/${slug}${route}`, body);
  const push = (branch) => {
    here.git('add', '.');
    here.git('commit', '-m', 'Change the tools');
    here.git('push', gitea.remoteOf(AUTHOR, slug), `HEAD:refs/heads/${branch}`);
  };

  async function act(event, payload, token, { workflow, ...given } = {}) {
    const file = `${here.outside}/event.json`;
    here.write(file, payload);
    const variables = {
      GITHUB_API_URL: `${gitea.url}/api/v1`,
      GITHUB_SERVER_URL: gitea.url,
      GITHUB_REPOSITORY: slug,
      ...given,
    };
    const args = [
      [event, '--eventpath', file, '--platform', 'ubuntu-latest=-self-hosted'],
      ['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
      ['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
      ['--secret', `GITHUB_TOKEN=${token}`],
      uploadStandIn(`${here.outside}/upload`),
      // act starts a workflow whatever its `types` say.
      workflow ? ['--workflows', workflow] : [],
      flags,
      ...Object.entries(variables).map((pair) => ['--env', pair.join('=')]),
    ];
    // act runs the action on the first `node` on PATH, whatever action.yml says.
    const env = {
      PATH: process.env.PATH,
      HOME: here.home,
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${here.outside}/no-docker.sock`,
    };
    const { code, stdout, stderr } = await start('act', args.flat(), { cwd: here.root, env }).done;
    const log = stdout + stderr;
    if (here.exists('version.cjs')) expect(log).toContain('action on v24.');
    return { code, log, outputs: /\| (status=\w+ gaps=\d+)/.exec(log)?.[1] };
  }

  await gitea.call(AUTHOR, 'POST', 'user/repos', { name, private: true, default_branch: 'main' });
  await api('PUT', `/collaborators/${ROBOT}`, { permission: 'write' });
  here.git('init', '--initial-branch', 'main');
  push('main');

  return {
    api,
    push,
    act,
    /** Gitea learns of a pushed branch in the background. */
    async openPull() {
      push('topic');
      await expect.poll(() => api('GET', '/branches/topic'), { timeout: 60_000 }).toBeDefined();
      await api('POST', '/pulls', { base: 'main', head: 'topic', title: 'Change the tools' });
    },
    /** As `actions/checkout` leaves it: one commit, and an `origin` with no credential. */
    makeShallow() {
      const clone = `${here.outside}/shallow`;
      here.git('clone', '--depth=1', '--branch=topic', gitea.remoteOf(AUTHOR, slug), clone);
      fs.rmSync(here.path('.git'), { recursive: true });
      fs.renameSync(`${clone}/.git`, here.path('.git'));
      fs.rmSync(clone, { recursive: true });
      here.git('remote', 'set-url', 'origin', `${gitea.url}/${slug}.git`);
    },
    onPull: async (token = tokens.write) =>
      act('pull_request', { number: 1, pull_request: await api('GET', '/pulls/1') }, token),
    onDispatch: () => act('workflow_dispatch', {}, tokens.write),
    onSchedule: (token = tokens.write) => act('schedule', {}, token),
    comments: () => api('GET', '/issues/1/comments'),
    issues: () => api('GET', '/issues?state=all&type=issues'),
  };
}

function copyAction(folder) {
  for (const file of ['action.yml', 'dist'])
    fs.cpSync(`${REPOSITORY}/${file}`, `${folder}/${file}`, { recursive: true });
}

/** A repository on Gitea whose main branch has the action, a server and its inventory. */
async function hosted(name) {
  const here = project({
    '.github/workflows/mcp.yml': WORKFLOW,
    'version.cjs': 'console.log(`action on ${process.version}`);',
  });
  const offer = (...tools) => here.configure({ docs: sdkServer(...tools) }, 'app/.mcp.json');
  const update = () => here.cli(['update', '--cwd', 'app', '--settle', '0']);
  copyAction(here.path('vendor'));
  offer(...BASE_TOOLS);
  await update();
  return { ...(await host(name, here)), offer, update };
}

test('from init to green, through an upstream rename, to the nightly issue', async () => {
  const here = project({
    '.gitignore': 'dist\n',
    'package.json': { name: 'app', scripts: { build: 'cp -r src dist' } },
    'package-lock.json': { name: 'app', lockfileVersion: 3, packages: { '': { name: 'app' } } },
    'src/server.js': sdkProgram('deploy'),
    'dist/server.js': sdkProgram('deploy'),
  });
  here.write(`${here.home}/.npmrc`, 'audit=false\nupdate-notifier=false\n');
  const packages = { docs: sdkProgram('get_docs=docs', 'search') };
  const npx = await npmRegistry(here, packages);
  const [{ server: tracker }, proxy] = [await protectedServer({}), await proxyServer()];
  const design = await remoteServer({ tools: ['draw'] });
  // An entry that names a loopback host is never upstream's, so the job names the registry.
  const { env: ofNpm, ...docs } = npx('docs');
  here.configure({
    docs,
    tracker: { type: 'http', url: behindProxy(tracker.url) },
    design: { type: 'http', url: design.url },
    own: { command: 'node', args: ['dist/server.js'] },
  });
  const env = { HTTP_PROXY: proxy.host, NO_PROXY: '127.0.0.1', ...ofNpm };
  here.git('init', '--initial-branch', 'main');
  const first = await here.cli(['init', '--action', 'tools/mcp-rollcall@v2'], { env });
  expect(first).toMatchObject({ code: 0, stderr: '' });

  // The runner has neither the desktop app nor the laptop's copy of the package.
  await design.stop();
  const forgetPackages = () => fs.rmSync(`${here.home}/.npm`, { recursive: true });
  forgetPackages();
  copyAction(`${here.outside}/action`);
  const repo = await host('team', here, [
    `--local-repository=tools/mcp-rollcall@v2=${here.outside}/action`,
    // act does not set this one.
    `--env=GITHUB_WORKFLOW_REF=${AUTHOR}/team/.github/workflows/mcp-rollcall.yml@refs/heads/main`,
    ...Object.entries(env).map((pair) => `--env=${pair.join('=')}`),
  ]);
  const green = await repo.onDispatch();
  expect(green.code, green.log).toBe(0);
  expect(green.log).toMatch(/needs a log-in.*is local only/);

  packages.docs = sdkProgram('query_docs=docs', 'search');
  forgetPackages();
  here.write('README.md', 'An unrelated change.');
  await repo.openPull();
  // The repository is private, so the control has to fetch the base with the token.
  repo.makeShallow();
  const pull = await repo.onPull();
  expect(pull.code, pull.log).toBe(0);
  expect(pull.log).toMatch(/changed upstream.*get_docs.*query_docs/);
  expect(await repo.comments()).toEqual([]);

  expect((await repo.onSchedule()).code).toBe(1);
  expect(await repo.issues()).toMatchObject([
    { state: 'open', body: expect.stringMatching(/`get_docs`.*`query_docs`/) },
  ]);
});

test('an upgrade renames a tool, and one label turns the check green', async () => {
  const [checking, accepting] = ['', '-accept'].map(
    (name) => `.github/workflows/mcp-rollcall${name}.yml`,
  );
  const label = 'mcp-rollcall: accept';
  const here = project({
    '.claude/settings.json': { permissions: { allow: ['mcp__docs__get_docs'] } },
  });
  // An `npx` that fetches nothing. The server's tools are in a file named after the package.
  const bin = `${here.outside}/bin`;
  here.write(`${bin}/npx`, `#!/bin/sh\nexec node "${bin}/$2.cjs"\n`);
  fs.chmodSync(`${bin}/npx`, 0o755);
  const PATH = `${bin}:${process.env.PATH}`;
  const pin = (version, name) => {
    here.write(`${bin}/docs@${version}.cjs`, sdkProgram(`${name}=docs`, 'search'));
    here.configure({ docs: { command: 'npx', args: ['-y', `docs@${version}`] } });
  };
  pin('1.0.0', 'get_docs');
  here.git('init', '--initial-branch', 'main');
  const first = await here.cli(['init', '--action', 'tools/mcp-rollcall@v2', '--settle', '0'], {
    env: { PATH },
  });
  expect(first.code, first.stdout).toBe(0);
  copyAction(`${here.outside}/action`);
  const repo = await host('label', here, [
    `--local-repository=tools/mcp-rollcall@v2=${here.outside}/action`,
  ]);
  // Gitea tells only an admin what another user may do.
  await repo.api('PUT', `/collaborators/${ROBOT}`, { permission: 'admin' });
  const actions = await withArtifacts(gitea);
  const run = (workflow, event, payload) => {
    const { id } = actions.addRun({ event, head_sha: here.git('rev-parse', 'HEAD') });
    return repo.act(event, payload, tokens.push, {
      workflow,
      PATH,
      GITHUB_API_URL: actions.url,
      GITHUB_RUN_ID: id,
      GITHUB_WORKFLOW_REF: `${AUTHOR}/label/${workflow}@refs/heads/main`,
    });
  };
  const onPull = async (workflow, fields) => {
    repo.makeShallow();
    const pull = async () => (await repo.api('GET', '/pulls/1')).head.sha;
    await expect.poll(pull, { timeout: 60_000 }).toBe(here.git('rev-parse', 'HEAD'));
    return run(workflow, 'pull_request', {
      number: 1,
      pull_request: await repo.api('GET', '/pulls/1'),
      ...fields,
    });
  };
  const addLabel = async (number) => {
    await repo.api('POST', `/issues/${number}/labels`, { labels: [label] });
    expect(await repo.api('GET', `/issues/${number}/labels`)).toHaveLength(1);
    return { action: 'labeled', label: { name: label }, sender: { login: AUTHOR } };
  };

  pin('2.0.0', 'query_docs');
  await repo.openPull();
  const red = await onPull(checking);
  expect(red.code, red.log).toBe(1);
  expect(await repo.comments()).toMatchObject([
    { body: expect.stringContaining(`add the label \`${label}\``) },
  ]);

  const accepted = await onPull(accepting, await addLabel(1));
  expect(accepted.code, accepted.log).toBe(0);
  expect(await repo.api('GET', '/issues/1/labels')).toEqual([]);
  expect(await repo.comments()).toMatchObject([
    { body: expect.stringMatching(/Accepted in \w{40}/) },
  ]);
  here.git('pull', '--ff-only', gitea.remoteOf(AUTHOR, `${AUTHOR}/label`), 'topic');
  expect(here.git('show', '--name-only', '--format=%an')).toMatch(
    /^github-actions\[bot]\s+\.claude\/settings.json\s+mcp-inventory.json$/,
  );
  expect(here.read('.claude/settings.json')).toContain('mcp__docs__query_docs');

  const green = await onPull(checking);
  expect(green.code, green.log).toBe(0);
  expect(await repo.comments()).toMatchObject([
    { body: expect.stringContaining('fixed, or accepted') },
  ]);

  // A new tool fails nothing, and nor does an upload where there are no artifacts.
  here.write(`${bin}/docs@2.0.0.cjs`, sdkProgram('query_docs=docs', 'search', 'translate'));
  const unkept = await repo.act('workflow_dispatch', {}, tokens.push, { PATH });
  expect(unkept).toMatchObject({ code: 0, log: expect.stringContaining('There are no artifacts') });

  // Upstream publishes the same version anew, and the nightly run finds it.
  pin('2.0.0', 'ask_docs');
  expect((await run(checking, 'schedule', {})).code).toBe(1);
  const [issue] = await repo.issues();
  const proposed = await run(accepting, 'issues', { issue, ...(await addLabel(issue.number)) });
  expect(proposed.code, proposed.log).toBe(0);
  expect(await repo.api('GET', `/pulls/${issue.number + 1}`), proposed.log).toMatchObject({
    head: { ref: 'mcp-rollcall/update' },
    body: expect.stringContaining('ask_docs'),
  });
});

test("a pull request's comment is created, edited and resolved", async () => {
  const repo = await hosted('pull');
  repo.offer('query_docs=docs', 'search');
  await repo.openPull();
  expect(await repo.onPull()).toMatchObject({ code: 1, outputs: 'status=gaps gaps=1' });
  const [created] = await repo.comments();
  expect(created.body).toContain('| `get_docs` | Renamed to `query_docs`');

  // Gitea would let the robot edit this copy. Our own is posted again, so as to come after it.
  await repo.api('DELETE', `/issues/comments/${created.id}`);
  await repo.api('POST', '/issues/1/comments', { body: created.body });
  await repo.onPull();
  const [copy, { id }] = await repo.comments();
  const expectOurs = async (pattern) =>
    expect(await repo.comments()).toMatchObject([
      copy,
      { id, body: expect.stringMatching(pattern) },
    ]);

  repo.offer('query_docs=docs');
  repo.push('topic');
  expect(await repo.onPull()).toMatchObject({ code: 1, outputs: 'status=gaps gaps=2' });
  await expectOurs(/loses 1 tool(,| and) renames 1/);

  await repo.update();
  repo.push('topic');
  expect(await repo.onPull()).toMatchObject({ code: 0, outputs: 'status=ok gaps=0' });
  await expectOurs(/are fixed, or accepted below.*`search` \| Removed from the inventory/s);

  repo.offer(...BASE_TOOLS);
  await repo.update();
  repo.push('topic');
  expect((await repo.onPull()).code).toBe(0);
  await expectOurs(/### ✅ No MCP tool is missing\n\nThe gaps that were reported here are fixed/);
});

test('the tracking issue is opened, edited and closed', async () => {
  const repo = await hosted('nightly');
  repo.offer('search');
  for (let night = 0; night < 2; night++) expect((await repo.onSchedule()).code).toBe(1);
  expect(await repo.issues()).toMatchObject([
    { state: 'open', comments: 0, user: { login: ROBOT } },
  ]);

  repo.offer('query_docs=docs', 'search');
  await repo.onSchedule();
  expect(await repo.issues()).toMatchObject([
    { comments: 1, body: expect.stringContaining('query_docs') },
  ]);

  repo.offer(...BASE_TOOLS);
  expect((await repo.onSchedule()).code).toBe(0);
  expect(await repo.issues()).toMatchObject([{ state: 'closed' }]);

  await repo.api('PATCH', '', { has_issues: false });
  repo.offer('search');
  expect((await repo.onSchedule()).log).toContain('Issues must be switched on');
});

test('a token that may not write is a warning, and the verdict stands', async () => {
  const repo = await hosted('read-only');
  repo.offer('search');
  await repo.openPull();
  const pull = await repo.onPull(tokens.read);
  expect(pull).toMatchObject({ code: 1, outputs: 'status=gaps gaps=1' });
  expect(pull.log).toContain('the token needs `pull-requests: write`');
  expect((await repo.onSchedule(tokens.read)).log).toContain('the token needs `issues: write`');
  expect([await repo.comments(), await repo.issues()]).toEqual([[], []]);

  await repo.onPull(tokens.nameless);
  expect((await repo.onPull(tokens.nameless)).log).toContain('needs the scope `read:user`');
  expect(await repo.comments()).toHaveLength(1);
});
