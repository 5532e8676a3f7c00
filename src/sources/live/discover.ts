import { isStartable } from '../../model/server.ts';
import type { StandIn } from '../../model/snapshot.ts';
import { unlessAborted } from '../../support/async.ts';
import { Connection, type ConnectionOptions, type Outcome } from './connection.ts';
import type { Start } from './starts.ts';

export interface Discovered {
  start: Start;
  outcome: Outcome;
  /** Set where the listing is the inventory's, and not the server's. */
  standIn?: StandIn;
}

export interface Progress {
  started(server: string): void;
  finished(server: string): void;
}

export interface DiscoveryOptions extends ConnectionOptions {
  progress?: Progress;
  signal?: AbortSignal;
}

/** Lists the servers side by side, as far as the start queue allows, and stops each as soon as it has answered. */
export class Discovery {
  readonly #runs: { connection: Connection; result: Promise<Discovered> }[];
  readonly #signal: AbortSignal | undefined;

  constructor(starts: Start[], options: DiscoveryOptions) {
    this.#signal = options.signal;
    this.#signal?.throwIfAborted();
    this.#runs = starts.map((start) => {
      const connection = new Connection(start.server, options);
      const progress = isStartable(start.server.launch) ? options.progress : undefined;
      progress?.started(start.server.name);
      const result = connection.open().then((outcome) => {
        progress?.finished(start.server.name);
        void connection.close();
        return { start, outcome };
      });
      return { connection, result };
    });
  }

  /** Resolves once every server has answered or failed. Some may still be stopping. */
  results(): Promise<Discovered[]> {
    const all = Promise.all(this.#runs.map(({ result }) => result));
    return this.#signal ? unlessAborted(all, this.#signal) : all;
  }

  /** Stops the servers, starts no more, and resolves once all their processes have ended. */
  async stop(): Promise<void> {
    await Promise.all(this.#runs.flatMap(({ connection, result }) => [connection.close(), result]));
  }
}
