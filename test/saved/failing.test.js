import { expect, test } from 'vitest';
import { fullInventory, project } from '../support/project.js';

const NEEDED = { docs: ['a'] };
const SUCCESS = { content: 'A page.' };
const failure = (content) => ({ content, is_error: true });

/** A log with one call for each result. With `undefined`, the log ends before the result. */
function log(results, { tool = 'a', status = 'connected', after = [] } = {}) {
  const tools = status === 'connected' ? ['mcp__docs__a', 'mcp__docs__b'] : [];
  const init = { type: 'system', subtype: 'init', tools, mcp_servers: [{ name: 'docs', status }] };
  const message = (block) => ({ message: { content: [block] } });
  const calls = results.flatMap((result, id) => [
    message({ type: 'tool_use', id, name: `mcp__docs__${tool}` }),
    ...(result ? [message({ type: 'tool_result', tool_use_id: id, ...result })] : []),
  ]);
  return [init, ...calls, ...after].map((line) => JSON.stringify(line)).join('\n');
}

const check = (input, inventory = NEEDED, env = {}) =>
  project({ 'mcp-inventory.json': inventory }).report(['check', '--actual', '-'], { input, env });
const verdict = ({ code, findings }) => [
  code,
  ...findings
    .filter(({ kind }) => kind === 'missing')
    .map(({ rule, severity }) => `${rule} ${severity}`),
];
const GAP = [1, 'missing/failing error'];
const WARNING = [0, 'missing/failing warning'];

// The first five are as Claude Code words a crash, a 401, a 403, a 502 and a reset.
test.each([
  ['Connection closed', GAP],
  ['Dynamic Client Registration rejected (HTTP 404):', GAP],
  ['Error POSTing to endpoint: Forbidden', GAP],
  ['Error POSTing to endpoint: Bad Gateway', GAP],
  ['ECONNRESET: The socket connection was closed unexpectedly.', GAP],
  ['401 Unauthorized', GAP],
  [[{ type: 'text', text: 'GET /user: 401 Bad credentials' }], GAP],
  ['There is no page 401', WARNING],
  ['The word is forbidden in a title', WARNING],
  ['', WARNING],
])('a needed tool whose only call gave %j', async (error, expected) => {
  expect(verdict(await check(log([failure(error)])))).toEqual(expected);
});

const CLOSED = failure('Connection closed');
const DENIAL = { type: 'result', permission_denials: [{ tool_name: 'mcp__docs__a' }] };

test.each([
  ['one call succeeded', log([CLOSED, SUCCESS, CLOSED]), NEEDED, [0]],
  ['the log ends before any result', log([undefined]), NEEDED, [0]],
  ['the log ends after a failure', log([CLOSED, undefined]), NEEDED, GAP],
  ['one call reached the server', log([failure('No such page'), CLOSED]), NEEDED, WARNING],
  ['the tool is not needed', log([CLOSED], { tool: 'b' }), NEEDED, WARNING],
  ['the inventory is full', log([CLOSED]), fullInventory({ docs: ['a', 'b'] }), WARNING],
  ['the server was still starting', log([CLOSED], { status: 'pending' }), NEEDED, GAP],
  [
    'the call was refused',
    log([failure('No permission')], { after: [DENIAL] }),
    NEEDED,
    [1, 'missing/denied error'],
  ],
])('where %s', async (_, input, inventory, expected) => {
  expect(verdict(await check(input, inventory))).toEqual(expected);
});

test('the error is quoted, without a secret', async () => {
  const DOCS_TOKEN = 'q7Zp2LmX9vRt4KwB';
  const { errors } = await check(log([CLOSED, failure(`Invalid token ${DOCS_TOKEN}`)]), NEEDED, {
    DOCS_TOKEN,
  });
  expect(errors[0].message).toBe(
    'Failing: the run had it, but all 2 calls failed, the last with `Invalid token ***`.',
  );
});

test('the output of `codex exec --json` is recognised, and leads to `--ask`', async () => {
  const input = '{"type":"thread.started","thread_id":"1"}\n{"type":"turn.started"}\n';
  const { code, stderr } = await project({ 'mcp-inventory.json': NEEDED }).cli(
    ['check', '--actual', '-'],
    { input },
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(/does not say which tools.*--ask/)]);
});
