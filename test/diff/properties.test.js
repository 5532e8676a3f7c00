import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from '../../dist/index.js';

const WORDS = ['get', 'list', 'create', 'delete', 'user', 'issue', 'label', 'file', '__proto__'];
const words = (separator) =>
  fc
    .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 })
    .map((list) => list.join(separator));
const tools = fc.uniqueArray(
  fc.record({
    name: fc.oneof(words('_'), words('-')),
    description: words(' '),
    inputSchema: fc.record({
      type: fc.constant('object'),
      properties: fc.dictionary(fc.constantFrom(...WORDS), fc.jsonValue({ maxDepth: 2 }), {
        maxKeys: 3,
      }),
    }),
  }),
  { selector: ({ name }) => name, minLength: 1, maxLength: 8 },
);
const servers = fc.uniqueArray(
  fc.record({ name: fc.constantFrom('a', 'b', 'c', '__proto__'), tools }),
  { selector: ({ name }) => name, minLength: 1 },
);
const inventory = (list) => ({ version: 1, servers: list });
const reversed = (list) =>
  list.toReversed().map((server) => ({ ...server, tools: server.tools.toReversed() }));
const SEEDED = { seed: 7, numRuns: 300 };

test('a list compared with itself, or with a reordering of itself, gives no finding', () => {
  const property = fc.property(servers, (list) => {
    expect(compare(inventory(list), inventory(list)).findings).toEqual([]);
    expect(compare(inventory(list), inventory(reversed(list))).findings).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('the order of neither list changes the findings', () => {
  const property = fc.property(servers, servers, (before, after) => {
    expect(compare(inventory(reversed(before)), inventory(reversed(after)))).toEqual(
      compare(inventory(before), inventory(after)),
    );
  });
  fc.assert(property, SEEDED);
});

test('every lost tool is in exactly one finding', () => {
  const property = fc.property(servers, servers, (before, after) => {
    const errors = compare(inventory(before), inventory(after)).findings.filter(
      ({ severity }) => severity === 'error',
    );
    for (const { name: server, tools: own } of before) {
      const whole = errors.find(
        (finding) => finding.server === server && finding.tool === undefined,
      );
      const now = after.find(({ name }) => name === (whole?.toServer ?? server));
      expect(whole === undefined).toBe(after.some(({ name }) => name === server));
      for (const { name } of own) {
        const isLost = now !== undefined && !now.tools.some((tool) => tool.name === name);
        expect(
          errors.filter((finding) => finding.server === server && finding.tool === name),
        ).toHaveLength(isLost ? 1 : 0);
      }
    }
  });
  fc.assert(property, SEEDED);
});
