// Measures of how much two tools' terms overlap, in which rare terms count most.
import type { ToolTerms } from './tool-terms.ts';
import { verbOf } from './verbs.ts';
import { isFiller, sameWord } from './words.ts';

const FILLER_WEIGHT = 0.25;

/** Inverse document frequency, scaled: near 0 for a term that all tools have, 1 where one has it. */
export type Idf = (term: string) => number;

export interface Idfs {
  name: Idf;
  prose: Idf;
  parameters: Idf;
}

type Terms = (tool: ToolTerms) => Iterable<string>;

function counts(tools: readonly ToolTerms[], termsOf: Terms): Map<string, number> {
  const counted = new Map<string, number>();
  for (const tool of tools) {
    for (const term of termsOf(tool)) counted.set(term, (counted.get(term) ?? 0) + 1);
  }
  return counted;
}

/** Each list is counted apart, so that a prefix on every name of either weighs nothing. */
export function idfsOf(before: readonly ToolTerms[], after: readonly ToolTerms[]): Idfs {
  const size = Math.max(before.length, after.length) + 1;
  const idf = (termsOf: Terms): Idf => {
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
  const name = idf((tool) => new Set(tool.words));
  return {
    name: (term) => name(term) * (isFiller(term) ? FILLER_WEIGHT : 1),
    prose: idf((tool) => tool.prose),
    parameters: idf((tool) => tool.parameters),
  };
}

/** The words that at least the given share of the names carry, such as a product's name. */
export function brandOf(tools: readonly ToolTerms[], share: number): Set<string> {
  const least = Math.max(3, tools.length * share);
  const common = [...counts(tools, ({ words }) => new Set(words))].filter(
    ([word, count]) => count >= least && !verbOf(word),
  );
  return new Set(common.map(([word]) => word));
}

/** Additive smoothing, so that a few common terms do not count as a perfect match. */
const SMOOTHING = 0.3;

/** The mean credit of some terms, weighted by IDF. No terms at all give `neutral`. */
export function share(
  terms: Iterable<string>,
  idf: Idf,
  credit: (term: string) => number,
  neutral = 0,
): number {
  let found = SMOOTHING * neutral;
  let all = SMOOTHING;
  for (const term of terms) {
    const weight = idf(term);
    all += weight;
    found += weight * credit(term);
  }
  return found / all;
}

/** The cosine similarity of two sets of terms, weighted by IDF. */
export function cosine(a: Set<string>, b: Set<string>, idf: Idf): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared += idf(term);
  return shared && shared / Math.sqrt(weightOf(a, idf) * weightOf(b, idf));
}

function weightOf(terms: Set<string>, idf: Idf): number {
  let weight = SMOOTHING;
  for (const term of terms) weight += idf(term);
  return weight;
}

export function mentions({ prose, details }: ToolTerms, term: string): boolean {
  return prose.has(term) || details.has(term);
}

export function among(words: readonly string[], term: string): boolean {
  return words.some((word) => sameWord(word, term));
}

/** Whether a tool mentions a term at all, with less credit where only a parameter does. */
export function covers(tool: ToolTerms, term: string): number {
  if (tool.prose.has(term) || among(tool.words, term)) return 1;
  return tool.details.has(term) ? 0.6 : 0;
}

/** How prominently a tool mentions a term, from 0 for never to 1 for in its name. */
export function prominence(tool: ToolTerms, term: string): number {
  if (among(tool.words, term)) return 1;
  if (tool.summary.has(term)) return 0.8;
  if (tool.prose.has(term)) return 0.6;
  return tool.details.has(term) ? 0.5 : 0;
}
