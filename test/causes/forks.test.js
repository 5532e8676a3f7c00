import { expect, test } from 'vitest';
import { TOKENS } from '../support/github.js';
import { WORKFLOW } from '../support/action.js';
import { scene, workflowWith } from './scene.js';

const WITH_KEY = {
  entry: { env: { KEY: '${DOCS_KEY}' } },
  env: { DOCS_KEY: 'k3y-0f-the-d0cs' },
  tools: 'search private',
};
const FORK = { from: 'visitor/project', token: TOKENS.readOnly, env: { DOCS_KEY: '' }, inputs: {} };
const DEPENDABOT = { ...FORK, from: undefined, sender: 'dependabot[bot]' };

test('a package is excused only if the control agrees', async () => {
  const repo = await scene('npx -y pkg', { ...WITH_KEY, files: { 'tools.yaml': 'deploy' } });
  expect(await repo.pull(FORK)).toMatchObject({ code: 0, kinds: ['unchecked'] });
  repo.remove('tools.yaml');
  const { code, summary } = await repo.pull(FORK);
  expect([code, summary]).toEqual([
    1,
    expect.stringMatching(/given no secrets.*placeholder.*Dependabot secret/),
  ]);
});

test('a package is excused beside a built file, unless it fails for want of that', async () => {
  const files = { '.gitignore': 'dist/', 'dist/api.json': '{}' };
  const repo = await scene('npx -y pkg --spec ./dist/api.json', { ...WITH_KEY, files });
  repo.atHome('outage', 'Error: no key for ./dist/api.json');
  expect(await repo.pull(FORK)).toMatchObject({ code: 0, kinds: ['unchecked'] });
  repo.remove('dist');
  repo.atHome('outage', 'Error: cannot open dist/api.json');
  expect((await repo.pull(FORK)).code).toBe(1);
});

test.each([
  ['package.json', (pkg, other) => ({ dependencies: { pkg, other } })],
  [
    'package-lock.json',
    (pkg, other) => ({
      packages: { 'node_modules/pkg': { version: pkg }, 'node_modules/other': { version: other } },
    }),
  ],
  ['yarn.lock', (pkg, other) => `other@*:\n  version "${other}"\n\npkg@*:\n  version "${pkg}"\n`],
  ['pnpm-lock.yaml', (pkg, other) => `packages:\n  other@${other}:\n  pkg@${pkg}:\n`],
])('a dependency is not excused where %s has another version of it', async (file, textOf) => {
  const repo = await scene('npx pkg', { ...WITH_KEY, files: { [file]: textOf('1.0.0', '1.0.0') } });
  repo.write(file, textOf('1.0.0', '2.0.0'));
  expect((await repo.pull(DEPENDABOT)).code).toBe(0);
  repo.write(file, textOf('2.0.0', '1.0.0'));
  expect((await repo.pull(DEPENDABOT)).code).toBe(1);
});

test("the repository's own server may lack tools, unless the inventory is a lockfile", async () => {
  const repo = await scene('npx tsx server.ts', { ...WITH_KEY, files: { 'server.ts': '' } });
  const locked = { ...FORK, inputs: { 'fail-on': 'unrecorded' } };
  expect([(await repo.pull(FORK)).code, (await repo.pull(locked)).code]).toEqual([0, 1]);
  repo.atHome('outage', 'Error: no key');
  expect((await repo.pull(locked)).code).toBe(0);
});

test('an empty variable from vars counts as a secret does', async () => {
  const repo = await scene('npx tsx server.ts', {
    entry: { env: { BASE: '${API_BASE}' } },
    env: { API_BASE: 'https://api.test' },
    files: {
      'server.ts': '',
      [WORKFLOW]: workflowWith({ env: '{ API_BASE: "${{ vars.API_BASE }}" }' }),
    },
  });
  repo.atHome('outage', 'Error: no base');
  expect(await repo.pull({ ...FORK, env: { API_BASE: '' } })).toMatchObject({
    code: 0,
    kinds: ['unchecked'],
  });
});
