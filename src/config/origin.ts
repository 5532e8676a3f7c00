import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import { dig } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { commandsOf, parseLauncher, programName } from './launcher.ts';

/** Where a server's code comes from, which tells whether a commit can have changed its tools. */
export type Origin = 'repository' | 'unpinned' | 'remote' | 'loopback' | 'elsewhere';

const BUILDS =
  /^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (-\S+ (\S+ )?)?(run|start|task)|make|mvnw?|gradlew?|(node|bun) \.\S*)( |$)|^python[\d.]* (-\w )?-m /;
export const BRIDGE = /^(mcp-remote|mcp-proxy|supergateway)(@|==|$)/;
const SCRIPT = /\.([cm]?[jt]s|py)$/;
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;
const LOOPBACK = /^https?:\/\/([^/@]*@)?(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i;

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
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

/** `npx` prefers the project's own package, and then the copy that its lockfile pins. */
function isLocalPackage(name: string, cwd: string): boolean {
  const file = path.join(cwd, 'package.json');
  const manifest = isFile(file) ? tryJson(readFileSync(file, 'utf8')) : undefined;
  return (
    /^\.\.?(\/|$)/.test(name) ||
    dig(manifest, ['name']) === name ||
    dig(manifest, ['bin', name]) !== undefined ||
    isInstalled(name, cwd)
  );
}

function imageOrigin(operands: string[]): Origin {
  const images = operands.filter((word) => PULLED_IMAGE.test(word));
  // An image with no registry or owner in its name was built by an earlier step.
  if (images.length === 0) return 'repository';
  return images.some((image) => EXACT_IMAGE.test(image)) ? 'elsewhere' : 'unpinned';
}

function stdioOrigin({ command, args, cwd }: StdioLaunch, root: string): Origin {
  const words = commandsOf([command, ...args]).flat();
  const [line, operands] = [lineOf(words), operandsOf(words.slice(1))];
  // A relative path may leave the project's folder, and still be in the repository.
  const isOwn = (file: string): boolean =>
    (!path.isAbsolute(file) || !path.relative(root, file).startsWith('..')) &&
    isFile(path.resolve(cwd, file));
  if (operands.some((file) => SCRIPT.test(file) && isOwn(file))) return 'repository';
  const url = operands.find((word) => /^https?:\/\//.test(word));
  if (url && words.some((word) => BRIDGE.test(word)))
    return LOOPBACK.test(url) ? 'loopback' : 'remote';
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
  if (!LOOPBACK.test(launch.url)) return 'remote';
  // A bare loopback URL is how an author checks the server that an earlier step started.
  return place ? 'loopback' : 'repository';
}
