import { groupBy } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';
import { soleMatches } from '../keys.ts';
import { patternRenames } from './patterns.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { opposed, READS, verbFit, verbOf } from './verbs.ts';
import { split, stem } from './words.ts';

type ToolPair = [old: ToolTerms, candidate: ToolTerms];
/** Gives equal keys to tools that are one and the same, and none where it cannot tell. */
type KeyOf = (tool: ToolTerms) => string | undefined;

/** Too little text, such as "Runs it", fits any tool. */
export function isDistinctive({ prose, parameters }: ToolTerms): boolean {
  const terms = [...prose].filter((term) => verbOf(term) !== 'run');
  return (terms.length >= 2 && terms.some((term) => !verbOf(term))) || parameters.size >= 3;
}

/** Whether the names convert in opposite directions, as `html_to_pdf` and `pdf_to_html` do. */
function runsTheOtherWay(a: ToolTerms, b: ToolTerms): boolean {
  const [first, second] = [a, b].map(({ name }) =>
    /([a-z\d]+)[_-]to[_-]([a-z\d]+)/i.exec(name.slice(0, 200)),
  );
  if (!first || !second) return false;
  const [, from, to] = first;
  return from !== to && second[1] === to && second[2] === from;
}

/** Whether the names make them different jobs on the same thing. */
export function namesClash(a: ToolTerms, b: ToolTerms): boolean {
  if (opposed(a.words, b.words) || runsTheOtherWay(a, b)) return true;
  if (!a.verb || !b.verb || verbFit(a, b) > 0) return false;
  if (b.verb === 'manage' || (READS.includes(a.verb) && READS.includes(b.verb))) return false;
  return a.subject.join() === b.subject.join();
}

/** The tools whose description one of the others has too. It spares most schemas a close look. */
function describedAlike(tools: readonly ToolTerms[], others: readonly ToolTerms[]): ToolTerms[] {
  const descriptions = new Set(others.map(({ description }) => description));
  return tools.filter(({ description }) => descriptions.has(description));
}

function definitionKey(tool: ToolTerms): string | undefined {
  return isDistinctive(tool)
    ? tool.description + canonical(tool.definition.inputSchema)
    : undefined;
}

function descriptionKey(tool: ToolTerms): string | undefined {
  // A merged tool may keep the description of its first job.
  return tool.prose.size >= 6 && tool.jobs.length === 0 ? tool.description : undefined;
}

function spellingKey({ name }: ToolTerms): string | undefined {
  return name.toLowerCase().replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, '') || undefined;
}

function wordsKey({ name }: ToolTerms): string | undefined {
  const words = split(name).map(stem);
  // Order is meaning in `html_to_pdf` and in `grid_1_2`.
  const ordered = words.some((word) => /^(?:to|from|into|by|for|\d+)$/.test(word));
  return (ordered ? words : words.sort()).join(' ') || undefined;
}

function synonymKey({ words, subject, verb }: ToolTerms): string | undefined {
  return subject.length > 0 && subject.length < words.length
    ? `${verb} ${subject.join()}`
    : undefined;
}

function unversionedKey({ words }: ToolTerms): string | undefined {
  return words.filter((word) => !/^v\d{1,2}$/.test(word)).join() || undefined;
}

/** The pairs of an old and a new tool that have a key to themselves. */
function matchesBy(
  before: Iterable<ToolTerms>,
  after: Iterable<ToolTerms>,
  keyOf: KeyOf,
): ToolPair[] {
  return soleMatches(groupBy(before, keyOf), groupBy(after, keyOf));
}

/** The renames that exact rules settle, the most reliable rule first. */
export function certainRenames({ before, after, ...upgrade }: Upgrade): Claim[] {
  const lost = new Set(upgrade.lost);
  const added = new Set(upgrade.added);
  const claims: Claim[] = [];
  const accept = ([old, candidate]: ToolPair, evidence: string): void => {
    if (!lost.has(old) || !added.has(candidate) || namesClash(old, candidate)) return;
    lost.delete(old);
    added.delete(candidate);
    claims.push({ kind: 'renamed', old, candidate, evidence });
  };

  // Among all tools: a definition that others share too is boilerplate.
  const olds = describedAlike(before, upgrade.added);
  const news = describedAlike(after, upgrade.lost);
  for (const pair of matchesBy(olds, news, definitionKey)) accept(pair, 'same definition');
  for (const key of [spellingKey, wordsKey]) {
    for (const pair of matchesBy(lost, added, key)) accept(pair, 'same words');
  }
  for (const pair of matchesBy(olds, news, descriptionKey)) accept(pair, 'same description');
  if (lost.size === 0 || added.size === 0) return claims;

  const settled = claims.filter(({ evidence }) => evidence !== 'same words');
  for (const { old, candidate, end } of patternRenames(
    [...lost, ...settled.map(({ old }) => old)],
    [...added, ...settled.map(({ candidate }) => candidate)],
    before,
    after,
  )) {
    if (!candidate.jobs.some(({ verb }) => verb) || old.jobs.length > 0) {
      accept([old, candidate], `same name but for its ${end}`);
    }
  }
  for (const pair of matchesBy(lost, added, unversionedKey)) {
    accept(pair, 'same name but for its version');
  }
  for (const pair of matchesBy(lost, added, synonymKey)) {
    accept(pair, 'same words but for a like verb');
  }
  return claims;
}
