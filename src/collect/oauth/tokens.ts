import {
  refreshAuthorization,
  type AuthorizationServerMetadata,
  type FetchLike,
  type OAuthTokens,
} from '@modelcontextprotocol/client';
import { fetch, type RequestInit } from 'undici';
import type { Env } from '../../model/io.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { dig } from '../../support/json.ts';
import { messageOf } from '../../support/text.ts';
import { createDispatcher } from '../live/http/fetch.ts';
import type { ConnectionContext } from '../live/transport.ts';
import { loginFile, readLogin, withLock, writeLogin, type Login } from './store.ts';

const REQUEST_MS = 15_000;
const MAX_RESPONSE_BYTES = 1024 * 1024;

/** For OAuth's own requests. They honour proxies and CAs, and carry none of the entry's headers. */
export const oauthFetch =
  (env: Env): FetchLike =>
  async (url, init) => {
    const dispatcher = createDispatcher(new URL(url), env, { maxResponseSize: MAX_RESPONSE_BYTES });
    try {
      const signal = AbortSignal.timeout(REQUEST_MS);
      const response = await fetch(url, { ...(init as RequestInit), dispatcher, signal });
      const { status, headers } = response;
      // The SDK reads an error only from Node's own `Response`, and not from undici's.
      return new Response((await response.text()) || null, { status, headers: [...headers] });
    } catch (error) {
      // "fetch failed" alone does not say why. The SDK takes a `TypeError` for a network fault.
      const reason = messageOf(dig(error, ['cause']) ?? error);
      throw new TypeError(`${new URL(url).host} cannot be reached: ${reason}`);
    } finally {
      await dispatcher.destroy();
    }
  };

export function addSecrets(redactor: Redactor, ...values: (string | undefined)[]): void {
  redactor.add(values.flatMap((value) => (value ? { value, kind: 'named' as const } : [])));
}

export function withTokens(login: Omit<Login, 'accessToken'>, tokens: OAuthTokens): Login {
  const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = tokens;
  const expiresAt = seconds === undefined ? undefined : Date.now() + seconds * 1000;
  return { ...login, accessToken, refreshToken, expiresAt };
}

async function refresh(login: Login, refreshToken: string, env: Env): Promise<Login> {
  const tokens = await refreshAuthorization(login.authorizationServer, {
    metadata: login.metadata as AuthorizationServerMetadata | undefined,
    clientInformation: login.client,
    resource: login.resource,
    refreshToken,
    fetchFn: oauthFetch(env),
  });
  return withTokens(login, tokens);
}

/** See `Logins.accessToken`. */
export async function accessToken(
  url: URL,
  { redactor, signal, log, io }: ConnectionContext,
  refused?: string,
): Promise<string | undefined> {
  const file = loginFile(url, io);
  const read = (): Login | undefined => {
    const login = readLogin(file);
    addSecrets(redactor, login?.accessToken, login?.refreshToken, login?.client.client_secret);
    return login;
  };
  const isUsable = ({ accessToken: token, refreshToken, expiresAt = Infinity }: Login): boolean =>
    Date.now() < expiresAt && (token !== refused || !refreshToken);
  const stored = read();
  if (!stored || isUsable(stored)) return stored?.accessToken;

  // A rotating refresh token works once, and a second use may revoke the log-in. So one run
  // refreshes, and those that waited for it find its result.
  const refreshOnce = async (): Promise<string | undefined> => {
    const login = read();
    if (!login || isUsable(login)) return login?.accessToken;
    if (!login.refreshToken) throw new Error('its token has expired');
    writeLogin(file, await refresh(login, login.refreshToken, io.env));
    log?.('refreshed the stored log-in');
    return read()?.accessToken;
  };
  return withLock(file, refreshOnce, signal);
}
