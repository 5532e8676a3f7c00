import { statSync } from 'node:fs';
import path from 'node:path';
import { isStartable, type Server, type StdioLaunch } from '../model.ts';

/** Where a server's code comes from, which tells whether a commit can have changed its tools. */
export type Origin = 'repository' | 'unpinned' | 'remote' | 'loopback' | 'elsewhere';

const FETCHES =
  /^(npx|bunx|pnpx|uvx|dnx|(pnpm|yarn) dlx|npm (exec|x)|bun x|pipx run|uv tool run)( |$)/;
const BUILDS =
  /^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (run|start|task)|make|mvnw?|gradlew?)( |$)|^python[\d.]* -m /;
const EXACT_VERSION = /.(@|==)v?\d+\.\d+\.\d+|[#@][\da-f]{40}$/;
const EXACT_IMAGE = /@sha256:|^[^=\s]*[a-z][^=\s]*:v?\d+\.\d+\.\d+[\w.-]*$/;

function isFileIn(root: string, file: string): boolean {
  try {
    return !path.relative(root, file).startsWith('..') && statSync(file).isFile();
  } catch {
    return false;
  }
}

function stdioOrigin({ command, args, cwd }: StdioLaunch, root: string): Origin {
  const line = [path.basename(command).replace(/\.(cmd|exe)$/i, ''), ...args].join(' ');
  const operands = args.filter((argument) => !argument.startsWith('-'));
  const isOwn = (file: string): boolean => isFileIn(root, path.resolve(cwd, file));
  if (FETCHES.test(line)) {
    const runsScript = operands.some((file) => /\.([cm]?[jt]s|py)$/.test(file) && isOwn(file));
    // `npx` prefers the repository's own copy of a package, which its lockfile pins.
    if (
      runsScript ||
      operands[0] === '.' ||
      isOwn(`node_modules/${operands[0]}/package.json`) ||
      isOwn(`node_modules/.bin/${operands[0]}`)
    )
      return 'repository';
    return args.some((argument) => EXACT_VERSION.test(argument)) ? 'elsewhere' : 'unpinned';
  }
  if (/^(docker|podman) run /.test(line))
    return args.some((argument) => EXACT_IMAGE.test(argument)) ? 'elsewhere' : 'unpinned';
  return BUILDS.test(line) || [command, ...operands.slice(0, 1)].some(isOwn)
    ? 'repository'
    : 'elsewhere';
}

export function originOf({ launch, place }: Server, root: string): Origin {
  if (!isStartable(launch)) return 'elsewhere';
  if (launch.transport === 'stdio') return stdioOrigin(launch, root);
  if (!/^https?:\/\/([^/@]*@)?(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i.test(launch.url))
    return 'remote';
  // A bare loopback URL is how an author checks the server that an earlier step started.
  return place ? 'loopback' : 'repository';
}
