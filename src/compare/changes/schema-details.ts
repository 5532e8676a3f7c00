import { canonical, dig, entriesOf, sameJson } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { Detail } from './detail.ts';
import { Resolver } from './resolver.ts';
import { diffSchemas, type Side } from './schema-diff.ts';
import { valueChange } from './text-change.ts';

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

export function schemaDetails(before: unknown, after: unknown, side: Side): Detail[] {
  if (sameJson(before, after)) return [];
  if (side === 'output' && (before ?? undefined) === undefined) {
    return after ? [{ kind: 'compatible', text: () => 'an output schema was added' }] : [];
  }
  if (side === 'output' && (after ?? undefined) === undefined) {
    return [{ kind: 'breaking', text: () => 'the output schema was removed' }];
  }
  const { shifts, notes, complete } = diffSchemas(before, after, side);
  const distinct = new Map(
    shifts.map((shift) => [`${shift.breaks} ${shift.path} ${shift.what}`, shift]),
  );
  const details: Detail[] = [...distinct.values()].map(({ path, what, breaks }) => ({
    kind: breaks ? 'breaking' : 'compatible',
    text: () => `${placeOf(path, side)} ${what}`,
  }));
  const changed = (text: Detail['text']): number => details.push({ kind: 'changed', text });
  for (const { path, keyword, before: was, after: is } of notes) {
    const field = /^(?:description|title|default)$/.test(keyword) ? keyword : code(keyword);
    changed(() => `the ${field} of ${placeOf(path, side)} changed: ${valueChange(was, is)}`);
  }
  for (const name of newUnusedDefinitions(before, after)) {
    changed(() => `the unused ${side} definition ${code(name)} is new or changed`);
  }
  if (!complete) changed(() => `the ${side} schema differs, and is too complex to compare in full`);
  return details;
}
