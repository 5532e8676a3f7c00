import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/client';
import { LEGACY_REVISIONS } from '../../model/listing.ts';
import { dig, isObject, type JsonObject } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { ServerFailure, type WireOwner } from './wire.ts';

const COMPLETE = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
const CAPABILITIES = { tools: { listChanged: true } };

// What the SDK's client is handed in place of each real result.
const STAND_INS = new Map<string, (result: unknown) => JsonObject>([
  ['tools/list', () => ({ ...COMPLETE, tools: [] })],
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
export class Tap implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  /** The latest raw result of each tapped method. */
  readonly results = new Map<string, unknown>();
  readonly hasPerRequestStream: boolean | undefined;
  readonly #inner: Transport;
  readonly #owner: WireOwner;
  readonly #pending = new Map<string, string>();

  constructor(inner: Transport, owner: WireOwner) {
    this.#inner = inner;
    this.#owner = owner;
    this.hasPerRequestStream = inner.hasPerRequestStream;
    inner.onmessage = (message, extra) => {
      owner.meter.endMessage();
      if (dig(message, ['method']) === 'notifications/tools/list_changed') owner.changed();
      else this.onmessage?.(this.#swap(message), extra);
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
    if (!('method' in message && 'id' in message && STAND_INS.has(message.method))) {
      return this.#inner.send(message, options);
    }
    const id = String(message.id);
    this.#pending.set(id, message.method);
    const onRequestStreamEnd = (): void => {
      if (!this.#pending.has(id)) return;
      this.#owner.fail(
        new ServerFailure(
          'protocol',
          `It ended its reply to ${code(message.method)} with no valid answer in it.`,
        ),
      );
    };
    return this.#inner.send(message, { ...options, onRequestStreamEnd });
  }

  #swap(message: JSONRPCMessage): JSONRPCMessage {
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
    return { jsonrpc: '2.0', id, result: STAND_INS.get(method)?.(message.result) ?? {} };
  }
}
