import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import type { WireDefect } from '../../../model/listing.ts';
import { isArray, isObject, isString, type JsonObject } from '../../../support/json.ts';
import { tryJson } from '../../../support/jsonc.ts';

const ENVELOPE = new Set(['jsonrpc', 'id', 'method', 'params', 'result', 'error']);
const OUR_METHODS =
  /^(initialize|server\/discover|[\w/]+(?<!roots|tasks)\/list|subscriptions\/listen)$/;
const MAX_STARTS_TRIED = 8;

export interface ParsedLine {
  messages: JSONRPCMessage[];
  /** Text that is not part of a message. */
  noise?: string;
  /** A message was not strict JSON-RPC 2.0. */
  repaired?: boolean;
  /** What is odd about the envelope, if the line has a result. */
  wireDefects?: WireDefect[];
}

function isMessage(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  // A log may echo our own requests, and may have an `id` and a `result` of its own.
  if (isString(value.method)) return value.jsonrpc !== undefined && !OUR_METHODS.test(value.method);
  if (value.jsonrpc === undefined)
    return isObject(value.result) && Object.keys(value).sort().join() === 'id,result';
  return 'result' in value || isObject(value.error);
}

function isStrict(message: JsonObject): boolean {
  const keysFit = Object.keys(message).every(
    (key) => ENVELOPE.has(key) && (message[key] !== null || key === 'id'),
  );
  return keysFit && message.jsonrpc === '2.0';
}

function wireDefectsOf(
  reply: JsonObject | undefined,
  { inBatch }: { inBatch: boolean },
): WireDefect[] | undefined {
  if (!reply) return;
  const wireDefects: WireDefect[] = inBatch ? ['batch'] : [];
  if (reply.jsonrpc !== '2.0') wireDefects.push('jsonrpc-version');
  if (reply.error === null) wireDefects.push('null-error');
  if (Object.keys(reply).some((key) => !ENVELOPE.has(key))) wireDefects.push('extra-key');
  return wireDefects;
}

/** The SDK drops a message with any other key, and then waits for it until the timeout. */
function repair({ id, method, params, result, error }: JsonObject): JsonObject {
  const head = { jsonrpc: '2.0', ...(id !== undefined && id !== null && { id }) };
  if (isString(method)) return { ...head, method, ...(isObject(params) && { params }) };
  return isObject(error) ? { ...head, error } : { ...head, result };
}

/** The messages on one line of a server's stdout, which may follow a banner or come as a batch. */
export function parseLine(line: string): ParsedLine {
  let start = line.search(/[{[]/);
  for (let tries = 0; start >= 0 && tries < MAX_STARTS_TRIED; tries++) {
    const value = tryJson(line.slice(start));
    const messages = isArray(value) ? value : [value];
    if (messages.length > 0 && messages.every(isMessage)) {
      const repaired = !messages.every(isStrict);
      return {
        messages: (repaired ? messages.map(repair) : messages) as JSONRPCMessage[],
        noise: line.slice(0, start).replace(/^[ \t]+$/, '') || undefined,
        repaired,
        wireDefects: wireDefectsOf(
          messages.find(({ result }) => isObject(result)),
          { inBatch: isArray(value) },
        ),
      };
    }
    start = line.indexOf('{"', start + 1);
  }
  return { messages: [], noise: line.trim() || undefined };
}
