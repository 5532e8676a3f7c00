import { setImmediate } from 'node:timers/promises';
import type { Io, Workspace } from '../../model/io.ts';
import {
  LISTS,
  OTHER_LISTS,
  type Defect,
  type Listing,
  type ListKey,
  type WireDefect,
} from '../../model/listing.ts';
import { isStartable, processOf, type Launch, type Server } from '../../model/server.ts';
import type { Failure } from '../../model/snapshot.ts';
import { normalise } from '../../sanitize/normalise.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { inBackground, settlesWithin, unlessAborted } from '../../support/async.ts';
import { namesOf } from '../../support/collections.ts';
import { sameJson } from '../../support/json.ts';
import { code, messageOf, plural } from '../../support/text.ts';
import { describeFailure, outputLines } from './failure.ts';
import { serverLog, type Log } from './log.ts';
import { listOthers, type OtherListings } from './other-lists.ts';
import { consistentList, listAllPages, sameNames, type ToolList } from './pages.ts';
import { startClock } from './process/start-clock.ts';
import { queueStart } from './process/start-queue.ts';
import { StdioTransport, type StartServer } from './process/stdio.ts';
import type { Session } from './session.ts';
import {
  ServerFailure,
  SessionExpired,
  SizeLimiter,
  type ConnectionContext,
  type Logins,
  type ServerTransport,
} from './transport.ts';

// The listing that confirms a settled list gets this long, even if the timeout has passed.
const FINAL_LISTING_MS = 5000;
const MAX_NEW_SESSIONS = 2;

/** What an entry point adds to each connection. */
export interface ConnectionHooks {
  /** Gets the lines of `--verbose`, which are redacted and safe to print. */
  log?: (line: string) => void;
  /** Without this, no stored token is read. */
  logins?: Logins;
  /** Runs a stdio server. By default it is a child process. */
  startServer?: StartServer;
}

export interface ConnectionOptions extends ConnectionHooks, Workspace {
  timeoutMs: number;
  settleMs: number;
  /** What to list beside the tools. By default, all that is recorded. */
  otherLists?: readonly Exclude<ListKey, 'tools'>[];
  redactor: Redactor;
}

/** What came of listing one server: its complete answer, or why there is none. */
export type Outcome =
  | { listing: Listing; failure?: never }
  | { failure: Failure; listing?: never; refusedHandshake?: boolean };

/** One server, from its start to its end. It gives a complete listing or a named failure. */
export class Connection implements ConnectionContext {
  readonly server: Server;
  readonly root: string;
  readonly io: Io;
  readonly redactor: Redactor;
  readonly log: Log | undefined;
  readonly logins: Logins | undefined;
  readonly limiter = new SizeLimiter();
  /** Called when the list may have changed. */
  onChange: (() => void) | undefined;
  /** For how long the last listing says that it may be kept. */
  ttlMs: number | undefined;
  /** Whether a change was announced after the last listing began. */
  isStale = false;
  readonly #options: ConnectionOptions;
  readonly #ending = new AbortController();
  readonly #defects = new Map<string, Defect>();
  readonly #wireDefects = new Set<WireDefect>();
  #transport: ServerTransport | undefined;
  #session: Session | undefined;
  #deadline = Infinity;
  #stage = 'before it answered';
  #hasAnnounced = false;
  #wake: (() => void) | undefined;
  #closing: Promise<void> | undefined;
  #startMs = 0;
  #firstNames = new Set<string>();

  constructor(server: Server, options: ConnectionOptions) {
    this.server = server;
    this.#options = { ...options, timeoutMs: server.timeoutMs ?? options.timeoutMs };
    this.root = options.root;
    this.io = options.io;
    this.redactor = options.redactor;
    this.logins = options.logins;
    this.log = options.log && serverLog(server.name, options.redactor, options.log);
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  get challenge(): string | undefined {
    return this.#transport?.challenge;
  }

  /** Starts the server when its turn comes, and lists its tools once they have settled. */
  open(): Promise<Outcome> {
    const { launch } = this.server;
    if (!isStartable(launch)) return Promise.resolve({ failure: launch });
    const { timeoutMs, settleMs } = this.#options;
    let started = 0;
    const start = async (): Promise<ToolList> => {
      const readClock = startClock();
      const connecting = inBackground(this.#connect(launch));
      // `gather` now reads the project in this turn of the event loop, which may block on git. The
      // server boots meanwhile but cannot be asked anything, so its timeout begins in the next turn.
      await setImmediate();
      started = Date.now();
      return this.#within(timeoutMs, async () => {
        await connecting;
        const list = await this.#list();
        this.#startMs = readClock(this.#transport?.pid);
        return list;
      });
    };
    const cleanUp = (error: unknown): Promise<void> => {
      this.#abortWith(error);
      return this.close();
    };
    return this.#outcomeOf(async () => {
      const local = processOf(launch);
      const first = await (local ? queueStart(local, this.signal, start, cleanUp) : start());
      this.#firstNames = new Set(namesOf(first.tools));
      // Some servers announce a change without having declared that they would.
      const { announcesChanges, announcesPrompts } = this.#opened().session;
      const mayChange = announcesChanges || announcesPrompts || this.#hasAnnounced;
      return mayChange && settleMs > 0 ? this.#settle(first, started + timeoutMs) : first;
    });
  }

  /** Lists the tools of an open connection again, with no wait. */
  relist(): Promise<Outcome> {
    return this.#outcomeOf(() => this.#within(this.#options.timeoutMs, () => this.#list()));
  }

  /** Why the connection is over. */
  failure(): Failure {
    const error = this.signal.reason as ServerFailure;
    return describeFailure(error, this.#transport, this);
  }

  /** Resolves once the server has stopped. */
  close(): Promise<void> {
    this.#ending.abort(new ServerFailure('exited', 'It was stopped.'));
    return (this.#closing ??= this.#stop());
  }

  async #stop(): Promise<void> {
    await this.#transport?.close();
    // Its output is logged only now, since a secret may be split over chunks and lines.
    if (this.log)
      for (const line of outputLines(this.#transport, this.redactor)) this.log(`printed: ${line}`);
    this.log?.('stopped');
  }

  remainingMs(): number {
    return this.signal.aborted ? 0 : Math.min(this.#deadline - Date.now(), this.#options.timeoutMs);
  }

  fail(failure: ServerFailure): void {
    // The transport knows how the process ended, but not at which stage.
    if (failure.cause === 'exited') failure.message += ` ${this.#currentStage()}.`;
    this.#ending.abort(failure);
  }

  defect(id: Defect['id'], text: string): void {
    this.#defects.set(text, { id, text });
  }

  wireDefect(wireDefect: WireDefect): void {
    this.#wireDefects.add(wireDefect);
  }

  changed(): void {
    this.isStale = this.#hasAnnounced = true;
    this.#wake?.();
    this.onChange?.();
  }

  quote(text: string): string {
    return code(this.redactor.redact(text), 300);
  }

  async #connect(launch: Launch): Promise<void> {
    if (launch.transport === 'stdio') {
      this.#transport = new StdioTransport(launch, this, this.#options.startServer);
    } else {
      const { HttpTransport } = await import('./http/remote.ts');
      this.signal.throwIfAborted();
      this.#transport = new HttpTransport(launch, this);
    }
    await this.#handshake(this.#transport);
  }

  async #handshake(transport: ServerTransport): Promise<void> {
    const sdk = await import('./session.ts');
    this.#session = await sdk.Session.open(transport, this);
    this.#stage = 'before it had listed its tools';
  }

  #opened(): { session: Session; transport: ServerTransport } {
    if (!this.#session || !this.#transport) throw new Error('The connection is not open.');
    return { session: this.#session, transport: this.#transport };
  }

  async #list(newSessions = MAX_NEW_SESSIONS): Promise<ToolList> {
    const { session, transport } = this.#opened();
    const listPages = (): Promise<ToolList> => {
      this.isStale = false;
      this.limiter.startList();
      return listAllPages((cursor) => session.page('tools', cursor), { modern: session.modern });
    };
    try {
      return await consistentList(listPages, () => this.isStale);
    } catch (error) {
      // The handshake succeeded, so the server is up and its list is at fault.
      if (error instanceof ServerFailure && error.cause !== 'unauthorized')
        error.details.isBroken = true;
      if (!(error instanceof SessionExpired) || newSessions === 0) throw error;
      await this.#handshake(transport);
      return this.#list(newSessions - 1);
    }
  }

  #otherLists(): Promise<OtherListings> {
    const { timeoutMs, otherLists = OTHER_LISTS } = this.#options;
    const probes = this.server.clientCapabilities?.probesResources ? (['resources'] as const) : [];
    return listOthers(
      this.#opened().session,
      [...otherLists, ...probes],
      this,
      async (key, read) => {
        this.#stage = `while it listed its ${LISTS[key].noun}s`;
        const reading = unlessAborted(read(), this.signal);
        if (await settlesWithin(reading, timeoutMs)) return reading;
        throw this.#timeout(this.#stage);
      },
    );
  }

  /** The list once it has not changed for `settleMs`. */
  async #settle(list: ToolList, deadline: number): Promise<ToolList> {
    const { timeoutMs, settleMs } = this.#options;
    this.#stage = 'while its list was settling';
    for (let quietSince = Date.now(); ;) {
      const remaining = quietSince + settleMs - Date.now();
      const announced = await this.#announced(remaining);
      // Without a subscription, silence proves nothing, so one more listing has to confirm it.
      if (!announced && this.#opened().session.isSubscribed) return list;
      const allowed = Math.max(deadline - Date.now(), Math.min(timeoutMs, FINAL_LISTING_MS));
      const next = await this.#within(allowed, () => this.#list());
      const differs = !sameNames(list, next) || (announced && !sameJson(list.tools, next.tools));
      if (!differs && (!announced || remaining <= 0)) return next;
      if (differs && Date.now() > deadline)
        throw this.#timeout('while its list was still changing');
      if (differs) quietSince = Date.now();
      list = next;
    }
  }

  /** Whether a change is announced within this time, or has been since the last listing began. */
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
    const timer = setTimeout(() => this.fail(this.#timeout(this.#currentStage())), ms);
    try {
      return await unlessAborted(work(), this.signal);
    } finally {
      clearTimeout(timer);
      this.#deadline = Infinity;
    }
  }

  #currentStage(): string {
    return this.#transport?.stage ?? this.#stage;
  }

  #timeout(stage: string): ServerFailure {
    const message = `Timed out after ${this.#options.timeoutMs / 1000} s ${stage}.`;
    // A breach of the specification is a likelier reason than slowness.
    const defect = [...this.#defects.keys()].at(-1);
    if (defect) return new ServerFailure('timeout', `${message} ${defect}`);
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

  async #outcomeOf(work: () => Promise<ToolList>): Promise<Outcome> {
    try {
      const list = await work();
      this.#stage = 'after it had listed its tools';
      this.ttlMs = list.ttlMs;
      this.log?.(`listed ${plural(list.tools.length, 'tool')}`);
      const listing = { ...this.#listingOf(list), ...(await this.#otherLists()) };
      return { listing: normalise(listing, this, this.redactor) };
    } catch (error) {
      this.#abortWith(error);
      this.log?.(`failed: ${messageOf(this.signal.reason)}`);
      const { refusedHandshake } = (this.signal.reason as ServerFailure).details;
      return { failure: this.failure(), refusedHandshake };
    }
  }

  #listingOf({ tools, nameless, pages, defects, isPrivate }: ToolList): Listing {
    const { session, transport } = this.#opened();
    return {
      tools,
      nameless,
      pages,
      handshake: session.handshake,
      revision: session.revision,
      modern: session.modern,
      transport: transport.kind,
      declaresTools: session.declares('tools'),
      instructions: session.instructions,
      serverInfo: session.serverInfo && this.redactor.redactJson(session.serverInfo),
      late: namesOf(tools).filter((name) => !this.#firstNames.has(name)),
      startMs: this.#startMs,
      authenticated: isPrivate || transport.authenticated,
      credential: transport.credential,
      defects: [...this.#defects.values(), ...defects],
      wireDefects: [...this.#wireDefects],
    };
  }
}
