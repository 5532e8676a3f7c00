import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { realProject as project } from '../support/project.js';
import { behindProxy, deadUrl, proxyServer, remoteServer } from '../support/remote.js';

const TOOLS = { tools: ['a'] };
const list = (url, env) => project().report(['list', '--url', url], { env });

test('HTTPS goes through the proxy, and the CA variables are honoured', async () => {
  const p = project();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:mcp.test';
  execFileSync('openssl', request.split(' '), { cwd: p.root, stdio: 'ignore' });
  const tls = { key: p.read('key.pem'), cert: p.read('cert.pem') };
  const [{ url }, proxy] = [await remoteServer(TOOLS, { tls }), await proxyServer()];
  expect((await list(url)).findings).toMatchObject([
    { cause: 'unreachable', message: expect.stringContaining('NODE_EXTRA_CA_CERTS') },
  ]);
  for (const variable of ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE']) {
    const env = { [variable]: p.path('cert.pem'), HTTPS_PROXY: proxy.host };
    for (const target of [url, behindProxy(url)])
      expect(await list(target, env)).toMatchObject({ code: 0, stderr: '' });
  }
});

test.each([
  ['127.0.0.1:PORT', undefined],
  ['localhost:PORT', undefined],
  ['http://me:p%40ss@127.0.0.1:PORT', `Basic ${btoa('me:p@ss')}`],
])('plain HTTP goes through HTTP_PROXY=%s', async (value, login) => {
  const [{ url }, { port, tunnels }] = [await remoteServer(TOOLS), await proxyServer()];
  expect((await list(behindProxy(url), { HTTP_PROXY: value.replace('PORT', port) })).code).toBe(0);
  expect(tunnels[0]['proxy-authorization']).toBe(login);
});

test('loopback, NO_PROXY and the variable of the other scheme go direct', async () => {
  const [{ url }, { host, tunnels }] = [await remoteServer(TOOLS), await proxyServer()];
  // This address leads to the same server, but does not count as loopback.
  const other = url.replace('127.0.0.1', '0.0.0.0');
  expect((await list(url, { HTTP_PROXY: host })).code).toBe(0);
  expect((await list(other, { HTTP_PROXY: host, NO_PROXY: 'a, 0.0.0.0' })).code).toBe(0);
  expect((await list(other, { HTTPS_PROXY: host })).code).toBe(0);
  expect(tunnels).toEqual([]);
});

test.each([
  ['HTTP 403', (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')],
  ['user and password', (socket) => socket.end('HTTP/1.1 407 Who\r\n\r\n')],
  ['cannot be reached', (socket) => socket.end()],
  ['ECONNREFUSED', undefined],
])('a failure names the proxy, and not its password: %s', async (reason, refuse) => {
  const { host } = refuse ? await proxyServer(refuse) : new URL(await deadUrl());
  const HTTPS_PROXY = `http://me:hunter2@${host}`;
  const { errors, stdout } = await list('https://mcp.test/mcp', { HTTPS_PROXY });
  expect(errors).toMatchObject([
    { cause: 'unreachable', message: expect.stringContaining(reason) },
  ]);
  expect(errors[0].message).toContain(`The proxy \`${host}\``);
  expect(stdout).not.toContain('hunter2');
});

test('a proxy of another kind is refused by the name of its variable', async () => {
  const { errors } = await list('https://mcp.test/', { HTTPS_PROXY: 'socks5://127.0.0.1:1' });
  expect(errors[0].message).toContain('`HTTPS_PROXY` is not an http or https URL.');
});
