import { unescape } from 'node:querystring';
import {
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type FetchLike,
  type Transport as SdkTransport,
} from '@modelcontextprotocol/client';
import { Headers, type Dispatcher, type RequestInit } from 'undici';
import type { RemoteLaunch } from '../../model/server.ts';
import { inHeaders, inValue } from '../../sanitize/secrets.ts';
import { settlesWithin } from '../../support/async.ts';
import { isString } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { readHelperHeaders, startHelper } from './headers-helper.ts';
import { explainHttp, unreachable, type Peer } from './http-failures.ts';
import { createDispatcher, fetchWithRetries, sizeLimited } from './http.ts';
import type { ProcessTree } from './process-tree.ts';
import {
  ServerFailure,
  SessionExpired,
  type ConnectionContext,
  type ServerTransport,
} from './transport.ts';

const END_SESSION_MS = 1000;
const RECONNECTION = {
  initialReconnectionDelay: 200,
  reconnectionDelayGrowFactor: 2,
  maxReconnectionDelay: 30_000,
  maxRetries: Infinity,
};

/** A server behind a URL, over Streamable HTTP or the older SSE transport. */
export class HttpTransport implements ServerTransport {
  kind: 'http' | 'sse';
  authenticated = false;
  readonly #launch: RemoteLaunch;
  readonly #context: ConnectionContext;
  readonly #url: URL;
  readonly #dispatcher: Dispatcher;
  #helper: ProcessTree | undefined;
  #headers: Headers | undefined;
  #sdkTransport: SdkTransport | undefined;
  #streamOpened = false;

  constructor(launch: RemoteLaunch, context: ConnectionContext) {
    if (!/^https?:\/\//i.test(launch.url.trim()) || !URL.canParse(launch.url)) {
      throw new ServerFailure(
        'unreachable',
        `Its ${code('url')} is not a whole http or https URL.`,
      );
    }
    this.kind = launch.transport;
    this.#launch = launch;
    this.#context = context;
    this.#url = new URL(launch.url);
    this.#dispatcher = createDispatcher(this.#url);
  }

  async open(): Promise<SdkTransport> {
    this.#headers ??= await this.#ownHeaders();
    await this.#sdkTransport?.close();
    this.#context.signal.throwIfAborted();
    const fetch = ((url, init) => this.#fetch(url, (init ?? {}) as RequestInit)) as FetchLike;
    this.#sdkTransport =
      this.kind === 'sse'
        ? new SSEClientTransport(this.#url, { fetch })
        : new StreamableHTTPClientTransport(this.#url, {
            fetch,
            reconnectionOptions: RECONNECTION,
          });
    return this.#sdkTransport;
  }

  fallBack(): boolean {
    if (!this.#launch.fallback || this.kind === 'sse') return false;
    this.kind = 'sse';
    return true;
  }

  explain(error: unknown): ServerFailure | undefined {
    if (error instanceof SdkHttpError && error.status === 404 && this.#sdkTransport?.sessionId) {
      return new SessionExpired(
        'unreachable',
        `${this.#peer().host} keeps ending the session before the list is complete.`,
      );
    }
    return explainHttp(error, this.#peer());
  }

  async close(): Promise<void> {
    const transport = this.#sdkTransport;
    if (transport instanceof StreamableHTTPClientTransport)
      await settlesWithin(transport.terminateSession(), END_SESSION_MS);
    await transport?.close();
    await Promise.all([this.#dispatcher.destroy(), this.#helper?.stop()]);
  }

  #peer(): Peer {
    const quote = (text: string): string => this.#context.quote(text);
    return {
      host: quote(this.#url.host),
      quote,
      authenticated: this.authenticated,
    };
  }

  async #ownHeaders(): Promise<Headers> {
    const { headers, headersHelper, url } = this.#launch;
    const { username, password } = this.#url;
    const basic = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
    // `fetch` refuses a URL with a user part.
    this.#url.username = this.#url.password = '';
    this.#helper = headersHelper && startHelper(headersHelper, this.#context);
    const all = {
      ...((username || password) && { Authorization: `Basic ${basic}` }),
      ...headers,
      ...(this.#helper && (await readHelperHeaders(this.#helper, this.#context))),
    };
    const secrets = [...inHeaders(all), ...inValue('', url)];
    this.#context.redactor.add(secrets);
    this.authenticated =
      secrets.length > 0 || Object.keys(all).some((name) => /auth|key|token|cookie/i.test(name));
    const checked = new Headers();
    for (const [name, value] of Object.entries(all)) {
      try {
        checked.set(name, value);
      } catch {
        throw new ServerFailure(
          'not-configured',
          `The header ${code(name)} has a line break or another character that HTTP forbids.`,
        );
      }
    }
    return checked;
  }

  async #fetch(url: string | URL, init: RequestInit): Promise<unknown> {
    const context = this.#context;
    const headers = new Headers(
      new URL(url).origin === this.#url.origin ? this.#headers : undefined,
    );
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    const isStream = (init.method ?? 'GET') === 'GET';
    // Streamable HTTP works without its notification stream, so a failure there is not fatal.
    const optional = init.method === 'DELETE' || (isStream && this.kind === 'http');
    // The stream broke, so notifications may be lost until it is back. Both moments cause a listing.
    if (isStream && this.#streamOpened) context.changed();
    try {
      const response = await fetchWithRetries(
        url,
        { ...init, headers, dispatcher: this.#dispatcher },
        context,
      );
      if (isStream && this.#streamOpened && response.ok) context.changed();
      this.#streamOpened ||= isStream && response.ok;
      if (
        response.status === 202 &&
        this.kind === 'http' &&
        isString(init.body) &&
        /^\{"method":"(initialize|tools\/list)"/.test(init.body)
      ) {
        context.defect('envelope', 'It answers a request with HTTP 202, which has no reply in it.');
      }
      return sizeLimited(response, context);
    } catch (error) {
      if (!optional && !init.signal?.aborted) context.fail(unreachable(error, this.#peer()));
      throw error;
    }
  }
}
