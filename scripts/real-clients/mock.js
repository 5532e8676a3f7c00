// A Streamable HTTP server at /mcp. It notes any other request, as a gateway to a model would get it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { play } from '../../test/fixtures/script.js';

function serveMcp(request, body, response) {
  if (request.method !== 'POST') return response.writeHead(405).end();
  const reply = play({ tools: ['remote'] }, {}).answer(JSON.parse(body));
  if (!reply) return response.writeHead(202).end();
  return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
}

/** `headers` are the last that /mcp got, and `strays` the paths of all other requests. */
export async function startMock() {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '{}');
    if (request.url.split('?')[0] !== '/mcp') {
      mock.strays.push(request.url);
      return response.writeHead(404).end();
    }
    mock.headers = request.headers;
    return serveMcp(request, body, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const mock = {
    url: `http://127.0.0.1:${server.address().port}`,
    strays: [],
    close: () => server.close().closeAllConnections(),
  };
  return mock;
}
