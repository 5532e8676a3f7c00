import { check } from './check.ts';
import type { Report } from './model.ts';
import { renderJson } from './report/json.ts';
import { problemOf } from './report/problem.ts';
import { standalone } from './report/sarif.ts';
import type { Command, Context } from './report/verdict.ts';
import { resolveSettings, type Settings } from './settings.ts';
import { NAME, VERSION } from './support/package.ts';
import { code } from './support/text.ts';
import { helpText, parseInvocation, type Format } from './terminal/flags.ts';
import { print, printProblem, printReport } from './terminal/print.ts';
import { liveProgress } from './terminal/progress.ts';

async function reportOf(command: Command, settings: Settings, files: string[]): Promise<Report> {
  const hooks = { progress: liveProgress(process.stderr) };
  switch (command) {
    case 'check':
      return (await check(settings, hooks)).report;
    case 'update':
      return (await (await import('./update.ts')).update(settings, hooks)).report;
    case 'list':
      return (await (await import('./list.ts')).list(settings, hooks)).report;
    case 'servers':
      return (await import('./servers.ts')).servers(settings);
    case 'compare':
      return (await import('./compare-files.ts')).compareFiles(files, settings);
  }
}

function contextOf(command: Command, { inventory, actual }: Settings, hasFlags: boolean): Context {
  const howToUpdate = `run ${code(`${NAME} update`)}${hasFlags && actual.length === 0 ? ' with the same flags' : ''}`;
  return { command, inventory, howToUpdate: command === 'check' ? howToUpdate : undefined };
}

async function watchUntilSignal(
  settings: Settings,
  format: Format,
  context: Context,
): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => stop.abort());
  process.stdout.on('error', () => stop.abort());
  const report = (current: Report): void => {
    if (format === 'json') return void print(renderJson(current, 0));
    void printReport(current, format, context);
    void print('\n');
  };
  await (
    await import('./watch.ts')
  ).watch(settings, { report, problem: (message) => void printProblem(message) }, stop.signal);
}

async function main(argv: string[]): Promise<number> {
  const { command, format, options, files } = parseInvocation(argv);
  if (command === 'help' || command === 'version') {
    await print(command === 'help' ? helpText() : `${VERSION}\n`);
    return 0;
  }
  const settings = resolveSettings(options);
  const hasFlags = Object.values(options).some((value) => value !== undefined);
  const context = contextOf(command === 'watch' ? 'check' : command, settings, hasFlags);
  if (command === 'watch') return watchUntilSignal(settings, format, context).then(() => 0);
  const report = await reportOf(command, settings, files);
  await printReport(report, format, context);
  // That format has no line for a server that could not be judged.
  const unsaid =
    format === 'lines' ? report.findings.filter(({ kind }) => kind === 'unchecked') : [];
  for (const finding of unsaid) await printProblem(standalone(finding));
  return report.status === 'gaps' ? 1 : 0;
}

void main(process.argv.slice(2))
  .catch(async (error: unknown) => {
    await printProblem(problemOf(error));
    return 2;
  })
  .then((status) => process.exit(status));
