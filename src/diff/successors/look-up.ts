import { byName } from '../../support/text.ts';
import type { Profile } from './profile.ts';

/** The index entries read for one lost tool. Its rarest terms come first, and they say the most. */
const MOST_ENTRIES = 150;
const MOST_CANDIDATES = 12;
/** Past this many lost tools, each gets less effort, down to a sixth. */
const FULL_EFFORT = 500;
/** The share of the best overlap below which a tool is not worth a close look. */
const LEAST_SHARE = 0.15;

/** In a large list each word is common, and only the combination is rare. */
function neighbours(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function keysOf(tool: Profile, crowded: boolean): string[] {
  const keys = [...tool.words, ...tool.prose, ...tool.parameters, `verb ${tool.verb}`];
  keys.push(`all ${tool.subject.join()}`);
  for (const { subject } of [tool, ...tool.jobs]) {
    for (const word of subject) keys.push(word, `name ${word}`);
    keys.push(...neighbours(subject));
  }
  return crowded ? keys.concat(neighbours([...tool.summary])) : keys;
}

function indexOf(tools: readonly Profile[], crowded: boolean): Map<string, Profile[]> {
  const index = new Map<string, Profile[]>();
  for (const tool of tools) {
    for (const key of keysOf(tool, crowded)) {
      const holders = index.get(key);
      if (!holders) index.set(key, [tool]);
      else if (holders.length <= MOST_ENTRIES && holders.at(-1) !== tool) holders.push(tool);
    }
  }
  return index;
}

/** A look-up of the few tools that share the most with a lost one, at a bounded cost for each. */
export function candidateFinder(
  tools: readonly Profile[],
  lookUps: number,
): (old: Profile) => Profile[] {
  const crowded = tools.length > FULL_EFFORT;
  const index = indexOf(tools, crowded);
  const effort = Math.max(1 / 6, Math.min(1, FULL_EFFORT / lookUps));
  const budget = MOST_ENTRIES * Math.sqrt(effort);
  return (old) => {
    const entries = new Set<Profile[]>();
    for (const key of keysOf(old, crowded)) {
      const holders = index.get(key);
      if (holders && holders.length <= budget) entries.add(holders);
    }
    const overlaps = new Map<Profile, number>();
    let left = budget;
    let best = 0;
    for (const holders of [...entries].sort((a, b) => a.length - b.length)) {
      left -= holders.length;
      if (left < 0) break;
      const weight = 1 / Math.sqrt(holders.length);
      for (const tool of holders) {
        if (tool === old) continue;
        const overlap = (overlaps.get(tool) ?? 0) + weight;
        overlaps.set(tool, overlap);
        best = Math.max(best, overlap);
      }
    }
    return [...overlaps]
      .filter(([, overlap]) => overlap >= best * (LEAST_SHARE / Math.sqrt(effort)))
      .sort((a, b) => b[1] - a[1] || byName(a[0], b[0]))
      .slice(0, Math.round(MOST_CANDIDATES * effort))
      .map(([tool]) => tool);
  };
}
