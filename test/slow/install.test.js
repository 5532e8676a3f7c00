import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { realProject as project, REPOSITORY } from '../support/project.js';
import { REAL_NPX } from '../support/registry.js';

// .ci/run sets this to the folder of each `npm` and `npx` that it tests.
const { NPM_BIN } = process.env;

function run(p, command, args, cwd = p.root) {
  const env = { ...p.env, ...(NPM_BIN && { PATH: `${NPM_BIN}:${p.env.PATH}` }) };
  // With no registry and an empty cache, an install that needs another package fails.
  env.npm_config_offline = 'true';
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function tarball() {
  const p = project();
  run(p, 'npm', ['pack', '--pack-destination', p.outside], REPOSITORY);
  return `${p.outside}/${manifest.name}-${manifest.version}.tgz`;
}

function gitUrl() {
  const p = project();
  for (const file of ['package.json', 'package-lock.json', '.gitignore', ...manifest.files]) {
    fs.cpSync(`${REPOSITORY}/${file}`, p.path(file), { recursive: true });
  }
  p.git('init');
  p.git('add', '.');
  p.git('commit', '--message', 'Release');
  return `git+file://${p.root}`;
}

const PROGRAM = `
import { check, compare, InputError, Roster, type Finding, type Report } from 'mcp-rollcall';
const report: Report = await check({ failOn: ['missing'], timeout: 30, signal: new AbortController().signal });
const first: Finding | undefined = compare({ a: ['b'] }, report).findings[0];
new Roster().on('change', ({ added }) => added.join()).tools()[0]?.tool.name.trim();
export const seen: [string | undefined, Error] = [first?.message, new InputError('')];
// @ts-expect-error
await check({ timeout: '30' });
`;

test.each([
  ['a packed tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s, the bin, the library and the types work', (_, source) => {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    module: 'nodenext',
    target: 'es2022',
    types: [],
    noEmit: true,
  };
  const p = project({
    'package.json': { type: 'module' },
    'tsconfig.json': { compilerOptions },
    'program.ts': PROGRAM,
  });
  const docs = p.server({ tools: ['search'] });
  p.configure({ docs });
  run(p, 'npm', ['install', '--allow-git=root', source()]);
  expect(fs.readdirSync(p.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    manifest.name,
  ]);

  const bin = p.path('node_modules/.bin/mcp-rollcall');
  expect(run(p, bin, ['update'])).toContain('Wrote');
  const script =
    "import { check } from 'mcp-rollcall'; console.log((await check()).servers[0].tools[0].name)";
  expect(run(p, process.execPath, ['--input-type=module', '-e', script])).toBe('search\n');
  expect(run(p, process.execPath, [`${REPOSITORY}/node_modules/typescript/bin/tsc`])).toBe('');
  expect(p.read('node_modules/mcp-rollcall/dist/licenses.txt')).toMatch(
    /^@modelcontextprotocol\/client [^]*^zod /m,
  );

  docs.rewrite({ tools: [] });
  expect(() => run(p, bin, ['check'])).toThrow(
    expect.objectContaining({
      status: 1,
      stdout: expect.stringContaining('` is missing'),
    }),
  );
});

test('npx runs it from a git URL, as the README shows', () => {
  const p = project();
  p.configure({ docs: p.server({ tools: ['search'] }) });
  expect(
    run(p, NPM_BIN ? `${NPM_BIN}/npx` : REAL_NPX, [
      '--yes',
      '--allow-git=root',
      gitUrl(),
      'update',
    ]),
  ).toContain('Wrote');
});

test('an audit of the run-time packages sees all that dist/ has, with one undici', () => {
  const read = (file) => fs.readFileSync(`${REPOSITORY}/${file}`, 'utf8');
  const audited = Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(([, { dev }]) => !dev)
    .map(([folder, { version }]) => `${folder.split('node_modules/').at(-1)} ${version}`);
  const bundled = read('dist/licenses.txt').match(/(?<=^|-{80}\n\n)\S+ \S+/g);
  expect(audited).toEqual(expect.arrayContaining(bundled));
  expect(bundled.filter((name) => name.startsWith('undici '))).toHaveLength(1);
});
