// The project's own dependencies that a launch runs, and the versions that the project asks for.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { StdioLaunch } from '../model/server.ts';
import { unique } from '../support/collections.ts';
import { foldersAbove, isFile, isOutside, relativeTo, textOrEmpty } from '../support/files.ts';
import { dig } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { dependencyOf, isInstalled, manifestIn } from '../support/manifest.ts';
import { escapeRegExp } from '../support/text.ts';
import { isRuntime, packageName, parseLaunch, programName } from './launcher.ts';

const NODE_LOCKFILES = [
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
];
const PYTHON_FILES = [
  'pyproject.toml',
  'requirements.txt',
  'requirements-dev.txt',
  'uv.lock',
  'poetry.lock',
  'Pipfile.lock',
];
const IN_NODE_MODULES = /.*node_modules[\\/](?!\.bin)((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** A folder and those above it, as far as they are inside `top`. */
export function foldersUpTo(folder: string, top: string): string[] {
  return foldersAbove(folder).filter((above) => !isOutside(relativeTo(top, above)));
}

/** Each statement about a package in a manifest or lockfile, with the version that follows it. */
function mentionsOf(name: string, text: string): string[] {
  const spelled = escapeRegExp(name).replace(/\\?-|\\x2d|_/g, '[-_]');
  const mention = `(?<=^|[\\s"']|node_modules/)${spelled}(?=["'@:=<>~[])[^,\\n]*(\\s*"?version\\b[^,\\n]*)?`;
  return unique(
    Array.from(text.matchAll(new RegExp(mention, 'gm')), ([found]) => found.trim()),
  ).sort();
}

/** `npx` and `bunx` prefer what the project or a folder above it has, and `uvx` an installed tool. */
function isProjects(name: string, tool: string, folder: string): boolean {
  const textOf = (file: string): string => textOrEmpty(path.join(folder, file));
  if (tool === 'uv' || tool === 'pipx')
    return new RegExp(`^name\\s*=\\s*["']${escapeRegExp(name)}["']`, 'm').test(
      textOf('pyproject.toml'),
    );
  const manifest = manifestIn(folder);
  return (
    [dependencyOf(manifest, name), dig(manifest, ['bin', name])].some(
      (value) => value !== undefined,
    ) ||
    dig(manifest, ['name']) === name ||
    isInstalled(name, folder) ||
    // With nothing installed, only a lockfile knows the dependencies' programs and the workspaces.
    NODE_LOCKFILES.some((file) => mentionsOf(name, textOf(file)).length > 0)
  );
}

/** The packages that a launcher may take from the project, in place of fetching them. */
export function dependenciesOf(launch: StdioLaunch, top: string): string[] {
  return parseLaunch(launch).launchers.flatMap(({ tool, packages, directory }) => {
    const folders = unique([directory, launch.cwd].flatMap((folder) => foldersUpTo(folder, top)));
    return packages
      .map(packageName)
      .filter((name) => folders.some((folder) => isProjects(name, tool, folder)));
  });
}

/** The names under which the project may depend on what a launch runs. Most words are no such name. */
function packagesNamedBy(launch: StdioLaunch, folders: string[]): string[] {
  const words = parseLaunch(launch).words.filter(
    (word) => !word.startsWith('-') && !isRuntime(word),
  );
  // A program in `node_modules/.bin` is a link into its package.
  const programs = words
    .flatMap((word) =>
      folders.map((folder) => path.join(folder, 'node_modules/.bin', programName(word))),
    )
    .filter(isFile)
    .map((link) => realpathSync(link));
  return unique(
    [...words, ...programs].map((word) => IN_NODE_MODULES.exec(word)?.[1] ?? packageName(word)),
  );
}

/** Whether a manifest or lockfile has another version than the base's of a package that a launch runs. */
export async function isUpgraded(
  launch: StdioLaunch,
  top: string,
  readBase: (location: string) => Promise<string | undefined>,
): Promise<boolean> {
  const directories = parseLaunch(launch).invocations.map(({ directory }) => directory);
  const folders = unique(
    [launch.cwd, ...directories].flatMap((folder) => foldersUpTo(folder, top)),
  );
  const names = packagesNamedBy(launch, folders);
  const versionsIn = (location: string, text = ''): string =>
    JSON.stringify(
      names.map((name) =>
        path.basename(location) === 'package.json'
          ? dependencyOf(tryJson(text), name)
          : mentionsOf(name, text),
      ),
    );
  const changes = folders
    .flatMap((folder) =>
      ['package.json', ...NODE_LOCKFILES, ...PYTHON_FILES].map((file) => path.join(folder, file)),
    )
    .filter(isFile)
    .map(
      async (location) =>
        versionsIn(location, textOrEmpty(location)) !==
        versionsIn(location, await readBase(location)),
    );
  return (await Promise.all(changes)).includes(true);
}
