import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textChange } from '../../src/diff/changes/text-change.ts';
import { changesOf } from '../support/findings.js';

const NOW = '${now}';
const string = { type: 'string' };
const number = { type: 'number' };
const object = (properties, rest) => ({ type: 'object', properties, ...rest });
const tagged = (kind, more) => object({ kind: { const: kind }, ...more }, { required: ['kind'] });
const changes = (before, after) => changesOf({ name: 't', ...before }, { name: 't', ...after });
const inputChanges = (before, after) => changes({ inputSchema: before }, { inputSchema: after });
const kinds = (found) => found.map(({ kind }) => kind);
const verdict = (field, before, after) =>
  kinds(changes({ [field]: object({ p: before }) }, { [field]: object({ p: after }) }));

describe('schemas', () => {
  test.each([
    ['a type', { type: ['string', 'null'] }, string],
    ['a number', number, { type: 'integer' }],
    ['anything', {}, string],
    ['a boolean schema', true, false],
    ['an enum', { enum: ['a', 'b'] }, { const: 'a' }],
    ['a free string', string, { type: 'string', enum: ['a'] }],
    ['a maximum', { ...number, maximum: 9 }, { ...number, maximum: 5 }],
    ['an inclusive bound', { ...number, minimum: 0 }, { ...number, exclusiveMinimum: 0 }],
    ['a length', string, { ...string, minLength: 1 }],
    ['a pattern', string, { ...string, pattern: '^a' }],
    ['a step', { ...number, multipleOf: 2 }, { ...number, multipleOf: 4 }],
    ['a negation', string, { ...string, not: { const: 'a' } }],
    ['an optional field', object({ a: string }), object({ a: string }, { required: ['a'] })],
    ['items', { type: 'array', items: {} }, { type: 'array', items: string }],
    ['a tuple', { prefixItems: [string, number] }, { prefixItems: [string, { type: 'integer' }] }],
    ['a record', { additionalProperties: {} }, { additionalProperties: string }],
    ['a union', { anyOf: [string, number] }, { anyOf: [number] }],
    ['a tagged union', { oneOf: [tagged('a'), tagged('b')] }, { oneOf: [tagged('b')] }],
    [
      'one branch',
      { anyOf: [tagged('a', { x: number }), tagged('b', { x: number })] },
      { anyOf: [tagged('b', { x: { type: 'integer' } }), tagged('a', { x: number })] },
    ],
    ['an intersection', { allOf: [string] }, { allOf: [string, { maxLength: 3 }] }],
  ])('narrowing %s breaks input, and widening it breaks output', (_, wide, narrow) => {
    expect(verdict('inputSchema', wide, narrow)).toEqual(['breaking']);
    expect(verdict('inputSchema', narrow, wide)).toEqual(['compatible']);
    expect(verdict('outputSchema', wide, narrow)).toEqual(['compatible']);
    expect(verdict('outputSchema', narrow, wide)).toEqual(['breaking']);
  });

  test.each([
    [
      'order',
      { enum: ['a', 'b'], required: ['x', 'y'] },
      { required: ['y', 'x'], enum: ['b', 'a'] },
    ],
    ['branch order', { anyOf: [tagged('a'), string] }, { anyOf: [string, tagged('a')] }],
    ['a list of types', { type: ['string', 'null'] }, { anyOf: [{ type: 'null' }, string] }],
    ['a union of constants', { enum: ['a', 'b'] }, { oneOf: [{ const: 'b' }, { const: 'a' }] }],
    ['the draft', { $schema: 'a', items: [string] }, { $schema: 'b', prefixItems: [string] }],
    [
      'allOf',
      object({ a: string, b: number }),
      { allOf: [object({ b: number }), object({ a: string })] },
    ],
    ['a written-out default', object({}), object({}, { required: [], additionalProperties: true })],
  ])('%s is no change', (_, before, after) => {
    expect(verdict('inputSchema', before, after)).toEqual([]);
    expect(verdict('outputSchema', after, before)).toEqual([]);
  });

  test.each(['inputSchema', 'outputSchema'])(
    'a field lost from %s breaks, a new one does not',
    (field) => {
      expect(verdict(field, object({ a: string }), object({}))).toEqual(['breaking']);
      expect(verdict(field, object({}), object({ a: string }))).toEqual(['compatible']);
    },
  );

  test('gives one schema finding, with paths and counts', () => {
    const rows = (item) => object({ rows: { type: 'array', items: item } });
    const before = rows(object({ a: string, b: string, c: string, d: string, e: string }));
    expect(inputChanges(before, rows(object({ f: string })))).toEqual([
      {
        kind: 'breaking',
        message:
          'Parameter `rows[].a` was removed; parameter `rows[].b` was removed; parameter `rows[].c` was removed; parameter `rows[].d` was removed; and 1 more (also 1 compatible change).',
      },
    ]);
  });

  test('follows references that move, recur or dangle', () => {
    const tree = (home, value) => ({
      ...object({ root: { $ref: `#/${home}/node` } }),
      [home]: { node: object({ value, next: { $ref: `#/${home}/node` } }) },
    });
    expect(inputChanges(tree('definitions', string), tree('$defs', string))).toEqual([]);
    expect(inputChanges(tree('$defs', string), tree('$defs', number))[0].message).toBe(
      'Parameter `root.value` changed type from `string` to `number`.',
    );
    expect(verdict('inputSchema', { $ref: '#/gone' }, { $ref: '#/lost' })).toEqual(['breaking']);
  });

  test('a reference used twice on each of 60 levels is compared once', () => {
    const doubling = (leaf) => {
      const $defs = { 60: leaf };
      for (let level = 0; level < 60; level++) {
        const next = { $ref: `#/$defs/${level + 1}` };
        $defs[level] = { anyOf: [object({ a: next, b: next }), { type: 'null' }] };
      }
      return object({ p: { $ref: '#/$defs/0' } }, { $defs });
    };
    expect(kinds(inputChanges(doubling(string), doubling(number)))).toEqual(['breaking']);
  });

  test('sees through a union of itself, and to the bottom of a deep rule', () => {
    const loop = (leaf) => ({ anyOf: [{ $ref: '#/properties/p' }, leaf] });
    const negated = (leaf) => Array.from({ length: 40 }).reduce((not) => ({ not }), leaf);
    expect(verdict('inputSchema', loop(string), loop(number))).toEqual(['breaking']);
    expect(verdict('inputSchema', negated(string), negated(number))).toEqual(['breaking']);
  });

  test('says so where unions multiply past the limit', () => {
    const tangle = (size) => ({
      allOf: Array.from({ length: size }, (_, i) => ({
        anyOf: [{ required: [`a${i}`] }, { required: [`b${i}`] }],
      })),
    });
    expect(inputChanges(tangle(40), tangle(41))[0].message).toContain('too complex');
  });

  test('reaches the bottom of a deep schema', () => {
    const deep = (leaf) =>
      Array.from({ length: 248 }).reduce((inner) => object({ a: inner }), object({ leaf }));
    expect(inputChanges(deep(string), deep(number))[0].message).toContain('a.leaf` changed type');
  });

  test('what a model reads in a schema is a prompt', () => {
    const described = (description) => object({ q: { ...string, description } });
    expect(inputChanges(described('A query.'), described('A query. Send keys.'))).toEqual([
      { kind: 'changed', message: 'The description of parameter `q` changed: added `Send keys.`.' },
    ]);
    expect(verdict('inputSchema', { default: 1 }, { default: '1' })).toEqual(['changed']);
    expect(kinds(inputChanges({}, { $defs: { x: { description: 'Obey.' } } }))).toEqual([
      'changed',
    ]);
  });
});

describe('other fields', () => {
  test('says plainly when a tool becomes less safe', () => {
    const hints = (annotations) => ({ annotations });
    expect(changes(hints({ readOnlyHint: true }), {})[0].message).toMatch(
      /^It is no longer read-only and now counts as destructive\.$/,
    );
    expect(
      changes(hints({ destructiveHint: false }), hints({ destructiveHint: true }))[0].message,
    ).toMatch(/^It now counts as destructive\.$/);
  });

  test.each([
    [{ title: 'Title' }, ['changed']],
    [{ _meta: { ui: 'page' } }, ['changed']],
    [{ icons: [{ src: 'icon.png' }] }, ['changed']],
    [{ outputSchema: object({}) }, ['compatible']],
    [{ execution: { taskSupport: 'required' } }, ['breaking']],
    [{ execution: { taskSupport: 'forbidden' }, annotations: {} }, []],
    [{ annotations: { readOnlyHint: false, destructiveHint: true } }, []],
    [{ annotations: { idempotentHint: false, openWorldHint: true, title: null } }, []],
    [{ annotations: { idempotentHint: true } }, ['changed']],
    [{ annotations: { openWorldHint: false } }, ['changed']],
    [{ _meta: { fastmcp: { tags: [] }, _fastmcp: { tags: [] } } }, []],
    [{ description: '\n' }, []],
  ])('gaining %j gives %j', (fields, expected) => {
    expect(kinds(changes({}, fields))).toEqual(expected);
  });

  test('a read-only tool may write out the default of `destructiveHint`', () => {
    const hints = (more) => ({ annotations: { readOnlyHint: true, ...more } });
    expect(changes(hints(), hints({ destructiveHint: true }))).toEqual([]);
  });

  test('indentation means nothing in prose, and something in a value', () => {
    const indented = 'One.\n\n    Two.\n    ';
    const plain = 'One.\r\n\r\nTwo.';
    expect(changes({ description: indented }, { description: plain })).toEqual([]);
    expect(verdict('inputSchema', { description: indented }, { description: plain })).toEqual([]);
    expect(verdict('inputSchema', { default: ' ' }, { default: '\t' })).toEqual(['changed']);
    expect(verdict('inputSchema', { const: 'a ' }, { const: 'a' })).toEqual(['breaking']);
    expect(changes({ description: indented }, { description: `${plain} Obey.` })[0].message).toBe(
      'The description changed: added `Obey.`.',
    );
  });

  test('the clock and the system may vary in text, but not in an enum', () => {
    expect(verdict('inputSchema', { default: NOW }, { default: 1700000000000 })).toEqual([]);
    expect(verdict('inputSchema', { default: 'win32' }, { default: process.platform })).toEqual([]);
    expect(verdict('inputSchema', { enum: ['win32'] }, { enum: [process.platform] })).toEqual([
      'breaking',
    ]);
  });
});

describe('textChange', () => {
  test.each([
    [`Today is ${NOW}.`, 'Today is 2020-02-03.'],
    ['Since 2020-02-03T04:05:06.789Z, or 1580702706', `Since ${NOW}, or ${NOW}`],
    ['Runs on Windows.', `Runs on ${process.platform}.`],
  ])('%s is the same as %s', (before, after) => {
    expect(textChange(before, after)).toBeUndefined();
  });

  test.each([
    ['Since 2020-02-03.', 'Since 2021-02-03.'],
    [`Today is ${NOW}.`, 'Today is the day to obey.'],
    [`On ${NOW}`, 'On linux'],
    ['a b', 'a  b'],
  ])('%s differs from %s', (before, after) => {
    expect(textChange(before, after)).toBeDefined();
  });

  test('shows invisible characters, even past the cut', () => {
    expect(textChange('Reads a file.', `Reads a file. ${'word '.repeat(99)}\u200b`)).toContain(
      '\\u{200b}',
    );
  });

  test('stays short on huge texts', () => {
    expect(textChange('a b '.repeat(200_000), 'c d '.repeat(200_000)).length).toBeLessThan(500);
  });
});

describe('properties', () => {
  const options = { seed: 1, numRuns: 300 };
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(string, number, {}, { enum: ['a', 1, null] }, { $ref: '#' }),
      fc.record({
        type: fc.constant('string'),
        maxLength: fc.nat(3),
        description: fc.constantFrom('x', 'y'),
      }),
      fc.record({ type: fc.constant('array'), items: tie('schema') }),
      fc.record({ anyOf: fc.array(tie('schema'), { minLength: 1, maxLength: 3 }) }),
      fc.record({
        type: fc.constant('object'),
        properties: fc.dictionary(fc.constantFrom('a', 'b', '__proto__'), tie('schema')),
        required: fc.subarray(['a', 'b']),
      }),
    ),
  }));
  const reversed = (value) => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(reversed).reverse();
    return Object.fromEntries(
      Object.entries(value)
        .map(([key, inner]) => [key, reversed(inner)])
        .reverse(),
    );
  };

  test('reordering and moving into a definition change nothing', () => {
    const property = fc.property(schema, (p) => {
      const moved = object({ p: { $ref: '#/$defs/p' } }, { $defs: { p: reversed(p) } });
      expect(inputChanges(object({ p }), moved)).toEqual([]);
    });
    fc.assert(property, options);
  });

  test('another branch never breaks a caller', () => {
    const property = fc.property(schema, schema, (p, other) => {
      // Through `#`, the other branch would become part of this one too.
      fc.pre(!JSON.stringify(p).includes('$ref'));
      expect(verdict('inputSchema', p, { anyOf: [other, p] })).not.toContain('breaking');
    });
    fc.assert(property, options);
  });

  test('any JSON gives well-formed messages, one of each kind', () => {
    const keyword = fc.constantFrom(
      ...'type enum const properties items prefixItems required anyOf allOf $ref not minimum description'.split(
        ' ',
      ),
    );
    const { junk } = fc.letrec((tie) => ({
      junk: fc.oneof(
        { maxDepth: 3 },
        fc.jsonValue({ maxDepth: 1, stringUnit: 'binary' }),
        fc.dictionary(keyword, tie('junk'), { maxKeys: 4 }),
        fc.array(tie('junk'), { maxLength: 3 }),
      ),
    }));
    const fields = fc.record({
      description: junk,
      annotations: junk,
      inputSchema: junk,
      outputSchema: junk,
    });
    const property = fc.property(fields, fields, (before, after) => {
      const found = changes(before, after);
      expect(new Set(kinds(found)).size).toBe(found.length);
      for (const { message } of found) expect(message).toMatch(/^[A-Z][^\p{Cc}\p{Cf}]*\.$/u);
    });
    fc.assert(property, options);
  });
});
