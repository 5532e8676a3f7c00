import path from 'node:path';
import { COMMAND_SOURCE, isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import { namesOf } from '../support/collections.ts';
import { isOutside, relativeTo, statsOf } from '../support/files.ts';
import { dig } from '../support/json.ts';
import { dependencyOf, isInstalled, manifestIn } from '../support/manifest.ts';
import { bridgeUrlIn } from './bridge.ts';
import {
  isRuntime,
  parseLaunch,
  partsOf,
  runsProject,
  SCRIPT,
  type Invocation,
  type ParsedLaunch,
} from './launcher.ts';

/** Where a server's code comes from, which tells whether a commit can have changed its tools. */
export type Origin = 'repository' | 'unpinned' | 'remote' | 'loopback' | 'elsewhere';

// What a runtime adds to a name such as `server/index`.
const ENDINGS = ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts', '.tsx', '.py'];
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;

function isLoopback(url: string): boolean {
  return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(
    url,
  );
}

function operandsOf(words: string[]): string[] {
  return words.filter((word) => !word.startsWith('-'));
}

/** A relative path may leave the project's folder, and still be in the repository. */
function isInside(file: string, root: string): boolean {
  return !path.isAbsolute(file) || !isOutside(relativeTo(root, file));
}

function isOwnCode(invocation: Invocation, root: string): boolean {
  const { words, launchers, packages, container, directory } = invocation;
  const stats = (file: string): ReturnType<typeof statsOf> =>
    isInside(file, root) ? statsOf(path.resolve(directory, file)) : undefined;
  // `npx` prefers the project's own package.
  const isOwnPackage = (name: string): boolean =>
    /^(file:|\.\.?([/[]|$))/.test(name) ||
    (name.includes('/') && stats(name) !== undefined) ||
    dig(manifestIn(directory), ['name']) === name ||
    dig(manifestIn(directory), ['bin', name]) !== undefined;
  const isCode = (file: string): boolean => {
    const found = stats(file);
    if (found?.isFile()) return SCRIPT.test(file) || (found.mode & 0o100) !== 0;
    const endsWith = (ending: string): boolean => stats(file + ending) !== undefined;
    // The last is a Python module, such as `server.main`.
    return !found && (ENDINGS.some(endsWith) || !!stats(`${file.replaceAll('.', '/')}.py`));
  };
  if (container) {
    const { operands, mounts } = container;
    const isGivenCode =
      runsProject(operands) || operands.some((word) => SCRIPT.test(word) || isRuntime(word));
    return isGivenCode && mounts.some(({ source }) => stats(source));
  }
  // One word can be a whole command, as in `--stdio "npm start"`.
  const all = words.flatMap((word) => word.split(/\s+/));
  const operands = operandsOf(all);
  return (
    runsProject(all) ||
    partsOf(words.slice(1)).some(isCode) ||
    [...packages, ...launchers.flatMap(({ extras }) => extras)].some(isOwnPackage) ||
    // A folder is code only to a runtime.
    operands.some((word, i) => isRuntime(operands[i - 1] ?? '') && stats(word)) ||
    (packages.length === 0 &&
      operandsOf(words)
        .slice(0, 2)
        .some((word) => stats(word)?.isFile()))
  );
}

/** Whether a launch runs code that is written in the repository, and not only a dependency. */
export function runsOwnCode(launch: StdioLaunch, root: string): boolean {
  return parseLaunch(launch).invocations.some((invocation) => isOwnCode(invocation, root));
}

function stdioOrigin(parsed: ParsedLaunch, root: string): Origin {
  const { invocations, words, launchers, packages, image, cwd } = parsed;
  const url = bridgeUrlIn(words);
  // How a bridge is started does not matter, unless it is the repository's own.
  const isOwn =
    invocations.some((invocation) => isOwnCode(invocation, root)) &&
    (!url || words.some((word) => SCRIPT.test(word)));
  if (isOwn) return 'repository';
  if (url !== undefined) return isLoopback(url) ? 'loopback' : 'remote';
  if (image !== undefined) {
    // An image with no registry or owner in its name was built here.
    if (!PULLED_IMAGE.test(image)) return 'repository';
    return EXACT_IMAGE.test(image) ? 'elsewhere' : 'unpinned';
  }
  // The project's lockfile pins a dependency.
  const isDependency = (name: string, folder: string): boolean =>
    dependencyOf(manifestIn(folder), name) !== undefined || isInstalled(name, folder);
  const runsDependency = launchers.some(({ packages, directory }) =>
    packages.some((name) => isDependency(name, directory) || isDependency(name, cwd)),
  );
  if (runsDependency) return 'repository';
  return packages.length === 0 || words.some((word) => EXACT_VERSION.test(word))
    ? 'elsewhere'
    : 'unpinned';
}

export function originOf({ launch, place }: Server, root: string): Origin {
  if (!isStartable(launch)) return 'elsewhere';
  if (launch.transport === 'stdio') return stdioOrigin(parseLaunch(launch), root);
  if (launch.start) return 'repository';
  if (!isLoopback(launch.url)) return 'remote';
  // A bare loopback URL is how an author checks the server that an earlier step started.
  return place ? 'loopback' : 'repository';
}

/** The servers whose author the user is likely to be: the repository's own, and a bare program. */
export function ownServers(servers: Server[], root: string): string[] {
  const isOwn = (server: Server): boolean => {
    if (!('command' in server.launch)) return originOf(server, root) === 'repository';
    const parsed = parseLaunch(server.launch);
    const isBareProgram =
      server.source === COMMAND_SOURCE &&
      parsed.launchers.length === 0 &&
      parsed.image === undefined;
    return isBareProgram || stdioOrigin(parsed, root) === 'repository';
  };
  return namesOf(
    servers.filter(isOwn).filter(({ definition }) => !definition.includes('node_modules')),
  );
}
