// Gives a client servers that answer `notifications/initialized`, which must get no answer, and
// compares the ones that it keeps with those that `list` predicts for it.
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { play } from '../../test/fixtures/script.js';
import { keptBy, profileOf } from './profiles.js';
import { inScene } from './scene.js';

const UNKNOWN = { code: -32601, message: 'Method not found' };
const REPLIES = {
  'id-0': { jsonrpc: '2.0', id: 0, result: {} },
  'id-null': { jsonrpc: '2.0', id: null, result: {} },
  'no-id': { jsonrpc: '2.0', result: {} },
  'error-id-0': { jsonrpc: '2.0', id: 0, error: UNKNOWN },
  'error-id-null': { jsonrpc: '2.0', id: null, error: UNKNOWN },
};
const JSON_TYPE = 'application/json';
const RESPONSES = {
  ...Object.fromEntries(
    Object.entries(REPLIES).map(([name, reply]) => [
      name,
      { status: 200, type: JSON_TYPE, body: JSON.stringify(reply) },
    ]),
  ),
  object: { status: 200, type: JSON_TYPE, body: '{}' },
  null: { status: 200, type: JSON_TYPE, body: 'null' },
  text: { status: 200, type: 'text/plain', body: 'OK' },
  'empty-json': { status: 200, type: JSON_TYPE },
  'empty-stream': { status: 200, type: 'text/event-stream' },
  empty: { status: 200 },
  'no-content': { status: 204 },
  'accepted-text': { status: 202, type: 'text/plain', body: 'Accepted' },
};

export const NOTIFICATION_CASES = [
  ...Object.entries(REPLIES).map(([name, reply]) => ({ server: `stdio-${name}`, reply })),
  ...Object.entries(RESPONSES).map(([name, response]) => ({ server: `http-${name}`, response })),
].map((trial) => ({ name: `notification/${trial.server}`, ...trial }));

const CONTROL = { server: 'control', response: { status: 202 } };
const SCRIPT = { tools: ['one'] };

/** Serves each case at the path of its name. */
async function listen(cases) {
  const { answer } = play(SCRIPT, {});
  const listener = http.createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const reply = answer(await json(request));
    const { status, type, body } = reply
      ? { status: 200, type: JSON_TYPE, body: JSON.stringify(reply) }
      : cases.find(({ server }) => request.url === `/${server}`).response;
    response.statusCode = status;
    if (type) response.setHeader('content-type', type);
    response.end(body);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return listener;
}

export async function* notificationTrials(client, cases) {
  if (cases.length === 0) return;
  const all = [CONTROL, ...cases];
  const listener = await listen(all);
  const origin = `http://127.0.0.1:${listener.address().port}`;
  const results = await inScene(client, async ({ driver, mock, ...scene }) => {
    const entryOf = ({ server, reply }) =>
      reply
        ? driver.local({
            ...scene.server({ ...SCRIPT, toNotification: reply }),
            ...driver.patience,
          })
        : { ...driver.remote(`${origin}/${server}`), ...driver.patience };
    scene.configure(Object.fromEntries(all.map((trial) => [trial.server, entryOf(trial)])));
    const { stderr } = await scene.client();
    const { servers } = await scene.rollcall(['list', '--settle', '0']);
    const isKept = (server) =>
      mock.tools?.some(({ name }) => name === profileOf(client.id).spell(server, 'one')) === true;
    return cases.map(({ name, server }) => {
      if (!isKept(CONTROL.server)) return { name, problems: [`the run failed: ${stderr}`] };
      const listed = servers.find((listing) => listing.name === server);
      const seen = `it ${isKept(server) ? 'keeps' : 'drops'} the server`;
      const agrees = isKept(server) === keptBy(client.id, listed).length > 0;
      return { name, seen, problems: agrees ? [] : [`${seen}; predicted otherwise`] };
    });
  }).finally(() => listener.close().closeAllConnections());
  yield* results;
}
