// A loopback stand-in for GitHub's REST API. It pages, refuses and limits as github.com does.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { actionsApi } from './artifacts.js';

export const SLUG = 'team/project';
export const PULL = 7;
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const OWNER = { login: 'token-owner', type: 'User' };
export const VISITOR = { login: 'visitor', type: 'User' };
export const TOKENS = {
  workflow: 'ghs_workflow0000000000000000000000000001',
  readOnly: 'ghs_readonly0000000000000000000000000002',
  personal: 'ghp_personal0000000000000000000000000003',
  // It may not see the repository, so everything is a 404.
  outsider: 'ghp_outsider0000000000000000000000000004',
};

// The API of an Enterprise Server is under a path, so nothing may assume that it is not.
const PREFIX = '/api/v3';
const MOST_CHARACTERS = 65_536;
const MOST_INLINE_BYTES = 2 ** 20;

const refusal = (status, message, headers) => ({ status, headers, body: { message } });
const NOT_FOUND = refusal(404, 'Not Found');
const FORBIDDEN = refusal(403, 'Resource not accessible by integration');
const TOO_LONG = refusal(422, `Body is too long (maximum is ${MOST_CHARACTERS} characters)`);

function pageOf(items, url) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    headers: page * size < items.length ? { link: `<${next.href}>; rel="next"` } : {},
    body: items.slice((page - 1) * size, page * size),
  };
}

function routesOf(hub) {
  const blobs = new Map();
  const edit = (post, fields) => (post ? { body: Object.assign(post, fields) } : NOT_FOUND);
  return {
    'GET contents/(.+)': ({ url }, file) => {
      const bytes = hub.commits.get(url.searchParams.get('ref'))?.get(decodeURIComponent(file));
      if (!bytes) return NOT_FOUND;
      const sha = createHash('sha1').update(bytes).digest('hex');
      const whole = {
        encoding: 'base64',
        content: bytes.toString('base64').replace(/.{60}/g, '$&\n'),
      };
      blobs.set(sha, whole);
      const shown = bytes.length > MOST_INLINE_BYTES ? { encoding: 'none', content: '' } : whole;
      return { body: { type: 'file', sha, size: bytes.length, ...shown } };
    },
    'GET git/blobs/(\\w+)': (_, sha) => (blobs.has(sha) ? { body: blobs.get(sha) } : NOT_FOUND),
    'GET issues/(\\d+)/comments': ({ url }, issue) =>
      pageOf(
        hub.comments.filter((comment) => comment.issue === Number(issue)),
        url,
      ),
    'POST issues/(\\d+)/comments': ({ fields, user }, issue) => ({
      status: 201,
      body: hub.addComment(fields.body, user, Number(issue)),
    }),
    'PATCH issues/comments/(\\d+)': ({ fields }, id) =>
      edit(
        hub.comments.find((comment) => comment.id === Number(id)),
        fields,
      ),
    'GET issues/(\\d+)': (_, number) =>
      edit(hub.issues.find((issue) => issue.number === Number(number))),
    'GET labels': ({ url }) => pageOf(hub.labels, url),
    'POST labels': ({ fields }) => ({ status: 201, body: hub.labels[hub.labels.push(fields) - 1] }),
    'DELETE issues/\\d+/labels/(.+)': () => ({ body: [] }),
    'GET collaborators/(.+)/permission': (_, login) =>
      login in hub.permissions ? { body: { permission: hub.permissions[login] } } : NOT_FOUND,
    'GET pulls': ({ url }) => pageOf(hub.pulls, url),
    'POST pulls': ({ fields }) => {
      const number = 200 + hub.pulls.length;
      const head = { ref: fields.head, repo: { full_name: SLUG } };
      hub.pulls.push({
        ...fields,
        number,
        head,
        html_url: `https://github.com/${SLUG}/pull/${number}`,
      });
      return { status: 201, body: hub.pulls.at(-1) };
    },
    'PATCH pulls/(\\d+)': ({ fields }, number) =>
      edit(
        hub.pulls.find((pull) => pull.number === Number(number)),
        fields,
      ),
    'GET (actions/.+)': ({ url }, route) => hub.actions.answer(route, url) ?? NOT_FOUND,
    'GET issues': ({ url }) => {
      const wanted = url.searchParams.get('state') ?? 'open';
      return pageOf(hub.issues.filter(({ state }) => state === wanted).toReversed(), url);
    },
    'POST issues': ({ fields, user }) =>
      hub.hasIssues
        ? { status: 201, body: hub.addIssue({ ...fields, user }) }
        : refusal(410, 'Issues are disabled for this repo'),
    'PATCH issues/(\\d+)': ({ fields, user }, number) =>
      edit(
        hub.issues.find((issue) => issue.number === Number(number)),
        fields.state === 'closed'
          ? { ...fields, closed_at: new Date().toISOString(), closed_by: user }
          : fields,
      ),
  };
}

function answer(routes, { method, path, token, ...request }) {
  if (!Object.values(TOKENS).includes(token)) return refusal(401, 'Bad credentials');
  const user = token.startsWith('ghp_') ? OWNER : BOT;
  if (path === '/user') return user === BOT ? FORBIDDEN : { body: user };
  if (token === TOKENS.outsider) return NOT_FOUND;
  if (method !== 'GET' && token === TOKENS.readOnly) return FORBIDDEN;
  if (request.fields?.body?.length > MOST_CHARACTERS) return TOO_LONG;
  for (const [route, handle] of Object.entries(routes)) {
    const match = new RegExp(`^${route.replace(' ', ` /repos/${SLUG}/`)}$`).exec(
      `${method} ${path}`,
    );
    if (match) return handle({ ...request, user }, match[1]);
  }
  return NOT_FOUND;
}

/** Starts the stand-in, which stops when the test ends. */
export async function github() {
  const rules = [];
  const hub = {
    /** For each commit or branch, its files' bytes by path. */
    commits: new Map(),
    comments: [],
    issues: [],
    hasIssues: true,
    labels: [],
    pulls: [],
    /** What each user may do, in the API's words. */
    permissions: {},
    actions: actionsApi(),
    /** Each has `line`, such as `GET /user`, and the `status` of its answer. */
    requests: [],
    addComment(body, user, issue = PULL) {
      hub.comments.push({ id: 1000 + hub.comments.length, issue, body, user });
      return hub.comments.at(-1);
    },
    addIssue(fields) {
      hub.issues.push({ number: 100 + hub.issues.length, state: 'open', ...fields });
      return hub.issues.at(-1);
    },
    /** Fails matching requests: `afterWrite` once they took effect, `cut` halfway through the answer. */
    fail(pattern, { times = 1, status = 502, message = 'Server Error', headers, ...how } = {}) {
      rules.push((line) =>
        pattern.test(line) && times-- > 0
          ? { ...refusal(status, message, headers), ...how }
          : undefined,
      );
    },
    /** From the first matching request on, refuses them for as long as its headers say. */
    limit(pattern, { seconds, status = 403, primary = false }) {
      let until;
      rules.push((line) => {
        if (!pattern.test(line)) return;
        until ??= Math.floor(Date.now() / 1000 + (primary ? 1 : 0)) + seconds;
        if (Date.now() >= until * 1000) return;
        return primary
          ? refusal(status, 'API rate limit exceeded', {
              'x-ratelimit-remaining': '0',
              'x-ratelimit-reset': String(until),
            })
          : refusal(status, 'You have exceeded a secondary rate limit', {
              'retry-after': String(seconds),
            });
      });
    },
  };
  const routes = routesOf(hub);
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, hub.url);
    if (hub.actions.serveArchive(url, outgoing)) return;
    const sent = await textOf(incoming);
    const request = {
      url,
      method: incoming.method,
      path: url.pathname.startsWith(PREFIX) ? url.pathname.slice(PREFIX.length) : '',
      token: incoming.headers.authorization?.split(' ')[1],
      fields: sent ? JSON.parse(sent) : undefined,
    };
    const line = `${request.method} ${request.path}`;
    const fault = rules.reduce((found, rule) => found ?? rule(line), undefined);
    const real = !fault || fault.afterWrite || fault.cut ? answer(routes, request) : undefined;
    const { status = 200, headers, body } = fault && !fault.cut ? fault : real;
    hub.requests.push({ line, status });
    outgoing.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
    const json = JSON.stringify(body);
    if (fault?.cut) outgoing.write(json.slice(0, json.length / 2), () => outgoing.destroy());
    else outgoing.end(json);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  hub.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  return hub;
}
