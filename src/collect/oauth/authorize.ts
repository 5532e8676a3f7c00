// The authorization code flow. The SDK does discovery, registration, PKCE and the issuer's checks.
import {
  auth,
  type AuthOptions,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
} from '@modelcontextprotocol/client';
import type { Io } from '../../model/io.ts';
import type { OAuthSettings } from '../../model/server.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { settlesWithin } from '../../support/async.ts';
import { NAME } from '../../support/package.ts';
import { isLoopback, listenForCallback, type Callback } from './callback.ts';
import { loginFile, withLock, writeLogin, type Login } from './store.ts';
import { addSecrets, oauthFetch, withTokens } from './tokens.ts';

export interface AuthorizeOptions extends Pick<AuthOptions, 'scope' | 'resourceMetadataUrl'> {
  oauth: OAuthSettings;
  io: Io;
  redactor: Redactor;
  /** How long the person has. */
  timeoutMs: number;
  /** Sends the person to the authorization server. */
  visit(address: URL): Promise<void>;
}

/** The SDK goes ahead where PKCE is not mentioned, and the specification says to refuse. */
function requirePkce({ authorizationServerMetadata, resourceMetadata }: OAuthDiscoveryState): void {
  // A server of the revision 2025-03-26 may have no metadata at all. That revision demands PKCE.
  if (!authorizationServerMetadata && !resourceMetadata) return;
  if (!authorizationServerMetadata?.code_challenge_methods_supported?.includes('S256'))
    throw new Error('Its authorization server does not offer PKCE with S256');
}

function providerFor(
  url: URL,
  { redirectUri: redirectUrl, state }: Callback,
  options: AuthorizeOptions,
): OAuthClientProvider {
  const { clientId, clientSecret } = options.oauth;
  let client: Login['client'] | undefined = clientId
    ? { client_id: clientId, client_secret: clientSecret || undefined }
    : undefined;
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
    saveDiscoveryState(found) {
      requirePkce(found);
      const metadata = found.authorizationServerMetadata;
      if (!client && metadata && !metadata.registration_endpoint)
        throw new Error('It registers no clients by itself, so give its entry an OAuth client id');
      discovery = found;
    },
    saveResourceUrl: (found) => void (resource = found),
    codeVerifier: () => verifier,
    saveCodeVerifier: (made) => void (verifier = made),
    redirectToAuthorization(address) {
      // The server chose this address, and the system would open any scheme with some program.
      if (address.protocol === 'https:' || isLoopback(address)) return options.visit(address);
      throw new Error('Its authorization endpoint is not an https URL');
    },
    // `login` always asks the person anew.
    tokens: () => undefined,
    async saveTokens(tokens) {
      addSecrets(options.redactor, tokens.access_token, tokens.refresh_token);
      if (!client || !discovery) throw new Error('Tokens came before the registration.');
      const { authorizationServerUrl, authorizationServerMetadata: metadata } = discovery;
      const login = { authorizationServer: authorizationServerUrl, metadata, resource, client };
      const file = loginFile(url, options.io);
      await withLock(file, () => writeLogin(file, withTokens(login, tokens)));
    },
  };
}

/** Has the person log in to the server at this URL, and stores the tokens. */
export async function authorize(url: URL, options: AuthorizeOptions): Promise<void> {
  const { scope, resourceMetadataUrl, oauth, redactor, timeoutMs } = options;
  addSecrets(redactor, oauth.clientSecret);
  const callback = await listenForCallback(oauth);
  try {
    const provider = providerFor(url, callback, options);
    const request = {
      serverUrl: url,
      scope,
      resourceMetadataUrl,
      fetchFn: oauthFetch(options.io.env),
    };

    await auth(provider, request);
    if (!(await settlesWithin(callback.query, timeoutMs)))
      throw new Error(`Nobody logged in within ${timeoutMs / 1000} s`);
    const {
      code,
      iss,
      error = 'no code',
      error_description,
    } = Object.fromEntries(await callback.query);
    if (!code) throw new Error(error_description ? `${error}: ${error_description}` : error);
    addSecrets(redactor, code, await provider.codeVerifier());
    await auth(provider, { ...request, authorizationCode: code, iss });
  } finally {
    callback.close();
  }
}
