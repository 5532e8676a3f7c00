// Answers to `notifications/initialized`. The losses are those of the real clients' `notification/*` cases.
import { expect, test } from 'vitest';
import { OBSERVED } from '../clients/support.js';
import { project } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

const ERROR = { code: -32601, message: 'Method not found' };
const JSON_TYPE = 'application/json';

async function outcomeOf(here, entry) {
  here.configure({ docs: entry }, 'servers.json');
  const flags = ['--config', 'servers.json', '--client', OBSERVED.join()];
  const { findings, servers } = await here.report(['list', ...flags]);
  return {
    warnings: findings.filter(({ kind }) => kind === 'protocol').map(({ rule }) => rule),
    droppedBy: (servers[0].losses ?? []).map(({ client }) => client).sort(),
  };
}

test.each([
  { id: 0, result: {} },
  { id: null, result: {} },
  { result: {} },
  { id: null, error: ERROR },
])('the reply %j on stdio is a warning, and Gemini CLI drops the server', async (reply) => {
  const here = project();
  const entry = here.server({ tools: ['a'], toNotification: { jsonrpc: '2.0', ...reply } });
  expect(await outcomeOf(here, entry)).toEqual({
    warnings: ['protocol/notifications'],
    droppedBy: ['gemini-cli'],
  });
});

test.each([
  [200, JSON_TYPE, JSON.stringify({ jsonrpc: '2.0', id: 0, result: {} }), []],
  [200, JSON_TYPE, JSON.stringify({ jsonrpc: '2.0', id: null, error: ERROR }), []],
  [200, JSON_TYPE, JSON.stringify({ jsonrpc: '2.0', id: null, result: {} }), ['codex']],
  [200, JSON_TYPE, '{}', ['codex']],
  [200, JSON_TYPE, '', ['codex']],
  [200, 'text/plain', 'OK', ['codex', 'copilot-cli']],
  [200, 'text/event-stream', undefined, []],
  [202, 'text/plain', 'Accepted', []],
  [204, 'text/plain', '', []],
])('HTTP %i with %s %j is dropped by %j', async (status, type, body, droppedBy) => {
  const intercept = ({ message }, response) => {
    if (message?.method !== 'notifications/initialized') return false;
    response.writeHead(status, { 'content-type': type }).flushHeaders();
    // With no body, it is a stream that stays open.
    if (body !== undefined) response.end(body);
    return true;
  };
  const { url } = await remoteServer({ tools: ['a'] }, { intercept });
  expect(await outcomeOf(project(), { type: 'http', url })).toEqual({
    warnings: status === 200 ? ['protocol/notifications'] : [],
    droppedBy,
  });
});
