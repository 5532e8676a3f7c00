import { check } from './commands/check.ts';
import { execute, type Hooks, type Run } from './commands/run.ts';
import { problemOf, stackOf } from './sanitize/errors.ts';
import { list } from './commands/list.ts';
import { servers } from './commands/servers.ts';
import { resolveSettings } from './options/resolve.ts';
import { update } from './commands/update.ts';
import { VERSION } from './support/package.ts';
import { logToStderr } from './support/write.ts';
import { helpText, LOGIN_SECONDS, parseInvocation, type Invocation } from './terminal/flags.ts';
import { print, printProblem, printRun } from './terminal/print.ts';
import { liveProgress } from './terminal/progress.ts';
import { storedLogins } from './terminal/stored-logins.ts';

const COMMANDS = { check, update, list, servers };

const statusOf = ({ report }: Run): number => (report.status === 'gaps' ? 1 : 0);

async function run(
  { command, format, action, options, files }: Invocation,
  hooks: Hooks,
): Promise<number> {
  if (command === 'help' || command === 'version') {
    await print(command === 'help' ? helpText(files[0]) : `${VERSION}\n`);
    return 0;
  }
  if (command === 'login' || command === 'logout') {
    const own = resolveSettings({ timeout: LOGIN_SECONDS, ...options });
    await (await import('./terminal/login.ts')).changeLogin(command, own, hooks);
    return 0;
  }
  // The progress lines would erase those of the log.
  const progress = hooks.log ? undefined : liveProgress(process.stderr);
  if (command === 'init') {
    const result = await (
      await import('./init/init.ts')
    ).init(options, action, { log: hooks.log, progress });
    await (await import('./terminal/init.ts')).printInit(result);
    return statusOf(result.run);
  }
  if (command === 'watch') {
    await (await import('./terminal/watch.ts')).watchUntilSignal(options, format, hooks);
    return 0;
  }
  const publish = (result: Run): Promise<void> => printRun(result, format, options);
  if (command !== 'compare') {
    const settings = resolveSettings(options);
    return statusOf(await execute(COMMANDS[command], settings, { ...hooks, progress, publish }));
  }
  const result = await (await import('./commands/compare.ts')).compareFiles(files, options);
  await publish(result);
  return statusOf(result);
}

async function main(argv: string[]): Promise<number> {
  const hooks: Hooks = { logins: storedLogins };
  try {
    const invocation = parseInvocation(argv);
    if (invocation.verbose) hooks.log = logToStderr;
    return await run(invocation, hooks);
  } catch (error) {
    for (const line of stackOf(error, argv)) hooks.log?.(line);
    // If stderr cannot be written either, the exit code is all that is left.
    await printProblem(problemOf(error, argv)).catch(() => {});
    return 2;
  }
}

void main(process.argv.slice(2)).then((status) => process.exit(status));
