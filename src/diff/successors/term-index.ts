// An inverted index from terms to tools, so that not every pair of tools is compared.
import { byName } from '../../support/text.ts';
import type { ToolTerms } from './tool-terms.ts';

/** The index entries read for one lost tool. Its rarest terms are read first. */
const MAX_ENTRIES = 150;
const MAX_CANDIDATES = 12;
/** Past this many lost tools, each gets less effort, down to a sixth. */
const FULL_EFFORT = 500;
/** The share of the best overlap below which a tool is not worth a close look. */
const MIN_SHARE = 0.15;

/** In a large list each word is common, and only the combination is rare. */
function bigrams(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function keysOf(tool: ToolTerms, isLarge: boolean): string[] {
  const keys = [...tool.words, ...tool.prose, ...tool.parameters, `verb ${tool.verb}`];
  keys.push(`all ${tool.subject.join()}`);
  for (const { subject } of [tool, ...tool.jobs]) {
    for (const word of subject) keys.push(word, `name ${word}`);
    keys.push(...bigrams(subject));
  }
  return isLarge ? keys.concat(bigrams([...tool.summary])) : keys;
}

function indexOf(tools: readonly ToolTerms[], isLarge: boolean): Map<string, ToolTerms[]> {
  const index = new Map<string, ToolTerms[]>();
  for (const tool of tools) {
    for (const key of keysOf(tool, isLarge)) {
      const holders = index.get(key);
      if (!holders) index.set(key, [tool]);
      else if (holders.length <= MAX_ENTRIES && holders.at(-1) !== tool) holders.push(tool);
    }
  }
  return index;
}

/** A look-up of the few tools that share the most with a lost one, at a bounded cost for each. */
export function candidateFinder(
  tools: readonly ToolTerms[],
  lookUps: number,
): (old: ToolTerms) => ToolTerms[] {
  const isLarge = tools.length > FULL_EFFORT;
  const index = indexOf(tools, isLarge);
  const effort = Math.max(1 / 6, Math.min(1, FULL_EFFORT / lookUps));
  const budget = MAX_ENTRIES * Math.sqrt(effort);
  return (old) => {
    const entries = new Set<ToolTerms[]>();
    for (const key of keysOf(old, isLarge)) {
      const holders = index.get(key);
      if (holders && holders.length <= budget) entries.add(holders);
    }
    const overlaps = new Map<ToolTerms, number>();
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
      .filter(([, overlap]) => overlap >= best * (MIN_SHARE / Math.sqrt(effort)))
      .sort((a, b) => b[1] - a[1] || byName(a[0], b[0]))
      .slice(0, Math.round(MAX_CANDIDATES * effort))
      .map(([tool]) => tool);
  };
}
