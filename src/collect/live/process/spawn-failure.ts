// Why a server's program could not be started.
import { existsSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import type { StdioLaunch } from '../../../model/server.ts';
import { findOnPath, relativeTo, textOrEmpty } from '../../../support/files.ts';
import { code } from '../../../support/text.ts';
import { ServerFailure, type ConnectionContext } from '../transport.ts';

const INSTALLED_BY = new Map([
  ['uvx', 'astral-sh/setup-uv'],
  ['uv', 'astral-sh/setup-uv'],
  ['bunx', 'oven-sh/setup-bun'],
  ['bun', 'oven-sh/setup-bun'],
  ['deno', 'denoland/setup-deno'],
  ['pnpm', 'pnpm/action-setup'],
]);

function linkTarget(file: string): string | undefined {
  try {
    return readlinkSync(file);
  } catch {
    return undefined;
  }
}

/** The system also says "no such file" of a file that is there, if what it needs to run is not. */
function whatItLacks(file: string, context: ConnectionContext): string | undefined {
  if (!existsSync(file)) {
    const target = linkTarget(file);
    return (
      target && `is a link to ${context.quote(target)}, which leads to no file. Install it again.`
    );
  }
  const [, interpreter, lineEnd] = /^#![ \t]*(\S+)(\r?)/.exec(textOrEmpty(file)) ?? [];
  if (!interpreter)
    return 'exists, but the loader that it needs does not. It may be built for another system.';
  return lineEnd
    ? `has Windows line endings, which break its ${code('#!')} line. Save it with LF.`
    : `exists, but its interpreter ${context.quote(interpreter)} does not. Install the program again, or correct its ${code('#!')} line.`;
}

/** `launch` has the server's whole environment. */
export function spawnFailure(
  error: unknown,
  { command, cwd, env }: StdioLaunch,
  context: ConnectionContext,
): ServerFailure {
  const reason = (error as NodeJS.ErrnoException).code;
  const program = context.quote(command);
  const notFound = (message: string): ServerFailure => new ServerFailure('not-found', message);
  if (!existsSync(cwd))
    return notFound(
      `Its working directory ${context.quote(relativeTo(context.root, cwd))} does not exist.`,
    );
  if (reason === 'EACCES') return notFound(`${program} is not executable.`);
  if (reason !== 'ENOENT')
    return notFound(`${program} could not be started: ${code(reason ?? 'error')}.`);
  const isPath = /[\\/]/.test(command);
  const file = isPath ? path.resolve(cwd, command) : findOnPath(command, env);
  const lack = file && whatItLacks(file, context);
  if (lack) return notFound(`${program} ${lack}`);
  if (/^[\w.-]+\s/.test(command)) {
    return notFound(
      `There is no program ${program}. Give the program alone, and its arguments in ${code('args')} or as further words.`,
    );
  }
  if (isPath) return notFound(`${program} does not exist. Build or install it in an earlier step.`);
  const action = INSTALLED_BY.get(command);
  const how = action ? `, such as ${code(action)}` : '';
  return new ServerFailure(
    'not-found',
    `${program} is not installed on this runner or machine. Install it in an earlier step${how}.`,
    // An unset variable stays in the command as it was written.
    { unrelatedToVariables: !command.includes('${') },
  );
}
