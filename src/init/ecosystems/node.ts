// Node and Bun projects, with npm, pnpm, Yarn or Bun.
import path from 'node:path';
import { quote } from 'shlex';
import { unique } from '../../support/collections.ts';
import { textOrEmpty } from '../../support/files.ts';
import { dig, entriesOf, isString } from '../../support/json.ts';
import { dependencyOf } from '../../support/manifest.ts';
import type { Repository } from '../repository.ts';
import { runIn, type SetupStep } from '../steps.ts';
import { nodeStep, packageManagerSteps } from '../toolchains.ts';
import { unbuiltOf } from '../usage.ts';
import type { Candidate, Ecosystem, Target } from './ecosystem.ts';

const LOCKFILES = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
]);
// Whatever it is called, such a script never ends, or does more than build.
const IS_NO_BUILD = /\b(watch|deploy|publish|release|push|upload|docker)\b/;
const MAX_BUILDS = 3;

/** One way to install the dependencies. */
interface Install {
  manager: string;
  folder: string;
  steps: SetupStep[];
}

function installsOf(target: Target): Install[] {
  const { repository, folder: own } = target;
  const manifests = repository.above(own, ['package.json']);
  const declared = manifests
    .map((file) => dig(repository.data(file), ['packageManager']))
    .find(isString)
    ?.split('@')[0];
  const withManager = (manager: string, folder: string, command: string): Install[] =>
    packageManagerSteps(manager, folder, repository).map((toolchain) => ({
      manager,
      folder,
      steps: [...toolchain, runIn(folder, `${manager} ${command}`)],
    }));
  const locked = repository.above(own, [...LOCKFILES.keys()]).flatMap((file) => {
    const manager = LOCKFILES.get(path.posix.basename(file)) ?? 'npm';
    const isBerry = manager === 'yarn' && repository.text(file).includes('__metadata:');
    const command =
      manager === 'npm' ? 'ci' : `install ${isBerry ? '--immutable' : '--frozen-lockfile'}`;
    return withManager(manager, path.posix.dirname(file), command);
  });
  const isDeclared = ({ manager }: Install): number => Number(manager === declared);
  const [likeliest] = locked.sort((a, b) => isDeclared(b) - isDeclared(a));
  const workspace = manifests
    .map((file) => path.posix.dirname(file))
    .find(
      (folder) =>
        repository.has(folder, 'pnpm-workspace.yaml') ||
        dig(repository.data(folder, 'package.json'), ['workspaces']),
    );
  const manager =
    likeliest?.manager ??
    declared ??
    (workspace && repository.has(workspace, 'pnpm-workspace.yaml') ? 'pnpm' : undefined) ??
    target.words.find((word) => /^(pnpm|yarn|bun)$/.test(word)) ??
    'npm';
  // For a project with no lockfile, with a stale one, or below one that is another project's.
  const unlock = manager === 'pnpm' && likeliest ? ' --no-frozen-lockfile' : '';
  const unlocked = unique([workspace ?? own, own]).flatMap((folder) =>
    /^(p?npm|yarn|bun)$/.test(manager)
      ? withManager(manager, folder, `install${unlock}`).slice(0, 1)
      : [],
  );
  const isApart = likeliest?.folder !== own && workspace === undefined;
  return isApart ? [...unlocked, ...locked] : [...locked, ...unlocked];
}

/** The names of a package's build scripts, the likeliest first. */
function buildsOf(folder: string, target: Target): string[] {
  const hints = unbuiltOf(target)
    .flatMap((file) =>
      path.posix
        .relative(folder, file)
        .replace(/\.\w+$/, '')
        .split('/'),
    )
    .filter((part) => !/^(dist|build|out|lib|src|index|main|\.\.)$/.test(part));
  const scoreOf = ([name, script]: [string, unknown]): number =>
    4 * Number(hints.some((hint) => `${name} ${String(script)}`.includes(hint))) +
    3 * Number(/mcp/i.test(name)) +
    2 * Number(name === 'build') +
    Number(/server|cli/.test(name));
  return entriesOf(dig(target.repository.data(folder, 'package.json'), ['scripts']))
    .filter(([name]) => name.startsWith('build'))
    .filter(([name, script]) => !IS_NO_BUILD.test(`${name} ${String(script)}`))
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, MAX_BUILDS)
    .map(([name]) => name);
}

/** The repository's packages that this one depends on, each after those that it depends on. */
function siblingsOf(own: string, repository: Repository): string[] {
  const packages = repository.named('package.json').map((file) => ({
    folder: path.posix.dirname(file),
    name: dig(repository.data(file), ['name']),
  }));
  const seen = new Set([own]);
  const below = (parent: string): string[] => {
    const manifest = repository.data(parent, 'package.json');
    return packages.flatMap(({ folder, name }) => {
      if (seen.has(folder) || !isString(name) || !dependencyOf(manifest, name)) return [];
      seen.add(folder);
      return [...below(folder), folder];
    });
  };
  return below(own);
}

/** The ways to build, one of which is not to. */
function buildStepsOf({ manager, folder: root }: Install, target: Target): SetupStep[][] {
  const { repository, folder } = target;
  const build = (where: string, script: string): SetupStep =>
    runIn(where, `${manager} run ${quote(script)}`);
  const siblings = siblingsOf(folder, repository).flatMap((sibling) =>
    buildsOf(sibling, target).includes('build') ? build(sibling, 'build') : [],
  );
  const builds = [
    ...buildsOf(folder, target).map((script) => [...siblings, build(folder, script)]),
    ...(root === folder ? [] : buildsOf(root, target).map((script) => [build(root, script)])),
  ];
  // Code that is committed may still import what a build makes.
  const importsBuild = target.code.some((file) =>
    /['"]\.{1,2}\/(dist|build)\//.test(textOrEmpty(path.join(repository.top, file))),
  );
  return unbuiltOf(target).length > 0 || importsBuild || target.program
    ? [...builds, []]
    : [[], siblings, ...builds];
}

function programsOf(folder: string, repository: Repository): string[] {
  const manifest = repository.data(folder, 'package.json');
  const bin = dig(manifest, ['bin']);
  return isString(bin)
    ? [path.posix.basename(String(dig(manifest, ['name'])))]
    : entriesOf(bin).map(([name]) => name);
}

export const node: Ecosystem = {
  runs: /^(node|p?np[mx]|yarn|bunx?|tsx|ts-node)$|\.[cm]?[jt]sx?$|node_modules\//,
  manifests: ['package.json'],
  programsOf,
  candidatesFor(target) {
    const { repository, folder, program } = target;
    const runtime = nodeStep(folder, repository);
    if (!repository.has(folder, 'package.json')) return [runtime];
    const link = program ? [runIn(folder, 'npm link --ignore-scripts')] : [];
    const installed = installsOf(target).flatMap((install) =>
      buildStepsOf(install, target).map((build): Candidate => [
        ...runtime,
        ...install.steps,
        ...build,
        ...link,
      ]),
    );
    return [...installed, [...runtime, ...link]];
  },
};
