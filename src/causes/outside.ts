// Whether all of a server comes from outside the repository and the job. In doubt, it does not.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { dependenciesOf } from '../launch/dependencies.ts';
import { isRuntime, isShell, parseLaunch, partsOf, type Invocation } from '../launch/launcher.ts';
import { runsOwnCode } from '../launch/origin.ts';
import { isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import type { Failure } from '../model/snapshot.ts';
import { childEnvironment } from '../collect/live/process/environment.ts';
import { unique } from '../support/collections.ts';
import { isFile, isOutside, relativeTo } from '../support/files.ts';
import { ignoredFiles } from '../support/git.ts';
import { dig, isArray } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';

/**
 * What a server's entry says of where it comes from.
 * - `registry`: a package or image that its launcher fetches.
 * - `url`: a URL that the entry spells out.
 * - `unknown`: a program on the `PATH`, or a URL from a variable, which anything may have provided.
 * - `here`: the repository's code, a dependency, or something else on this machine.
 */
export type Provenance = 'registry' | 'url' | 'unknown' | 'here';

const THIS_MACHINE =
  /(?<![\w-])(localhost|127(\.\d+){3}|0\.0\.0\.0|host\.(docker|containers)\.internal)(?![\w-])|\[::1?\]/i;
const NO_SUCH_IMAGE = /denied|not found|manifest unknown|does not exist|no such image|not known/i;
const FILE_NAME = /^[^@:]*\w\.[a-z]+$/i;
// Any other ending may be a file's, and then nothing is excused.
const HOST_NAME = /^[\w.-]+\.(com|net|org|io|ai|co|app|cloud|internal|test|example)$/i;
const INSPECT_MS = 30_000;

const isSetUp = ({ words }: Invocation): boolean =>
  /^(\(?cd|pushd|export|set)$/.test(words[0] ?? '');

function isFetched({ words, packages, container }: Invocation, definition: string): boolean {
  // An earlier step may have chosen a version that comes from a variable.
  const isSpelled = (name: string): boolean => definition.includes(name) && !path.isAbsolute(name);
  if (container?.image !== undefined) return isSpelled(container.image);
  // What follows the last package may be another program, which that package only wraps.
  const rest = words.slice(words.findLastIndex((word) => word.endsWith(packages.at(-1) ?? '')) + 1);
  const wraps = rest.some(
    (word, index) => isRuntime(word) || (rest[index - 1] === '--' && /^\w/.test(word)),
  );
  return (
    packages.length > 0 && packages.every((name) => isSpelled(name) && !isRuntime(name)) && !wraps
  );
}

function isOnPath({ words: [program = ''], launchers, container }: Invocation): boolean {
  const runsOtherCode = isRuntime(program) || isShell(program) || launchers.length > 0 || container;
  return /^[\w.+-]+$/.test(program) && !runsOtherCode;
}

/** `top` is the repository's root. */
export function provenanceOf({ launch, definition }: Server, top: string): Provenance {
  if (!isStartable(launch)) return 'here';
  if (launch.transport !== 'stdio') {
    const [site = ''] = /^\w+:\/\/[^/?#]*/.exec(launch.url) ?? [];
    if (launch.start || launch.headersHelper) return 'here';
    if (!site || !definition.includes(site)) return 'unknown';
    // A host with no dot in its name is a container of the job.
    return THIS_MACHINE.test(site) || !/[.[]/.test(site) ? 'here' : 'url';
  }
  if (runsOwnCode(launch, top) || dependenciesOf(launch, top).length > 0) return 'here';
  const commands = parseLaunch(launch).invocations.filter((invocation) => !isSetUp(invocation));
  if (commands.length > 0 && commands.every((command) => isFetched(command, definition)))
    return 'registry';
  return commands.some(isOnPath) ? 'unknown' : 'here';
}

/** Every location that a word of the entry may stand for. Most are no files at all. */
function locationsIn(launch: StdioLaunch): { word: string; location: string }[] {
  // A flag, or what follows a URL's scheme. That of `file:///` is a path.
  const isNoPath = (word: string): boolean => /^(-|\/\/(?!\/))/.test(word);
  return parseLaunch(launch).invocations.flatMap(({ words, packages, container, directory }) => {
    const code = [words[0], ...packages, container?.image, container?.action];
    const values = Object.entries(launch.env).flatMap(([name, value]) =>
      name === 'PATH' ? [] : value,
    );
    const given = [...words.filter((word) => !code.includes(word)), ...values];
    return unique(partsOf(given))
      .filter((word) => !isNoPath(word))
      .map((word) => ({ word, location: path.resolve(directory, word) }));
  });
}

/** An ignored file is made by an earlier step, so the copy of the base would lack it too. */
export function namesIgnoredFile(server: Server, { root }: Settings, top: string): boolean {
  const folder = 'command' in server.launch ? [server.launch.cwd] : [];
  const inside = [...folder, ...namedLocations(server, root)]
    .map((location) => relativeTo(top, location))
    .filter((file) => file !== '' && !isOutside(file));
  // A pattern such as `dist/` matches a folder that is absent only by that slash.
  return (
    ignoredFiles(
      top,
      inside.flatMap((file) => [file, `${file}/`]),
    ).size > 0
  );
}

/** Every location that a server's entry may name, its env files among them. */
export function namedLocations({ launch, files }: Server, root: string): string[] {
  const inWords = 'command' in launch ? locationsIn(launch).map(({ location }) => location) : [];
  return [...inWords, ...files.map((file) => path.resolve(root, file))];
}

/**
 * A file that is in no commit may come from an earlier step, which the change may have broken. So
 * may a folder in the checkout. `relocate` leads from there into the copy of the base.
 */
export function namesUncommittedFile(
  { launch }: Server,
  relocate: (location: string) => string,
): boolean {
  return (
    'command' in launch &&
    locationsIn(launch).some(({ location }) => {
      const isInCheckout = relocate(location) !== location;
      return isInCheckout
        ? existsSync(location) && !existsSync(relocate(location))
        : isFile(location);
    })
  );
}

/** Whether a server that failed has spoken of a file that its entry names, and that is not there. */
export function failsOnAbsentFile({ launch }: Server, failure?: Failure): boolean {
  return (
    'command' in launch &&
    locationsIn(launch).some(
      ({ word, location }) =>
        FILE_NAME.test(word) &&
        !HOST_NAME.test(word) &&
        !existsSync(location) &&
        failure?.stderr?.includes(path.basename(location)),
    )
  );
}

export function namesThisMachine({ launch }: Server): boolean {
  if (!('command' in launch)) return false;
  const values = Object.entries(launch.env).flatMap(([name, value]) =>
    /proxy$/i.test(name) ? [] : value,
  );
  return [...launch.args, ...values].some((text) => THIS_MACHINE.test(text));
}

/** Asks the container engine whether each image of a launch came from a registry. */
export function hasPulledImages(
  { launch }: Server,
  settings: Settings,
  failure?: Failure,
): boolean {
  if (!('command' in launch)) return true;
  return parseLaunch(launch).invocations.every(({ words: [engine = ''], container }) => {
    if (container?.image === undefined) return true;
    const { status, stdout } = spawnSync(engine, ['image', 'inspect', container.image], {
      cwd: launch.cwd,
      env: childEnvironment(settings, launch.env),
      encoding: 'utf8',
      timeout: INSPECT_MS,
    });
    // An image that no registry has was to be built here. Any other that is absent met an outage.
    if (status !== 0) return failure !== undefined && !NO_SUCH_IMAGE.test(failure.stderr ?? '');
    const image = dig(tryJson(stdout), [0]);
    const digests = dig(image, ['RepoDigests']);
    const builds = dig(image, ['Identity', 'Build']);
    // With containerd's store a built image has a digest too, and the engine says who built it.
    return isArray(digests) && digests.length > 0 && !(isArray(builds) && builds.length > 0);
  });
}
