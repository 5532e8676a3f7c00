import { canonical, dig, entriesOf, sameJson } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { Change } from './change.ts';
import { Resolver } from './resolver.ts';
import { diffSchemas, type Side } from './schema-diff.ts';

const MOST_PATH = 120;

function placeOf(path: string, side: Side): string {
  const noun = side === 'input' ? 'parameter' : 'output field';
  if (path === '') return `the ${side} schema`;
  if (path === '*') return `any other ${noun}`;
  // The end of a long path is what changed.
  const half = MOST_PATH / 2;
  const shown = path.length > MOST_PATH ? `${path.slice(0, half)}…${path.slice(-half)}` : path;
  if (shown.endsWith('.*')) return `any other field of ${noun} ${code(shown.slice(0, -2))}`;
  return `${noun} ${code(shown)}`;
}

function definitionsOf(schema: unknown): [string, unknown][] {
  return ['$defs', 'definitions'].flatMap((keyword) => entriesOf(dig(schema, [keyword])));
}

/** No reference leads the comparison to these, but a model reads them all the same. */
function newUnusedDefinitions(before: unknown, after: unknown): string[] {
  const definitions = definitionsOf(after);
  if (definitions.length === 0) return [];
  const resolver = new Resolver(after);
  const used = new Set(resolver.objects().map(({ $ref }) => resolver.target($ref)));
  const known = new Set(definitionsOf(before).map(([, schema]) => canonical(schema)));
  return definitions
    .filter(([, schema]) => !used.has(schema) && !known.has(canonical(schema)))
    .map(([name]) => name)
    .sort(byText);
}

export function schemaChanges(before: unknown, after: unknown, side: Side): Change[] {
  if (sameJson(before, after)) return [];
  const id = 'output-schema';
  if (side === 'output' && (before ?? undefined) === undefined)
    return after
      ? [{ kind: 'compatible', id, subject: 'an output schema', effect: 'was added' }]
      : [];
  if (side === 'output' && (after ?? undefined) === undefined)
    return [{ kind: 'breaking', id, subject: 'the output schema', effect: 'was removed' }];
  const { shifts, notes, complete } = diffSchemas(before, after, side);
  const distinct = new Map(
    shifts.map((shift) => [`${shift.breaks} ${shift.path} ${shift.what}`, shift]),
  );
  const text = { kind: 'changed', id: 'schema' } as const;
  return [
    ...[...distinct.values()].map(({ path, id, what: effect, breaks }): Change => {
      return {
        kind: breaks ? 'breaking' : 'compatible',
        id,
        subject: placeOf(path, side),
        path,
        effect,
      };
    }),
    ...notes.map(({ keyword, ...note }) => {
      const field = /^(?:description|title|default)$/.test(keyword) ? keyword : code(keyword);
      return { ...text, subject: `the ${field} of ${placeOf(note.path, side)}`, ...note };
    }),
    ...newUnusedDefinitions(before, after).map((name) => {
      return {
        ...text,
        subject: `the unused ${side} definition ${code(name)}`,
        effect: 'is new or changed',
      };
    }),
    ...(complete
      ? []
      : [
          {
            ...text,
            subject: `the ${side} schema`,
            effect: 'differs, and is too complex to compare in full',
          },
        ]),
  ];
}
