import { connectsToServers } from '../../clients/index.ts';
import { isStartable } from '../../model/server.ts';
import type { Answer, StandIn } from '../../model/snapshot.ts';
import { unlessAborted } from '../../support/async.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { Connection, type ConnectionOptions, type Outcome } from './connection.ts';
import { outcomesFor } from './client-capabilities.ts';
import type { Start } from './starts.ts';

export interface Discovered {
  start: Start;
  outcome: Outcome;
  /** What the server gave each client that it was listed as. */
  answers?: Answer[];
  /** Set where the listing is the inventory's, and not the server's. */
  standIn?: StandIn;
}

export interface Progress {
  started(server: string): void;
  finished(server: string): void;
}

export interface DiscoveryOptions extends ConnectionOptions {
  /** Further clients to list every server as. */
  clients?: readonly string[];
  progress?: Progress;
  signal?: AbortSignal;
}

/** Lists the servers side by side, as far as the start queue allows, and stops each as soon as it has answered. */
export class Discovery {
  readonly #connections: Connection[] = [];
  readonly #results: Promise<Discovered[]>[];
  readonly #options: DiscoveryOptions;
  #isStopped = false;

  constructor(starts: Start[], options: DiscoveryOptions) {
    this.#options = options;
    options.signal?.throwIfAborted();
    this.#results = starts.map((start) => this.#discover(start));
  }

  /** One result for each group of the start's clients that get the same list. */
  async #discover(start: Start): Promise<Discovered[]> {
    const { server, entries } = start;
    const asked = this.#options.clients?.filter(connectsToServers) ?? [];
    const progress = isStartable(server.launch) ? this.#options.progress : undefined;
    const own = entries.map(({ client }) => client);
    let last: Connection | undefined;
    progress?.started(server.name);
    const outcomes = await outcomesFor(unique([...own, ...asked]), async (clientCapabilities) => {
      // The last process may hold a port or a lock that the next one needs.
      if (last) await last.close();
      if (last && this.#isStopped) return { failure: last.failure() };
      last = new Connection({ ...server, clientCapabilities }, this.#options);
      this.#connections.push(last);
      return last.open();
    });
    progress?.finished(server.name);
    void last?.close();
    const answers = [...outcomes].map(([client, { listing }]) => ({
      client,
      hasEntry: own.includes(client),
      listing,
    }));
    return [...groupBy(entries, ({ client }) => outcomes.get(client))].flatMap(
      ([outcome, group]) =>
        outcome ? { start: { ...start, entries: group }, outcome, answers } : [],
    );
  }

  /** Resolves once every server has answered or failed. Some may still be stopping. */
  results(): Promise<Discovered[]> {
    const { signal } = this.#options;
    const all = Promise.all(this.#results).then((results) => results.flat());
    return signal ? unlessAborted(all, signal) : all;
  }

  /** Stops the servers, starts no more, and resolves once all their processes have ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([
      ...this.#connections.map((connection) => connection.close()),
      ...this.#results,
    ]);
  }
}
