import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listAllPages } from '../../src/collect/live/pages.ts';
import { numbered, tool } from '../fixtures/script.js';
import { spawningProject as project } from '../support/project.js';

const page = (names, nextCursor) => ({ tools: names.map((name) => tool(name)), nextCursor });

function list(script, ...flags) {
  const p = project();
  p.configure({ s: p.server(script), control: p.server({ tools: ['ok'] }) }, 'servers.json');
  return p.report(['list', '--config', 'servers.json', ...flags]);
}

test.each([
  ['hundreds of pages', { count: 700, pageSize: 1 }, numbered(700)],
  [
    'an empty page in the middle',
    { pages: [page(['a'], '1'), page([], '2'), page(['b'])] },
    ['a', 'b'],
  ],
  ['a null cursor as the end', { pages: [page(['a'], '1'), page(['b'], null)] }, ['a', 'b']],
  ['the empty string as a real cursor', { pages: [page(['a'], ''), page(['b'])] }, ['a', 'b']],
  [
    'one cursor that stands for state',
    { pages: [page(['a'], 'n'), page([], 'n'), page([], 'n'), page(['b'])] },
    ['a', 'b'],
  ],
  [
    'names that objects have',
    { tools: ['__proto__', 'constructor', 'toString'] },
    ['__proto__', 'constructor', 'toString'],
  ],
])('the whole list comes through %s', async (_, script, names) => {
  const report = await list(script);
  expect([report.code, report.findings, report.names('s')]).toEqual([0, [], names]);
});

test.each([
  [[page(['a', 'b'], '')]],
  [[page(['a', 'b'], ''), page(['b', 'a'], '')]],
  [[page(['a'], '1'), page(['b'], '')]],
])('an empty cursor that leads back to page one ends the list, with a warning', async (pages) => {
  const report = await list({ pages, loop: true });
  expect([report.code, report.names('s')]).toEqual([0, ['a', 'b']]);
  expect(report.findings).toMatchObject([{ kind: 'protocol', severity: 'warning' }]);
});

test.each([
  ['a stuck cursor', { pages: [page(['a'], 'same')], loop: true }, 'paging'],
  ['a stuck cursor on empty pages', { pages: [page([], 'same')], loop: true }, 'paging'],
  ['a circle', { pages: [page(['a'], 'A'), page(['b'], 'B')], loop: true }, 'paging'],
  [
    'an error on a later page',
    { pages: [page(['a'], '1'), { error: { code: -32603, message: 'boom' } }] },
    'paging',
  ],
  ['a cursor that is a number', { pages: [page(['a'], 2)] }, 'paging'],
  ['a cursor in snake case', { pages: [{ ...page(['a']), next_cursor: '1' }] }, 'paging'],
  [
    'an error on the first page',
    { pages: [{ error: { code: -32603, message: 'offline' } }] },
    'protocol',
  ],
  ['a page with no list', { pages: [{ tools: null }] }, 'protocol'],
])('%s is a named failure, never a part of the list', async (_, script, cause) => {
  const report = await list(script);
  expect([report.code, report.findings]).toMatchObject([
    1,
    [{ kind: 'missing-server', server: 's', cause }],
  ]);
  expect([report.names('s'), report.names('control')]).toEqual([[], ['ok']]);
});

test.each([
  ['announced', { tools: ['b', 'c', 'd', 'e'] }],
  [
    'not announced, but a tool comes twice',
    { tools: ['0', 'a', 'b', 'c', 'd', 'e'], silent: true },
  ],
])('a list that changes between pages is walked again: %s', async (_, midWalk) => {
  const report = await list(
    { tools: ['a', 'b', 'c', 'd', 'e'], pageSize: 2, listChanged: true, midWalk },
    '--settle',
    '0',
  );
  expect([report.findings, report.names('s')]).toEqual([[], midWalk.tools]);
});

test.each([[undefined], ['only']])(
  'one malformed tool costs no other (modern: %s)',
  async (modern) => {
    const tools = [
      'a',
      tool('array', { inputSchema: { type: 'array' } }),
      tool('hint', { annotations: { readOnlyHint: 'yes' } }),
      { description: 'No name.' },
      null,
      'z',
    ];
    const report = await list({ tools, modern });
    expect(report.names('s')).toEqual(['a', 'array', 'hint', 'z']);
    expect(report.findings).toMatchObject([
      { kind: 'unusable', lost: [], message: expect.stringContaining('`tools[3].name`') },
      {
        kind: 'unusable',
        tool: 'array',
        lost: ['array'],
        clients: ['spec'],
        message: expect.stringContaining('`inputSchema.type`'),
      },
      {
        kind: 'unusable',
        tool: 'hint',
        lost: ['hint'],
        message: expect.stringContaining('`annotations.readOnlyHint`'),
      },
    ]);
  },
);

test('tools with no tools capability are listed, and unusable', async () => {
  const report = await list({ tools: ['a', 'b'], capabilities: {} });
  expect(report.names('s')).toEqual(['a', 'b']);
  expect(report.findings).toMatchObject([
    {
      kind: 'unusable',
      severity: 'error',
      lost: ['a', 'b'],
      message: expect.stringContaining('capability'),
    },
  ]);
});

test('a server that has only prompts has no tools, and no fault', async () => {
  const report = await list({
    capabilities: { prompts: {} },
    pages: [{ error: { code: -32601, message: 'Method not found' } }],
  });
  expect([report.code, report.findings, report.names('s')]).toEqual([0, [], []]);
});

test('duplicate names are a collision', async () => {
  const report = await list({ tools: ['a', 'b', 'a'], pageSize: 2 });
  expect([report.names('s'), report.findings]).toMatchObject([
    ['a', 'b'],
    [{ kind: 'collision', tool: 'a' }],
  ]);
});

test('any paging of any list gives that list', async () => {
  const pagings = fc.array(fc.record({ size: fc.nat(4), cursor: fc.string({ maxLength: 2 }) }), {
    maxLength: 30,
  });
  const property = fc.asyncProperty(
    fc.uniqueArray(fc.string({ unit: 'binary' }), { maxLength: 60 }),
    pagings,
    fc.constantFrom(undefined, null),
    async (names, paging, end) => {
      const rest = [...names];
      const cursors = new Set();
      const steps = paging.filter(({ cursor }) => !cursors.has(cursor) && cursors.add(cursor));
      const pages = [
        ...steps.map(({ size, cursor }) => page(rest.splice(0, size), cursor)),
        page(rest, end),
      ];
      const walk = await listAllPages(
        async (cursor) => pages[steps.findIndex((step) => step.cursor === cursor) + 1],
      );
      expect(walk.tools.map(({ name }) => name)).toEqual(names);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
