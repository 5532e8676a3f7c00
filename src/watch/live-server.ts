import { isStartable } from '../model/server.ts';
import { Connection, type ConnectionOptions, type Outcome } from '../collect/live/connection.ts';
import type { Start } from '../collect/live/starts.ts';

const DEBOUNCE_MS = 50;
const MIN_TTL_MS = 1000;
// A remote server can go away without notice, so it is listed again at this interval.
const HEARTBEAT_MS = 30_000;
const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 30_000;
// A server that stays up this long has its back-off reset.
const STABLE_MS = 10_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** One server, kept connected: listed again when it changes, and started again when it fails. */
export class LiveServer {
  start: Start;
  /** Undefined until the first attempt is over. */
  outcome: Outcome | undefined;
  /** Settles after the first attempt. */
  readonly ready: Promise<void>;
  readonly #options: ConnectionOptions;
  readonly #onChange: () => void;
  #connection: Connection | undefined;
  /** Resolves once the previous process has ended. */
  #closing: Promise<void>;
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Infinity;
  #busy = false;
  #closed = false;
  #failures = 0;
  #connectedAt = 0;

  constructor(
    start: Start,
    options: ConnectionOptions,
    onChange: () => void,
    /** Resolves once the server that this one replaces has stopped. */
    after: Promise<void>,
  ) {
    this.start = start;
    this.#options = options;
    this.#onChange = onChange;
    this.#closing = after;
    this.ready = this.#connect();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#disconnect();
    await this.#closing;
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
    const connection = this.#connection;
    this.#connection = undefined;
    if (connection) this.#closing = connection.close();
  }

  async #connect(): Promise<void> {
    // The previous process may hold a port or a lock that the next one needs.
    await this.#closing;
    if (this.#closed) return;
    const connection = new Connection(this.start.server, this.#options);
    this.#connection = connection;
    this.#connectedAt = Date.now();
    connection.onChange = () => this.#relistIn(DEBOUNCE_MS, connection);
    connection.signal.addEventListener('abort', () => {
      // While it is busy, the listing itself ends with the failure.
      if (!this.#busy) this.#applyOutcome(connection, { failure: connection.failure() });
    });
    await this.#list(connection, () => connection.open());
  }

  async #list(connection: Connection, listing: () => Promise<Outcome>): Promise<void> {
    this.#busy = true;
    const outcome = await listing();
    this.#busy = false;
    this.#applyOutcome(
      connection,
      outcome.listing && connection.signal.aborted ? { failure: connection.failure() } : outcome,
    );
  }

  #applyOutcome(connection: Connection, outcome: Outcome): void {
    if (connection !== this.#connection) return;
    const before = this.outcome;
    this.outcome = outcome;
    if (outcome.failure) this.#retry(before);
    else {
      const heartbeat = outcome.listing.transport === 'stdio' ? Infinity : HEARTBEAT_MS;
      const ttl = Math.max(connection.ttlMs ?? Infinity, MIN_TTL_MS);
      this.#relistIn(connection.isStale ? DEBOUNCE_MS : Math.min(ttl, heartbeat), connection);
    }
    this.#onChange();
  }

  #retry(before: Outcome | undefined): void {
    this.#disconnect();
    if (!isStartable(this.start.server.launch)) return;
    if (before?.listing && Date.now() - this.#connectedAt > STABLE_MS) this.#failures = 0;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, MAX_RETRY_MS);
    this.#timer = setTimeout(() => void this.#connect(), wait);
  }

  /** An earlier time wins, so that a stream of announcements cannot put the listing off. */
  #relistIn(ms: number, connection: Connection): void {
    if (
      this.#busy ||
      connection !== this.#connection ||
      ms > MAX_TIMER_MS ||
      Date.now() + ms >= this.#dueAt
    )
      return;
    clearTimeout(this.#timer);
    this.#dueAt = Date.now() + ms;
    this.#timer = setTimeout(() => {
      this.#dueAt = Infinity;
      void this.#list(connection, () => connection.relist());
    }, ms);
  }
}
