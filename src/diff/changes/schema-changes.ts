import { canonical, dig, entriesOf, sameJson } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import { createWatchdog } from '../../support/watchdog.ts';
import type { Change } from './change.ts';
import { objectsIn, Resolver } from './resolver.ts';
import { diffSchemas } from './schema-diff.ts';
import type { Side } from './walk.ts';

function definitionsOf(schema: unknown): [string, unknown][] {
  return ['$defs', 'definitions'].flatMap((keyword) => entriesOf(dig(schema, [keyword])));
}

/** No reference leads the comparison to these, but a model reads them all the same. */
function newUnusedDefinitions(before: unknown, after: unknown): string[] {
  const definitions = definitionsOf(after);
  if (definitions.length === 0) return [];
  const resolver = new Resolver(after);
  const used = new Set(objectsIn(after).map(({ $ref }) => resolver.target($ref)));
  const known = new Set(definitionsOf(before).map(([, schema]) => canonical(schema)));
  return definitions
    .filter(([, schema]) => !used.has(schema) && !known.has(canonical(schema)))
    .map(([name]) => name)
    .sort(byText);
}

export function schemaChanges(
  before: unknown,
  after: unknown,
  side: Side,
  watchdog = createWatchdog(),
): Change[] {
  if (sameJson(before, after)) return [];
  const id = 'output-schema';
  if (side === 'output' && (before ?? undefined) === undefined)
    return after
      ? [{ kind: 'compatible', id, subject: 'an output schema', effect: 'was added' }]
      : [];
  if (side === 'output' && (after ?? undefined) === undefined)
    return [{ kind: 'breaking', id, subject: 'the output schema', effect: 'was removed' }];
  const changes = diffSchemas(before, after, side, watchdog);
  for (const name of newUnusedDefinitions(before, after)) {
    const subject = `the unused ${side} definition ${code(name)}`;
    changes.push({ kind: 'changed', id: 'schema', subject, effect: 'is new or changed' });
  }
  return changes;
}
