import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { INVENTORY, WORKFLOW } from '../support/action.js';
import { scene, workflowWith } from './scene.js';

const NPX = 'npx -y pkg@1.2.3';
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);
const onLaptop = (repo, ...flags) => repo.check('--only-affected', ...flags);
const ACTION = '.github/actions/prepare/action.yml';
const USES_ACTION = {
  [WORKFLOW]: workflowWith({ steps: '      - uses: ./.github/actions/prepare\n' }),
  [ACTION]: 'runs: { using: composite, steps: [{ run: sh prepare.sh, shell: bash }] }\n',
  '.github/actions/prepare/prepare.sh': 'true\n',
};

describe('a difference that upstream caused', () => {
  test('passes with one notice and no comment, after a control in a copy that is then gone', async () => {
    const repo = await scene(NPX);
    repo.release('search ask');
    repo.write('README.md', 'Edited.');
    const result = await repo.pull();
    expect(result).toMatchObject({
      code: 0,
      kinds: ['upstream'],
      writes: [],
      outputs: { status: 'ok', proposed: '' },
    });
    expect(result.report.findings[0].message).toMatch(
      /changed upstream.*Gone: `fetch`. New: `ask`./,
    );
    const [first, control] = repo.starts();
    expect([first, fs.existsSync(control), repo.starts().length]).toEqual([repo.root, false, 2]);
    expect(repo.git('status', '--porcelain')).toBe('M README.md');
  });

  test('a server that does not differ is started once', async () => {
    const repo = await scene(NPX);
    expect(await onLaptop(repo)).toMatchObject({ code: 0, findings: [] });
    expect(repo.starts()).toEqual([repo.root]);
  });

  test.each([
    ['a bump of an action', WORKFLOW, workflowWith({ checkout: 'v7 # newer' })],
    ['a comment in the settings', 'mcp-rollcall.json', '// None yet.\n{}'],
    ["another server's settings", 'mcp-rollcall.json', { servers: { other: { timeout: 5 } } }],
    ['a script in package.json', 'package.json', { scripts: { test: 'true' } }],
    ['an unrelated workflow', '.github/workflows/lint.yml', 'on: push\n'],
  ])('passes beside %s', async (_, file, content) => {
    const repo = await scene('npx -y pkg');
    repo.release('search');
    repo.write(file, content);
    expect((await onLaptop(repo)).code).toBe(0);
  });

  test('an outage passes if the base fails with the same line', async () => {
    const repo = await scene(NPX);
    repo.atHome('outage', 'Error: the registry answered 503');
    const { code, findings } = await onLaptop(repo);
    expect([code, findings[0].message]).toEqual([0, expect.stringMatching(/fails upstream.*503/)]);
  });

  test.each([
    ['--config docs.json', 'docs.json', '{}', '{ "readOnly": true }'],
    ['--config docs.json', 'docs.json', '{}', undefined],
    ['--spec file://ROOT/docs.json', 'docs.json', '{}', '[]'],
    ['--scripts package.json', 'package.json', '{ "scripts": { "a": "" } }', '{}'],
    ['--db docs.bin', 'docs.bin', Buffer.of(0x90), Buffer.of(0xa0)],
    ['--from specs', 'specs/a', '', undefined, 'specs'],
  ])(
    'an outage is no excuse for a change to what the entry names: %s, case %#',
    async (args, file, before, after, named = file) => {
      const repo = await scene(`${NPX} ${args}`, { files: { [file]: '' } });
      fs.writeFileSync(repo.path(file), before);
      repo.merge();
      repo.atHome('outage', 'Error: the registry answered 503');
      repo.write('README.md', 'Edited.');
      expect((await onLaptop(repo)).code).toBe(0);
      if (after === undefined) repo.remove(named);
      else fs.writeFileSync(repo.path(file), after);
      expect(await onLaptop(repo)).toMatchObject({
        code: 1,
        notes: [expect.stringContaining(`this change edits \`${named}\``)],
      });
    },
  );

  test("an outage is no excuse for an edit of the entry's env file", async () => {
    const repo = await scene(NPX, { files: { 'mcp.env': 'TOOLSETS=all\n' } });
    repo.remove('.mcp.json');
    const docs = { ...repo.docs, envFile: '${workspaceFolder}/mcp.env' };
    repo.write('.vscode/mcp.json', { servers: { docs } });
    await repo.update();
    repo.merge();
    repo.atHome('outage', 'Error: the registry answered 503');
    expect((await onLaptop(repo)).code).toBe(0);
    repo.write('mcp.env', 'TOOLSETS=none\n');
    expect((await onLaptop(repo)).code).toBe(1);
  });

  test('an outage passes though its line has a host that the entry names', async () => {
    const repo = await scene(`${NPX} --host api.docs.test`);
    repo.atHome('outage', 'Error: getaddrinfo ENOTFOUND api.docs.test');
    expect((await onLaptop(repo)).code).toBe(0);
  });

  test('an outage passes though its line has an id that is new with each start', async () => {
    const repo = await scene(NPX);
    const failWith = (text) => {
      fs.rmSync(`${repo.outside}/bin/npx`);
      const script = `#!/bin/sh\necho "[$$] Error: ${text}" >&2\nexit 1\n`;
      fs.writeFileSync(`${repo.outside}/bin/npx`, script, { mode: 0o755 });
    };
    failWith('HTTP 503 for request 9f2c-$$ after $(($$ % 97))ms');
    expect((await repo.pull()).kinds).toEqual(['upstream']);
    repo.write('status', '401');
    failWith('HTTP $(cat status 2>/dev/null || echo 503)');
    expect((await repo.pull()).kinds).toEqual(['missing-server']);
  });

  test("passes beside a person's own toolchain file, and files that no earlier step reads", async () => {
    const steps = '      - run: jq . .mcp.json > report.txt\n';
    const later = '      - run: lint README.md\n  lint:\n    steps:\n      - run: lint README.md\n';
    const repo = await scene(NPX, {
      files: {
        [WORKFLOW]: workflowWith({ steps }) + later,
        '.gitignore': '.python-version',
        '.python-version': '3.12',
      },
    });
    repo.write('README.md', 'Edited.');
    repo.write('report.txt', 'Written by the step.');
    repo.write('.mcp.json', JSON.stringify(repo.json('.mcp.json')));
    repo.release('search');
    expect((await onLaptop(repo)).code).toBe(0);
  });

  test('a variable that both runs lack is named, and upstream is not blamed', async () => {
    const repo = await scene(NPX, { entry: { env: { KEY: '${DOCS_KEY}' } } });
    repo.atHome('outage', 'Error: no key');
    const { code, findings } = await onLaptop(repo);
    expect([code, findings[0].message]).toEqual([0, expect.stringContaining('`DOCS_KEY`')]);
    expect(findings[0].message).not.toContain('upstream');
  });

  test('the recorded list still answers for a new deny rule', async () => {
    const repo = await scene(NPX);
    repo.release('search');
    repo.write('.claude/settings.json', { permissions: { deny: ['mcp__docs__search'] } });
    expect(rulesOf(await onLaptop(repo))).toEqual(['missing/filtered', 'upstream']);
  });

  test('a new tool does not count against the budget, and nor does an ignored one', async () => {
    const repo = await scene(NPX, { files: { 'mcp-rollcall.json': { budget: { tools: 2 } } } });
    repo.release('fetch search ask');
    expect([(await onLaptop(repo)).code, (await repo.check()).code]).toEqual([0, 0]);
    repo.write(INVENTORY, { ...repo.json(INVENTORY), ignore: ['docs/ask'] });
    repo.merge();
    expect(await onLaptop(repo)).toMatchObject({ code: 0, findings: [{ kind: 'budget' }] });
  });

  test('a remote server is not contacted', async () => {
    const repo = await scene(NPX);
    // The proxy is a closed port of this machine, so that no request could leave it.
    repo.configure({ docs: { type: 'http', url: 'http://docs.test/mcp' } });
    repo.merge();
    const env = { HTTP_PROXY: 'http://127.0.0.1:1' };
    const result = await repo.pull({ env });
    expect([result.code, result.kinds, result.report.servers[0].unaffected]).toEqual([0, [], true]);
    repo.write('.nvmrc', '24');
    expect((await repo.pull({ env })).kinds).toEqual(['missing-server']);
  });

  test('without the input it is a gap that says so, and a schedule blames nobody', async () => {
    const repo = await scene('npx -y pkg');
    repo.release('search');
    expect((await repo.pull({ inputs: {} })).code).toBe(1);
    expect(repo.hub.comments[0].body).toMatch(
      /did not cause it: the server is not pinned[^]*only-affected/,
    );
    const nightly = await repo.pull({ event: 'schedule' });
    expect([nightly.kinds, nightly.summary.includes('did not cause')]).toEqual([
      ['missing'],
      false,
    ]);
  });

  test('a laptop takes the merge base', async () => {
    const repo = await scene(NPX);
    repo.git('branch', 'topic');
    repo.write('.nvmrc', '24');
    repo.merge();
    repo.git('checkout', '--quiet', 'topic');
    repo.release('search');
    expect([
      (await onLaptop(repo)).code,
      (await repo.cli(['check', '--only-affected'])).code,
    ]).toEqual([0, 2]);
  });
});

describe('a tool that the change removed is a gap', () => {
  async function expectGap(repo) {
    const result = await repo.pull();
    expect([result.code, result.summary.includes('did not cause')]).toEqual([1, false]);
    return result;
  }

  test.each([
    ['tools.yaml', NPX],
    ['.serena/project.yml', 'uvx serena'],
    ['tools/deploy', `${NPX} --tools-folder ./tools`],
    ['tools/deploy', `${NPX} --tools-folder ROOT/tools`],
  ])('where it deletes %s, which %s reads', async (file, line) => {
    const repo = await scene(line, { files: { [file]: 'deploy' } });
    repo.remove(file);
    expect((await expectGap(repo)).report.findings).toMatchObject([{ tool: 'deploy' }]);
  });

  // In each of these the release changes too, so that both starts give the same answer.
  test.each([
    [
      'bumps the package in a folder above',
      'npx pkg',
      { cwd: 'apps/web', files: { 'package.json': { dependencies: { pkg: '1' } } } },
      { 'package.json': { dependencies: { pkg: '2' } } },
    ],
    [
      'stops depending on the package of a program',
      'npx pkg-cli',
      {
        files: {
          'package-lock.json': {
            packages: { 'node_modules/pkg': { bin: { 'pkg-cli': 'cli.js' } } },
          },
        },
      },
      { 'package-lock.json': {} },
    ],
    [
      'is what makes an ignored folder',
      `${NPX} --tools-folder generated`,
      { files: { '.gitignore': 'generated/\n' } },
      {},
    ],
    ['is what fills an untracked folder', `${NPX} --cache made`, {}, { 'made/tool': '' }],
    ['serves a loopback host', NPX, { entry: { env: { API: 'http://localhost:3000' } } }, {}],
    ['builds a program on the PATH', 'my-server', {}, {}],
    [
      'chooses the version in a variable',
      'npx -y pkg@${VERSION}',
      { env: { VERSION: '1.0.0' } },
      {},
    ],
    [
      'sets its variable in a script',
      NPX,
      {
        entry: { env: { MODE: '${MODE}' } },
        env: { MODE: 'all' },
        files: { [WORKFLOW]: workflowWith({ steps: '      - run: sh ci/env.sh\n' }) },
      },
      {},
    ],
    [
      "fills its variable from a step's output",
      NPX,
      {
        entry: { env: { MODE: '${MODE}' } },
        files: { [WORKFLOW]: workflowWith({ env: '{ MODE: "${{ steps.a.outputs.mode }}" }' }) },
      },
      {},
    ],
    [
      'edits its settings',
      NPX,
      {},
      { 'mcp-rollcall.json': { servers: { docs: { timeout: 30 } } } },
    ],
  ])('where it %s', async (_, line, options, edits) => {
    const repo = await scene(line, options);
    for (const [file, content] of Object.entries(edits)) repo.write(file, content);
    repo.release('search');
    await expectGap(repo);
  });

  test.each([
    ['the classic store', { RepoDigests: [] }],
    ["containerd's store", { RepoDigests: ['acme/app@sha256:0'], Identity: { Build: [{}] } }],
  ])('where the image was built here, in %s', async (_, image) => {
    const repo = await scene('docker run -i ghcr.io/acme/app-mcp:dev');
    repo.release('search');
    expect((await repo.pull()).code).toBe(0);
    repo.atHome('image.json', [image]);
    await expectGap(repo);
  });

  test('where its URL comes from a variable', async () => {
    const repo = await scene(NPX);
    repo.configure({ docs: { type: 'http', url: '${PREVIEW_URL}' } });
    repo.merge();
    const env = { PREVIEW_URL: 'http://pr-7.test/mcp', HTTP_PROXY: 'http://127.0.0.1:1' };
    expect((await repo.pull({ env })).kinds).toEqual(['missing-server']);
  });

  test.each([
    ["${{ format('https://pr-{0}.test/mcp', github.event.number) }}", '{}', 1],
    ['${{ vars.STAGING }}/mcp', '{}', 1],
    ['${{ matrix.url }}', '${{ fromJSON(needs.deploy.outputs.sites) }}', 1],
    ['${{ matrix.url }}', '{ url: [https://pr-7.test/mcp] }', 0],
    ['https://pr-7.test/mcp?key=${{ secrets.KEY }}', '{}', 0],
  ])(
    'unless the workflow spells out its host: %s with the matrix %s',
    async (url, matrix, code) => {
      const rest = `        with:\n          url: ${url}\n    strategy:\n      matrix: ${matrix}\n`;
      const repo = await scene(NPX, { files: { [WORKFLOW]: workflowWith() + rest } });
      const inputs = { 'only-affected': 'true', name: 'docs', url: 'http://pr-7.test/mcp' };
      const env = { HTTP_PROXY: 'http://127.0.0.1:1' };
      expect((await repo.pull({ inputs, env })).code).toBe(code);
    },
  );

  const withStep = (step) => ({
    [WORKFLOW]: workflowWith({ steps: `      - ${step}\n` }),
    'ci/setup.sh': 'true\n',
  });

  test.each([
    ['ci/setup.sh', 'false\n', withStep('run: ./ci/setup.sh; true')],
    ['ci/setup.sh', undefined, withStep('run: cp "${{ github.workspace }}/ci/setup.sh" ~')],
    ['ci/setup.sh', 'false\n', withStep('{ run: sh setup.sh, working-directory: ci }')],
    ['.nvmrc', '24', {}],
    ['.nvmrc', undefined, { '.nvmrc': '22' }],
    ['package.json', { packageManager: 'pnpm@10.0.0' }, {}],
    [WORKFLOW, workflowWith({ env: '{ A: b }' }), {}],
    [ACTION, 'runs: { using: composite, steps: [] }\n', USES_ACTION],
    ['.github/actions/prepare/prepare.sh', 'false\n', USES_ACTION],
  ])('where it changes the job in %s, and the comment says so', async (file, content, files) => {
    const repo = await scene(NPX, { files });
    if (content === undefined) repo.remove(file);
    else repo.write(file, content);
    repo.release('search');
    await expectGap(repo);
    expect(repo.hub.comments[0].body).toMatch(
      new RegExp(`may have changed upstream, but this change edits \\S*${path.basename(file)}`),
    );
  });
});

describe("the base's files", () => {
  /** Leaves a clone of depth 1 in the project's place, as `actions/checkout` does. */
  function makeShallow(repo) {
    const origin = `${repo.outside}/origin.git`;
    repo.git('commit', '--quiet', '--allow-empty', '--message', 'Change');
    repo.git('clone', '--quiet', '--bare', '.', origin);
    repo.git('clone', '--quiet', '--depth=1', `file://${origin}`, `${repo.outside}/shallow`);
    repo.remove('.git');
    fs.renameSync(`${repo.outside}/shallow/.git`, repo.path('.git'));
    return origin;
  }
  const gitFolderOf = (repo) => fs.readdirSync(repo.path('.git'), { recursive: true }).sort();

  test('are fetched for a shallow checkout, which stays as it was', async () => {
    const repo = await scene(NPX);
    makeShallow(repo);
    repo.release('search');
    const before = gitFolderOf(repo);
    expect((await repo.pull()).kinds).toEqual(['upstream']);
    expect(gitFolderOf(repo)).toEqual(before);
  });

  test.each([
    ['origin is gone', (repo) => fs.rmSync(makeShallow(repo), { recursive: true })],
    ['the checkout has no git', (repo) => repo.remove('.git')],
    ['the API refuses', (repo) => repo.hub.fail(/contents/, { status: 403, times: Infinity })],
  ])('cannot be had where %s, and the comment says so', async (_, spoil) => {
    const repo = await scene(NPX);
    spoil(repo);
    repo.release('search');
    expect((await repo.pull()).code).toBe(1);
    expect(repo.hub.comments[0].body).toContain('but the base could not be tried');
  });
});

describe('without the input, "did not cause it"', () => {
  async function remarkOn(line, edit, files) {
    const repo = await scene(line, { files });
    repo.release('search');
    edit?.(repo);
    const { code, errors } = await repo.check();
    expect(code).toBe(1);
    return /did not cause it.*/.exec(errors.find(({ tool }) => tool === 'fetch').message)?.[0];
  }

  test.each([
    ['npx -y docs-mcp@latest', 'not pinned'],
    ['uvx docs-mcp', 'not pinned'],
    ['docker run -i --rm example/docs:latest', 'not pinned'],
    ['cmd /c npx -y docs-mcp', 'not pinned'],
    ['npx -y mcp-remote@0.1.0 https://docs.example/mcp', 'remote'],
    ['npx -y docs-mcp@1.2.3', 'though the server is pinned'],
    ['uvx docs-mcp==1.2', 'though the server is pinned'],
  ])('is said of %s', async (line, why) => {
    expect(await remarkOn(line)).toContain(why);
  });

  test.each([
    ['npx tsx src/server.ts', { 'src/server.ts': '' }],
    ['npx -y ./packages/server', { 'packages/server/package.json': {} }],
    ['npx docs-mcp', { 'package.json': { name: 'docs', bin: { 'docs-mcp': 'server.js' } } }],
    ['uvx docs-mcp', { 'pyproject.toml': '[project]\nname = "docs-mcp"\n' }],
  ])('is not said of %s', async (line, files) => {
    expect(await remarkOn(line, undefined, files)).toBeUndefined();
  });

  test.each([
    ['entry', (repo) => repo.configure({ docs: { command: 'npx', args: ['pkg', '--read-only'] } })],
    [
      'inventory entry',
      (repo) =>
        repo.write(
          INVENTORY,
          repo.read(INVENTORY).replace('"description": "search"', '"description": "Find"'),
        ),
    ],
  ])('is not said where the %s changed', async (_, edit) => {
    expect(await remarkOn('npx pkg', edit)).toBeUndefined();
  });

  test('names the release to pin, and a new release with the same tools leaves the inventory alone', async () => {
    const repo = await scene('npx -y docs-mcp');
    // The folder in which npx keeps the package.
    const hash = createHash('sha512').update('docs-mcp').digest('hex').slice(0, 16);
    const install = (version) =>
      repo.atHome(`.npm/_npx/${hash}/node_modules/docs-mcp/package.json`, {
        name: 'docs-mcp',
        version,
      });
    install('1.0.0');
    repo.remove(INVENTORY);
    await repo.update();
    repo.merge();
    install('2.0.0');
    expect((await repo.report(['update'])).changed).toBe(false);
    repo.release('search');
    expect((await repo.check()).errors[0].message).toMatch(
      /`1.0.0` to `2.0.0`.*Pin it to `docs-mcp@1.0.0`/,
    );
  });

  test('does not tell an outage to pin', async () => {
    const repo = await scene('npx -y docs-mcp');
    repo.atHome('outage', 'Error: down');
    expect((await repo.check()).errors[0].message).toMatch(/did not cause it\.$/);
  });
});
