import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { spawningProject as project, sdkServer } from '../support/project.js';

test('every revision is listed with one start', async () => {
  const p = project();
  const scripts = [
    ...['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'].map((revision) => ({ revision })),
    { modern: 'only' },
    { modern: 'dual' },
    { onUnknown: 'ignore' },
    { onUnknown: 'die' },
    { revision: '2025-03-26', batch: true },
  ];
  const servers = scripts.map((script) => p.server({ tools: ['a', 'b'], pageSize: 1, ...script }));
  p.configure(
    { ...Object.fromEntries(servers.entries()), official: sdkServer('a', 'b', '--modern') },
    'servers.json',
  );
  const report = await p.report(['list', '--config', 'servers.json', '--settle', '0']);
  expect(report.findings).toEqual([]);
  expect(report.servers.map(({ tools }) => tools.length)).toEqual(Array(10).fill(2));
  expect(servers.map((server) => server.starts().length)).toEqual(Array(9).fill(1));
});

test.each([
  ['a line of text', { noise: 'Listening {"on": 1}\n' }],
  ['a JSON log line', { noise: '{"level":"info","id":0}\n' }],
  ['a log line like a reply', { noise: '{"level":"info","id":1,"result":"ok"}\n' }],
  ['an echo of our requests', { echoesRequests: true }],
  ['a banner with no line break', { noise: '[info] ready ' }],
  ['a byte order mark', { noise: '\uFEFF' }],
  ['a null error beside the result', { envelope: { error: null, took: 1 } }],
  ['no version', { serverInfo: { name: 'x' } }],
])('%s costs no tool, and is a protocol warning', async (_, script) => {
  const p = project();
  const { command, args } = p.server({ tools: ['a'], ...script });
  const report = await p.report(['list', '--', command, ...args]);
  expect([report.code, report.names('server')]).toEqual([0, ['a']]);
  expect(report.findings).toContainEqual(
    expect.objectContaining({ kind: 'protocol', severity: 'warning' }),
  );
});

test('roots and elicitation are declared; roots are answered and the rest declined', async () => {
  const p = project();
  const elicit = { message: 'Name?', requestedSchema: { type: 'object', properties: {} } };
  const server = p.server({
    tools: ['plain'],
    listChanged: true,
    gated: { roots: 'with_roots', elicitation: 'with_elicitation', sampling: 'with_sampling' },
    asks: [
      { method: 'roots/list' },
      { method: 'elicitation/create', params: elicit },
      { method: 'sampling/createMessage', params: { messages: [], maxTokens: 1 } },
    ],
  });
  p.configure({ s: server });
  expect((await p.report(['list', '--settle', '500'])).names('s')).toEqual([
    'plain',
    'with_elicitation',
    'with_roots',
  ]);
  const replyTo = (id) => server.events().find((event) => event.id === id);
  expect(replyTo('roots/list').result.roots).toMatchObject([{ uri: pathToFileURL(p.root).href }]);
  expect(replyTo('elicitation/create').result).toEqual({ action: 'decline' });
  expect(replyTo('sampling/createMessage').error.code).toBe(-32601);
});
