import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { editJson } from '../../src/support/json-edit.ts';

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect([text, errors]).toEqual([text, []]);
  return value;
}

const edit = (text, next) => editJson(text, read(text), next);

test.each([
  ['{ "a": ["x", /* ours */ "y"] }', { a: ['x', 'z'] }, '{ "a": ["x", /* ours */ "z"] }'],
  ['["x", "y"]', ['y'], '["y"]'],
  ['["x"]', ['x', 'y'], '["x", "y"]'],
  ['{"old" : [1], "b": 2}', { fresh: [1], b: 2 }, '{"fresh" : [1], "b": 2}'],
  ['[\r\n\t"x" // why\r\n]', ['x', 'y'], '[\r\n\t"x", // why\r\n\t"y"\r\n]'],
  ['[\n  "x",\n  "y", // why\n]', ['x'], '[\n  "x",\n  // why\n]'],
  ['{"b": 1.0, "2": "\\u00e9"}', { 2: 'é', b: 1, c: 3 }, '{"b": 1.0, "2": "\\u00e9", "c": 3}'],
])('%j', (text, next, expected) => expect(edit(text, next)).toBe(expected));

test('any edit gives the new value, and loses no comment', () => {
  const key = fc.constantFrom('a', 'b', 'name', '1', '//', ',');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      key,
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
    ),
  }));
  const gaps = fc.array(fc.constantFrom('', ' ', '\n  ', ' // #, "\n', '/* #,\n */'), {
    minLength: 1,
  });
  const property = fc.property(value, value, gaps, (old, next, fill) => {
    const tokens = JSON.stringify(old).match(/"[^"]*"|./g);
    const text = tokens.map((token, i) => token + fill[i % fill.length].replace('#', `c${i}.`));
    const edited = edit(text.join(''), next);
    expect(read(edited)).toEqual(next);
    for (const comment of text.join('').match(/c\d+\./g) ?? []) expect(edited).toContain(comment);
    expect(edit(edited, next)).toBe(edited);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});
