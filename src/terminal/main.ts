import { check } from '../commands/check.ts';
import { execute, type Hooks, type Run, type Scope } from '../commands/run.ts';
import type { Io } from '../model/io.ts';
import { problemOf, stackOf } from '../sanitize/errors.ts';
import { list } from '../commands/list.ts';
import { servers } from '../commands/servers.ts';
import { resolveSettings } from '../options/resolve.ts';
import { LOGIN_SECONDS } from '../options/table.ts';
import { jobRedactor } from '../project/workflow-secrets.ts';
import { update } from '../commands/update.ts';
import { VERSION } from '../support/package.ts';
import { stderrLog } from '../support/write.ts';
import { helpText, parseInvocation, type Invocation } from './flags.ts';
import { print, printProblem, printRun } from './print.ts';
import { liveProgress } from './progress.ts';
import { storedLogins } from './stored-logins.ts';

const COMMANDS = { check, update, list, servers };

const exitCodeOf = ({ report }: Run): number => (report.status === 'gaps' ? 1 : 0);

async function run(invocation: Invocation, io: Io, hooks: Hooks): Promise<number> {
  const { command, format, options, files } = invocation;
  if (command === 'help' || command === 'version') {
    await print(io, command === 'help' ? helpText(files[0]) : `${VERSION}\n`);
    return 0;
  }
  if (command === 'login' || command === 'logout') {
    const settings = resolveSettings({ timeout: LOGIN_SECONDS, ...options }, io);
    await (await import('./login.ts')).changeLogin(command, settings, hooks);
    return 0;
  }
  // The progress lines would erase those of the log.
  const progress = hooks.log ? undefined : liveProgress(io);
  if (command === 'init')
    return (await import('./init.ts')).runInit(invocation, io, { ...hooks, progress });
  if (command === 'watch') {
    await (await import('./watch.ts')).watchUntilSignal(options, format, io, hooks);
    return 0;
  }
  const publish = (result: Run): Promise<void> => printRun(result, format, options);
  if (command === 'accept') {
    const { acceptFile } = await import('../commands/accept.ts');
    const accept = (scope: Scope): Promise<Run> => acceptFile(scope, files[0] ?? '');
    return exitCodeOf(await execute(accept, resolveSettings(options, io), { ...hooks, publish }));
  }
  if (command === 'compare') {
    const result = await (await import('../commands/compare.ts')).compareFiles(files, options, io);
    await publish(result);
    return exitCodeOf(result);
  }
  const settings = resolveSettings(options, io);
  return exitCodeOf(await execute(COMMANDS[command], settings, { ...hooks, progress, publish }));
}

/** The CLI, from its arguments to its exit code. */
export async function main(argv: string[], io: Io, given: Hooks = {}): Promise<number> {
  const hooks: Hooks = { ...given, logins: storedLogins };
  try {
    const invocation = parseInvocation(argv);
    if (invocation.verbose) hooks.log = stderrLog(io);
    return await run(invocation, io, hooks);
  } catch (error) {
    const redactor = jobRedactor(io.env);
    for (const line of stackOf(error, argv, redactor)) hooks.log?.(line);
    // If stderr cannot be written either, the exit code is all that is left.
    await printProblem(io, problemOf(error, argv, redactor)).catch(() => {});
    return 2;
  }
}
