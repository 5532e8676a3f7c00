// What a runner lacks to start a server, read from its entry alone. Nothing is started.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { processOf, type Server, type StdioLaunch } from '../model/server.ts';
import { unique } from '../support/collections.ts';
import { relativeTo } from '../support/files.ts';
import { topFolder } from '../support/git.ts';
import { commandsOf, launchersOf, parseContainer, programName } from './launcher.ts';
import { originOf } from './origin.ts';

export interface Requirements {
  needs?: 'local';
  /** The toolchains and other programs to install. */
  setup?: string[];
  secrets?: string[];
}

/** What ties a server to a person's machine. */
export type LocalReason =
  { to: 'loopback' | 'container' } | { to: 'path' | 'program'; name: string };

const SYSTEM = '(ba|da)?sh|env|git|make|perl|python3|docker';
// What GitHub's Ubuntu image and the shell itself have.
const ON_RUNNER = new RegExp(
  `^(${SYSTEM}|node|np[mx]|yarn|pipx|podman|go|cargo|java|mvn|gradle|dotnet|php|composer|ruby|pwsh|cd|set|export|source|echo|test|true|\\.|\\[)$`,
);
const TOOLCHAINS: [RegExp, string][] = [
  [/^uvx?$/, 'uv'],
  [/^bunx?$/, 'bun'],
  [/^pnp[mx]$/, 'pnpm'],
  [/^python[\d.]*$/, 'python'],
];
// `/c` is an option of Windows, and `/mcp` and `/sse` are the paths of URLs.
const ON_ANY_MACHINE = new RegExp(
  `^/((usr/)?bin/(${SYSTEM})|tmp/?|dev/\\w+|var/run/docker.sock|[a-z]?|mcp|sse)$`,
);
const HOME_OR_DRIVE = /^(~([\\/]|$)|[a-z]:[\\/]|\\\\|%\w+%|\$\{?(env:)?(HOME|userHome)\b)/i;

/** The words that can name a file of this machine. The paths inside a container do not. */
function hostWords(words: string[]): string[] {
  const container = parseContainer(words);
  if (!container) return words.flatMap((word) => [word, ...word.split('=').slice(1)]);
  const sources = container.options.flatMap(([name, value]) => {
    if (name === '--mount') return /\b(?:src|source)=([^,]+)/.exec(value)?.[1] ?? [];
    return /^(-v|--volume|--env-file)$/.test(name) ? value.replace(/(?<=..):.*/, '') : [];
  });
  return [...words.slice(0, 1), ...sources];
}

function outsidePath({ command, args, cwd }: StdioLaunch, root: string): string | undefined {
  const top = topFolder(root);
  const isOutside = (word: string): boolean =>
    HOME_OR_DRIVE.test(word) ||
    (!ON_ANY_MACHINE.test(word) &&
      /^\.\.(\/|$)/.test(relativeTo(top, path.resolve(cwd, word.replaceAll('\\', '/')))));
  const outside = [cwd, command, ...commandsOf({ command, args }).flatMap(hostWords)]
    .map((word) => word.replace(/^(file|sqlite):\/\/(?=\/)/, ''))
    .filter(isOutside);
  return outside.find((word) => !existsSync(path.resolve(cwd, word))) ?? outside[0];
}

/** The programs that a launch looks for on the `PATH`. */
function programsOf(launch: StdioLaunch): string[] {
  const first = commandsOf(launch).flatMap(
    (words) => words.find((word) => !/^(\w+=|-|exec$|(\S*\/)?env$)/.test(word)) ?? [],
  );
  const wrapped = launchersOf(launch).flatMap(({ tool }) =>
    TOOLCHAINS.some(([, name]) => name === tool) ? tool : [],
  );
  return [...first.filter((word) => /^[\w.+-]+$/.test(word)).map(programName), ...wrapped];
}

export function setupOf(server: Server): string[] {
  const launch = processOf(server.launch);
  if (!launch) return [];
  const names = programsOf(launch).map(
    (program) => TOOLCHAINS.find(([pattern]) => pattern.test(program))?.[1] ?? program,
  );
  return unique(names.filter((name) => !ON_RUNNER.test(name)));
}

export function localReasonOf(server: Server, root: string): LocalReason | undefined {
  const launch = processOf(server.launch);
  if (originOf(server, root) === 'loopback') return { to: 'loopback' };
  if (!launch) return;
  const commands = commandsOf(launch);
  if (commands.some((words) => parseContainer(words)?.action === 'exec'))
    return { to: 'container' };
  const name = outsidePath(launch, root);
  return name === undefined ? undefined : { to: 'path', name };
}

/** Whether a tie can be why a server failed on this machine. A path that is here cannot. */
export function explainsFailure(tie: LocalReason | undefined, root: string): boolean {
  return tie?.to === 'path'
    ? !existsSync(path.resolve(root, tie.name))
    : tie !== undefined && tie.to !== 'program';
}

export function requirementsOf(server: Server, root: string): Requirements {
  const setup = setupOf(server);
  return {
    ...(localReasonOf(server, root) && { needs: 'local' }),
    ...(setup.length > 0 && { setup }),
    ...(server.secrets.length > 0 && { secrets: server.secrets }),
  };
}
