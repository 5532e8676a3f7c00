import type { Profile } from './profile.ts';
import { verbOf } from './verbs.ts';
import { isFiller } from './words.ts';

const FILLER_WEIGHT = 0.25;

/** How much a term tells one tool from the others: near 0 where all have it, 1 where one has. */
export type Rarity = (term: string) => number;

export interface Rarities {
  name: Rarity;
  prose: Rarity;
  parameters: Rarity;
  details: Rarity;
}

type Terms = (tool: Profile) => Iterable<string>;

function counts(tools: readonly Profile[], termsOf: Terms): Map<string, number> {
  const counted = new Map<string, number>();
  for (const tool of tools) {
    for (const term of termsOf(tool)) counted.set(term, (counted.get(term) ?? 0) + 1);
  }
  return counted;
}

/** Each list is counted apart, so that a prefix on every name of either weighs nothing. */
export function raritiesOf(before: readonly Profile[], after: readonly Profile[]): Rarities {
  const size = Math.max(before.length, after.length) + 1;
  const rarity = (termsOf: Terms): Rarity => {
    const weights = new Map<string, number>();
    for (const tools of [before, after]) {
      for (const [term, count] of counts(tools, termsOf)) {
        weights.set(
          term,
          Math.min(weights.get(term) ?? 1, Math.log(size / count) / Math.log(size)),
        );
      }
    }
    return (term) => weights.get(term) ?? 1;
  };
  const name = rarity((tool) => new Set(tool.words));
  return {
    name: (term) => name(term) * (isFiller(term) ? FILLER_WEIGHT : 1),
    prose: rarity((tool) => tool.prose),
    parameters: rarity((tool) => tool.parameters),
    details: rarity((tool) => tool.details),
  };
}

/** The words that at least the given share of the names carry, such as a product's name. */
export function brandOf(tools: readonly Profile[], share: number): Set<string> {
  const least = Math.max(3, tools.length * share);
  const common = [...counts(tools, ({ words }) => new Set(words))].filter(
    ([word, count]) => count >= least && !verbOf(word),
  );
  return new Set(common.map(([word]) => word));
}
