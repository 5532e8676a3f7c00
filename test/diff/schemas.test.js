import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/v4';
import { schemaChanges } from '../../src/diff/changes/schema-changes.ts';

const string = { type: 'string' };
const number = { type: 'number' };
const object = (properties, rest) => ({ type: 'object', properties, ...rest });
const wrapped = (p) => object({ p });
const said = (before, after, side = 'input') =>
  schemaChanges(before, after, side).map(({ kind, subject, effect }) =>
    [`${kind}:`, subject, effect].filter(Boolean).join(' '),
  );
const tagged = (kind) => object({ kind: { ...string, const: kind } }, { required: ['kind'] });

describe('changes that hide in the spelling', () => {
  const integers = (minimum, maximum) => ({ type: 'integer', minimum, maximum });
  const map = { type: 'object', additionalProperties: string };

  test.each([
    [
      { type: 'integer', enum: [1, 2] },
      { ...string, enum: [1, 2] },
      '`p` now has a type that none of its values has',
    ],
    [
      { type: 'array', enum: ['a', 'b'] },
      { type: 'array', enum: ['a'] },
      '`p` no longer allows `b`',
    ],
    [
      { oneOf: [integers(0, 4), integers(5, 9)] },
      { oneOf: [integers(0, 5), integers(5, 9)] },
      '`p` now refuses values that fit several branches of a `oneOf`',
    ],
    [map, { ...map, properties: { n: number } }, '`p.n` changed type from `string` to `number`'],
  ])('%j to %j breaks', (before, after, message) => {
    expect(said(wrapped(before), wrapped(after))).toContain(`breaking: parameter ${message}`);
  });

  test.each([
    [integers(0, 9), { anyOf: [integers(0, 4), integers(5, 9)] }],
    [{ type: 'integer' }, { ...number, multipleOf: 1 }],
    [{ enum: [3] }, { oneOf: [{ enum: [1, 2, 3] }, { enum: [1, 2] }] }],
    [
      { ...string, minLength: 1 },
      { ...string, not: { const: '' } },
    ],
  ])('%j allows the same as %j', (one, other) => {
    expect(said(wrapped(one), wrapped(other))).toEqual([]);
    expect(said(wrapped(other), wrapped(one))).toEqual([]);
  });

  test('a new choice of required parameters is reported as one', () => {
    const before = object({ x: string, y: string });
    expect(said(before, { ...before, oneOf: [{ required: ['x'] }, { required: ['y'] }] })).toEqual([
      'breaking: the input schema now requires one of `x` or `y`',
      'breaking: the input schema now refuses values that fit several branches of a `oneOf`',
    ]);
  });

  test.each([
    [
      {},
      { anyOf: [{ const: 1 }, { const: 'asc' }, object({ m: string }, { required: ['m'] })] },
      '`1`, `asc` or `object`',
    ],
    [{ anyOf: [{}, { type: 'null' }] }, { type: ['string', 'null'] }, '`string` or `null`'],
    [number, { enum: [1, 2.5] }, '`1` or `2.5`'],
  ])('%j to %j is one change, which names every branch', (wide, narrow, list) => {
    expect(said(wrapped(wide), wrapped(narrow))).toEqual([
      `breaking: parameter \`p\` is now limited to ${list}`,
    ]);
    expect(said(wrapped(narrow), wrapped(wide))).toEqual([
      `compatible: parameter \`p\` is no longer limited to ${list}`,
    ]);
  });

  test('a parameter is renamed only where one schema moved to one new name', () => {
    const needing = (name) => object({ [name]: string }, { required: [name] });
    expect(said(needing('q'), needing('query'))).toEqual([
      'breaking: parameter `q` was renamed to `query`',
    ]);
    expect(said(wrapped(string), object({ n: number })).join()).not.toContain('renamed');
    expect(said(wrapped(string), object({ a: string, b: string })).join()).not.toContain('renamed');
  });

  test('prose within a rule is still read', () => {
    const ruled = (description) => wrapped({ ...string, not: { const: 'a', description } });
    expect(said(ruled('Not a.'), ruled('Send keys.'))).toEqual([
      'changed: the description of parameter `p`',
    ]);
  });

  test('a large tagged union can gain a branch', () => {
    const union = (length) =>
      wrapped({ oneOf: Array.from({ length }, (_, at) => tagged(`k${at}`)) });
    expect(said(union(300), union(301))).toEqual([
      'compatible: parameter `p` now allows the form with `kind` `k300`',
    ]);
  });

  test('a pattern that never ends its match is not called compatible', () => {
    const rest = { patternProperties: { '^(a+)+$': number } };
    expect(said(object({}, rest), object({ [`${'a'.repeat(50)}!`]: string }, rest))).toEqual([
      'breaking: the input schema differs, and is too complex to compare in full',
    ]);
  });
});

describe('generators', () => {
  const kind = (name) => z.object({ kind: z.literal(name) });
  const closed = (schema) => ({ ...schema, additionalProperties: false });
  const fromZod4 = (type) => z.toJSONSchema(z.object({ page_size: type }), { io: 'input' });
  const needing = (type, rest) => object({ page_size: type }, { required: ['page_size'], ...rest });

  test.each([
    [{ type: 'integer' }, z.int()],
    [{ ...string, format: 'email' }, z.email()],
    [{ ...string, format: 'uuid' }, z.uuid()],
    [{ ...string, format: 'date-time' }, z.iso.datetime()],
    [{ ...string, pattern: '^a\\-' }, z.string().startsWith('a-')],
    [{ type: 'array', items: { anyOf: [{ not: {} }, string] } }, z.array(z.string().optional())],
    [{ type: 'array', minItems: 1, maxItems: 1, items: [string] }, z.tuple([z.string()])],
    [
      { anyOf: [tagged('a'), tagged('b')].map(closed) },
      z.discriminatedUnion('kind', [kind('a'), kind('b')]),
    ],
  ])("zod 3's %j is what zod 4 writes", (old, type) => {
    expect(said(closed(needing(old)), fromZod4(type))).toEqual([]);
  });

  test("Pydantic's titles and classes are what zod 4 writes", () => {
    const $defs = { Size: { ...string, enum: ['s', 'l'], title: 'Size' } };
    const model = (type) => needing(type, { $defs, title: 'searchArguments' });
    const titled = (title) => model({ anyOf: [string, { type: 'null' }], default: null, title });
    expect(said(fromZod4(z.enum(['s', 'l'])), model({ $ref: '#/$defs/Size' }))).toEqual([]);
    expect(said(titled('Page Size'), fromZod4(z.string().nullable()))).toEqual([]);
    expect(said(titled('Page Size'), titled('Send keys'))).toEqual([
      'changed: the title of parameter `page_size`',
    ]);
  });

  test.each([
    ['an empty root', { type: 'object' }, (schema) => schema],
    ['a root', object({ a: string }), (schema) => schema],
    ['a nested object', object({ a: string }), wrapped],
    ['a branch', object({ a: string }), (schema) => wrapped({ anyOf: [schema, string] })],
  ])('closing %s is no change', (_, schema, place) => {
    for (const side of ['input', 'output'])
      expect(said(place(schema), place(closed(schema)), side)).toEqual([]);
  });

  test.each([
    ['a map', { type: 'object' }, { type: 'object' }],
    ['a map that gains a property', { type: 'object' }, object({ a: string })],
    ['what was open on purpose', object({ a: string }, { additionalProperties: true })],
    ['what took more strings', object({ a: string }, { additionalProperties: string })],
    [
      'what declares a property elsewhere',
      object({ a: string }, { allOf: [object({ b: string })] }),
    ],
  ])('closing %s breaks', (_, before, after = before) => {
    expect(said(wrapped(before), wrapped(closed(after))).join()).toContain('breaking');
  });

  test("Pydantic's pattern for a Decimal counts only where the type or its digits change", () => {
    const digits = (rest) => ({ ...string, pattern: `^(?!^[-+.]*$)[+-]?0*${rest}$` });
    const decimal = (text) => wrapped({ anyOf: [number, text] });
    expect(said(decimal(string), decimal(digits('\\d*')))).toEqual([]);
    expect(said(wrapped(digits('\\d*')), wrapped(string), 'output')).toEqual([]);
    expect(said(wrapped(string), decimal(digits('\\d*'))).join()).toContain('breaking');
    expect(said(decimal(digits('\\d*')), decimal(digits('\\d{0,3}')))[0]).toMatch(/^breaking/);
  });

  test("an author's own pattern beside a format still breaks", () => {
    const email = { ...string, format: 'email' };
    expect(said(wrapped(email), wrapped({ ...email, pattern: '@a$' }))[0]).toMatch(/^breaking/);
  });
});

describe('with ajv as the judge', () => {
  const SCALARS = [null, true, false, -1, 0, 0.5, 1, 2, 2.5, 3, 6, '', 'a', 'b', 'ab', 'abc'];
  const MEMBERS = [null, 1, 0.5, 'a', 'ab', [], {}];
  const VALUES = [
    ...SCALARS,
    [],
    {},
    [1, 1, 1],
    { a: 1, b: 1, c: 1 },
    ...MEMBERS.flatMap((x) => [[x], { a: x }, { b: x }, { c: x }]),
    ...MEMBERS.flatMap((x) => MEMBERS.flatMap((y) => [[x, y], { a: x, b: y }])),
  ];
  const type = fc.constantFrom('null', 'boolean', 'integer', 'number', 'string', 'array', 'object');
  const names = fc.subarray(['a', 'b'], { minLength: 1 });
  const sized = (...keywords) => keywords.map((keyword) => ({ [keyword]: fc.nat(3) }));
  const { schema, keyword } = fc.letrec((tie) => {
    const inner = tie('schema');
    const list = fc.array(inner, { minLength: 1, maxLength: 3 });
    const flat = [
      { type },
      { type: fc.uniqueArray(type, { minLength: 1, maxLength: 3 }) },
      { enum: fc.subarray([...SCALARS, [], { a: 1 }], { minLength: 1, maxLength: 3 }) },
      { const: fc.constantFrom(...SCALARS) },
      ...sized('minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength'),
      ...sized('maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'),
      { multipleOf: fc.constantFrom(0.5, 1, 2, 3) },
      { pattern: fc.constantFrom('^a', '^a.*', 'b$', '') },
      { uniqueItems: fc.boolean() },
      { required: names },
      { dependentRequired: fc.record({ a: names }) },
    ];
    const nested = [
      ...['anyOf', 'oneOf', 'oneOf', 'allOf', 'prefixItems'].map((name) => ({ [name]: list })),
      ...['not', 'items', 'contains', 'additionalProperties', 'propertyNames'].map((name) => ({
        [name]: inner,
      })),
      { properties: fc.dictionary(fc.constantFrom('a', 'b'), inner) },
      { properties: fc.record({ a: inner }), additionalProperties: inner },
      { patternProperties: fc.dictionary(fc.constantFrom('^a', '[ac]'), inner) },
      { unevaluatedProperties: inner },
      Object.fromEntries(['if', 'then', 'else'].map((name) => [name, inner])),
    ];
    const oneOf = (models) => fc.oneof(...models.map((model) => fc.record(model)));
    const merged = (from) =>
      fc.array(from, { maxLength: 2 }).map((parts) => Object.assign({}, ...parts));
    return {
      keyword: fc.oneof(oneOf(flat), oneOf(nested)),
      schema: fc.oneof(
        { maxDepth: 2 },
        fc.oneof(fc.boolean(), fc.record({ type }), merged(oneOf(flat))),
        { arbitrary: merged(tie('keyword')), weight: 3 },
      ),
    };
  });

  /** Follows `turns` to a schema within, and there drops a keyword or sets one. */
  function edited(node, [turn, ...turns], change) {
    const entries = Object.entries(node);
    const [key, value] = entries[turn % entries.length] ?? [];
    const into = (inner) => edited(inner, turns, change);
    if (turns.length > 0 && /Of$|^prefixItems|^p\w*roperties$/.test(key) && key !== 'multipleOf') {
      const at = Object.keys(value)[turns[0] % Object.keys(value).length];
      const copy = Object.assign(structuredClone(value), at && { [at]: into(value[at]) });
      return { ...node, [key]: copy };
    }
    if (turns.length > 0 && /^(?:not|items|contains|additionalProperties|if|then)$/.test(key))
      return { ...node, [key]: into(value) };
    return change ? { ...node, ...change } : Object.fromEntries(entries.filter(([k]) => k !== key));
  }

  test('a value that passed before and fails after always gives `breaking`', () => {
    const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
    let witnessed = 0;
    const turns = fc.array(fc.nat(5), { minLength: 1, maxLength: 3 });
    const change = fc.option(keyword, { freq: 3 });
    const property = fc.property(schema, turns, change, (p, path, keywords) => {
      const pair = [p, edited(p, path, keywords)].map(wrapped);
      const [x, y] = pair.map((each) => ({ schema: each, fits: ajv.compile(each) }));
      for (const [old, next] of [
        [x, y],
        [y, x],
      ]) {
        const lost = VALUES.filter((value) => old.fits({ p: value }) && !next.fits({ p: value }));
        // By policy, nobody sends or reads a property that an object did not declare.
        const isMissed = (before, after, side) => {
          const changes = schemaChanges(before.schema, after.schema, side);
          const added = changes.filter(({ id }) => id === 'property-added');
          const isDeclared = (value) =>
            !added.some(({ path }) => JSON.stringify(value).includes(`"${path.at(-1)}":`));
          return lost.some(isDeclared) && !changes.some(({ kind }) => kind === 'breaking');
        };
        witnessed += Math.sign(lost.length);
        const story = JSON.stringify([old.schema.properties.p, next.schema.properties.p, lost[0]]);
        // So an object that declares a property may be closed to others.
        const [was, is] = [old, next].map(({ schema }) => JSON.stringify(schema.properties.p));
        const isClosed =
          was.includes('"properties":{"') &&
          was === is.replace(',"additionalProperties":false', '');
        expect(!isClosed && isMissed(old, next, 'input'), story).toBe(false);
        // Nor does an output break a reader by no longer being closed to further fields.
        const mayOpen = /"additionalProperties"/.test(story) && JSON.stringify(lost).includes('{');
        expect(!mayOpen && isMissed(next, old, 'output'), story).toBe(false);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect(witnessed).toBeGreaterThan(150);
  }, 60_000);
});
