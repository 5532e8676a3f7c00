import { afterAll, expect, test, vi } from 'vitest';
import { project } from '../support/project.js';

// The made-up client takes the place of one in the list. Nothing else in src/ has heard of it.
vi.doMock('../../src/clients/zed.ts', async () => {
  const { firstRuleIn, strictestFirst } = await import('../../src/clients/permissions.ts');
  const { itemsIn } = await import('../../src/clients/readers/lists.ts');
  const spell = (server, tool) => `ext:${server}::${tool}`;
  const rules = [{ at: ['guard', 'permit'] }, { at: ['guard', 'forbid'], role: 'deny' }];
  const acme = {
    id: 'acme',
    title: 'Acme',
    files: [{ path: '.acme/setup.json', general: true }],
    dialect: {
      maps: [['connectors']],
      keys: { exclude: 'hide' },
      variables: [],
      types: ['*'],
    },
    spell,
    permissionsIn({ read }) {
      const items = read('.acme/guard.json').flatMap((file) => itemsIn(file, rules));
      return firstRuleIn(strictestFirst(items), { spell, denialHidesTool: true });
    },
    references: [{ format: 'settings', path: '.acme/guard.json', lists: rules }],
    runLog: {
      description: 'trace',
      sign: /"trace"/,
      read: ([{ trace }]) =>
        trace ? [{ servers: [{ name: 'docs', status: 'connected' }], offered: trace }] : [],
    },
  };
  return { zed: acme };
});
// Test files share their modules, so this one loads its own and then drops them.
vi.resetModules();
const { check } = await import('../../src/index.ts');
afterAll(() => {
  vi.doUnmock('../../src/clients/zed.ts');
  vi.resetModules();
});

test("one profile brings a client's config file, filter key, spelling and permissions", async () => {
  const here = project({
    'mcp-inventory.json': { docs: ['search', 'hidden', 'forbidden', 'gone'] },
    '.acme/guard.json': {
      guard: { permit: ['ext:docs::search', 'ext:docs::gone'], forbid: ['ext:docs::forb*'] },
    },
  });
  const docs = here.server({ tools: ['search', 'hidden', 'forbidden'] }, { hide: ['hidden'] });
  here.write('.acme/setup.json', { connectors: { docs } });
  const { findings } = await check({ cwd: here.root });
  expect(findings.map(({ kind, tool, cause, file }) => [tool, kind, cause, file]).sort()).toEqual([
    ['forbidden', 'missing', 'filtered', '.acme/guard.json'],
    ['gone', 'missing', undefined, 'mcp-inventory.json'],
    ['gone', 'stale-reference', undefined, '.acme/guard.json'],
    ['hidden', 'missing', 'filtered', '.acme/setup.json'],
  ]);
});

test("one profile brings a client's run log", async () => {
  const here = project({
    'mcp-inventory.json': { docs: ['search', 'gone'] },
    'run.json': { trace: ['shell', 'ext:docs::search'] },
  });
  const { findings } = await check({ cwd: here.root, actual: ['run.json'] });
  expect(findings).toMatchObject([{ kind: 'missing', server: 'docs', tool: 'gone' }]);
});
