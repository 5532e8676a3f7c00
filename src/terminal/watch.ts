import type { Hooks, Run } from '../commands/run.ts';
import type { Io } from '../model/io.ts';
import type { RawOptions } from '../options/resolve.ts';
import { watch } from '../watch/watch.ts';
import { renderJson } from '../report/json.ts';
import type { Format } from './flags.ts';
import { print, printProblem, printRun } from './print.ts';

/** Prints each report of `watch`, until a signal comes or the output cannot be written. */
export async function watchUntilSignal(
  options: RawOptions,
  format: Format,
  io: Io,
  hooks: Hooks,
): Promise<void> {
  const stop = new AbortController();
  io.onInterrupt(() => stop.abort());
  io.stdout.on('error', () => stop.abort());
  let printed = Promise.resolve();
  const queue = (write: () => Promise<void>): void => {
    printed = printed.then(write);
    printed.catch(() => stop.abort());
  };
  const report = (run: Run): void =>
    queue(() =>
      format === 'json'
        ? print(io, renderJson(run.report, 0))
        : printRun(run, format, options).then(() => print(io, '\n')),
    );
  await watch(
    options,
    io,
    { report, problem: (message) => queue(() => printProblem(io, message)) },
    stop.signal,
    hooks,
  );
  await printed;
}
