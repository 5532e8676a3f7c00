import { setImmediate } from 'node:timers/promises';
import type { Defect, Listing, WireDefect } from '../../model/listing.ts';
import { isStartable, type Launch, type Server } from '../../model/server.ts';
import type { Failure } from '../../model/snapshot.ts';
import { normalise } from '../../sanitize/normalise.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { settlesWithin, unlessAborted } from '../../support/async.ts';
import { namesOf } from '../../support/collections.ts';
import { code, messageOf } from '../../support/text.ts';
import { describeFailure } from './failure.ts';
import { walkPages, type Walk } from './pages.ts';
import type { Session } from './session.ts';
import { settledWalk, steadyWalk } from './settle.ts';
import { queueStart } from './start-queue.ts';
import { StdioWire } from './stdio.ts';
import { Meter, ServerFailure, SessionExpired, type Wire, type WireOwner } from './wire.ts';

// The listing that confirms a settled list gets this long, even if the timeout has passed.
const FINAL_LISTING_MS = 5000;
const MAX_NEW_SESSIONS = 2;

export interface ConnectionOptions {
  root: string;
  timeoutMs: number;
  settleMs: number;
  redactor: Redactor;
}

export type Outcome = { listing: Listing; failure?: never } | { failure: Failure; listing?: never };

/** One server, from its start to its end. It gives a complete listing or a named failure. */
export class Connection implements WireOwner {
  readonly root: string;
  readonly redactor: Redactor;
  readonly meter = new Meter();
  /** Called when the list may have changed. */
  onChange: (() => void) | undefined;
  /** For how long the last listing says that it may be kept. */
  ttlMs: number | undefined;
  readonly #server: Server;
  readonly #options: ConnectionOptions;
  readonly #ending = new AbortController();
  readonly #defects = new Map<string, Defect>();
  readonly #wireDefects = new Set<WireDefect>();
  #wire: Wire | undefined;
  #session: Session | undefined;
  #deadline = Infinity;
  #stage = 'before it answered';
  #changes = 0;
  #walkedAt = 0;
  #wake: (() => void) | undefined;
  #closing: Promise<void> | undefined;
  #startMs = 0;
  #firstNames = new Set<string>();

  constructor(server: Server, options: ConnectionOptions) {
    this.#server = server;
    this.#options = options;
    this.root = options.root;
    this.redactor = options.redactor;
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** Starts the server when its turn comes, and lists its tools once they have settled. */
  open(): Promise<Outcome> {
    const { launch } = this.#server;
    if (!isStartable(launch)) return Promise.resolve({ failure: launch });
    const { timeoutMs, settleMs } = this.#options;
    let started = 0;
    const start = (): Promise<Walk> => {
      started = Date.now();
      return this.#within(timeoutMs, async () => {
        await this.#connect(launch);
        return this.#walk();
      });
    };
    const cleanUp = (error: unknown): Promise<void> => {
      this.#abortWith(error);
      return this.close();
    };
    return this.#outcomeOf(async () => {
      const first = await (launch.transport === 'stdio'
        ? queueStart(launch, this.signal, start, cleanUp)
        : start());
      this.#startMs = Date.now() - started;
      this.#firstNames = new Set(namesOf(first.tools));
      // Some servers announce a change without having declared that they would.
      const mayChange = this.#opened().session.announcesChanges || this.#changes > 0;
      if (!mayChange || settleMs === 0) return first;
      this.#stage = 'while its list was settling';
      const left = (): number => started + timeoutMs - Date.now();
      return settledWalk(first, {
        settleMs,
        announced: (ms) => this.#announced(ms),
        hearsChanges: () => this.#opened().session.hearsChanges,
        walkAgain: () =>
          this.#within(Math.max(left(), Math.min(timeoutMs, FINAL_LISTING_MS)), () => this.#walk()),
        changed: () => {
          if (left() < 0) throw this.#timeout('while its list was still changing');
        },
      });
    });
  }

  /** Lists the tools of an open connection again, with no wait. */
  relist(): Promise<Outcome> {
    return this.#outcomeOf(() => this.#within(this.#options.timeoutMs, () => this.#walk()));
  }

  /** Whether a change was announced after the last listing began. */
  get isStale(): boolean {
    return this.#changes !== this.#walkedAt;
  }

  /** Why the connection is over. */
  failure(): Failure {
    const error = this.signal.reason as ServerFailure;
    return describeFailure(error, this.#wire, this.#server, this.redactor);
  }

  /** Resolves once the server has stopped. */
  close(): Promise<void> {
    this.#ending.abort(new ServerFailure('exited', 'It was stopped.'));
    return (this.#closing ??= this.#wire?.close() ?? Promise.resolve());
  }

  remainingMs(): number {
    return this.signal.aborted ? 0 : Math.min(this.#deadline - Date.now(), this.#options.timeoutMs);
  }

  fail(failure: ServerFailure): void {
    // Only the connection knows how far it had come.
    if (failure.cause === 'exited') failure.message += ` ${this.#stage}.`;
    this.#ending.abort(failure);
  }

  defect(id: Defect['id'], text: string): void {
    this.#defects.set(text, { id, text });
  }

  wireDefect(wireDefect: WireDefect): void {
    this.#wireDefects.add(wireDefect);
  }

  changed(): void {
    this.#changes++;
    this.#wake?.();
    this.onChange?.();
  }

  quote(text: string): string {
    return code(this.redactor.redact(text), 300);
  }

  async #connect(launch: Launch): Promise<void> {
    if (launch.transport === 'stdio') this.#wire = new StdioWire(launch, this);
    else {
      const { RemoteWire } = await import('./remote.ts');
      this.signal.throwIfAborted();
      this.#wire = new RemoteWire(launch, this);
    }
    await this.#handshake(this.#wire);
  }

  async #handshake(wire: Wire): Promise<void> {
    const sdk = await import('./session.ts');
    this.#session = await sdk.Session.open(wire, this);
    this.#stage = 'before it had listed its tools';
  }

  #opened(): { session: Session; wire: Wire } {
    if (!this.#session || !this.#wire) throw new Error('The connection is not open.');
    return { session: this.#session, wire: this.#wire };
  }

  async #walk(newSessions = MAX_NEW_SESSIONS): Promise<Walk> {
    const { session, wire } = this.#opened();
    const walk = (): Promise<Walk> => {
      this.#walkedAt = this.#changes;
      this.meter.startList();
      return walkPages((cursor) => session.page(cursor), session.modern);
    };
    try {
      return await steadyWalk({ changes: () => this.#changes, walk });
    } catch (error) {
      if (!(error instanceof SessionExpired) || newSessions === 0) throw error;
      await this.#handshake(wire);
      return this.#walk(newSessions - 1);
    }
  }

  async #announced(ms: number): Promise<boolean> {
    if (!this.isStale)
      await settlesWithin(
        unlessAborted(new Promise<void>((wake) => (this.#wake = wake)), this.signal),
        ms,
      );
    this.#wake?.();
    // Timers run before input is read. If we were stalled, an announcement may wait in the pipe.
    await setImmediate();
    this.signal.throwIfAborted();
    return this.isStale;
  }

  async #within<T>(ms: number, work: () => Promise<T>): Promise<T> {
    this.#deadline = Date.now() + ms;
    const timer = setTimeout(() => this.fail(this.#timeout(this.#stage)), ms);
    try {
      return await unlessAborted(work(), this.signal);
    } finally {
      clearTimeout(timer);
      this.#deadline = Infinity;
    }
  }

  #timeout(stage: string): ServerFailure {
    const message = `Timed out after ${this.#options.timeoutMs / 1000} s ${stage}.`;
    // A departure from the specification is a likelier reason than slowness.
    const departure = [...this.#defects.keys()].at(-1);
    if (departure) return new ServerFailure('timeout', `${message} ${departure}`);
    const advice = `If it is only slow, raise ${code('timeout')}.`;
    return new ServerFailure('timeout', message, { advice });
  }

  #abortWith(error: unknown): void {
    this.#ending.abort(
      error instanceof ServerFailure
        ? error
        : new ServerFailure('protocol', `Listing it failed: ${this.quote(messageOf(error))}.`),
    );
  }

  async #outcomeOf(work: () => Promise<Walk>): Promise<Outcome> {
    try {
      const walk = await work();
      this.#stage = 'after it had listed its tools';
      this.ttlMs = walk.ttlMs;
      return { listing: normalise(this.#listingOf(walk), this.root, this.redactor) };
    } catch (error) {
      this.#abortWith(error);
      return { failure: this.failure() };
    }
  }

  #listingOf({ tools, nameless, pages, defects, isPrivate }: Walk): Listing {
    const { session, wire } = this.#opened();
    return {
      tools,
      nameless,
      pages,
      revision: session.revision,
      modern: session.modern,
      transport: wire.kind,
      declaresTools: session.declaresTools,
      instructions: session.instructions,
      late: namesOf(tools).filter((name) => !this.#firstNames.has(name)),
      startMs: this.#startMs,
      authenticated: isPrivate || wire.authenticated,
      defects: [...this.#defects.values(), ...defects],
      wireDefects: [...this.#wireDefects],
    };
  }
}
