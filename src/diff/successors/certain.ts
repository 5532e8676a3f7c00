import { groupBy } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';
import { patternRenames } from './patterns.ts';
import type { Profile } from './profile.ts';
import type { Claim } from './succession.ts';
import type { Upgrade } from './upgrade.ts';
import { opposed, verbOf, verbsAgree } from './verbs.ts';
import { split, stem } from './words.ts';

type Pair = [old: Profile, heir: Profile];
/** Gives equal keys to tools that are one and the same, and none where it cannot tell. */
type Identity = (tool: Profile) => string | undefined;

/** Too little text, such as "Runs it", fits any tool. */
export function isDistinctive({ prose, parameters }: Profile): boolean {
  const terms = [...prose].filter((term) => verbOf(term) !== 'run');
  return (terms.length >= 2 && terms.some((term) => !verbOf(term))) || parameters.size >= 3;
}

/** As `html_to_pdf` and `pdf_to_html` do. */
function runsTheOtherWay(a: Profile, b: Profile): boolean {
  const [x, y] = [a, b].map(({ name }) =>
    /([a-z\d]+)[_-]to[_-]([a-z\d]+)/i.exec(name.slice(0, 200)),
  );
  return Boolean(x && y && x[1] !== x[2] && x[1] === y[2] && x[2] === y[1]);
}

/** Whether the names make them different jobs on the same thing. */
export function namesClash(a: Profile, b: Profile): boolean {
  if (opposed(a.words, b.words) || runsTheOtherWay(a, b)) return true;
  if (!a.verb || !b.verb || verbsAgree(a.verb, b.verb)) return false;
  return a.subject.join() === b.subject.join();
}

/** The tools whose description the other list has too. It spares most schemas a close look. */
function describedAlike(tools: readonly Profile[], others: readonly Profile[]): Profile[] {
  const descriptions = new Set(others.map(({ description }) => description));
  return tools.filter(({ description }) => descriptions.has(description));
}

function definitionKey(tool: Profile): string | undefined {
  return isDistinctive(tool) ? tool.description + canonical(tool.inputSchema) : undefined;
}

function descriptionKey(tool: Profile): string | undefined {
  // A merged tool may keep the description of its first job.
  return tool.prose.size >= 6 && tool.jobs.length === 0 ? tool.description : undefined;
}

function spellingKey({ name }: Profile): string | undefined {
  return name.toLowerCase().replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, '') || undefined;
}

function wordsKey({ name }: Profile): string | undefined {
  const words = split(name).map(stem);
  // Order is meaning in `html_to_pdf` and in `grid_1_2`.
  const ordered = words.some((word) => /^(?:to|from|into|by|for|\d+)$/.test(word));
  return (ordered ? words : words.sort()).join(' ') || undefined;
}

function synonymKey({ words, subject, verb }: Profile): string | undefined {
  return subject.length > 0 && subject.length < words.length
    ? `${verb} ${subject.join()}`
    : undefined;
}

function unversionedKey({ words }: Profile): string | undefined {
  return words.filter((word) => !/^v\d{1,2}$/.test(word)).join() || undefined;
}

/** The pairs of an old and a new tool that have a key to themselves. */
function soleMatches(before: Iterable<Profile>, after: Iterable<Profile>, keyOf: Identity): Pair[] {
  const heirs = groupBy(after, keyOf);
  const pairs: Pair[] = [];
  for (const [key, olds] of groupBy(before, keyOf)) {
    const match = heirs.get(key);
    if (key !== undefined && olds.length === 1 && match?.length === 1) {
      pairs.push([olds[0], match[0]]);
    }
  }
  return pairs;
}

/** The renames that need no weighing, by the surest rule first. */
export function certainRenames({ before, after, ...upgrade }: Upgrade): Claim[] {
  const [lost, added] = [new Set(upgrade.lost), new Set(upgrade.added)];
  const claims: Claim[] = [];
  const accept = ([old, heir]: Pair, evidence: string): void => {
    if (!lost.has(old) || !added.has(heir) || namesClash(old, heir)) return;
    lost.delete(old);
    added.delete(heir);
    claims.push({ kind: 'renamed', old, heir, evidence });
  };

  // Among all tools: a definition that others share too is boilerplate.
  const [olds, news] = [describedAlike(before, after), describedAlike(after, before)];
  for (const pair of soleMatches(olds, news, definitionKey)) accept(pair, 'same definition');
  for (const key of [spellingKey, wordsKey]) {
    for (const pair of soleMatches(lost, added, key)) accept(pair, 'same words');
  }
  for (const pair of soleMatches(olds, news, descriptionKey)) accept(pair, 'same description');
  if (lost.size === 0 || added.size === 0) return claims;

  const settled = claims.filter(({ evidence }) => evidence !== 'same words');
  for (const { old, heir, end } of patternRenames(
    [...lost, ...settled.map(({ old }) => old)],
    [...added, ...settled.map(({ heir }) => heir)],
    before,
    after,
  )) {
    if (!heir.jobs.some(({ verb }) => verb) || old.jobs.length > 0) {
      accept([old, heir], `same name but for its ${end}`);
    }
  }
  for (const pair of soleMatches(lost, added, unversionedKey)) {
    accept(pair, 'same name but for its version');
  }
  for (const pair of soleMatches(lost, added, synonymKey)) {
    accept(pair, 'same words but for a like verb');
  }
  return claims;
}
