// A stand-in for the model, on loopback. It never answers a request that has tools, so none is called.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as zlib from 'node:zlib';
import { inBackground, readUpTo } from '../../support/async.ts';
import { InputError } from '../../support/errors.ts';
import { dig } from '../../support/json.ts';
import { tryJson } from '../../support/jsonc.ts';
import { LIMITS, megabytes } from '../../support/limits.ts';
import { code } from '../../support/text.ts';
import { readRequest, type ModelRequest } from './request.ts';

type Decompress = (bytes: Buffer, options: zlib.ZlibOptions) => Buffer;

const DECOMPRESSORS: Record<string, Decompress | undefined> = {
  identity: (bytes) => bytes,
  gzip: zlib.unzipSync,
  deflate: zlib.unzipSync,
  br: zlib.brotliDecompressSync,
  // Node has it from 22.15 on.
  zstd: (zlib as { zstdDecompressSync?: Decompress }).zstdDecompressSync,
};

const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
const message = { id: 'stand-in', type: 'message', role: 'assistant', model: 'stand-in' };
/** The word "ok" in each API, by the end of its path. */
const REPLIES: [RegExp, object][] = [
  [
    /\/messages$/,
    { ...message, content: [{ type: 'text', text: 'ok' }], stop_reason: 'end_turn', usage },
  ],
  [
    /\/responses$/,
    {
      id: 'stand-in',
      object: 'response',
      created_at: 0,
      model: 'stand-in',
      status: 'completed',
      output: [
        {
          ...message,
          status: 'completed',
          content: [{ type: 'output_text', text: 'ok', annotations: [] }],
        },
      ],
      usage,
    },
  ],
  [
    /\/chat\/completions$/,
    {
      id: 'stand-in',
      object: 'chat.completion',
      created: 0,
      model: 'stand-in',
      choices: [{ index: 0, message: { role: 'assistant', content: 'ok' }, finish_reason: 'stop' }],
    },
  ],
  [
    /:(streamG|g)enerateContent$/,
    { candidates: [{ content: { role: 'model', parts: [{ text: 'ok' }] }, finishReason: 'STOP' }] },
  ],
];
const NO_MODEL = {
  error: { type: 'invalid_request_error', message: 'mcp-rollcall has no model.' },
};

export interface ModelStandIn {
  url: string;
  /** The first request that has tools. It rejects for one that cannot be read. */
  firstWithTools: Promise<ModelRequest>;
  /** Whether any request for a model has come. */
  wasCalled: boolean;
  close: () => void;
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  const encoding = request.headers['content-encoding'] ?? 'identity';
  const decompress = Object.hasOwn(DECOMPRESSORS, encoding) && DECOMPRESSORS[encoding];
  if (!decompress)
    throw new InputError(
      `The agent's request is in ${code(encoding)}, which this version of Node cannot read.`,
    );
  const limit = LIMITS.messageBytes;
  const bytes = await readUpTo(limit, request);
  if (!bytes) throw new InputError(`The agent's request is over the limit of ${megabytes(limit)}.`);
  return tryJson(decompress(bytes, { maxOutputLength: limit }).toString());
}

export async function startModel(): Promise<ModelStandIn> {
  const server = createServer();
  const firstWithTools = new Promise<ModelRequest>((resolve, reject) => {
    server.on('request', (request, response) => {
      const [route = ''] = (request.url ?? '').split('?');
      const send = (status: number, body: object): void =>
        void response
          .writeHead(status, { 'content-type': 'application/json' })
          .end(JSON.stringify(body));
      // Counting tokens is among the other routes. Its tools need not be those of the real request.
      const [, reply] = REPLIES.find(([ending]) => ending.test(route)) ?? [];
      if (!reply || request.method !== 'POST') return send(404, NO_MODEL);
      const answer = (body: unknown): void => {
        model.wasCalled = true;
        const withTools = readRequest(body);
        if (withTools) resolve(withTools);
        else if (dig(body, ['stream']) === true || route.includes(':stream')) send(400, NO_MODEL);
        else send(200, reply);
      };
      bodyOf(request).then(answer, (error) =>
        error instanceof InputError ? reject(error) : send(400, NO_MODEL),
      );
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const model: ModelStandIn = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    firstWithTools: inBackground(firstWithTools),
    wasCalled: false,
    close: () => server.close().closeAllConnections(),
  };
  return model;
}
