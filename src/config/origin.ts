import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import { namesOf } from '../support/collections.ts';
import { isFile } from '../support/files.ts';
import { dig } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { bridgeTarget } from './bridge.ts';
import { commandsOf, launchersOf, parseLauncher, programName } from './launcher.ts';

/** Where a server's code comes from, which tells whether a commit can have changed its tools. */
export type Origin = 'repository' | 'unpinned' | 'remote' | 'loopback' | 'elsewhere';

const BUILDS =
  /^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (-\S+ (\S+ )?)?(run|start|task)|make|mvnw?|gradlew?|(node|bun) \.\S*)( |$)|^python[\d.]* (-\w )?-m /;
const SCRIPT = /\.([cm]?[jt]s|py)$/;
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;

function isLoopback(url: string): boolean {
  return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(
    url,
  );
}

/** The words as one line, with the program by its bare name. */
function lineOf([program = '', ...args]: string[]): string {
  return [programName(program), ...args].join(' ');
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

/** `npx` prefers the project's own package, and then the copy that its lockfile pins. */
function isLocalPackage(name: string, cwd: string): boolean {
  const file = path.join(cwd, 'package.json');
  const manifest = isFile(file) ? tryJson(readFileSync(file, 'utf8')) : undefined;
  return (
    /^\.\.?(\/|$)/.test(name) ||
    dig(manifest, ['name']) === name ||
    dig(manifest, ['bin', name]) !== undefined ||
    dependsOn(manifest, name) ||
    isInstalled(name, cwd)
  );
}

function imageOrigin(operands: string[]): Origin {
  const images = operands.filter((word) => PULLED_IMAGE.test(word));
  // An image with no registry or owner in its name was built by an earlier step.
  if (images.length === 0) return 'repository';
  return images.some((image) => EXACT_IMAGE.test(image)) ? 'elsewhere' : 'unpinned';
}

function stdioOrigin(launch: StdioLaunch, root: string): Origin {
  const { command, args, cwd } = launch;
  const words = commandsOf({ command, args }).flat();
  const [line, operands] = [lineOf(words), operandsOf(words.slice(1))];
  // A relative path may leave the project's folder, and still be in the repository.
  const isOwn = (file: string): boolean =>
    (!path.isAbsolute(file) || !path.relative(root, file).startsWith('..')) &&
    isFile(path.resolve(cwd, file));
  if (operands.some((file) => SCRIPT.test(file) && isOwn(file))) return 'repository';
  const url = bridgeTarget(launch)?.url;
  if (url !== undefined) return isLoopback(url) ? 'loopback' : 'remote';
  const [name] = parseLauncher(words, cwd)?.packages ?? [];
  if (name !== undefined) {
    if (isLocalPackage(name, cwd)) return 'repository';
    return words.some((word) => EXACT_VERSION.test(word)) ? 'elsewhere' : 'unpinned';
  }
  if (/^(docker|podman) run /.test(line)) return imageOrigin(operands);
  return BUILDS.test(line) || operandsOf(words).slice(0, 2).some(isOwn)
    ? 'repository'
    : 'elsewhere';
}

export function originOf({ launch, place }: Server, root: string): Origin {
  if (!isStartable(launch)) return 'elsewhere';
  if (launch.transport === 'stdio') return stdioOrigin(launch, root);
  if (launch.start) return 'repository';
  if (!isLoopback(launch.url)) return 'remote';
  // A bare loopback URL is how an author checks the server that an earlier step started.
  return place ? 'loopback' : 'repository';
}

/** The names of the servers that run the repository's own code. */
export function ownServers(servers: Server[], root: string): string[] {
  return namesOf(servers.filter((server) => originOf(server, root) === 'repository'));
}

/** Whether it is sure that a server runs no code from the repository or from an earlier step. */
export function isThirdParty(server: Server, root: string, workflow = ''): boolean {
  const { launch, definition, place } = server;
  const origin = originOf(server, root);
  if (!isStartable(launch) || origin === 'repository' || origin === 'loopback') return false;
  if (launch.transport !== 'stdio') return !launch.headersHelper;
  const words = commandsOf(launch).flat();
  const packages = launchersOf(launch).flatMap((launcher) => launcher.packages);
  // An earlier step may have chosen a version that comes from a variable.
  if (packages.length > 0)
    return packages.every((one) => definition.includes(one) && !/^(file:|\.|\/)/.test(one));
  if (/^(docker|podman) run /.test(lineOf(words))) return true;
  // An earlier step may have built a program on the `PATH`, or at a path that the workflow names.
  const program = operandsOf(words).find((word) => SCRIPT.test(word)) ?? launch.command;
  return (
    place !== undefined && path.isAbsolute(program) && !workflow.includes(path.basename(program))
  );
}
