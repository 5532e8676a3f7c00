import { unescape } from 'node:querystring';
import {
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type FetchLike,
  type Transport as SdkTransport,
} from '@modelcontextprotocol/client';
import { Headers, type Dispatcher, type RequestInit, type Response } from 'undici';
import type { Credential } from '../../../model/listing.ts';
import type { RemoteLaunch } from '../../../model/server.ts';
import { inHeaders, inValue } from '../../../sanitize/secrets.ts';
import { settlesWithin } from '../../../support/async.ts';
import { isString } from '../../../support/json.ts';
import { code, isHttpUrl, messageOf } from '../../../support/text.ts';
import { StartCommand } from '../process/start-command.ts';
import type { ProcessTree } from '../process/tree.ts';
import {
  ServerFailure,
  SessionExpired,
  type ConnectionContext,
  type Logins,
  type ServerTransport,
} from '../transport.ts';
import { explainHttp, unreachable, type Peer } from './failures.ts';
import { createDispatcher, fetchWithRetries, sizeLimited } from './fetch.ts';
import { readHelperHeaders, startHelper } from './headers-helper.ts';
import { inspectAnswer } from './notification.ts';

const LOCAL_HOST = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const INITIALIZED = '"method":"notifications/initialized"';
const END_SESSION_MS = 1000;
const CREDENTIAL_HEADER = /auth|key|token|cookie/i;
const RECONNECTION = {
  initialReconnectionDelay: 200,
  reconnectionDelayGrowFactor: 2,
  maxReconnectionDelay: 30_000,
  maxRetries: Infinity,
};

/** A server behind a URL, over Streamable HTTP or the older SSE transport. */
export class HttpTransport implements ServerTransport {
  kind: 'http' | 'sse';
  challenge: string | undefined;
  readonly #launch: RemoteLaunch;
  readonly #context: ConnectionContext;
  readonly #url: URL;
  readonly #dispatcher: Dispatcher;
  readonly #closing = new AbortController();
  readonly #command: StartCommand | undefined;
  #helper: ProcessTree | undefined;
  #headers: Headers | undefined;
  #sdkTransport: SdkTransport | undefined;
  #streamOpened = false;
  /** The entry's headers or URL may change what the server lists. */
  #isPersonalised = false;
  #hasOwnCredential = false;
  /** Unset where the entry has its own `Authorization` header, which wins. */
  #logins: Logins | undefined;
  #token: string | undefined;
  #loginFailure: string | undefined;
  #loadingToken: Promise<void> | undefined;

  constructor(launch: RemoteLaunch, context: ConnectionContext) {
    if (!isHttpUrl(launch.url)) {
      throw new ServerFailure(
        'unreachable',
        `Its ${code('url')} is not a whole http or https URL.`,
      );
    }
    this.kind = launch.transport;
    this.#launch = launch;
    this.#context = context;
    this.#url = new URL(launch.url);
    this.#dispatcher = createDispatcher(this.#url, context.io.env, {
      signal: this.#closing.signal,
    });
    this.#command = launch.start && new StartCommand(launch.start, this.#url, context);
  }

  get stage(): string | undefined {
    return this.#command?.stage;
  }

  get authenticated(): boolean {
    return this.#isPersonalised || this.#token !== undefined;
  }

  get credential(): Credential {
    if (this.#loginFailure !== undefined) return 'failed';
    return this.#hasOwnCredential || this.#token !== undefined ? 'sent' : 'none';
  }

  async open(): Promise<SdkTransport> {
    if (!this.#headers) {
      await this.#command?.start();
      this.#headers = await this.#ownHeaders();
      if (!this.#headers.has('authorization')) this.#logins = this.#context.logins;
      await this.#loadToken();
    }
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

  output(): string {
    return this.#command?.output() ?? '';
  }

  async close(): Promise<void> {
    const transport = this.#sdkTransport;
    if (transport instanceof StreamableHTTPClientTransport)
      await settlesWithin(transport.terminateSession(), END_SESSION_MS);
    await transport?.close();
    // A refresh must finish, or the new refresh token would be lost with the old one used up.
    await Promise.all([
      // That never settles if undici has missed the end of a socket.
      settlesWithin(this.#dispatcher.destroy(), END_SESSION_MS),
      this.#helper?.stop(),
      this.#command?.stop(),
      this.#loadingToken,
    ]);
    this.#closing.abort();
  }

  #peer(): Peer {
    const quote = (text: string): string => this.#context.quote(text);
    return {
      host: quote(this.#url.host),
      isLocal: LOCAL_HOST.test(this.#url.hostname),
      hasStart: this.#command !== undefined,
      quote,
      credentialSent: this.credential === 'sent',
      loginFailure: this.#loginFailure && quote(this.#loginFailure),
      login: this.#logins && quote(this.#logins.commandFor(this.#context.server)),
    };
  }

  #loadToken(refused?: string): Promise<void> | undefined {
    const use = (token: string | undefined, failure?: string): void => {
      this.#token = token;
      this.#loginFailure = failure;
    };
    return (this.#loadingToken = this.#logins
      ?.accessToken(this.#url, this.#context, refused)
      .then(use, (error: unknown) => {
        this.#context.log?.(`the stored log-in failed: ${messageOf(error)}`);
        use(undefined, messageOf(error));
      }));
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
    // Any header may change the list, but one such as `X-Region: eu-west` is no credential.
    this.#hasOwnCredential =
      Object.entries(all).some(
        ([name, value]) => CREDENTIAL_HEADER.test(name) || [...inValue(name, value)].length > 0,
      ) || [...inValue('', url)].some(({ kind }) => kind === 'named');
    this.#isPersonalised = this.#hasOwnCredential || secrets.length > 0;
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

  /** Credentials go only to the server's own origin. */
  #send(url: string | URL, init: RequestInit): Promise<Response> {
    const isOwn = new URL(url).origin === this.#url.origin;
    const headers = new Headers(isOwn ? this.#headers : undefined);
    if (isOwn && this.#token) headers.set('authorization', `Bearer ${this.#token}`);
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    return fetchWithRetries(url, { ...init, headers, dispatcher: this.#dispatcher }, this.#context);
  }

  /** After a 401, tries again with a refreshed token, or with none if the refresh fails. */
  async #sendWithRefresh(url: string | URL, init: RequestInit): Promise<Response> {
    const token = this.#token;
    const response = await this.#send(url, init);
    if (response.status !== 401 || !token || this.#context.signal.aborted) return response;
    await this.#loadToken(token);
    if (this.#token === token) return response;
    await response.body?.cancel();
    return this.#send(url, init);
  }

  async #fetch(url: string | URL, init: RequestInit): Promise<unknown> {
    const context = this.#context;
    const isStream = (init.method ?? 'GET') === 'GET';
    // Streamable HTTP works without its notification stream, so a failure there is not fatal.
    const optional = init.method === 'DELETE' || (isStream && this.kind === 'http');
    // The stream broke, so notifications may be lost until it is back. Both moments cause a listing.
    if (isStream && this.#streamOpened) context.changed();
    try {
      const response = await (optional ? this.#send(url, init) : this.#sendWithRefresh(url, init));
      if (!optional && !response.ok)
        this.challenge = response.headers.get('www-authenticate') ?? undefined;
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
      const limited = sizeLimited(response, context);
      const isNotification = isString(init.body) && init.body.includes(INITIALIZED);
      const isMisanswered = isNotification && this.kind === 'http' && response.status === 200;
      return isMisanswered ? await inspectAnswer(limited, context) : limited;
    } catch (error) {
      if (!optional && !init.signal?.aborted) context.fail(unreachable(error, this.#peer()));
      throw error;
    }
  }
}
