// The steps that give a runner a toolchain, in the version that the project asks for.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { programName } from '../launch/launcher.ts';
import type { Env } from '../model/io.ts';
import { unique } from '../support/collections.ts';
import { textOrEmpty } from '../support/files.ts';
import { dig, isString } from '../support/json.ts';
import type { Repository } from './repository.ts';
import type { SetupStep, Step } from './steps.ts';
import type { Usage } from './usage.ts';

const action = (toolchain: string, uses: string, inputs?: SetupStep['with']): SetupStep => ({
  uses,
  with: inputs,
  toolchain,
  standIn: toolchain,
});

// It has had no major tags since v8. uv reads `.python-version` by itself.
export const UV = action('uv', 'astral-sh/setup-uv@v10.3.3');
const SETUP_DOTNET = 'actions/setup-dotnet@v6';
// The pnpm that goes with each version of its lockfile. Corepack's default refuses older projects.
const PNPM_FOR_LOCKFILE: Record<string, string[]> = {
  5: ['7'],
  6: ['8'],
  9: ['9', '10', 'latest'],
};

/** The nearest of these files that names a version of the tool. */
function versionFile(
  folder: string,
  repository: Repository,
  signs: Record<string, RegExp>,
): string | undefined {
  return repository
    .above(folder, Object.keys(signs))
    .find((file) => signs[path.posix.basename(file)]?.test(repository.text(file)));
}

/** The version or the range that a toolchain's step asks for, itself or through a file. */
export function versionAsked(
  { with: inputs = {} }: Step,
  toolchain: string,
  repository: Repository,
): string | undefined {
  const direct = inputs[`${toolchain}-version`];
  if (direct) return String(direct);
  const file = inputs[`${toolchain}-version-file`] ?? inputs['global-json-file'];
  const text = file ? repository.text(String(file)) : '';
  const name = toolchain === 'dotnet' ? 'version' : `${toolchain}(?:js)?`;
  // As in `nodejs 22`, `python = "^3.12"`, `"node": ">=22"` and `"bun@1.2"`.
  const key = `^(?:requires-)?${name}[\\s=]+["']?|"${name}(?:":\\s*"|@)`;
  const named = new RegExp(`(?:${key})([^"'\\n#]+)`, 'm');
  return (named.exec(text) ?? /^([\w./*-]+)\s*$/m.exec(text))?.[1]?.trim();
}

/** Only a plain version can be told to agree, since a range leaves the choice to the runner. */
export function isSameRelease(toolchain: string, asked: string, here: string): boolean {
  const parts = /^v?(\d+(?:\.\d+)*)(?:\.x)*$/.exec(asked)?.[1]?.split('.');
  const release = parts?.slice(0, toolchain === 'node' ? 1 : 2).join('.');
  return `${here}.`.startsWith(`${release}.`);
}

export function nodeStep(folder: string, repository: Repository): SetupStep[] {
  const file =
    versionFile(folder, repository, {
      '.nvmrc': /\S/,
      '.node-version': /\S/,
      '.tool-versions': /^node(js)?\s/m,
      'mise.toml': /^node\s*=/m,
    }) ?? versionFile(folder, repository, { 'package.json': /"(engines|volta)":\s*\{[^}]*"node"/ });
  if (file === undefined) return [];
  // It caches by itself for a project that names npm, and a fork can read that cache.
  const caches = /"packageManager":\s*("npm|\{)/.test(repository.text('package.json'));
  const inputs = { 'node-version-file': file, ...(caches && { 'package-manager-cache': false }) };
  return [action('node', 'actions/setup-node@v7', inputs)];
}

function corepackStep(manager: string, folder: string, repository: Repository): SetupStep {
  const file = String(nodeStep(folder, repository)[0]?.with?.['node-version-file'] ?? '');
  const version = file && repository.text(file);
  // Node has had no Corepack since version 25.
  const isNewNode = file.endsWith('.json')
    ? /"node":\s*"\D*(2[5-9]|[3-9]\d)/.test(version)
    : /^(node(js)?\W+)?(v?(2[5-9]|[3-9]\d)|lts\/\*|latest|lts$|node$)/m.test(version);
  const run = isNewNode ? 'npm install --global --force corepack' : 'corepack enable';
  return { run, toolchain: manager };
}

function pnpmVersions(folder: string, repository: Repository): string[] {
  const [lockfile = ''] = repository.above(folder, ['pnpm-lock.yaml']);
  const root = path.posix.dirname(lockfile);
  const format = /^lockfileVersion: '?(\d+)/.exec(repository.text(lockfile))?.[1] ?? '';
  const installed = textOrEmpty(path.join(repository.top, root, 'node_modules/.modules.yaml'));
  const asked = dig(repository.data(root, 'package.json'), ['engines', 'pnpm']);
  const hasSettings = /^(?!packages|catalog)\w+:/m.test(
    repository.text(root, 'pnpm-workspace.yaml'),
  );
  const known = [
    /\bpnpm@(\d+)/.exec(installed)?.[1],
    /^[\^~]?(\d+)/.exec(String(asked))?.[1],
    // Version 9 passes over the settings in that file.
    hasSettings && '10',
  ];
  return unique([...known.filter(isString), ...(PNPM_FOR_LOCKFILE[format] ?? ['10'])]);
}

function bunStep(folder: string, repository: Repository): SetupStep {
  const file = versionFile(folder, repository, {
    '.bun-version': /\S/,
    '.tool-versions': /^bun\s/m,
    'package.json': /"packageManager":\s*"bun@/,
  });
  return action('bun', 'oven-sh/setup-bun@v2', file ? { 'bun-version-file': file } : undefined);
}

/** The ways to get a package manager, the likeliest first. A runner has npm and Yarn 1. */
export function packageManagerSteps(
  manager: string,
  folder: string,
  repository: Repository,
): SetupStep[][] {
  if (manager === 'npm') return [[]];
  if (manager === 'bun') return [[bunStep(folder, repository)]];
  const declares = new RegExp(`"packageManager":\\s*"${manager}@`);
  const manifest = versionFile(folder, repository, { 'package.json': declares });
  const withNpm = (version: string): SetupStep[] => [
    { run: `npm install --global pnpm@${version}`, toolchain: 'pnpm' },
  ];
  if (!manifest) return manager === 'yarn' ? [[]] : pnpmVersions(folder, repository).map(withNpm);
  // Corepack fails where it is older than the registry's keys, and with many a mirror.
  const pinned = /"packageManager":\s*"pnpm@([\d.]+)/.exec(repository.text(manifest))?.[1];
  return [[corepackStep(manager, folder, repository)], ...(pinned ? [withNpm(pinned)] : [])];
}

/** Where the project names no version, this machine's is the one that is known to work. */
export function pythonStep({
  folder,
  repository,
  words,
  env,
}: Pick<Usage, 'repository' | 'words'> & { folder: string; env: Env }): SetupStep {
  const step = (inputs: SetupStep['with'], standIn = 'python3'): SetupStep => ({
    ...action('python', 'actions/setup-python@v7', inputs),
    standIn,
  });
  const exact = words.map(programName).find((word) => /^python3\.\d+$/.test(word));
  if (exact) return step({ 'python-version': exact.slice('python'.length) }, exact);
  const file =
    // pyenv also keeps the names of environments there.
    versionFile(folder, repository, {
      '.python-version': /^\d[\d.]*\s*$/m,
      '.tool-versions': /^python\s/m,
    }) ??
    // The action reads this one as a range of npm's, which has neither `~=` nor `!=`.
    versionFile(folder, repository, {
      'pyproject.toml': /^(requires-)?python\s*=\s*["'](?!.*[~!=]=)/m,
    });
  if (file) return step({ 'python-version-file': file });
  const { stdout } = spawnSync('python3', ['--version'], { env, encoding: 'utf8' });
  return step({ 'python-version': /\b3\.\d+/.exec(stdout ?? '')?.[0] ?? '3.x' });
}

/** Poetry 2 reads the lockfiles of version 1, which does not run on a runner's Python. */
export function poetryStep(lockfile: string): SetupStep {
  const version = /@generated by Poetry ([2-9]\.\d+\.\d+)/.exec(lockfile)?.[1];
  const run = `pipx install poetry${version ? `==${version}` : ''}`;
  return { run, toolchain: 'poetry', standIn: 'poetry' };
}

export function goStep(folder: string, repository: Repository): SetupStep[] {
  const file = versionFile(folder, repository, { 'go.mod': /^go\s+\d/m });
  return file
    ? [action('go', 'actions/setup-go@v7', { 'go-version-file': file, cache: false })]
    : [];
}

export function dotnetStep(project: string, repository: Repository): SetupStep[] {
  const folder = path.posix.dirname(project);
  const file = versionFile(folder, repository, { 'global.json': /"sdk"/ });
  const settings = [project, ...repository.above(folder, ['Directory.Build.props'])];
  const [, version] =
    /<TargetFrameworks?>net(\d+\.\d+)/.exec(settings.map((name) => repository.text(name)).join()) ??
    [];
  const inputs = {
    ...(file && { 'global-json-file': file }),
    ...(version && { 'dotnet-version': `${version}.x` }),
  };
  return file || version ? [action('dotnet', SETUP_DOTNET, inputs)] : [];
}

export function phpStep(folder: string, repository: Repository): SetupStep[] {
  const manifest = repository.data(folder, 'composer.json');
  const asked = dig(manifest, ['config', 'platform', 'php']) ?? dig(manifest, ['require', 'php']);
  // A lockfile often needs a newer PHP than the oldest that the project allows.
  const locked = repository
    .text(folder, 'composer.lock')
    .matchAll(/"php": "(?:\^|>=) ?(\d\.\d)[.\d]*"/g);
  const versions = [/\d\.\d/.exec(String(asked))?.[0], ...Array.from(locked, ([, least]) => least)];
  const version = versions.filter(isString).sort().at(-1);
  return version ? [action('php', 'shivammathur/setup-php@v2', { 'php-version': version })] : [];
}

/** The toolchains that a launch's own words ask for, whatever project they run. */
export function toolchainsOf(usage: Usage, env: Env): SetupStep[] {
  const { repository, words, commands, cwd: folder } = usage;
  const programs = words.filter((word) => !word.includes('/'));
  const runs = (pattern: RegExp, among = programs): boolean =>
    among.some((word) => pattern.test(programName(word)));
  const manager = (name: string): SetupStep[] =>
    packageManagerSteps(name, folder, repository)[0] ?? [];
  // Elsewhere, as in `uv run python`, the word is not looked for on the runner's `PATH`.
  const leading = commands.flatMap(([program = '']) => (program.includes('/') ? [] : program));
  return [
    ...(runs(/^uvx?$/) ? [UV] : []),
    ...(runs(/^python(3\.\d+)?$/, leading) ? [pythonStep({ folder, repository, words, env })] : []),
    ...(runs(/^poetry$/) ? [poetryStep(repository.text(folder, 'poetry.lock'))] : []),
    ...(runs(/^bunx?$/) ? manager('bun') : []),
    ...(runs(/^pnp[mx]$/) ? manager('pnpm') : []),
    ...(runs(/^yarn$/) ? manager('yarn') : []),
    ...(runs(/^deno$/) ? [action('deno', 'denoland/setup-deno@v2')] : []),
    ...(runs(/^dnx$/) ? [action('dnx', SETUP_DOTNET, { 'dotnet-version': '10.x' })] : []),
  ];
}
