import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Client, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import * as z from 'zod/v4';
import { LISTS, type ListKey, type Release } from '../../model/listing.ts';
import { inBackground } from '../../support/async.ts';
import { dig, isObject, isString } from '../../support/json.ts';
import { NAME, VERSION } from '../../support/package.ts';
import { code, messageOf } from '../../support/text.ts';
import { widestCapabilities } from './client-capabilities.ts';
import { Interceptor } from './interceptor.ts';
import { ServerFailure, type ConnectionContext, type ServerTransport } from './transport.ts';

const MODERN_REVISION = '2026-07-28';
const METHOD_NOT_FOUND = -32601;
const UNSUPPORTED_REVISION = -32022;

// The connection's own deadline covers every request.
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
// How long to wait for a request that a server may ignore, because it does not know the method.
const UNANSWERED_MS = 5000;
const RELISTEN_MS = 500;
const ANY_RESULT = z.unknown();
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

/** One SDK client that has completed the handshake with a server. */
export class Session {
  readonly modern: boolean;
  /** Whether `list_changed` notifications are sure to reach us. */
  isSubscribed: boolean;
  readonly #client: Client;
  readonly #context: ConnectionContext;
  readonly #transport: ServerTransport;
  #interceptor: Interceptor | undefined;

  private constructor(
    transport: ServerTransport,
    context: ConnectionContext,
    { modern }: { modern: boolean },
  ) {
    this.modern = modern;
    // Streamable HTTP opens its notification stream late, or not at all.
    this.isSubscribed = !modern && transport.kind !== 'http';
    this.#context = context;
    this.#transport = transport;
    const { declared: capabilities } =
      context.server.clientCapabilities ?? widestCapabilities([context.server.client]);
    this.#client = new Client(
      { name: NAME, version: VERSION },
      {
        capabilities,
        logger: SILENT,
        ...(modern && { versionNegotiation: { mode: { pin: MODERN_REVISION } } }),
      },
    );
    const root = { uri: pathToFileURL(context.root).href, name: path.basename(context.root) };
    if (capabilities.roots) this.#client.setRequestHandler('roots/list', () => ({ roots: [root] }));
    if (capabilities.elicitation)
      this.#client.setRequestHandler('elicitation/create', () => ({ action: 'decline' }));
  }

  /**
   * `initialize` goes first, since older servers may ignore or die on anything else. A refusal
   * leads to the newest revision on the same process, and then to the older SSE transport.
   */
  static async open(transport: ServerTransport, context: ConnectionContext): Promise<Session> {
    const errors: unknown[] = [];
    const attempt = async ({ modern }: { modern: boolean }): Promise<Session | undefined> => {
      context.signal.throwIfAborted();
      const session = new Session(transport, context, { modern });
      try {
        await session.#connect({
          mayBeIgnored: modern && dig(errors[0], ['code']) !== UNSUPPORTED_REVISION,
        });
        return session;
      } catch (error) {
        errors.push(error);
        return undefined;
      }
    };
    let session = await attempt({ modern: context.server.clientCapabilities?.isNewest === true });
    const [first] = errors;
    const refusedOverHttp = first instanceof SdkHttpError && [400, 404, 405].includes(first.status);
    if (refusedOverHttp || first instanceof ProtocolError)
      session = await attempt({ modern: true });
    if (!session && refusedOverHttp && transport.fallBack?.())
      session = await attempt({ modern: false });
    if (session) return session;
    const failures = errors.map((error) => explain(error, 'initialize', transport, context));
    const unauthorized = failures.find(({ cause }) => cause === 'unauthorized');
    if (
      failures[0] &&
      (first instanceof ProtocolError || (refusedOverHttp && first.status === 400))
    )
      failures[0].details.refusedHandshake = true;
    throw unauthorized ?? failures[0];
  }

  /** A field of the server's answer to the handshake. */
  #declared(...keys: string[]): unknown {
    const method = this.modern ? 'server/discover' : 'initialize';
    return dig(this.#interceptor?.results.get(method), keys);
  }

  get handshake(): unknown {
    return this.#declared();
  }

  get revision(): string {
    const revision = this.modern ? MODERN_REVISION : this.#declared('protocolVersion');
    return isString(revision) ? revision : '';
  }

  declares(key: ListKey): boolean {
    return isObject(this.#declared('capabilities', LISTS[key].capability));
  }

  get announcesChanges(): boolean {
    return this.#declared('capabilities', 'tools', 'listChanged') === true;
  }

  get announcesPrompts(): boolean {
    return this.#declared('capabilities', 'prompts', 'listChanged') === true;
  }

  get serverInfo(): Release | undefined {
    const info =
      this.#declared('serverInfo') ?? this.#declared('_meta', 'io.modelcontextprotocol/serverInfo');
    const name = dig(info, ['name']);
    const version = dig(info, ['version']);
    return isString(name) && isString(version) ? { name, version } : undefined;
  }

  get instructions(): string | undefined {
    const instructions = this.#declared('instructions');
    return isString(instructions) && instructions !== '' ? instructions : undefined;
  }

  /** One page as the server sent it, never from a cache. */
  async page(key: ListKey, cursor: string | undefined): Promise<unknown> {
    const { method } = LISTS[key];
    try {
      await this.#client.request(
        { method, ...(cursor !== undefined && { params: { cursor } }) },
        ANY_RESULT,
        NO_TIMEOUT,
      );
    } catch (error) {
      // Many servers declare `resources` and have no templates.
      const mayLack = cursor === undefined && (key !== 'tools' || !this.declares(key));
      if (mayLack && dig(error, ['code']) === METHOD_NOT_FOUND) return { [key]: [] };
      throw explain(error, method, this.#transport, this.#context);
    }
    const page = this.#interceptor?.results.get(method);
    this.#interceptor?.results.delete(method);
    return page;
  }

  async #connect({ mayBeIgnored }: { mayBeIgnored: boolean }): Promise<void> {
    const inner = await this.#transport.open();
    this.#interceptor = new Interceptor(inner, this.#context);
    await this.#client.connect(
      this.#interceptor,
      mayBeIgnored ? { timeout: UNANSWERED_MS } : NO_TIMEOUT,
    );
    inner.onerror = (error) => {
      // The older transport's stream is its session, so a break in it ends that.
      if (this.#transport.kind === 'sse' && !isInvalidMessage(error)) {
        this.#context.fail(explain(error, 'tools/list', this.#transport, this.#context));
      }
    };
    if (!this.modern) {
      const has = (key: string): boolean => isString(this.#declared('serverInfo', key));
      const text = `Its ${code('serverInfo')} has no ${code('version')}, and strict clients refuse that.`;
      if (!has('version')) this.#context.defect('handshake', text);
      if (!has('name') || !has('version')) this.#context.wireDefect('server-info');
    }
    if (this.modern && this.announcesChanges) await this.#listen();
  }

  /** In the newest revision, a server sends notifications only to a client that subscribes. */
  async #listen(): Promise<void> {
    try {
      const timeout = Math.min(UNANSWERED_MS, this.#context.remainingMs() / 2);
      const { honoredFilter, closed } = await this.#client.listen(
        { toolsListChanged: true },
        { timeout },
      );
      this.isSubscribed = honoredFilter.toolsListChanged === true;
      void inBackground(closed.then(() => this.#listenAgain()));
    } catch {
      this.#context.defect(
        'notifications',
        `It announces ${code('listChanged')}, but does not accept ${code('subscriptions/listen')}.`,
      );
    }
  }

  async #listenAgain(): Promise<void> {
    this.isSubscribed = false;
    await sleep(RELISTEN_MS, undefined, { signal: this.#context.signal });
    await this.#listen();
    this.#context.changed();
  }
}

function isInvalidMessage(error: unknown): boolean {
  return error instanceof SyntaxError || dig(error, ['name']) === 'ZodError';
}

function explain(
  error: unknown,
  method: string,
  transport: ServerTransport,
  context: ConnectionContext,
): ServerFailure {
  const known = error instanceof ServerFailure ? error : transport.explain?.(error);
  if (known) return known;
  // A parser's own message quotes a cut piece of the reply, which may be half of a secret.
  const problem = isInvalidMessage(error)
    ? 'is not valid JSON-RPC'
    : `is an error${error instanceof ProtocolError ? ` (${error.code})` : ''}: ${context.quote(messageOf(error))}`;
  return new ServerFailure('protocol', `Its answer to ${code(method)} ${problem}.`);
}
