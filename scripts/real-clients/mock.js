// A loopback model that says "ok" in four APIs and records the tools it was sent. At /mcp it is a
// Streamable HTTP server too.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { play } from '../../test/fixtures/script.js';

const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
const message = { id: 'm', type: 'message', role: 'assistant' };
const chunk = (choice) => ({
  id: 'c',
  object: 'chat.completion.chunk',
  model: 'mock',
  choices: [{ index: 0, ...choice }],
});

const STREAMS = {
  '/messages': [
    { type: 'message_start', message: { ...message, model: 'mock', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'ok' } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage },
    { type: 'message_stop' },
  ],
  '/responses': [
    { type: 'response.created', response: { id: 'r' } },
    {
      type: 'response.output_item.done',
      item: { ...message, content: [{ type: 'output_text', text: 'ok' }] },
    },
    { type: 'response.completed', response: { id: 'r', usage } },
  ],
  ':streamGenerateContent': [
    { candidates: [{ content: { role: 'model', parts: [{ text: 'ok' }] }, finishReason: 'STOP' }] },
  ],
  '/chat/completions': [
    chunk({ delta: { role: 'assistant', content: 'ok' } }),
    chunk({ delta: {}, finish_reason: 'stop' }),
  ],
};

function flatten(tool) {
  if (tool.type !== 'namespace') return tool.functionDeclarations ?? tool.function ?? tool;
  return tool.tools.map((inner) => ({ ...inner, name: `${tool.name}__${inner.name}` }));
}

function serveMcp(request, body, response) {
  if (request.method !== 'POST') return response.writeHead(405).end();
  const reply = play({ tools: ['remote'] }, {}).answer(JSON.parse(body));
  if (!reply) return response.writeHead(202).end();
  return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
}

/** `tools` and `body` are of the first request that had tools. `headers` are the last that /mcp got. */
export async function startMock() {
  const server = createServer(async (request, response) => {
    const [body, [path]] = [await text(request).catch(() => '{}'), request.url.split('?')];
    if (path === '/mcp') {
      mock.headers = request.headers;
      return serveMcp(request, body, response);
    }
    const [, events] = Object.entries(STREAMS).find(([ending]) => path.endsWith(ending)) ?? [];
    if (!events) return response.writeHead(404).end();
    const { tools = [] } = JSON.parse(body);
    if (tools.length > 0) {
      mock.tools ??= tools.flatMap(flatten).filter(({ name }) => name);
      mock.body ??= body;
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events) {
      response.write(
        `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
      );
    }
    return response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const mock = {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
  return mock;
}
