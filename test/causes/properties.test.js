import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WORKFLOW } from '../support/action.js';
import { scene, workflowWith } from './scene.js';

const FILES = {
  'tools.yaml': 'from_file',
  '.serena/project.yml': 'from_project',
  'tools/from_folder': '',
  'tools/stays': '',
  'server.ts': '',
  '.nvmrc': '22',
  'package.json': { dependencies: { dependency: '1' } },
};

// Each with whether it comes from outside.
const LAUNCHES = [
  ['npx -y pkg@1.2.3', true],
  ['npx -y pkg', true],
  ['bunx @acme/pkg@latest', true],
  ['pnpm dlx pkg', true],
  ['uvx --from pkg==1.0 serve', true],
  ['pipx run pkg', true],
  ['docker run -i --rm acme/docs:1', true],
  ['npx dependency', false],
  ['npx tsx server.ts', false],
  ['my-server', false],
];

const DRIFTS = {
  none: () => {},
  'loses a tool': (repo) => repo.release('search'),
  'gains a tool': (repo) => repo.release('fetch search ask'),
  'replaces its tools': (repo) => repo.release('query'),
};

const HARMLESS = {
  nothing: () => {},
  readme: (repo) => repo.write('README.md', 'Edited.'),
  code: (repo) => repo.write('src/app.js', 'export {};'),
  action: (repo) => repo.write(WORKFLOW, workflowWith({ checkout: 'v7' })),
  settings: (repo) => repo.write('mcp-rollcall.json', '// None yet.\n{}'),
  dependency: (repo) =>
    repo.write('package.json', { dependencies: { dependency: '1', more: '1' } }),
};

// By the tool that each removes.
const REMOVALS = {
  from_file: (repo) => repo.write('tools.yaml', ''),
  from_project: (repo) => repo.remove('.serena'),
  from_folder: (repo) => repo.remove('tools/from_folder'),
  from_entry: (repo) => repo.configure({ docs: { ...repo.docs, env: {} } }),
  // Another toolchain resolves another release, in the control too.
  search: (repo) => {
    repo.write('.nvmrc', '24');
    repo.release('fetch');
  },
};

const keyOf = (table) => fc.constantFrom(...Object.keys(table));

test('a tool that the change removed is a gap, and drift alone fails no server from outside', async () => {
  const cases = fc.record({
    launch: fc.constantFrom(...LAUNCHES),
    folder: fc.constantFrom('tools', './tools', 'ROOT/tools'),
    drift: keyOf(DRIFTS),
    edit: keyOf(HARMLESS),
    removal: keyOf(REMOVALS),
    flags: fc.constantFrom([], ['--fail-on', 'unrecorded']),
  });
  const property = fc.asyncProperty(
    cases,
    async ({ launch: [line, isOutside], folder, drift, edit, removal, flags }) => {
      const repo = await scene(`${line} --tools-folder ${folder}`, {
        files: FILES,
        entry: { env: { EXTRA: 'from_entry' } },
      });
      DRIFTS[drift](repo);
      HARMLESS[edit](repo);
      if (isOutside) expect((await repo.check('--only-affected', ...flags)).code).toBe(0);
      REMOVALS[removal](repo);
      const { findings } = await repo.check('--only-affected', ...flags);
      expect(findings.filter(({ gap }) => gap).map(({ tool }) => tool)).toContain(removal);
    },
  );
  await fc.assert(property, { seed: 24, numRuns: 25, endOnFailure: true });
}, 300_000);
