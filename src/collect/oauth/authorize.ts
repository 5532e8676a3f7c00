// The authorization code flow. The SDK does discovery, registration, PKCE and the issuer's checks.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  auth,
  type AuthOptions,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
} from '@modelcontextprotocol/client';
import type { Redactor } from '../../sanitize/redact.ts';
import { settlesWithin } from '../../support/async.ts';
import { NAME } from '../../support/package.ts';
import { withLock, writeLogin, type Login } from './store.ts';
import { addSecrets, oauthFetch, withTokens } from './tokens.ts';

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface AuthorizeOptions extends Pick<AuthOptions, 'scope' | 'resourceMetadataUrl'> {
  redactor: Redactor;
  /** How long the person has. */
  timeoutMs: number;
  /** Sends the person to the authorization server. */
  visit(address: URL): Promise<void>;
}

/** The query of the browser's return. Any web page can call this port, but none knows `state`. */
function callbackQuery(listener: Server, state: string): Promise<URLSearchParams> {
  return new Promise((resolve) => {
    listener.on('request', ({ url = '' }, response) => {
      const query = new URLSearchParams(/^\/callback\?(.*)/.exec(url)?.[1]);
      response.setHeader('content-type', 'text/plain');
      if (query.get('state') !== state)
        response.writeHead(400).end('This is not the expected log-in.');
      else response.once('close', () => resolve(query)).end(`Go back to ${NAME} in your terminal.`);
    });
  });
}

function providerFor(
  url: URL,
  redirectUrl: string,
  state: string,
  options: AuthorizeOptions,
): OAuthClientProvider {
  let client: Login['client'] | undefined;
  let discovery: OAuthDiscoveryState | undefined;
  let resource: string | undefined;
  let verifier = '';
  return {
    redirectUrl,
    clientMetadata: {
      client_name: NAME,
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    sdkLogger: { warn() {} },
    state: () => state,
    clientInformation: () => client,
    saveClientInformation(registered) {
      addSecrets(options.redactor, registered.client_secret);
      client = registered;
    },
    discoveryState: () => discovery,
    saveDiscoveryState: (found) => void (discovery = found),
    saveResourceUrl: (found) => void (resource = found),
    codeVerifier: () => verifier,
    saveCodeVerifier: (made) => void (verifier = made),
    redirectToAuthorization(address) {
      // The server chose this address, and the system would open any scheme with some program.
      const isLocal = address.protocol === 'http:' && LOOPBACK_HOST.test(address.hostname);
      if (address.protocol === 'https:' || isLocal) return options.visit(address);
      throw new Error('Its authorization endpoint is not an https URL.');
    },
    // `login` always asks the person anew.
    tokens: () => undefined,
    async saveTokens(tokens) {
      addSecrets(options.redactor, tokens.access_token, tokens.refresh_token);
      if (!client || !discovery) throw new Error('Tokens came before the registration.');
      const { authorizationServerUrl, authorizationServerMetadata: metadata } = discovery;
      const login = { authorizationServer: authorizationServerUrl, metadata, resource, client };
      await withLock(url, () => writeLogin(url, withTokens(login, tokens)));
    },
  };
}

/** Has the person log in to the server at this URL, and stores the tokens. */
export async function authorize(url: URL, options: AuthorizeOptions): Promise<void> {
  const { scope, resourceMetadataUrl, redactor, timeoutMs } = options;
  const listener = createServer().listen(0, '127.0.0.1');
  try {
    await once(listener, 'listening');
    const { port } = listener.address() as AddressInfo;
    const state = randomBytes(24).toString('base64url');
    const callback = callbackQuery(listener, state);
    const provider = providerFor(url, `http://127.0.0.1:${port}/callback`, state, options);
    const request = { serverUrl: url, scope, resourceMetadataUrl, fetchFn: oauthFetch };

    await auth(provider, request);
    if (!(await settlesWithin(callback, timeoutMs)))
      throw new Error(`Nobody logged in within ${timeoutMs / 1000} s.`);
    const { code, iss, error = 'no code', error_description } = Object.fromEntries(await callback);
    if (!code) throw new Error(error_description ? `${error}: ${error_description}` : error);
    addSecrets(redactor, code, await provider.codeVerifier());
    await auth(provider, { ...request, authorizationCode: code, iss });
  } finally {
    listener.close().closeAllConnections();
  }
}
