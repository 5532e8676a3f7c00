import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';

const rules = (expected, actual) => compare(expected, actual).findings.map(({ rule }) => rule);

test('patterns that backtrack cost no later comparison anything', () => {
  const listing = (pattern, count, properties) => ({
    docs: {
      tools: Array.from({ length: count }, (_, index) => ({
        name: `tool_${index}`,
        inputSchema: { type: 'object', patternProperties: { [pattern]: {} }, properties },
      })),
    },
  });
  const gains = (pattern, count, name) =>
    rules(listing(pattern, count, {}), listing(pattern, count, { [name]: { type: 'string' } }));
  expect(gains('^(a+)+$', 6, `${'a'.repeat(50)}!`)).toEqual(Array(6).fill('breaking/too-complex'));
  expect(gains('^x-', 1, 'note')).toEqual(['compatible/property-added']);
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('names in %s match the same names in %s', (recorded, offered) => {
  const listing = (form, ...names) => ({
    ['café'.normalize(form)]: { tools: names.map((name) => ({ name: name.normalize(form) })) },
  });
  expect(rules(listing(recorded, 'résumé'), listing(offered, 'résumé'))).toEqual([]);
  expect(rules(listing(recorded, 'résumé', 'übung'), listing(offered, 'résumé'))).toEqual([
    'missing',
  ]);
});
