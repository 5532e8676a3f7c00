import { createHash, randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { listen, remoteServer } from './remote.js';

const random = () => randomBytes(18).toString('hex');

/**
 * A protected MCP server and its authorization server, on two origins. Refresh tokens rotate, and a
 * second use of one revokes everything. `issuer` can be changed while they run: `expiresIn`,
 * `metadata`, `beforeRefresh`, `refusesRefresh`, `isDown`, `scope`, which the server demands of a
 * token, and `withoutToken`, which is called in place of refusing a request that has none.
 */
export async function protectedServer(script, options = {}) {
  const [codes, access, refresh] = [new Map(), new Map(), new Map()];
  const issuer = { requests: [], secrets: [], refreshes: 0, access, expiresIn: 3600 };

  function issue(scope) {
    const tokens = { access_token: random(), refresh_token: random() };
    access.set(tokens.access_token, scope);
    refresh.set(tokens.refresh_token, scope);
    issuer.secrets.push(...Object.values(tokens));
    return [200, { ...tokens, token_type: 'Bearer', expires_in: issuer.expiresIn }];
  }

  async function grant(form) {
    const refusal = [400, { error: 'invalid_grant', error_description: JSON.stringify(form) }];
    if (form.resource !== server.url) return refusal;
    if (form.grant_type === 'authorization_code') {
      const asked = codes.get(form.code);
      const challenge = createHash('sha256').update(form.code_verifier).digest('base64url');
      return asked?.code_challenge === challenge ? issue(asked.scope) : refusal;
    }
    issuer.refreshes++;
    await issuer.beforeRefresh?.();
    const scope = refresh.get(form.refresh_token);
    if (!issuer.refusesRefresh && refresh.delete(form.refresh_token)) return issue(scope);
    access.clear();
    return refusal;
  }

  const { origin } = await listen(async (request, response) => {
    const [url, body] = [new URL(request.url, origin), await text(request)];
    issuer.requests.push({ url: request.url, headers: request.headers, body });
    const reply = (status, value) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (issuer.isDown) return reply(503, {});
    if (url.pathname === '/register') return reply(201, { ...JSON.parse(body), client_id: 'one' });
    if (url.pathname === '/token')
      return reply(...(await grant(Object.fromEntries(new URLSearchParams(body)))));
    if (url.pathname === '/authorize') {
      const [asked, code] = [Object.fromEntries(url.searchParams), random()];
      codes.set(code, asked);
      const query = new URLSearchParams({ code, state: asked.state, iss: origin });
      return response
        .writeHead(302, { location: `${asked.redirect_uri}?${query.toString()}` })
        .end();
    }
    reply(200, {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      ...issuer.metadata,
    });
  });

  const server = await remoteServer(script, {
    ...options,
    intercept({ url, headers }, response) {
      const refuse = (status, fields) =>
        response
          .writeHead(status, {
            'www-authenticate': `Bearer ${fields}, resource_metadata="${server.origin}/about"`,
          })
          .end();
      if (url === '/about')
        return response.end(
          JSON.stringify({ resource: server.url, authorization_servers: [origin] }),
        );
      if (issuer.withoutToken && !headers.authorization) return void issuer.withoutToken();
      const scope = access.get(headers.authorization?.replace('Bearer ', ''));
      if (scope === undefined) return refuse(401, 'scope="read"');
      if (issuer.scope && !scope.includes(issuer.scope))
        return refuse(403, `error="insufficient_scope", scope="${issuer.scope}"`);
    },
  });
  return { server, issuer };
}
