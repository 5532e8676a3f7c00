import type { Profile } from './profile.ts';
import type { Rarity } from './rarity.ts';
import { sameWord } from './words.ts';

/** Keeps a handful of commonplace terms from counting as a perfect match. */
const DOUBT = 0.3;

/** The mean credit of some terms, the rare ones counting most. No terms at all give `neutral`. */
export function share(
  terms: Iterable<string>,
  rarity: Rarity,
  credit: (term: string) => number,
  neutral = 0,
): number {
  let found = DOUBT * neutral;
  let all = DOUBT;
  for (const term of terms) {
    const weight = rarity(term);
    all += weight;
    found += weight * credit(term);
  }
  return found / all;
}

export function likeness(a: Set<string>, b: Set<string>, rarity: Rarity): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared += rarity(term);
  return shared && shared / Math.sqrt(weightOf(a, rarity) * weightOf(b, rarity));
}

function weightOf(terms: Set<string>, rarity: Rarity): number {
  let weight = DOUBT;
  for (const term of terms) weight += rarity(term);
  return weight;
}

export function speaksOf({ prose, details }: Profile, term: string): boolean {
  return prose.has(term) || details.has(term);
}

export function among(words: readonly string[], term: string): boolean {
  return words.some((word) => sameWord(word, term));
}

/** Whether a tool speaks of a term at all, with less credit where only a parameter does. */
export function covers(tool: Profile, term: string): number {
  if (tool.prose.has(term) || among(tool.words, term)) return 1;
  return tool.details.has(term) ? 0.6 : 0;
}

/** How prominently a tool speaks of a term, from 0 for never to 1 for in its name. */
export function mention(tool: Profile, term: string): number {
  if (among(tool.words, term)) return 1;
  if (tool.summary.has(term)) return 0.8;
  if (tool.prose.has(term)) return 0.6;
  return tool.details.has(term) ? 0.5 : 0;
}
