import { isStartable } from '../model.ts';
import { Connection, type ConnectionOptions, type Outcome } from './connection.ts';
import type { Expectation } from './settle.ts';
import type { Start } from './starts.ts';

export interface Discovered {
  start: Start;
  outcome: Outcome;
}

export interface Progress {
  started(server: string): void;
  finished(server: string): void;
}

export interface DiscoveryOptions extends ConnectionOptions {
  expectationOf?: (start: Start) => Expectation | undefined;
  progress?: Progress;
  signal?: AbortSignal;
}

/** Lists all servers at once. By the time it settles, each has been told to stop. */
export function discover(
  starts: Start[],
  options: DiscoveryOptions,
): { results: Promise<Discovered[]>; stopped: Promise<unknown> } {
  const { expectationOf, progress, signal } = options;
  signal?.throwIfAborted();
  const runs = starts.map((start) => {
    const connection = new Connection(start.server, options);
    const shown = isStartable(start.server.launch) ? progress : undefined;
    shown?.started(start.server.name);
    const result = connection.open(expectationOf?.(start)).then((outcome) => {
      shown?.finished(start.server.name);
      void connection.close();
      return { start, outcome };
    });
    return { connection, result };
  });
  const abort = (): void => runs.forEach(({ connection }) => void connection.close());
  signal?.addEventListener('abort', abort);
  const results = Promise.all(runs.map(({ result }) => result)).finally(() =>
    signal?.removeEventListener('abort', abort),
  );
  return {
    results,
    stopped: results.then(() => Promise.all(runs.map(({ connection }) => connection.close()))),
  };
}
