import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { rootCertificates } from 'node:tls';
import pRetry from 'p-retry';
import { Agent, fetch, Response, type Dispatcher, type RequestInit } from 'undici';
import { retryAfterMs } from '../../support/async.ts';
import { dig } from '../../support/json.ts';
import { proxyAgent, ProxyError, proxyFor } from './proxy.ts';
import type { WireOwner } from './wire.ts';

const DROPPED_SOCKET = new Set<unknown>(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'EAI_AGAIN']);
// A socket that is dropped every time is not worth the whole timeout.
const MAX_SOCKET_RETRIES = 4;

/** Node itself reads only `NODE_EXTRA_CA_CERTS`, and forgets it once `ca` is given. */
function certificates(): { ca: string[] } | undefined {
  const { SSL_CERT_FILE, REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE, NODE_EXTRA_CA_CERTS } = process.env;
  const bundles = [SSL_CERT_FILE, REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE].filter(Boolean);
  if (bundles.length === 0) return;
  const read = (file = ''): string[] => {
    try {
      return [readFileSync(file, 'utf8')];
    } catch {
      return [];
    }
  };
  return {
    ca: [...rootCertificates, ...[...new Set([...bundles, NODE_EXTRA_CA_CERTS])].flatMap(read)],
  };
}

/** Honours the proxy and CA variables. Our own deadline takes the place of its timeouts. */
export function createDispatcher(url: URL): Dispatcher {
  const [tls, proxy] = [certificates(), proxyFor(url)];
  const timeouts = { bodyTimeout: 0, headersTimeout: 0 };
  return proxy
    ? proxyAgent(proxy, { ...timeouts, requestTls: tls, proxyTls: tls })
    : new Agent({ ...timeouts, connect: tls });
}

class RetryableStatus extends Error {
  readonly response: Response;

  constructor(response: Response) {
    super(`HTTP ${response.status}`);
    this.response = response;
  }
}

function waitBeforeRetry(error: Error, retries: number): number | undefined {
  const backOff = Math.min(100 * 2 ** retries, 4000);
  if (!(error instanceof RetryableStatus)) {
    const reason =
      error.cause instanceof ProxyError ? error.cause.message : dig(error.cause, ['code']);
    return DROPPED_SOCKET.has(reason) && retries < MAX_SOCKET_RETRIES ? backOff : undefined;
  }
  return Math.max(retryAfterMs(error.response.headers.get('retry-after')) ?? 0, backOff);
}

/** Retries 429 and 5xx while the timeout allows. The last answer is returned as it is. */
export async function fetchWithRetries(
  url: string | URL,
  init: RequestInit,
  owner: WireOwner,
): Promise<Response> {
  const attempt = async (): Promise<Response> => {
    const response = await fetch(url, init);
    // 501 is how some servers refuse a method.
    if (response.status === 429 || (response.status >= 500 && response.status !== 501))
      throw new RetryableStatus(response);
    return response;
  };
  try {
    return await pRetry(attempt, {
      retries: Infinity,
      minTimeout: 0,
      async shouldRetry({ error, attemptNumber }) {
        const wait = waitBeforeRetry(error, attemptNumber - 1);
        // The margin lets the last status be the reported cause, and not a bare timeout.
        if (wait === undefined || wait + 200 > owner.remainingMs()) return false;
        if (error instanceof RetryableStatus) await error.response.body?.cancel();
        await sleep(wait, undefined, { signal: owner.signal });
        return true;
      },
    });
  } catch (error) {
    if (error instanceof RetryableStatus) return error.response;
    throw error;
  }
}

/** The same response, with its body counted against the size limits. */
export function metered(response: Response, owner: WireOwner): Response {
  if (!response.body || response.status > 599) return response;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      const excess = owner.meter.count(chunk);
      if (!excess) return stream.enqueue(chunk);
      owner.fail(excess);
      stream.error(excess);
    },
  });
  return new Response(response.body.pipeThrough(counter), {
    status: response.status,
    headers: response.headers,
  });
}
