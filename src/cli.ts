import { check } from './commands/check.ts';
import type { Run } from './commands/command.ts';
import { list } from './commands/list.ts';
import { execute } from './commands/pipeline.ts';
import { servers } from './commands/servers.ts';
import { resolveSettings } from './commands/settings.ts';
import { update } from './commands/update.ts';
import { problemOf } from './report/problem.ts';
import { VERSION } from './support/package.ts';
import { helpText, parseInvocation } from './terminal/flags.ts';
import { print, printProblem, printRun } from './terminal/print.ts';
import { liveProgress } from './terminal/progress.ts';

const COMMANDS = { check, update, list, servers };

async function main(argv: string[]): Promise<number> {
  const { command, format, options, files } = parseInvocation(argv);
  if (command === 'help' || command === 'version') {
    await print(command === 'help' ? helpText() : `${VERSION}\n`);
    return 0;
  }
  const settings = resolveSettings(options);
  if (command === 'watch') {
    await (await import('./terminal/watch.ts')).watchUntilSignal(settings, format);
    return 0;
  }
  const publish = (run: Run): Promise<void> => printRun(run, format);
  const { report } =
    command === 'compare'
      ? await (await import('./commands/compare.ts')).compareFiles(files, settings, publish)
      : await execute(COMMANDS[command], settings, {
          progress: liveProgress(process.stderr),
          publish,
        });
  return report.status === 'gaps' ? 1 : 0;
}

const argv = process.argv.slice(2);
void main(argv)
  .catch(async (error: unknown) => {
    // If stderr cannot be written either, the exit code is all that is left.
    await printProblem(problemOf(error, argv)).catch(() => {});
    return 2;
  })
  .then((status) => process.exit(status));
