import { byName, byText } from '../../support/text.ts';
import type { Profile } from './profile.ts';

/** The index entries read for one lost tool. Its rarest terms come first, and they say the most. */
const BUDGET = 150;
const MOST_CANDIDATES = 12;
/** The share of the best overlap below which a tool is not worth a close look. */
const LEAST_SHARE = 0.15;

function keysOf(tool: Profile): Set<string> {
  const keys = new Set([...tool.words, ...tool.prose, ...tool.parameters]);
  for (const { subject } of [tool, ...tool.jobs]) {
    for (const [index, word] of subject.entries()) {
      keys.add(word).add(`name ${word}`);
      // In a large generated list each word is common, and only the combination is rare.
      if (index > 0) keys.add(`name ${subject[index - 1]} ${word}`);
    }
  }
  return keys.add(`all ${tool.subject.join()}`).add(`verb ${tool.verb}`);
}

/** A look-up of the few tools that share the most with a lost one, at a bounded cost for each. */
export function candidateFinder(tools: readonly Profile[]): (old: Profile) => Profile[] {
  const index = new Map<string, Profile[]>();
  for (const tool of tools) {
    for (const key of keysOf(tool)) {
      const holders = index.get(key);
      if (holders) holders.push(tool);
      else index.set(key, [tool]);
    }
  }
  return (old) => {
    const entries: [string, Profile[]][] = [];
    for (const key of keysOf(old)) {
      const holders = index.get(key);
      if (holders && holders.length <= BUDGET) entries.push([key, holders]);
    }
    entries.sort((a, b) => a[1].length - b[1].length || byText(a[0], b[0]));
    const overlaps = new Map<Profile, number>();
    let left = BUDGET;
    let best = 0;
    for (const [, holders] of entries) {
      left -= holders.length;
      if (left < 0) break;
      const weight = 1 / Math.sqrt(holders.length);
      for (const tool of holders) {
        const overlap = (overlaps.get(tool) ?? 0) + weight;
        overlaps.set(tool, overlap);
        best = Math.max(best, overlap);
      }
    }
    return [...overlaps]
      .filter(([, overlap]) => overlap >= best * LEAST_SHARE)
      .sort((a, b) => b[1] - a[1] || byName(a[0], b[0]))
      .slice(0, MOST_CANDIDATES)
      .map(([tool]) => tool);
  };
}
