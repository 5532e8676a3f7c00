// A hand-picked list that names a tool as a client spells it, such as `mcp__docs__search`.
import { DEFAULT_CLIENT, PROFILES } from '../clients/index.ts';
import { affixesOf, splitName } from '../clients/names.ts';
import type { Match } from '../diff/compare.ts';
import type { Item } from '../diff/items.ts';
import type { Inventory } from '../model/inventory.ts';
import { toolsOf } from '../model/snapshot.ts';
import { unique } from '../support/collections.ts';
import { code, someOf } from '../support/text.ts';
import type { Subject } from './rule.ts';

export interface Prefixed {
  /** Set where a hand-picked list has the name with a client's prefix: the name without it. */
  bareName?: string;
}

export function prefixed(match: Match, { definition }: Item, { shape }: Inventory): Prefixed {
  if (shape === 'full') return {};
  const { name } = definition;
  const head = PROFILES.map(({ spell }) => affixesOf(spell, match.name).head)
    // Many servers start their own tools' names so, as in `docs_search`.
    .filter((prefix) => !/^[_.-]$/.test(prefix.slice(match.name.length)))
    .find((prefix) => name.startsWith(prefix));
  const bareName = head ? name.slice(head.length) : splitName(DEFAULT_CLIENT.spell, name)?.[1];
  if (!bareName) return {};
  // A gateway's own tools may have such a prefix.
  const prefix = name.slice(0, -bareName.length);
  return toolsOf(match.snapshot).some((tool) => tool.name.startsWith(prefix)) ? {} : { bareName };
}

export function adviceOnPrefixes(findings: (Subject & { data: Prefixed })[]): string[] {
  const edits = findings.flatMap(({ tool = '', data: { bareName } }) =>
    bareName === undefined ? [] : `${code(bareName)} in place of ${code(tool)}`,
  );
  const lead = "A hand-picked list names tools without a client's prefix.";
  return edits.length > 0 ? [`${lead} Write ${someOf(unique(edits), 3)}.`] : [];
}
