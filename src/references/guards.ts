// Finds the tools that have left a deny rule, an ask rule or a hook by taking a new name.
import { isGuard, type Reference } from '../model/reference.ts';
import type { Watchdog } from '../support/watchdog.ts';
import type { Catalog, Former } from './catalog.ts';
import { patternsOf, type Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';

/** The patterns of `other` that can do a guard's job. A hook on many tools may well only log. */
export function substitutesFor(guard: Reference, other: Reference): Pattern[] {
  if (other.role !== guard.role || other.isCode !== guard.isCode || other.readCode) return [];
  const isAnotherHook = guard.role === 'hook' && other !== guard;
  return patternsOf(other).filter(({ shape }) => !isAnotherHook || shape === 'name');
}

function matches({ start, compile }: Pattern, name: string): boolean {
  return name.startsWith(start) && (compile ? compile()(name) : name === start);
}

/** For a pattern that still matches other tools: those that have left it by taking a new name. */
export function escapedFrom(
  reference: Reference,
  pattern: Pattern,
  catalog: Catalog,
  references: readonly Reference[],
  watchdog: Watchdog,
): Stale | undefined {
  if (!isGuard(reference) || !pattern.compile) return;
  const names = catalog.former.startingWith(pattern.start);
  if (names.length === 0) return;
  const peers = references
    .filter(({ clients }) => clients.includes(catalog.notation.client))
    .flatMap((other) => substitutesFor(reference, other));
  const hasEscaped = (former: Former): boolean => {
    const name = catalog.successorOf(former);
    return name !== undefined && ![pattern, ...peers].some((guard) => matches(guard, name));
  };
  const lost = watchdog(() =>
    names
      .filter((name) => matches(pattern, name))
      .flatMap((name) => catalog.former.get(name) ?? [])
      .filter(hasEscaped),
  );
  return lost?.[0] && { reason: 'escaped', namespace: lost[0].namespace, catalog, lost };
}
