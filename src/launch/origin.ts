import path from 'node:path';
import { COMMAND_SOURCE, isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import { namesOf } from '../support/collections.ts';
import { isFile, isOutside, relativeTo, statsOf } from '../support/files.ts';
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
const BUILDS_IMAGE = /\b(docker|podman)\b.*\b(build|bake|load|tag)\b/;
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;

function isLoopback(url: string): boolean {
  return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(
    url,
  );
}

/** Whether an earlier step may have made the image. One with no registry or owner in its name was. */
function mayBeBuilt(image: string, workflow: string): boolean {
  return (
    !PULLED_IMAGE.test(image) ||
    BUILDS_IMAGE.test(workflow) ||
    workflow.includes(image.replace(/[:@][^/]*$/, ''))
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

function stdioOrigin(parsed: ParsedLaunch, root: string, workflow = ''): Origin {
  const { invocations, words, launchers, packages, image, cwd } = parsed;
  const url = bridgeUrlIn(words);
  // How a bridge is started does not matter, unless it is the repository's own.
  const isOwn =
    invocations.some((invocation) => isOwnCode(invocation, root)) &&
    (!url || words.some((word) => SCRIPT.test(word)));
  if (isOwn) return 'repository';
  if (url !== undefined) return isLoopback(url) ? 'loopback' : 'remote';
  if (image !== undefined) {
    if (mayBeBuilt(image, workflow)) return 'repository';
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

/** `workflow` is the text of the one that is running. */
export function originOf({ launch, place }: Server, root: string, workflow = ''): Origin {
  if (!isStartable(launch)) return 'elsewhere';
  if (launch.transport === 'stdio') return stdioOrigin(parseLaunch(launch), root, workflow);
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

/** Whether it is sure that a server runs no code from the repository or from an earlier step. */
export function isThirdParty(server: Server, root: string, workflow = ''): boolean {
  const { launch, definition, place } = server;
  if (!isStartable(launch)) return false;
  if (launch.transport !== 'stdio')
    return originOf(server, root) === 'remote' && !launch.headersHelper;
  const parsed = parseLaunch(launch);
  const origin = stdioOrigin(parsed, root);
  if (origin === 'repository' || origin === 'loopback') return false;
  // These variables make a runtime load more code.
  const names = [...Object.keys(launch.env), ...partsOf(launch.args)];
  if (names.some((name) => /^(PYTHON|NODE_)PATH$/.test(name))) return false;
  if (partsOf([launch.env.NODE_OPTIONS ?? '']).some((word) => SCRIPT.test(word))) return false;
  // An earlier step may have chosen a version that comes from a variable.
  const isWritten = (name: string): boolean => definition.includes(name) && !name.startsWith('/');
  return parsed.invocations.every(({ words, packages, container }) => {
    if (/^(cd|export|set)$/.test(words[0] ?? '')) return true;
    if (container?.image !== undefined) {
      const { image, mounts, operands } = container;
      // A mounted folder may hold what the image runs, unless the server has it as an argument.
      const mayRunMount = mounts.some(
        ({ source, target }) =>
          /^[./]/.test(source) &&
          isInside(source, root) &&
          !isFile(path.resolve(launch.cwd, source)) &&
          !partsOf(operands).some((word) => `${target}/`.startsWith(`${word}/`)),
      );
      return isWritten(image) && !mayRunMount && !mayBeBuilt(image, workflow);
    }
    if (packages.length > 0) {
      // What follows the last package may be another program, which that package only wraps.
      const last = words.findLastIndex((word) => word.endsWith(packages.at(-1) ?? ''));
      const rest = words.slice(last + 1);
      const wraps = rest.some(
        (word, i) => isRuntime(word) || (rest[i - 1] === '--' && /^\w/.test(word)),
      );
      return packages.every((name) => isWritten(name) && !isRuntime(name)) && !wraps;
    }
    // An earlier step may have built a program on the `PATH`, or at a path that the workflow names.
    const program = operandsOf(words).find((word) => SCRIPT.test(word)) ?? words[0] ?? '';
    return (
      place !== undefined && path.isAbsolute(program) && !workflow.includes(path.basename(program))
    );
  });
}
