import path from 'node:path';
import { split } from 'shlex';
import type { StdioLaunch } from '../model/server.ts';

/** A program that installs something, or builds a project, before it runs the server. */
export interface Launcher {
  /** Aliases have one name here: `npx` and `npm exec` are both `npm`. */
  tool: string;
  /** What it fetches, as written, such as `docs@1.2.3`. Empty if it builds a project. */
  packages: string[];
  /** What it installs beside those, as with `uvx --with`. */
  extras: string[];
  /** The folder that it works in. */
  directory: string;
}

interface Syntax {
  tool: string;
  /** Each is a program and its subcommands. */
  commands: string[];
  /** The options that name the package, in place of the first operand. Unset for a build tool. */
  packageOptions?: string[];
  /** The options that lead to another project's folder. */
  directoryOptions?: string[];
}

const LAUNCHERS: Syntax[] = [
  { tool: 'npm', commands: ['npx', 'npm exec', 'npm x'], packageOptions: ['-p', '--package'] },
  { tool: 'pnpm', commands: ['pnpx', 'pnpm dlx'], packageOptions: ['--package'] },
  { tool: 'yarn', commands: ['yarn dlx'], packageOptions: ['-p', '--package'] },
  { tool: 'bun', commands: ['bunx', 'bun x'], packageOptions: ['-p', '--package'] },
  {
    tool: 'uv',
    commands: ['uvx', 'uv tool run'],
    packageOptions: ['--from'],
    directoryOptions: ['--directory'],
  },
  { tool: 'pipx', commands: ['pipx run'], packageOptions: ['--spec'] },
  { tool: 'dotnet', commands: ['dnx', 'dotnet tool exec'], packageOptions: [] },
  { tool: 'uv', commands: ['uv run'], directoryOptions: ['--directory', '--project'] },
  { tool: 'cargo', commands: ['cargo run'] },
  { tool: 'dotnet', commands: ['dotnet run'] },
  { tool: 'maven', commands: ['mvn', 'mvnw'] },
  { tool: 'gradle', commands: ['gradle', 'gradlew'] },
];

// The launchers' options whose value is the next word, which is therefore not the package.
const TAKES_VALUE = new RegExp(
  `^(-[cipw]|--(${[
    'package|call|registry|cache|prefix|workspace|userconfig|loglevel|node-options|allow-\\w+',
    'from|spec|with(-\\w+)?|python(-\\w+)?|(default-|extra-)?index(-\\w+)?|find-links|pip-args',
    'directory|project|(env|config)-file|cache-dir|constraints?|prerelease|exclude-newer|source',
    '(refresh|reinstall|upgrade)-package',
  ].join('|')}))$`,
);
const CONTAINER_SWITCH =
  /^(-[ditqPT]+|--(rm|init|interactive|tty|detach|quiet|privileged|read-only|no-[\w-]+|build))$/;
// Up to a separator that is outside quotes, and is no part of a redirection such as `2>&1`.
const SIMPLE_COMMAND = /(?:'[^']*'|"[^"]*"|[<>]&|[^;&|\n])+/g;
const SCRIPT_OPTION = /^(-[a-z]*c|\/c|-command)$/i;
/** A file of code, as opposed to one of data. */
export const SCRIPT = /^[^-].*\.([cm]?[jt]sx?|py|sh|rb|php|go|jar|dll)$/;
/** Matches from a command that runs the project in its folder, and names no file. */
const RUNS_PROJECT =
  /^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (-\S+ (\S+ )?)?(run|start|task)|make|mvnw?|gradlew?)( |$)|^(python[\d.]*|fastmcp run) (-\w )?-m /;
const RUNTIME =
  /^(node(mon)?|bun|deno|tsx|(ts|vite|babel)-node(-\w+)?|jiti|esno|python[\d.]*|fastmcp|uvicorn|p?npm|yarn)$/;

/** The bare name of a program: `npx` for `C:\nodejs\npx.cmd`. */
export function programName(word: string): string {
  return path.win32.basename(word).replace(/\.(cmd|exe|bat)$/i, '');
}

export function isShell(word: string): boolean {
  return /^((ba|da|z)?sh|cmd|pwsh|powershell)$/i.test(programName(word));
}

export function isShellScript(text: string): boolean {
  return /^#!.*\b(ba|da|z)?sh\b/.test(text);
}

export function isDocker(word: string): boolean {
  return /^(docker|podman)$/.test(programName(word));
}

/** A package without its version: `@scope/docs` for `@scope/docs@1.2.3`. */
export function packageName(spec: string): string {
  return spec.replace(/(?<=.)[@=<>~[].*/, '');
}

/** Whether a program or a package is no server itself, and only runs the code that it is given. */
export function isRuntime(word: string): boolean {
  return RUNTIME.test(packageName(programName(word)));
}

/** Also behind a wrapper, as in `dotenv -- npm start`. */
export function runsProject(words: string[]): boolean {
  return words.some((word, index) =>
    RUNS_PROJECT.test([programName(word), ...words.slice(index + 1)].join(' ')),
  );
}

function splitWords(text: string): string[] {
  try {
    return split(text);
  } catch {
    return text.trim().split(/\s+/);
  }
}

/** The commands that these words run, with the script of `sh -c` or `cmd /c` taken apart. */
function commandsIn(words: string[]): string[][] {
  const shell = words.findIndex(isShell);
  const option = words.findIndex((word, index) => index > shell && SCRIPT_OPTION.test(word));
  const runsFile = words.slice(shell + 1, option).some((word) => /\.\w+$/.test(word));
  if (shell < 0 || option < 0 || runsFile) return [words];
  // Backslashes are Windows's path separators far more often than they are escapes.
  const script = words
    .slice(option + 1)
    .join(' ')
    .replaceAll('\\', '/');
  const inner = (script.match(SIMPLE_COMMAND) ?? []).flatMap((text) =>
    commandsIn(splitWords(text)),
  );
  return [words.slice(0, shell), ...inner].filter((command) => command.length > 0);
}

export function commandsOf({ command, args }: Pick<StdioLaunch, 'command' | 'args'>): string[][] {
  return commandsIn([command, ...args]);
}

/** `cmd /c` is there only because Windows cannot start `npx` without it, so elsewhere it is dropped. */
export function withoutCmd(words: string[]): string[] {
  const option = words.findIndex((word) => /^\/c$/i.test(word));
  if (process.platform === 'win32' || !/^cmd$/i.test(programName(words[0] ?? '')) || option < 0)
    return words;
  const rest = words.slice(option + 1);
  const commands = commandsIn(words);
  const [program, ...args] = rest.length > 1 ? rest : (commands[0] ?? []);
  const isScript =
    rest.length > 1 ? rest.some((word) => /^[&|]+$/.test(word)) : commands.length > 1;
  return program === undefined || isScript
    ? words
    : [program.replace(/\.(cmd|exe)$/i, ''), ...args];
}

type Option = [name: string, value: string];

/** Reads options up to the given number of operands. What follows those belongs to the server. */
function parseArguments(
  args: string[],
  takesValue: (option: string) => boolean,
  operandCount: number,
): { options: Option[]; operands: string[]; rest: string[] } {
  const rest = [...args];
  const operands: string[] = [];
  const options: Option[] = [];
  while (rest.length > 0 && operands.length < operandCount) {
    const word = rest.shift() ?? '';
    const [name = '', inline] = word.split(/=(.*)/s);
    // Cargo's `+nightly` is an option too.
    if (!/^[-+]/.test(word)) operands.push(word);
    else if (takesValue(name)) options.push([name, inline ?? rest.shift() ?? '']);
  }
  return { options, operands, rest };
}

export function valuesOf(options: Option[], names: string[] = []): string[] {
  return options.filter(([name]) => names.includes(name)).map(([, value]) => value);
}

interface Container {
  action: string;
  options: Option[];
  /** The files, folders and volumes of this machine that it is given. */
  mounts: { source: string; target: string }[];
  /** The image or container, and then its arguments. */
  operands: string[];
  /** Set for a plain `docker run`. Compose runs a service instead. */
  image?: string;
}

/** A `docker run` or `exec`, also of Compose or Podman. */
export function parseContainer(words: string[]): Container | undefined {
  const program = words.findIndex((word) => /^(docker|podman)(-compose)?$/.test(programName(word)));
  const [action, ...args] = words.slice(
    words.findIndex((word, index) => index > program && /^(run|exec)$/.test(word)),
  );
  if (program < 0 || (action !== 'run' && action !== 'exec')) return;
  const { options, operands, rest } = parseArguments(
    args,
    (name) => !CONTAINER_SWITCH.test(name),
    1,
  );
  const mounts = options.flatMap(([name, value]) => {
    const field = (key: string): string | undefined =>
      new RegExp(`\\b(?:${key})=([^,]+)`).exec(value)?.[1];
    const [source, target = ''] =
      name === '--mount'
        ? [field('src|source'), field('dst|destination|target')]
        : value.split(/(?<!^[a-z]):/i);
    return source && /^(-v|--volume|--mount)$/.test(name) ? { source, target } : [];
  });
  const image = isDocker(words[0] ?? '') && words[1] === 'run' ? operands[0] : undefined;
  return { action, options, mounts, operands: [...operands, ...rest], image };
}

/** The launcher that the first of these words is, if it is one. */
function parseLauncher([program = '', ...args]: string[], cwd: string): Launcher | undefined {
  const takesValue = (option: string): boolean => TAKES_VALUE.test(option);
  for (const { tool, commands, packageOptions, directoryOptions } of LAUNCHERS) {
    for (const [name, ...subcommands] of commands.map((command) => command.split(' '))) {
      if (name !== programName(program)) continue;
      const { options, operands } = parseArguments(args, takesValue, subcommands.length + 1);
      if (subcommands.some((word, index) => word !== operands[index])) continue;
      const named = valuesOf(options, packageOptions);
      const packages = packageOptions && !named[0] ? operands.slice(subcommands.length) : named;
      const extras = valuesOf(options, ['--with', '--with-editable']);
      const directory = path.resolve(cwd, ...valuesOf(options, directoryOptions));
      return { tool, packages, extras, directory };
    }
  }
  return undefined;
}

/** One command of a launch. A shell's script may have several. */
export interface Invocation {
  words: string[];
  /** Also those behind a wrapper such as `env` or `op run --`. */
  launchers: Launcher[];
  /** What those launchers fetch. */
  packages: string[];
  container?: Container;
  /** Where its relative paths start, after any `cd` or `--directory`. */
  directory: string;
}

/** A launch's commands, and the words, launchers and packages of them all. */
export interface ParsedLaunch extends Pick<Invocation, 'words' | 'launchers' | 'packages'> {
  invocations: Invocation[];
  /** The folder that it starts in. */
  cwd: string;
  /** The image that it runs. */
  image?: string;
}

export function parseLaunch(launch: StdioLaunch): ParsedLaunch {
  let { cwd } = launch;
  const invocations = commandsOf(launch).map((words): Invocation => {
    if (/^\(?(cd|pushd)$/.test(words[0] ?? '')) cwd = path.resolve(cwd, words.at(-1) ?? '');
    const launchers = words.flatMap((_, i) => parseLauncher(words.slice(i), cwd) ?? []);
    const packages = launchers.flatMap((launcher) => launcher.packages);
    const directory = launchers[0]?.directory ?? cwd;
    return { words, launchers, packages, container: parseContainer(words), directory };
  });
  return {
    invocations,
    cwd: launch.cwd,
    words: invocations.flatMap(({ words }) => words),
    launchers: invocations.flatMap(({ launchers }) => launchers),
    packages: invocations.flatMap(({ packages }) => packages),
    image: invocations.flatMap(({ container }) => container?.image ?? []).at(-1),
  };
}

/** The words, and their parts that can be paths: `main.py` of `--app=main.py:mcp`. */
export function partsOf(words: string[]): string[] {
  return words.flatMap((word) => [word, ...word.split(/[\s=:,()]/)]).filter(Boolean);
}
