// A hand-picked list that names a tool as a client spells it, such as `mcp__docs__search`.
import { DEFAULT_CLIENT, PROFILES } from '../clients/index.ts';
import { affixesOf, splitName } from '../clients/names.ts';
import type { Match } from '../diff/compare.ts';
import type { Item } from '../diff/items.ts';
import type { Inventory } from '../model/inventory.ts';
import { toolsOf } from '../model/snapshot.ts';
import { namesOf, unique } from '../support/collections.ts';
import { code, someOf } from '../support/text.ts';
import type { Subject } from './rule.ts';

export interface Prefixed {
  /** Set where a hand-picked list has the name with a client's prefix: the name without it. */
  bareName?: string;
}

export function prefixed(match: Match, { definition }: Item, { shape }: Inventory): Prefixed {
  if (shape === 'full') return {};
  const { name } = definition;
  const offered = namesOf(toolsOf(match.snapshot));
  // `docs_search` may be a tool's own name, so that counts only if the server has `search`.
  const bareName =
    PROFILES.map(({ spell }) => affixesOf(spell, match.name).head)
      .flatMap((head) => (name.startsWith(head) ? name.slice(head.length) : []))
      .find((rest) => offered.includes(rest)) ?? splitName(DEFAULT_CLIENT.spell, name)?.[1];
  if (bareName === undefined) return {};
  // A gateway's own tools may have such a prefix.
  const prefix = name.slice(0, -bareName.length);
  return offered.some((tool) => tool.startsWith(prefix)) ? {} : { bareName };
}

export function adviceOnPrefixes(findings: (Subject & { data: Prefixed })[]): string[] {
  const edits = findings.flatMap(({ tool = '', data: { bareName } }) =>
    bareName === undefined ? [] : `${code(bareName)} in place of ${code(tool)}`,
  );
  const lead = "A hand-picked list names tools without a client's prefix.";
  return edits.length > 0 ? [`${lead} Write ${someOf(unique(edits), 3)}.`] : [];
}
