import { readFileSync } from 'node:fs';
import path from 'node:path';
import { COMMAND_SOURCE, isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import { namesOf } from '../support/collections.ts';
import { isFile, isOutside, relativeTo, statsOf } from '../support/files.ts';
import { dig } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { bridgeTarget } from './bridge.ts';
import {
  commandsOf,
  invocationsOf,
  isRuntime,
  launchersOf,
  parseContainer,
  partsOf,
  programName,
  runsProject,
  SCRIPT,
  type Invocation,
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

/** The image of a plain `docker run`. Compose runs a service instead. */
function imageOf(words: string[]): string | undefined {
  const isRun = /^(docker|podman)$/.test(programName(words[0] ?? '')) && words[1] === 'run';
  return isRun ? parseContainer(words)?.operands[0] : undefined;
}

function operandsOf(words: string[]): string[] {
  return words.filter((word) => !word.startsWith('-'));
}

/** Whether the project's `node_modules` has a package or a program of this name. */
export function isInstalled(name: string, cwd: string): boolean {
  return [`${name}/package.json`, `.bin/${name}`].some((own) =>
    isFile(`${cwd}/node_modules/${own}`),
  );
}

export function dependsOn(manifest: unknown, name: string): boolean {
  return ['dependencies', 'devDependencies', 'optionalDependencies'].some(
    (key) => dig(manifest, [key, name]) !== undefined,
  );
}

function manifestIn(folder: string): unknown {
  const file = path.join(folder, 'package.json');
  return isFile(file) ? tryJson(readFileSync(file, 'utf8')) : undefined;
}

/** A relative path may leave the project's folder, and still be in the repository. */
function isInside(file: string, root: string): boolean {
  return !path.isAbsolute(file) || !isOutside(relativeTo(root, file));
}

function isOwnCode({ words, launchers, directory }: Invocation, root: string): boolean {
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
  const container = parseContainer(words);
  if (container) {
    const { operands, mounts } = container;
    const isGivenCode =
      runsProject(operands) || operands.some((word) => SCRIPT.test(word) || isRuntime(word));
    return isGivenCode && mounts.some(({ source }) => stats(source));
  }
  // One word can be a whole command, as in `--stdio "npm start"`.
  const all = words.flatMap((word) => word.split(/\s+/));
  const operands = operandsOf(all);
  const isFetched = launchers.some(({ packages }) => packages.length > 0);
  return (
    runsProject(all) ||
    partsOf(words.slice(1)).some(isCode) ||
    launchers.some(({ packages, extras }) => [...packages, ...extras].some(isOwnPackage)) ||
    // A folder is code only to a runtime.
    operands.some((word, i) => isRuntime(operands[i - 1] ?? '') && stats(word)) ||
    (!isFetched &&
      operandsOf(words)
        .slice(0, 2)
        .some((word) => stats(word)?.isFile()))
  );
}

/** Whether a launch runs code that is written in the repository, and not only a dependency. */
export function runsOwnCode(launch: StdioLaunch, root: string): boolean {
  return invocationsOf(launch).some((one) => isOwnCode(one, root));
}

function stdioOrigin(launch: StdioLaunch, root: string): Origin {
  const url = bridgeTarget(launch)?.url;
  const words = commandsOf(launch).flat();
  // How a bridge is started does not matter, unless it is the repository's own.
  const isOwn = runsOwnCode(launch, root) && (!url || words.some((word) => SCRIPT.test(word)));
  if (isOwn) return 'repository';
  if (url !== undefined) return isLoopback(url) ? 'loopback' : 'remote';
  const fetching = launchersOf(launch).filter(({ packages }) => packages.length > 0);
  // The project's lockfile pins a dependency.
  const isDependency = fetching.some(({ packages, directory }) =>
    packages.some((name) =>
      [directory, launch.cwd].some(
        (at) => dependsOn(manifestIn(at), name) || isInstalled(name, at),
      ),
    ),
  );
  const image = imageOf(words);
  if (image !== undefined) {
    // An image with no registry or owner in its name was built by an earlier step.
    if (!PULLED_IMAGE.test(image)) return 'repository';
    return EXACT_IMAGE.test(image) ? 'elsewhere' : 'unpinned';
  }
  if (isDependency) return 'repository';
  return fetching.length === 0 || words.some((word) => EXACT_VERSION.test(word))
    ? 'elsewhere'
    : 'unpinned';
}

export function originOf({ launch, place }: Server, root: string): Origin {
  if (!isStartable(launch)) return 'elsewhere';
  if (launch.transport === 'stdio') return stdioOrigin(launch, root);
  if (launch.start) return 'repository';
  if (!isLoopback(launch.url)) return 'remote';
  // A bare loopback URL is how an author checks the server that an earlier step started.
  return place ? 'loopback' : 'repository';
}

/** The servers whose author the user is likely to be: the repository's own, and a bare program. */
export function ownServers(servers: Server[], root: string): string[] {
  const isBareProgram = ({ source, launch }: Server): boolean =>
    source === COMMAND_SOURCE &&
    'command' in launch &&
    launchersOf(launch).length === 0 &&
    imageOf(commandsOf(launch).flat()) === undefined;
  return namesOf(
    servers
      .filter((one) => isBareProgram(one) || originOf(one, root) === 'repository')
      .filter(({ definition }) => !definition.includes('node_modules')),
  );
}

/** Whether it is sure that a server runs no code from the repository or from an earlier step. */
export function isThirdParty(server: Server, root: string, workflow = ''): boolean {
  const { launch, definition, place } = server;
  const origin = originOf(server, root);
  if (!isStartable(launch) || origin === 'repository' || origin === 'loopback') return false;
  if (launch.transport !== 'stdio') return !launch.headersHelper;
  // These make a runtime load more code.
  const names = [...Object.keys(launch.env), ...partsOf(launch.args)];
  if (names.some((name) => /^(PYTHON|NODE_)PATH$/.test(name))) return false;
  if (partsOf([launch.env.NODE_OPTIONS ?? '']).some((word) => SCRIPT.test(word))) return false;
  // An earlier step may have chosen a version that comes from a variable.
  const isWritten = (name: string): boolean => definition.includes(name) && !name.startsWith('/');
  return invocationsOf(launch).every(({ words, launchers }) => {
    if (/^(cd|export|set)$/.test(words[0] ?? '')) return true;
    const { mounts = [], operands = [] } = parseContainer(words) ?? {};
    const image = imageOf(words);
    if (image !== undefined) {
      // A mounted folder may hold what the image runs, unless the server has it as an argument.
      const mayRunMount = mounts.some(
        ({ source, target }) =>
          /^[./]/.test(source) &&
          isInside(source, root) &&
          !isFile(path.resolve(launch.cwd, source)) &&
          !partsOf(operands).some((word) => `${target}/`.startsWith(`${word}/`)),
      );
      const mayBeBuilt =
        BUILDS_IMAGE.test(workflow) || workflow.includes(image.replace(/[:@][^/]*$/, ''));
      return isWritten(image) && !mayRunMount && !mayBeBuilt;
    }
    const packages = launchers.flatMap((launcher) => launcher.packages);
    if (packages.length > 0) {
      // What follows the last package may be another program, which that package only wraps.
      const last = words.findLastIndex((word) => word.endsWith(packages.at(-1) ?? ''));
      const rest = words.slice(last + 1);
      const wraps = rest.some(
        (word, i) => isRuntime(word) || (rest[i - 1] === '--' && /^\w/.test(word)),
      );
      return packages.every((one) => isWritten(one) && !isRuntime(one)) && !wraps;
    }
    // An earlier step may have built a program on the `PATH`, or at a path that the workflow names.
    const program = operandsOf(words).find((word) => SCRIPT.test(word)) ?? words[0] ?? '';
    return (
      place !== undefined && path.isAbsolute(program) && !workflow.includes(path.basename(program))
    );
  });
}
