import { check, type Run } from './check.ts';
import { renderJson } from './report/json.ts';
import { BY_HAND, hasLossForGood } from './report/next-steps.ts';
import { problemOf } from './report/problem.ts';
import { standalone } from './report/sarif.ts';
import type { Command, Context } from './report/verdict.ts';
import { resolveSettings, type Settings } from './settings.ts';
import { NAME, VERSION } from './support/package.ts';
import { code } from './support/text.ts';
import { helpText, parseInvocation, type Format } from './terminal/flags.ts';
import { print, printProblem, printReport } from './terminal/print.ts';
import { liveProgress } from './terminal/progress.ts';

type Result = Pick<Run, 'report'> & Partial<Run>;

async function run(command: Command, settings: Settings, files: string[]): Promise<Result> {
  const hooks = { progress: liveProgress(process.stderr) };
  switch (command) {
    case 'check':
      return check(settings, hooks);
    case 'update':
      return (await import('./update.ts')).update(settings, hooks);
    case 'list':
      return (await import('./list.ts')).list(settings, hooks);
    case 'servers':
      return { report: await (await import('./servers.ts')).servers(settings) };
    case 'compare':
      return { report: await (await import('./compare-files.ts')).compareFiles(files, settings) };
  }
}

function contextOf(command: Command, settings: Settings, { report, inventory }: Result): Context {
  const { configs, single, clients, namesInventory } = settings;
  const hasFlags = configs.length + clients.length > 0 || single !== undefined || namesInventory;
  const byHand = inventory?.shape === 'names' && (hasLossForGood(report) || report.status === 'ok');
  const howToUpdate = byHand
    ? BY_HAND
    : `run ${code(`${NAME} update`)}${hasFlags && settings.actual.length === 0 ? ' with the same flags' : ''}`;
  return {
    command,
    inventory: settings.inventory,
    howToUpdate: command === 'check' ? howToUpdate : undefined,
  };
}

async function watchUntilSignal(settings: Settings, format: Format): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => stop.abort());
  process.stdout.on('error', () => stop.abort());
  const report = (result: Run): void => {
    if (format === 'json') return void print(renderJson(result.report, 0));
    void printReport(result.report, format, contextOf('check', settings, result));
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
  if (command === 'watch') return watchUntilSignal(settings, format).then(() => 0);
  const result = await run(command, settings, files);
  const { report } = result;
  await printReport(report, format, contextOf(command, settings, result));
  // That format has no line for a server that could not be judged.
  const unsaid =
    format === 'lines' ? report.findings.filter(({ kind }) => kind === 'unchecked') : [];
  for (const finding of unsaid) await printProblem(standalone(finding));
  return report.status === 'gaps' ? 1 : 0;
}

void main(process.argv.slice(2))
  .catch(async (error: unknown) => {
    // If stderr cannot be written either, the exit code is all that is left.
    await printProblem(problemOf(error)).catch(() => {});
    return 2;
  })
  .then((status) => process.exit(status));
