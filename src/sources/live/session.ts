import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Client, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import * as z from 'zod/v4';
import { inBackground } from '../../support/async.ts';
import { dig, isObject, isString } from '../../support/json.ts';
import { NAME, VERSION } from '../../support/package.ts';
import { code, messageOf } from '../../support/text.ts';
import { Tap } from './tap.ts';
import { ServerFailure, type Wire, type WireOwner } from './wire.ts';

const MODERN_REVISION = '2026-07-28';
const METHOD_NOT_FOUND = -32601;
const UNSUPPORTED_REVISION = -32022;

// Servers offer some tools only to a client with these. They are Claude Code's, and never vary.
const CAPABILITIES = { roots: { listChanged: true }, elicitation: { form: {}, url: {} } };
// The connection's own deadline covers every request.
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
// For a question that a running server may never answer.
const SHORT_WAIT_MS = 5000;
const RELISTEN_MS = 500;
const ANY_RESULT = z.unknown();
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

/** One SDK client that has shaken hands with a server. */
export class Session {
  readonly modern: boolean;
  /** Whether every change is sure to be announced to us. */
  hearsChanges: boolean;
  readonly #client: Client;
  readonly #owner: WireOwner;
  readonly #wire: Wire;
  #tap: Tap | undefined;

  private constructor(wire: Wire, owner: WireOwner, modern: boolean) {
    this.modern = modern;
    // Streamable HTTP opens its notification stream late, or not at all.
    this.hearsChanges = !modern && wire.kind !== 'http';
    this.#owner = owner;
    this.#wire = wire;
    this.#client = new Client(
      { name: NAME, version: VERSION },
      {
        capabilities: CAPABILITIES,
        logger: SILENT,
        ...(modern && { versionNegotiation: { mode: { pin: MODERN_REVISION } } }),
      },
    );
    const root = { uri: pathToFileURL(owner.root).href, name: path.basename(owner.root) };
    this.#client.setRequestHandler('roots/list', () => ({ roots: [root] }));
    this.#client.setRequestHandler('elicitation/create', () => ({ action: 'decline' }));
  }

  /**
   * `initialize` goes first, since older servers may ignore or die on anything else. A refusal
   * leads to the newest revision on the same process, and then to the older SSE transport.
   */
  static async open(wire: Wire, owner: WireOwner): Promise<Session> {
    const errors: unknown[] = [];
    const attempt = async (modern: boolean): Promise<Session | undefined> => {
      owner.signal.throwIfAborted();
      const session = new Session(wire, owner, modern);
      try {
        await session.#connect(modern && dig(errors[0], ['code']) !== UNSUPPORTED_REVISION);
        return session;
      } catch (error) {
        errors.push(error);
        return undefined;
      }
    };
    let session = await attempt(false);
    const [first] = errors;
    const refusedOverHttp = first instanceof SdkHttpError && [400, 404, 405].includes(first.status);
    if (refusedOverHttp || first instanceof ProtocolError) session = await attempt(true);
    if (!session && refusedOverHttp && wire.fallBack?.()) session = await attempt(false);
    if (session) return session;
    const failures = errors.map((error) => explain(error, 'initialize', wire, owner));
    throw failures.find(({ cause }) => cause === 'unauthorized') ?? failures[0];
  }

  get #hello(): unknown {
    return this.#tap?.results.get(this.modern ? 'server/discover' : 'initialize');
  }

  get revision(): string {
    const revision = this.modern ? MODERN_REVISION : dig(this.#hello, ['protocolVersion']);
    return isString(revision) ? revision : '';
  }

  get declaresTools(): boolean {
    return isObject(dig(this.#hello, ['capabilities', 'tools']));
  }

  get announcesChanges(): boolean {
    return dig(this.#hello, ['capabilities', 'tools', 'listChanged']) === true;
  }

  get instructions(): string | undefined {
    const instructions = dig(this.#hello, ['instructions']);
    return isString(instructions) && instructions !== '' ? instructions : undefined;
  }

  /** One page as the server sent it, never from a cache. */
  async page(cursor: string | undefined): Promise<unknown> {
    const request = { method: 'tools/list', ...(cursor !== undefined && { params: { cursor } }) };
    try {
      await this.#client.request(request, ANY_RESULT, NO_TIMEOUT);
    } catch (error) {
      const hasNone =
        cursor === undefined && !this.declaresTools && dig(error, ['code']) === METHOD_NOT_FOUND;
      if (hasNone) return { tools: [] };
      throw explain(error, 'tools/list', this.#wire, this.#owner);
    }
    const page = this.#tap?.results.get('tools/list');
    this.#tap?.results.delete('tools/list');
    return page;
  }

  async #connect(impatient: boolean): Promise<void> {
    const transport = await this.#wire.open();
    this.#tap = new Tap(transport, this.#owner);
    await this.#client.connect(this.#tap, impatient ? { timeout: SHORT_WAIT_MS } : NO_TIMEOUT);
    transport.onerror = (error) => {
      // The older transport's stream is its session, so a break in it ends that.
      if (this.#wire.kind === 'sse' && !isInvalidMessage(error)) {
        this.#owner.fail(explain(error, 'tools/list', this.#wire, this.#owner));
      }
    };
    if (!this.modern && !isString(dig(this.#hello, ['serverInfo', 'version']))) {
      this.#owner.defect(
        'handshake',
        `Its ${code('serverInfo')} has no ${code('version')}, and strict clients refuse that.`,
      );
    }
    if (!this.modern) {
      const has = (key: string): boolean => isString(dig(this.#hello, ['serverInfo', key]));
      if (!has('name') || !has('version')) this.#owner.wireDefect('server-info');
      if (dig(this.#hello, ['instructions']) === null) this.#owner.wireDefect('null-instructions');
    }
    if (this.modern && this.announcesChanges) await this.#listen();
  }

  /** In the newest revision, nothing is announced until it is asked for. */
  async #listen(): Promise<void> {
    try {
      const timeout = Math.min(SHORT_WAIT_MS, this.#owner.remainingMs() / 2);
      const { honoredFilter, closed } = await this.#client.listen(
        { toolsListChanged: true },
        { timeout },
      );
      this.hearsChanges = honoredFilter.toolsListChanged === true;
      void inBackground(closed.then(() => this.#listenAgain()));
    } catch {
      this.#owner.defect(
        'notifications',
        `It announces ${code('listChanged')}, but does not accept ${code('subscriptions/listen')}.`,
      );
    }
  }

  async #listenAgain(): Promise<void> {
    this.hearsChanges = false;
    await sleep(RELISTEN_MS, undefined, { signal: this.#owner.signal });
    await this.#listen();
    this.#owner.changed();
  }
}

function isInvalidMessage(error: unknown): boolean {
  return error instanceof SyntaxError || dig(error, ['name']) === 'ZodError';
}

function explain(error: unknown, method: string, wire: Wire, owner: WireOwner): ServerFailure {
  const known = error instanceof ServerFailure ? error : wire.explain?.(error);
  if (known) return known;
  // A parser's own message quotes a cut piece of the reply, which may be half of a secret.
  const problem = isInvalidMessage(error)
    ? 'is not valid JSON-RPC'
    : `is an error${error instanceof ProtocolError ? ` (${error.code})` : ''}: ${owner.quote(messageOf(error))}`;
  return new ServerFailure('protocol', `Its answer to ${code(method)} ${problem}.`);
}
