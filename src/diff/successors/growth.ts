import { share, speaksOf } from './overlap.ts';
import type { Profile } from './profile.ts';
import type { Rarities, Rarity } from './rarity.ts';

/** How a tool that stayed grew towards a lost one, which it may have resembled all along. */
export interface Growth {
  stayed: number;
  /** It now speaks of the words of the lost name that it used to lack. */
  gainedName: number;
  gainedText: number;
  gainedParameters: number;
}

const NEWCOMER: Growth = { stayed: 0, gainedName: 0, gainedText: 0, gainedParameters: 0 };

export function growthOf(
  old: Profile,
  heir: Profile,
  was: Profile | undefined,
  rarities: Rarities,
): Growth {
  if (!was) return NEWCOMER;
  const gained = (terms: Iterable<string>, rarity: Rarity, has: typeof speaksOf): number =>
    share(
      [...terms].filter((term) => !has(was, term)),
      rarity,
      (term) => Number(has(heir, term)),
    );
  return {
    stayed: 1,
    gainedName: gained(old.words, rarities.name, speaksOf),
    gainedText: gained(old.summary, rarities.prose, speaksOf),
    gainedParameters: gained(old.parameters, rarities.parameters, (tool, key) =>
      tool.parameters.has(key),
    ),
  };
}
