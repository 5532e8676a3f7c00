// Each row is what Claude Code, Codex, Gemini CLI, opencode and Copilot CLI lose, in that order.
import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { lossesOf, withProperty, withTool } from './support.js';

const TEXT = { type: 'string' };
const FLAGGED = { ...TEXT, required: true };
const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' };

const plain = (fields) => ({ tools: ['good', 'other'], ...fields });
const modern = (script) => ({ ...script, modern: 'only' });
const page = (name, nextCursor, fields) => ({ tools: [tool(name, fields)], nextCursor });
const output = (field) => ({ outputSchema: { type: 'object', properties: { field } } });

async function expectRows(rows) {
  const column = (i) =>
    Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[i]]));
  expect(await lossesOf(column(0))).toEqual(column(1));
}

test('fields of a tool', () =>
  expectRows({
    sound: [withTool({ icons: [{ src: 'data:,', theme: 'dark' }], extra: null }), '- - - - -'],
    null: [withTool({ title: null }), 'all - all all -'],
    type: [withTool({ annotations: { readOnlyHint: 'yes' } }), 'all all all all -'],
    icon: [withTool({ icons: [{}] }), 'all all all all -'],
    theme: [withTool({ icons: [{ src: 'data:,', theme: 'sepia' }] }), 'all all - all -'],
    execution: [withTool({ execution: null }), 'all - - all -'],
    app: [withTool({ _meta: { ui: { visibility: ['app'] } } }), 'odd odd - - -'],
    nameless: [withTool({ name: 7 }), 'all all all all -'],
  }));

test('input schemas', () =>
  expectRows({
    absent: [withTool({ inputSchema: undefined }), 'all all all all -'],
    root: [withTool({ inputSchema: { type: 'array' } }), 'all - all all -'],
    required: [withProperty(TEXT, { required: 'field' }), 'all odd all all -'],
    twice: [withProperty(TEXT, { required: ['field', 'field'] }), 'odd - - - -'],
    text: [withProperty('string'), 'odd odd all all -'],
    boolean: [withProperty(true), '- - all all -'],
    key: [withProperty(TEXT, { properties: { 'ids[]': TEXT } }), 'odd - - - -'],
    keyword: [withProperty({ type: 'int' }), 'odd - - - -'],
    'keyword-07': [withProperty({ type: 'int' }, DRAFT_07), '- - - - -'],
    'tuple-07': [withProperty({ type: 'array', items: [TEXT] }, DRAFT_07), '- odd - - -'],
    'root-null': [withProperty(TEXT, { description: null }), '- - - - -'],
    flag: [withProperty(FLAGGED), 'odd odd - - -'],
    unused: [withProperty(TEXT, { $defs: { a: FLAGGED } }), 'odd - - - -'],
    used: [
      withProperty(
        { $ref: '#/$defs/a' },
        { $defs: { a: { ...FLAGGED, items: { $ref: '#/$defs/a' } } } },
      ),
      'odd odd - - -',
    ],
  }));

test('output schemas', () =>
  expectRows({
    null: [withTool({ outputSchema: null }), 'all - all - -'],
    text: [withTool({ outputSchema: 'object' }), 'all all all - -'],
    list: [withTool({ outputSchema: { type: 'array', items: { type: 'int' } } }), '- - all - -'],
    boolean: [withTool(output(true)), '- - all - -'],
    type: [withTool(output({ type: 'int' })), '- - - all -'],
    pattern: [withTool(output({ ...TEXT, pattern: '(' })), '- - - all -'],
    spared: [
      { tools: [tool('odd', output({ type: 'int' })), tool('other', { outputSchema: {} })] },
      '- - all - -',
    ],
  }));

test('pages and cursors', async () => {
  await expectRows({
    two: [{ pages: [page('a', 'next'), page('b')] }, '- - b - -'],
    fault: [{ pages: [page('a', 'next'), page('b', undefined, { title: 7 })] }, 'all all b all -'],
    nameless: [
      { pages: [page('a', 'next'), page('b', undefined, { name: 7 })] },
      'all all - all -',
    ],
    null: [{ pages: [page('a', 'next'), page('b', null)] }, 'all - b all -'],
    empty: [{ pages: [page('a', ''), page('b', null)] }, 'b - b all -'],
    circle: [{ pages: [page('a', '')], loop: true }, '- all - all all'],
    constant: [{ pages: [page('a', 'x'), page('b', 'x'), page('c')] }, 'c all b,c all all'],
  });
});

test('limits on pages and tools fall between the same numbers as in the clients', async () => {
  const paged = (count) => ({ count, pageSize: 1 });
  const losses = await lossesOf({
    p20: paged(20),
    p21: paged(21),
    p100: paged(100),
    p101: paged(101),
    m64: modern(paged(64)),
    m65: modern(paged(65)),
    t2048: { count: 2048 },
    t2049: { count: 2049 },
  });
  const cells = (column, ...names) => names.map((name) => losses[name].split(' ')[column]);
  expect(cells(0, 'p20', 'p21', 'm64', 'm65')).toEqual(['-', 'tool_000020', '-', 'all']);
  expect(cells(1, 'p100', 'p101', 't2048', 't2049')).toEqual(['-', 'all', '-', 'all']);
});

test('the handshake and the revision', () =>
  expectRows({
    empty: [{ tools: [] }, '- - - - -'],
    capability: [plain({ capabilities: {} }), 'all - all all -'],
    revision: [plain({ revision: '1.0' }), 'all - all all -'],
    version: [plain({ serverInfo: { name: 'scripted' } }), 'all all all all all'],
    instructions: [plain({ instructions: null }), 'all - all all -'],
    modern: [modern(withTool({ execution: null })), '- all all all -'],
    'modern-root': [modern(withProperty(TEXT, { required: 'field' })), 'odd all all all -'],
    'modern-dialect': [modern(withProperty(TEXT, { $schema: 7 })), 'all all all all -'],
  }));

test('the framing of replies', () =>
  expectRows({
    lines: [plain({ noise: 'Working\n' }), '- - all - -'],
    unended: [plain({ noise: 'Working ' }), 'all all all all all'],
    batch: [plain({ batch: true }), 'all all all all all'],
    key: [plain({ envelope: { took: 3 } }), 'all - all all -'],
    error: [plain({ envelope: { error: null } }), 'all all all all -'],
    jsonrpc: [plain({ envelope: { jsonrpc: '1.0' } }), 'all all all all all'],
  }));

test('names of tools and servers', () => {
  const [fits, over] = [120, 121].map((length) => 'x'.repeat(length));
  return expectRows({
    s: [{ tools: [fits, over] }, `${over} - ${fits} - -`],
    dot: [{ tools: ['a.b', 'a_b'] }, 'a_b - - a.b -'],
    dash: [{ tools: ['a-b', 'a.b'] }, '- - - - a-b'],
    space: [{ tools: ['a b', 'a_b'] }, 'a_b - a b a b -'],
    workspace: [plain(), 'all - - - -'],
    'a+b': [plain(), '- all - - -'],
    '@scope/a:b.c': [plain(), '- - - - -'],
  });
});

test('of two servers that collide, one loses its tool', async () => {
  expect(await lossesOf({ a: { tools: ['b_c', 'd'] }, a_b: { tools: ['c', 'e'] } })).toEqual({
    a: '- - b_c b_c -',
    a_b: '- - - - -',
  });
});
