import {
  InsufficientScopeError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
} from '@modelcontextprotocol/client';
import { dig, isString } from '../../../support/json.ts';
import { code, messageOf } from '../../../support/text.ts';
import { ServerFailure } from '../transport.ts';
import { DROPPED_SOCKET } from './fetch.ts';
import { ProxyError } from './proxy.ts';

/** The remote server, as far as a message about it needs. */
export interface Peer {
  /** As a code span. The rest of the URL may hold a secret. */
  host: string;
  /** The host is this machine. */
  isLocal: boolean;
  hasStart: boolean;
  quote: (text: string) => string;
  credentialSent: boolean;
  /** The command that logs in to it, as a code span, where a stored log-in would be used. */
  login?: string;
  /** Why the stored log-in gave no token, as a code span. */
  loginFailure?: string;
}

function proxyFailure(error: ProxyError, { host, quote }: Peer): ServerFailure {
  const what =
    error.status === undefined
      ? `cannot be reached: ${quote(error.message)}`
      : `refuses to connect to ${host}, with HTTP ${error.status}`;
  const advice =
    error.status === 407
      ? "Check the user and password in the proxy's URL."
      : `Check the proxy, or add the server to ${code('NO_PROXY')}.`;
  return new ServerFailure('unreachable', `The proxy ${quote(error.host)} ${what}. ${advice}`, {
    unrelatedToVariables: error.status === undefined || error.status === 407,
  });
}

/** `reason` is the system's code for a connection that could not be made, or else a message. */
function adviceOn(reason: string, { isLocal, hasStart }: Peer): string {
  if (/CERT|SIGNATURE/.test(reason))
    return `Name its certificate authority in ${code('NODE_EXTRA_CA_CERTS')}.`;
  if (/SSL|TLS|EPROTO/.test(reason))
    return `Check that the URL should start with ${code('https')}.`;
  if (reason === 'ENOTFOUND')
    return 'Check the host name, and whether only a private network has it.';
  if (hasStart) return `Check that its ${code('start')} command keeps listening at that URL.`;
  if (!isLocal)
    return 'It may be down, or closed to this network. Check the URL, or try again later.';
  return reason === 'ECONNREFUSED'
    ? `Check the URL, or give the server a ${code('start')} command.`
    : 'Check the URL.';
}

export function unreachable(error: unknown, peer: Peer): ServerFailure {
  const { host, quote } = peer;
  const cause = dig(error, ['cause']) ?? error;
  if (cause instanceof ProxyError) return proxyFailure(cause, peer);
  const reason = dig(cause, ['code']);
  const shown = isString(reason) && !reason.startsWith('UND_') ? reason : messageOf(cause);
  if (DROPPED_SOCKET.has(reason)) {
    const advice = peer.isLocal
      ? `Check the server's log, and whether the URL should start with ${code('https')}.`
      : 'The server, or a proxy before it, may be down. Try again later.';
    return new ServerFailure(
      'unreachable',
      `${host} drops the connection: ${quote(shown)}. ${advice}`,
    );
  }
  const advice = adviceOn(shown, peer);
  return new ServerFailure('unreachable', `${host} cannot be reached: ${quote(shown)}. ${advice}`);
}

function refused(peer: Peer, status: number, body?: unknown, reason = ''): ServerFailure {
  const answer = `${peer.host} answers HTTP ${status}`;
  if (status === 401 || status === 403) {
    const { credentialSent, login, loginFailure } = peer;
    if (loginFailure) {
      const advice = `Its stored log-in failed: ${loginFailure}. Run ${login}.`;
      const details = { advice, credentialSent: true, unrelatedToVariables: true };
      return new ServerFailure('unauthorized', `${answer}.`, details);
    }
    const advice = credentialSent
      ? `It refuses the credential, so check or renew that${login ? `, or run ${login}` : ''}.`
      : `It wants a log-in.${login ? ` Run ${login}.` : ''}`;
    return new ServerFailure('unauthorized', `${answer}.`, { advice, credentialSent });
  }
  if (status >= 300 && status < 400) {
    const redirect = `${answer}, a redirect that is not followed: ${peer.quote(reason)}.`;
    return new ServerFailure('unreachable', `${redirect} Use the final URL.`);
  }
  const text = isString(body) ? body.trim() : '';
  const said = text && !text.startsWith('<') ? `: ${peer.quote(text)}` : '';
  if (status === 429 || status >= 500) {
    return new ServerFailure(
      'unreachable',
      `${answer}${said}, and retries did not help. Try again later.`,
    );
  }
  return new ServerFailure(
    status === 404 ? 'unreachable' : 'protocol',
    `${answer}${said}. Check the URL and its ${code('type')}.`,
  );
}

/** The failure that an error of the SDK's HTTP transports stands for. */
export function explainHttp(error: unknown, peer: Peer): ServerFailure | undefined {
  // The connection broke in the middle of an answer.
  if (DROPPED_SOCKET.has(dig(error, ['cause', 'code']))) return unreachable(error, peer);
  if (error instanceof InsufficientScopeError) return refused(peer, 403);
  if (error instanceof SdkHttpError)
    return refused(peer, error.status, dig(error.data, ['text']), error.message);
  if (error instanceof SseError && error.code !== 200) {
    return error.code === undefined
      ? new ServerFailure('unreachable', `${peer.host} closed its event stream.`)
      : refused(peer, error.code);
  }
  const isOtherContent =
    error instanceof SseError ||
    (error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent);
  return isOtherContent
    ? new ServerFailure(
        'protocol',
        `${peer.host} does not answer in MCP: ${peer.quote(error.message)}. Check the URL.`,
      )
    : undefined;
}
