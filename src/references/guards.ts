// Keeps a rename from loosening what deny rules, ask rules and hooks protect.
import type { Reference, Role } from '../model/reference.ts';
import type { Watchdog } from '../support/watchdog.ts';
import { editsOf } from './plan-fix.ts';
import type { Catalog, Former } from './catalog.ts';
import type { StaleReference } from './explain.ts';
import { patternsOf, type Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';

export const isGuard = ({ role }: { role: Role }): boolean => role !== 'allow' && role !== 'prose';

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
    .filter(
      ({ role, clients }) => role === reference.role && clients.includes(catalog.notation.client),
    )
    .flatMap(patternsOf);
  const hasEscaped = (former: Former): boolean => {
    const name = catalog.successorOf(former);
    return name !== undefined && ![pattern, ...peers].some((one) => matches(one, name));
  };
  const lost = watchdog(() =>
    names
      .filter((name) => matches(pattern, name))
      .flatMap((name) => catalog.former.get(name) ?? [])
      .filter(hasEscaped),
  );
  return lost?.[0] && { reason: 'escaped', namespace: lost[0].namespace, catalog, lost };
}

/** An allow rule must not follow a tool to its new name while a guard on that tool stays behind. */
export function withoutLooseningFixes(findings: StaleReference[]): StaleReference[] {
  const toolsOf = ({ server, data }: StaleReference): string[] =>
    data.lost.map((tool) => `${server}\0${tool}`);
  const unguarded = new Set(
    findings.filter(({ data }) => isGuard(data) && !editsOf(data)).flatMap(toolsOf),
  );
  return findings.map((one) =>
    one.data.role === 'allow' && one.data.fix && toolsOf(one).some((tool) => unguarded.has(tool))
      ? { ...one, data: { ...one.data, fix: { left: 'guarded' } } }
      : one,
  );
}
