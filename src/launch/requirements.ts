// What a runner lacks to start a server, read from its entry alone. Nothing is started.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { processOf, type Server, type StdioLaunch } from '../model/server.ts';
import type { Failure } from '../model/snapshot.ts';
import { unique } from '../support/collections.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { topFolder } from '../support/git.ts';
import {
  isDocker,
  parseLaunch,
  partsOf,
  programName,
  SCRIPT,
  valuesOf,
  type Invocation,
} from './launcher.ts';
import { originOf } from './origin.ts';

export interface Requirements {
  needs?: 'local';
  /** The toolchains and other programs to install. */
  setup?: string[];
  secrets?: string[];
}

/** Why a server can run only on a person's own machine. */
export type LocalReason =
  | { kind: 'loopback' | 'container' | 'desktop' }
  | { kind: 'path' | 'program' | 'image' | 'variable'; name: string };

const SYSTEM = '(ba|da)?sh|env|git|make|perl|python3|docker';
// What GitHub's Ubuntu image and the shell itself have.
const ON_RUNNER = new RegExp(
  `^(${SYSTEM}|node|np[mx]|yarn|pipx|podman|go|cargo|java|mvn|gradle|dotnet|php|composer|ruby|pwsh|cd|set|export|source|echo|test|true|\\.|\\[)$`,
);
// Each toolchain, and the programs that it brings.
const TOOLCHAINS = new Map([
  ['uv', /^uvx?$/],
  ['bun', /^bunx?$/],
  ['pnpm', /^pnp[mx]$/],
  ['python', /^python[\d.]*$/],
]);
// `/c` is an option of Windows, and `/mcp`, `/sse` and `/api` are the paths of URLs.
const ON_ANY_MACHINE = new RegExp(
  `^/((usr/)?bin/(${SYSTEM})|tmp/?|dev/\\w+|var/run/docker.sock|[a-z]?|mcp|sse|(api|v\\d+)(/.*)?)$`,
);
const HOME_OR_DRIVE = /^(~([\\/]|$)|[a-z]:[\\/]|\\\\|%\w+%|\$\{?(env:)?(HOME|userHome)\b)/i;
const THIS_MACHINE =
  /(^|[/@,])(localhost|127\.0\.0\.1|\[::1\]|host\.(docker|containers)\.internal)([:/,]|$)/;
const PERSONAL = /^\/(Users|home|root|Applications|Volumes|opt|mnt)\//;
// These name an address that the server serves or lets in, and not one that it calls.
const NO_SERVICE = /NO_PROXY|REDIRECT|CALLBACK|ORIGIN|ALLOWED|LISTEN|BIND/i;
// An option, or a redirection, with a temporary file that the server makes by itself.
const SCRATCH =
  /^(-\S*(log|out|cache|te?mp|pid)\S*|\d?>+)[ =](\/var)?\/tmp\/|[ =]\/tmp\/[^/]+\.log$/;

/** The words that can name a file of this machine. The paths inside a container do not. */
function hostWords({ words, container }: Invocation): string[] {
  if (!container)
    return words
      .filter(
        (word, i) =>
          SCRIPT.test(word) ||
          ![word, `${words[i - 1]} ${word}`].some((text) => SCRATCH.test(text)),
      )
      .flatMap((word) => [word, ...word.split('=').slice(1)]);
  const envFiles = valuesOf(container.options, ['--env-file']);
  return [...words.slice(0, 1), ...container.mounts.map(({ source }) => source), ...envFiles];
}

function outsidePath(launch: StdioLaunch, root: string, works: boolean): string | undefined {
  const { command, cwd } = launch;
  const top = topFolder(root);
  // Outside Windows, a folder on a drive was taken for a relative one.
  if (HOME_OR_DRIVE.test(path.relative(root, cwd))) return path.relative(root, cwd);
  const isElsewhere = (word: string): boolean =>
    HOME_OR_DRIVE.test(word) ||
    (!ON_ANY_MACHINE.test(word) &&
      isOutside(relativeTo(top, path.resolve(cwd, word.replaceAll('\\', '/')))));
  const outside = [cwd, command, ...parseLaunch(launch).invocations.flatMap(hostWords)]
    .map((word) => word.replace(/^(file|sqlite):\/\/(?=\/)/, ''))
    .filter(isElsewhere);
  const isHere = (word: string): boolean => existsSync(path.resolve(cwd, word));
  // What a server does without here, it does without on a runner. It may be no file at all.
  if (works)
    return outside.find((word) => isHere(word) || HOME_OR_DRIVE.test(word) || PERSONAL.test(word));
  return outside.find((word) => !isHere(word)) ?? outside[0];
}

/**
 * The words of an entry that may be files and are not there, as paths from the project's root. The
 * value of a variable is left out, since it may be a secret.
 */
export function absentFilesOf({ launch, definition, files }: Server, root: string): string[] {
  const local = processOf(launch);
  const named = (local ? parseLaunch(local).invocations : []).flatMap((invocation) =>
    partsOf(hostWords(invocation))
      .filter((word) => /^[^-=][^=]*$/.test(word) && /[./]/.test(word))
      .filter((word) => definition.includes(path.basename(word)))
      .map((word) => path.resolve(invocation.directory, word)),
  );
  return unique([...named, ...files.map((file) => path.resolve(root, file))])
    .filter((file) => !existsSync(file))
    .map((file) => relativeTo(root, file));
}

/** The toolchains and other programs that a server looks for on the `PATH`, and a runner lacks. */
export function setupOf(server: Server): string[] {
  const launch = processOf(server.launch);
  if (!launch) return [];
  const { invocations, launchers } = parseLaunch(launch);
  const programs = invocations
    .flatMap(({ words }) => words.find((word) => !/^(\w+=|-|exec$|(\S*\/)?env$)/.test(word)) ?? [])
    .filter((word) => /^[\w.+-]+$/.test(word))
    .map(programName)
    .map((program) => [...TOOLCHAINS].find(([, brings]) => brings.test(program))?.[0] ?? program);
  const behindWrappers = launchers.map(({ tool }) => tool).filter((tool) => TOOLCHAINS.has(tool));
  return unique([...programs, ...behindWrappers].filter((name) => !ON_RUNNER.test(name)));
}

/** A variable that the entry points at a service on this machine, also one for a container. */
function loopbackVariable(
  { definition, transport }: Server,
  launch: StdioLaunch,
): string | undefined {
  const ofContainers = parseLaunch(launch)
    .invocations.flatMap(({ container }) => valuesOf(container?.options ?? [], ['-e', '--env']))
    .map((pair) => pair.split(/=(.*)/s));
  // A bare host tells a server with a `start` where to listen.
  const isService = (value: string): boolean => transport === 'stdio' || value.includes('://');
  return [...Object.entries(launch.env), ...ofContainers].find(([name = '', value = '']) => {
    const host = THIS_MACHINE.exec(value)?.[2];
    return host && definition.includes(host) && isService(value) && !NO_SERVICE.test(name);
  })?.[0];
}

/** `works` is for a server that is known to list its tools on this machine. */
export function localReasonOf(
  server: Server,
  root: string,
  works = false,
): LocalReason | undefined {
  const launch = processOf(server.launch);
  if (originOf(server, root) === 'loopback') return { kind: 'loopback' };
  if (!launch) return;
  const { invocations } = parseLaunch(launch);
  if (invocations.some(({ container }) => container?.action === 'exec'))
    return { kind: 'container' };
  // Only Docker Desktop has the `mcp` plugin.
  if (invocations.some(({ words }) => isDocker(words[0] ?? '') && words[1] === 'mcp'))
    return { kind: 'desktop' };
  const outside = outsidePath(launch, root, works);
  if (outside !== undefined) return { kind: 'path', name: outside };
  const variable = loopbackVariable(server, launch);
  return variable === undefined ? undefined : { kind: 'variable', name: variable };
}

/** Whether a server failed for want of a person's machine, and not for a typo or a crash. */
export function explainsFailure(server: Server, { cause, stderr }: Failure, root: string): boolean {
  const reason = localReasonOf(server, root);
  // With `login` a runner asks a bridge's URL, so it does not matter where the bridge is.
  if (server.behindBridge) return reason?.kind === 'loopback';
  const launch = processOf(server.launch);
  if (reason?.kind === 'variable')
    return (
      cause === 'timeout' || /refused|connect|localhost|127\.0\.0\.1|\.internal/i.test(stderr ?? '')
    );
  if (reason?.kind !== 'path' || !launch) return reason !== undefined;
  const isMissing = !existsSync(path.resolve(launch.cwd, reason.name));
  const folders = parseLaunch(launch).launchers.map(({ directory }) => directory);
  if ([launch.command, launch.cwd, ...folders].includes(reason.name)) return isMissing;
  // A toolchain that is not installed here is no typo, and leaves the server untried.
  if (cause === 'not-found') return setupOf(server).every((program) => TOOLCHAINS.has(program));
  // The server may have expanded the path, so its end is enough.
  const end = path.win32.basename(reason.name);
  const mentions = [reason.name, `/${end}`, `\\${end}`];
  return isMissing && (!stderr || mentions.some((mention) => stderr.includes(mention)));
}

export function requirementsOf(server: Server, root: string): Requirements {
  const setup = setupOf(server);
  return {
    ...(localReasonOf(server, root) && { needs: 'local' }),
    ...(setup.length > 0 && { setup }),
    ...(server.secrets.length > 0 && { secrets: server.secrets }),
  };
}
