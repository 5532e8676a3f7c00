import { Response } from 'undici';
import { dig, isObject } from '../../../support/json.ts';
import { tryJson } from '../../../support/jsonc.ts';
import type { ConnectionContext } from '../transport.ts';

/**
 * Notes what is wrong with an HTTP 200 for a notification, and gives a stand-in for that response.
 * https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#sending-messages-to-the-server
 */
export async function inspectAnswer(
  response: Response,
  context: ConnectionContext,
): Promise<Response> {
  context.defect(
    'notifications',
    'It answers `notifications/initialized` with HTTP 200. A notification must get 202, with no body.',
  );
  const { status, headers } = response;
  const type = headers.get('content-type') ?? '';
  const standIn = new Response(null, { status, headers });
  // A stream may never end, so what it holds stays unknown.
  if (type.includes('event-stream') && headers.get('content-length') !== '0') {
    await response.body?.cancel();
    return standIn;
  }
  // A body that breaks off costs no tool.
  const body = await response.text().catch(() => '');
  const reply = tryJson(body);
  const isResult = dig(reply, ['result']) !== undefined && (dig(reply, ['id']) ?? null) !== null;
  if (!isResult && !isObject(dig(reply, ['error']))) context.wireDefect('no-message-in-200');
  if (body !== '' && !type.includes('json')) context.wireDefect('text-in-200');
  return standIn;
}
