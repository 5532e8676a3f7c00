import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { play } from '../fixtures/script.js';

/** A loopback server that lasts as long as the test. */
export async function listen(handler, tls) {
  const server = tls ? https.createServer(tls, handler) : http.createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { server, stop, origin: `http${tls ? 's' : ''}://127.0.0.1:${server.address().port}` };
}

// Only the proxy knows this name.
export const behindProxy = (url) => url.replace('127.0.0.1', 'mcp.test');

/** A proxy that takes every host for loopback, unless `refuse` answers in its place. */
export async function proxyServer(refuse) {
  const { server, origin } = await listen(() => {});
  const tunnels = [];
  server.on('connect', ({ url, headers }, socket) => {
    tunnels.push(headers);
    socket.on('error', () => {});
    if (refuse) return refuse(socket);
    const upstream = net.connect(Number(url.split(':')[1]), '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    socket.pipe(upstream.on('error', () => {})).pipe(socket);
  });
  const { host, port } = new URL(origin);
  return { host, port, tunnels };
}

/** An address at which nothing listens. */
export async function deadUrl() {
  const { origin, stop } = await listen(() => {});
  await stop();
  return `${origin}/mcp`;
}

/**
 * Plays a script over Streamable HTTP, or over the older transport with `sse`. `intercept` may
 * answer a request itself, and returns true if it did. `noStream` refuses the notification stream.
 */
export async function remoteServer(script, { sse, noStream, intercept, tls } = {}) {
  const [requests, streams] = [[], new Set()];
  const push = (message) =>
    streams.forEach((stream) =>
      stream.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`),
    );
  const { answer, change } = play(script, { notify: push });
  const openStream = (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    streams.add(response.on('close', () => streams.delete(response)));
  };
  const served = await listen(async (request, response) => {
    const message = request.method === 'POST' ? await json(request) : undefined;
    requests.push({
      method: request.method,
      url: request.url,
      headers: request.headers,
      message,
      at: Date.now(),
    });
    if (intercept?.(requests.at(-1), response)) return;
    if (request.method === 'DELETE') return void response.end();
    if (request.method === 'GET') {
      if (noStream) return void response.writeHead(405).end();
      openStream(response);
      if (sse) response.write('event: endpoint\ndata: /messages\n\n');
      return;
    }
    if (sse && request.url !== '/messages') return void response.writeHead(405).end();
    const reply = answer(message);
    if (message.method === 'subscriptions/listen') {
      openStream(response);
      return push(reply);
    }
    if (sse && reply) push(reply);
    if (sse || !reply) return void response.writeHead(202).end();
    const headers = {
      'content-type': 'application/json',
      ...(!script.modern && { 'mcp-session-id': 'session-1' }),
    };
    response
      .writeHead(reply.error?.code === -32022 ? 400 : 200, headers)
      .end(JSON.stringify(reply));
  }, tls);
  return { ...served, url: `${served.origin}/mcp`, requests, streams, change };
}
