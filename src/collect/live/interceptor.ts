import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/client';
import { LEGACY_REVISIONS, LISTS } from '../../model/listing.ts';
import { dig, isObject, type JsonObject } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { ServerFailure, type ConnectionContext } from './transport.ts';

const COMPLETE = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
const CAPABILITIES = { tools: { listChanged: true }, prompts: {}, resources: {} };

// The SDK's client gets these minimal valid results in place of the real ones.
const SUBSTITUTES = new Map<string, (result: unknown) => JsonObject>([
  ...Object.entries(LISTS).map(
    ([key, { method }]) => [method, () => ({ ...COMPLETE, [key]: [] })] as const,
  ),
  [
    'server/discover',
    (result) => ({
      ...COMPLETE,
      capabilities: CAPABILITIES,
      supportedVersions: dig(result, ['supportedVersions']),
    }),
  ],
  [
    'initialize',
    (result) => ({
      protocolVersion:
        LEGACY_REVISIONS.find((known) => known === dig(result, ['protocolVersion'])) ??
        LEGACY_REVISIONS[0],
      capabilities: CAPABILITIES,
      serverInfo: { name: 'server', version: '0' },
    }),
  ],
]);

/**
 * Stands between the SDK's client and a transport, and keeps results as the server sent them. The
 * client would refuse a whole page for one bad tool, and strip or drop others without a word.
 */
export class Interceptor implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  /** The latest raw result of each intercepted method. */
  readonly results = new Map<string, unknown>();
  readonly hasPerRequestStream: boolean | undefined;
  readonly #inner: Transport;
  readonly #context: ConnectionContext;
  readonly #pending = new Map<string, string>();

  constructor(inner: Transport, context: ConnectionContext) {
    this.#inner = inner;
    this.#context = context;
    this.hasPerRequestStream = inner.hasPerRequestStream;
    inner.onmessage = (message, extra) => {
      context.limiter.endMessage();
      context.log?.('received', message);
      if (dig(message, ['method']) === 'notifications/tools/list_changed') context.changed();
      else this.onmessage?.(this.#intercept(message), extra);
    };
    inner.onclose = () => this.onclose?.();
  }

  start(): Promise<void> {
    return this.#inner.start();
  }

  close(): Promise<void> {
    return this.#inner.close();
  }

  setProtocolVersion(version: string): void {
    this.#inner.setProtocolVersion?.(version);
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    this.#context.log?.('sent', message);
    if (!('method' in message && 'id' in message && SUBSTITUTES.has(message.method))) {
      return this.#inner.send(message, options);
    }
    const id = String(message.id);
    this.#pending.set(id, message.method);
    const onRequestStreamEnd = (): void => {
      const problem = `It ended its reply to ${code(message.method)} with no valid answer in it.`;
      if (this.#pending.has(id)) this.#context.fail(new ServerFailure('protocol', problem));
    };
    return this.#inner.send(message, { ...options, onRequestStreamEnd });
  }

  #intercept(message: JSONRPCMessage): JSONRPCMessage {
    if ('method' in message || message.id === undefined) return message;
    const { id } = message;
    const method = this.#pending.get(String(id));
    if (method === undefined) return message;
    this.#pending.delete(String(id));
    if ('error' in message) {
      const { code: number, message: text } = message.error as JsonObject;
      const error = {
        ...message.error,
        code: Number.isInteger(number) ? Number(number) : -32603,
        message: typeof text === 'string' ? text : '',
      };
      return { jsonrpc: '2.0', id, error };
    }
    if (isObject(message.result) && message.result.resultType === 'input_required') return message;
    this.results.set(method, message.result);
    return { jsonrpc: '2.0', id, result: SUBSTITUTES.get(method)?.(message.result) ?? {} };
  }
}
