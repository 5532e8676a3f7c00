import { getProxyUrl } from '@actions/http-client/lib/proxy';
import { Pool, ProxyAgent, type buildConnector, type Dispatcher } from 'undici';
import { dig, isString } from '../../../support/json.ts';
import { code, messageOf } from '../../../support/text.ts';
import { ServerFailure } from '../transport.ts';

/** The proxy did not open a tunnel to the server. */
export class ProxyError extends Error {
  /** The proxy's host and port. The rest of its URL may hold a password. */
  readonly host: string;
  /** Its HTTP status, if it answered. */
  readonly status: number | undefined;

  constructor(host: string, reason: string, status?: number) {
    super(reason);
    this.host = host;
    this.status = status;
  }
}

/** The proxy for a URL, chosen by the code that also chooses it for GitHub's API. */
export function proxyFor(url: URL): URL | undefined {
  try {
    const proxy = getProxyUrl(url);
    if (!proxy) return;
    // The library adds `http://` to `10.0.0.1:3128`, but takes `proxy:3128` for a whole URL.
    const whole = new URL(proxy.hostname ? proxy.href : `http://${proxy.href}`);
    if (/^https?:$/.test(whole.protocol)) return whole;
  } catch {
    // Reported below, without the value.
  }
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  throw new ServerFailure('unreachable', `${code(variable)} is not an http or https URL.`);
}

/** Tunnels with CONNECT, for plain HTTP too, as `@actions/http-client` does. */
export function proxyAgent(
  proxy: URL,
  options: Omit<ProxyAgent.Options, 'uri'>,
  connector: buildConnector.connector,
): Dispatcher {
  // undici's own errors do not tell the proxy's faults from the server's.
  const clientFactory = (origin: URL, poolOptions: object): Dispatcher => {
    const pool = new Pool(origin, { ...poolOptions, connect: connector });
    const connect = pool.connect.bind(pool);
    const checkedConnect = async (request: Dispatcher.ConnectOptions): Promise<unknown> => {
      const tunnel = await connect(request).catch((error: unknown) => {
        const reason = dig(error, ['code']);
        throw new ProxyError(proxy.host, isString(reason) ? reason : messageOf(error));
      });
      if (tunnel.statusCode === 200) return tunnel;
      tunnel.socket.on('error', () => {}).destroy();
      throw new ProxyError(proxy.host, `HTTP ${tunnel.statusCode}`, tunnel.statusCode);
    };
    return Object.assign(pool, { connect: checkedConnect });
  };
  const login = decodeURIComponent(`${proxy.username}:${proxy.password}`);
  const token = login === ':' ? undefined : `Basic ${Buffer.from(login).toString('base64')}`;
  return new ProxyAgent({ ...options, uri: proxy.origin, token, clientFactory });
}
