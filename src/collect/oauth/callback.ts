// The port on this machine to which the browser returns.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { OAuthSettings } from '../../model/server.ts';
import { NAME } from '../../support/package.ts';

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface Callback {
  redirectUri: string;
  state: string;
  /** The query of the browser's return. */
  query: Promise<URLSearchParams>;
  close(): void;
}

export function isLoopback({ protocol, hostname }: URL): boolean {
  return protocol === 'http:' && LOOPBACK_HOST.test(hostname);
}

/** An address with no port gets a free one, as RFC 8252 allows. */
export async function listenForCallback(oauth: OAuthSettings): Promise<Callback> {
  const written = oauth.redirectUri ?? oauth.defaultRedirectUri ?? 'http://127.0.0.1/callback';
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !isLoopback(url))
    throw new Error("The entry's redirect address is not an http URL on this machine");
  const isExact = oauth.redirectUri !== undefined && url.port !== '';
  const port = isExact ? Number(url.port) : (oauth.port ?? Number(url.port));
  const host = url.hostname.replace('localhost', '127.0.0.1').replace(/^\[|\]$/g, '');
  const listener = createServer().listen(port, host);
  await once(listener, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Port ${port}, to which the browser must return, is not free (${error.code})`);
  });
  url.port = String((listener.address() as AddressInfo).port);

  // Any web page can call this port, but none knows `state`.
  const state = randomBytes(24).toString('base64url');
  const query = new Promise<URLSearchParams>((resolve) => {
    listener.on('request', (request, response) => {
      const returned = new URLSearchParams(/\?(.*)/.exec(request.url ?? '')?.[1]);
      response.setHeader('content-type', 'text/plain');
      if (returned.get('state') !== state) {
        response.writeHead(400).end('This is not the expected log-in.');
        return;
      }
      response.once('close', () => resolve(returned)).end(`Go back to ${NAME} in your terminal.`);
    });
  });
  return {
    // The authorization server compares it letter by letter, and `URL` may add a slash.
    redirectUri: isExact ? written : url.href,
    state,
    query,
    close: () => listener.close().closeAllConnections(),
  };
}
