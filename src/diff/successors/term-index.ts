// An inverted index from terms to tools, so that not every pair of tools is compared.
import { unique } from '../../support/collections.ts';
import { byName } from '../../support/text.ts';
import type { ToolTerms } from './tool-terms.ts';

/** The index entries read for one lost tool. Its rarest terms are read first. */
const MAX_ENTRIES = 150;
const MAX_FOUND = 12;
/** Past this many look-ups, each gets less effort, down to a sixth. */
const FULL_EFFORT = 500;

/** In a large list each word is common, and only the combination is rare. */
function bigrams(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function keysOf(tool: ToolTerms): string[] {
  const keys = [...tool.words, ...tool.prose, ...tool.parameters, `verb ${tool.verb}`];
  keys.push(`all ${tool.subject.join()}`, ...bigrams([...tool.summary]));
  for (const { subject } of [tool, ...tool.jobs])
    keys.push(...subject, ...subject.map((word) => `name ${word}`), ...bigrams(subject));
  return keys;
}

/** A look-up of the tools that share the most with a lost one, best first, at a bounded cost. */
export function indexOf(
  tools: readonly ToolTerms[],
  lookUps: number,
): (old: ToolTerms) => ToolTerms[] {
  const effort = Math.max(1 / 6, Math.min(1, FULL_EFFORT / lookUps));
  const index = new Map<string, ToolTerms[]>();
  for (const tool of tools) {
    for (const key of keysOf(tool)) {
      const holders = index.get(key);
      if (!holders) index.set(key, [tool]);
      else if (holders.length <= MAX_ENTRIES && holders.at(-1) !== tool) holders.push(tool);
    }
  }
  return (old) => {
    if (tools.length === 0) return [];
    const entries = unique(keysOf(old).map((key) => index.get(key))).filter(
      (holders) => holders !== undefined,
    );
    const overlaps = new Map<ToolTerms, number>();
    let left = MAX_ENTRIES * Math.sqrt(effort);
    for (const holders of entries.sort((a, b) => a.length - b.length)) {
      left -= holders.length;
      if (left < 0) break;
      for (const tool of holders)
        overlaps.set(tool, (overlaps.get(tool) ?? 0) + 1 / Math.sqrt(holders.length));
    }
    overlaps.delete(old);
    return [...overlaps]
      .sort((a, b) => b[1] - a[1] || byName(a[0], b[0]))
      .slice(0, Math.round(MAX_FOUND * effort))
      .map(([tool]) => tool);
  };
}
