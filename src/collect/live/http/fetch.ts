import { readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { rootCertificates } from 'node:tls';
import { Agent, buildConnector, fetch, Response, type Dispatcher, type RequestInit } from 'undici';
import type { Env } from '../../../model/io.ts';
import { processOf } from '../../../model/server.ts';
import { retryAfterMs } from '../../../support/async.ts';
import { dig } from '../../../support/json.ts';
import type { ConnectionContext } from '../transport.ts';
import { proxyAgent, ProxyError, proxyFor } from './proxy.ts';

type Connector = buildConnector.connector;

export const DROPPED_SOCKET = new Set<unknown>(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET']);
const WORTH_A_RETRY = new Set<unknown>([...DROPPED_SOCKET, 'EAI_AGAIN']);
// A socket that is dropped every time is not worth the whole timeout.
const MAX_SOCKET_RETRIES = 4;

/** Node itself reads only `NODE_EXTRA_CA_CERTS`, and forgets it once `ca` is given. */
function certificates(env: Env): { ca: string[] } | undefined {
  const { SSL_CERT_FILE, REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE, NODE_EXTRA_CA_CERTS } = env;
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

/**
 * Works around two faults that undici has while it still compiles its HTTP parser: it misses the end
 * of a socket that is read, and `destroy` misses the socket. So each is paused, and ends with `signal`.
 */
function guarded(connect: Connector, signal?: AbortSignal): Connector {
  return (target, done) => {
    const socket: unknown = connect(target, (...result) => {
      result[1]?.pause();
      done(...result);
    });
    if (signal && socket instanceof Socket) addAbortSignal(signal, socket).on('error', () => {});
  };
}

/** Honours the proxy and CA variables. Our own deadline takes the place of its timeouts. */
export function createDispatcher(
  url: URL,
  env: Env,
  { maxResponseSize, signal }: { maxResponseSize?: number; signal?: AbortSignal } = {},
): Dispatcher {
  const tls = certificates(env);
  const proxy = proxyFor(url);
  const limits = { bodyTimeout: 0, headersTimeout: 0, maxResponseSize };
  const connect = guarded(buildConnector({ ...tls }), signal);
  return proxy
    ? proxyAgent(proxy, { ...limits, requestTls: tls }, connect)
    : new Agent({ ...limits, connect });
}

/** Retries 429, 5xx and dropped sockets while the timeout allows. The last answer is returned. */
export async function fetchWithRetries(
  url: string | URL,
  init: RequestInit,
  context: ConnectionContext,
): Promise<Response> {
  // The margin lets the last answer be the reported cause, and not a bare timeout.
  const hasTimeFor = (ms: number): boolean => ms + 200 <= context.remainingMs();
  // The port of a container accepts and drops connections until the server in it is up.
  const maxSocketRetries = processOf(context.server.launch) ? Infinity : MAX_SOCKET_RETRIES;
  for (let retries = 0; ; retries++) {
    let wait = Math.min(100 * 2 ** retries, 4000);
    try {
      const response = await fetch(url, init);
      const { status, headers } = response;
      context.log?.(`${init.method ?? 'GET'} ${new URL(url).origin}: HTTP ${status}`);
      wait = Math.max(wait, retryAfterMs(headers.get('retry-after')) ?? 0);
      // 501 is how some servers refuse a method.
      const isTransient = status === 429 || (status >= 500 && status !== 501);
      if (!isTransient || !hasTimeFor(wait)) return response;
      await response.body?.cancel();
    } catch (error) {
      const cause = dig(error, ['cause']);
      const reason = cause instanceof ProxyError ? cause.message : dig(cause, ['code']);
      if (!WORTH_A_RETRY.has(reason) || retries >= maxSocketRetries || !hasTimeFor(wait))
        throw error;
    }
    await sleep(wait, undefined, { signal: context.signal });
  }
}

/** The same response, with its body counted against the size limits. */
export function sizeLimited(response: Response, context: ConnectionContext): Response {
  if (!response.body || response.status > 599) return response;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      const excess = context.limiter.count(chunk);
      if (!excess) return stream.enqueue(chunk);
      context.fail(excess);
      stream.error(excess);
    },
  });
  return new Response(response.body.pipeThrough(counter), {
    status: response.status,
    headers: response.headers,
  });
}
