import type { Transport as SdkTransport } from '@modelcontextprotocol/client';
import type { Workspace } from '../../model/io.ts';
import type { Credential, Defect, Transport, WireDefect } from '../../model/listing.ts';
import type { Server } from '../../model/server.ts';
import type { FailureCause } from '../../model/snapshot.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { LIMITS, megabytes } from '../../support/limits.ts';
import { plural } from '../../support/text.ts';
import type { Log } from './log.ts';

const [OPEN_BRACE, OPEN_BRACKET] = Buffer.from('{[');

interface FailureDetails {
  /** What to do. It is left out if the server's output or an unset variable shows a better cause. */
  advice?: string;
  /** No variable could have prevented this failure, so an unset one is not blamed for it. */
  unrelatedToVariables?: boolean;
  credentialSent?: boolean;
  isBroken?: boolean;
  /** It answered the handshake with an error, so it may accept another. */
  refusedHandshake?: boolean;
}

/** Why a server gave no listing, before its output and its variables are taken into account. */
export class ServerFailure extends Error {
  override readonly cause: FailureCause;
  readonly details: FailureDetails;

  constructor(cause: FailureCause, message: string, details: FailureDetails = {}) {
    super(message);
    this.cause = cause;
    this.details = details;
  }
}

/** The server has forgotten our HTTP session, and a new one may do. */
export class SessionExpired extends ServerFailure {}

export function overLimit(what: string): ServerFailure {
  return new ServerFailure('limit', `It went past the limit of ${what}.`, {
    unrelatedToVariables: true,
  });
}

/** The log-ins that a person has stored. */
export interface Logins {
  /**
   * The access token for this very URL. It is refreshed first if it has expired or is the one that
   * the server has `refused`. Undefined if no log-in is stored, and it rejects if one is and gives no token.
   */
  accessToken(url: URL, context: ConnectionContext, refused?: string): Promise<string | undefined>;
  /** The command that logs in to a server. */
  commandFor(server: Server): string;
}

/** What a transport needs from the connection that owns it. */
export interface ConnectionContext extends Workspace {
  readonly redactor: Redactor;
  readonly limiter: SizeLimiter;
  readonly log: Log | undefined;
  readonly logins: Logins | undefined;
  readonly server: Server;
  /** Aborts, with a `ServerFailure`, when the connection is over. */
  readonly signal: AbortSignal;
  remainingMs(): number;
  fail(failure: ServerFailure): void;
  /** Notes a breach of the specification that does not prevent the listing. */
  defect(id: Defect['id'], text: string): void;
  /** Notes something that the clients' profiles may hold against the server. */
  wireDefect(wireDefect: WireDefect): void;
  /** Notes that the list may have changed. */
  changed(): void;
  /** A server's text, redacted, as a code span. */
  quote(text: string): string;
}

/** The transport to one server: a child process, or HTTP. */
export interface ServerTransport {
  readonly kind: Transport;
  /** The id of the server's process, if it is a child of ours. */
  readonly pid?: number;
  /** Whether requests carry a credential. */
  readonly authenticated: boolean;
  readonly credential?: Credential;
  /** The `WWW-Authenticate` header of the last refusal. */
  readonly challenge?: string;
  /** What it waits for before the server can be reached, as the end of a sentence. */
  readonly stage?: string;
  /** A transport for one more SDK client. Closing it leaves the server running. */
  open(): Promise<SdkTransport>;
  /** Switches to the older SSE transport, if that is allowed and not yet done. */
  fallBack?(): boolean;
  /** The failure that one of this transport's own errors stands for. */
  explain?(error: unknown): ServerFailure | undefined;
  /** The end of what the server printed, as it came. */
  output?(): string;
  /** A folder of npx's cache that held an unfinished install before the start, and still does. */
  unfinishedInstall?(): string | undefined;
  /** Resolves once every process that it started has ended. */
  close(): Promise<void>;
}

/** Counts the bytes that a server sends, against the limits. */
export class SizeLimiter {
  #message = 0;
  #list = 0;
  #objects = 0;

  /** Gives a failure once a limit is passed. */
  count(chunk: Uint8Array): ServerFailure | undefined {
    this.#message += chunk.length;
    this.#list += chunk.length;
    // Parsed, `{}` takes twenty times its bytes in memory, so long messages have their objects counted.
    if (this.#message > LIMITS.objects)
      for (const byte of chunk) if (byte === OPEN_BRACE || byte === OPEN_BRACKET) this.#objects++;
    if (this.#objects > LIMITS.objects)
      return overLimit(`${plural(LIMITS.objects, 'object')} in one message`);
    if (this.#message > LIMITS.messageBytes)
      return overLimit(`${megabytes(LIMITS.messageBytes)} for one message`);
    if (this.#list > LIMITS.listBytes)
      return overLimit(`${megabytes(LIMITS.listBytes)} for one listing`);
  }

  endMessage(): void {
    this.#message = this.#objects = 0;
  }

  startList(): void {
    this.#list = 0;
  }
}
