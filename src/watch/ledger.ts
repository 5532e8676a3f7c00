import type { ConnectionOptions } from '../collect/live/connection.ts';
import type { Discovered } from '../collect/live/discover.ts';
import type { Start } from '../collect/live/starts.ts';
import { LiveServer } from './live-server.ts';

/** The live servers, each under an id of the caller's choosing. None affects another. */
export class Ledger {
  readonly #servers = new Map<string, LiveServer>();
  readonly #closing = new Map<string, Promise<unknown>>();
  readonly #onChange: (id: string) => void;

  constructor(onChange: (id: string) => void) {
    this.#onChange = onChange;
  }

  ids(): string[] {
    return [...this.#servers.keys()];
  }

  /** Undefined while the server is still starting, or if it is not loaded. */
  get(id: string): Discovered | undefined {
    const live = this.#servers.get(id);
    return live?.outcome && { start: live.start, outcome: live.outcome };
  }

  /** The same definition keeps its connection. Another one takes its place. */
  async load(id: string, start: Start, options: ConnectionOptions): Promise<void> {
    let live = this.#servers.get(id);
    if (live?.start.key === start.key) live.start = start;
    else {
      live = new LiveServer(start, options, () => this.#onChange(id), this.unload(id));
      this.#servers.set(id, live);
    }
    await live.ready;
  }

  /** The tools go at once. The promise settles when the server has stopped. */
  async unload(id: string): Promise<void> {
    const live = this.#servers.get(id);
    if (live) {
      this.#servers.delete(id);
      const closing = Promise.all([this.#closing.get(id), live.close()]).finally(() => {
        if (this.#closing.get(id) === closing) this.#closing.delete(id);
      });
      this.#closing.set(id, closing);
      this.#onChange(id);
    }
    await this.#closing.get(id);
  }

  async close(): Promise<void> {
    for (const id of this.ids()) void this.unload(id);
    await Promise.all(this.#closing.values());
  }
}
