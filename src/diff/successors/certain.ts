// The renames that exact rules settle.
import { groupBy } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';
import { soleMatches } from '../keys.ts';
import { patternRenames } from './patterns.ts';
import { isDistinctive, type ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { namesClash } from './verbs.ts';
import { split, stem } from './words.ts';

type Pair = [old: ToolTerms, candidate: ToolTerms];
/** Gives equal keys to tools that are one and the same, and none where it cannot tell. */
type Identity = (tool: ToolTerms) => string | undefined;

const byDefinition: Identity = (tool) =>
  isDistinctive(tool) ? tool.description + canonical(tool.definition.inputSchema) : undefined;

// A merged tool may keep the description of its first job.
const byDescription: Identity = ({ description, prose, jobs }) =>
  prose.size >= 6 && jobs.length === 0 ? description : undefined;

// A separator between two digits stays, to tell `grid_1_2` from `grid_12`.
const byLetters: Identity = ({ name }) =>
  name.toLowerCase().replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, '') || undefined;

const byWords: Identity = ({ name }) => {
  const words = split(name).map(stem);
  // Order is meaning in `html_to_pdf` and in `grid_1_2`.
  const ordered = words.some((word) => /^(?:to|from|into|by|for|\d+)$/.test(word));
  return (ordered ? words : words.sort()).join(' ') || undefined;
};

const withoutVersion: Identity = ({ words }) =>
  words.filter((word) => !/^v\d{1,2}$/.test(word)).join() || undefined;

const byMeaning: Identity = ({ words, subject, verb }) =>
  subject.length > 0 && subject.length < words.length ? `${verb} ${subject.join()}` : undefined;

/** The tools whose description one of the others has too. It spares most schemas a close look. */
function describedAlike(tools: ToolTerms[], others: ToolTerms[]): ToolTerms[] {
  const descriptions = new Set(others.map(({ description }) => description));
  return tools.filter(({ description }) => descriptions.has(description));
}

/** The most reliable rule comes first, and each takes only what those before it left. */
export function certainRenames(upgrade: Upgrade): Claim[] {
  const { before, after } = upgrade;
  const [lost, added] = [new Set(upgrade.lost), new Set(upgrade.added)];
  const claims: Claim[] = [];
  const accept = ([old, candidate]: Pair, evidence: string): void => {
    if (!lost.has(old) || !added.has(candidate) || namesClash(old, candidate)) return;
    added.delete(candidate);
    lost.delete(old);
    claims.push({ kind: 'renamed', old, candidate, evidence });
  };
  const match = (
    evidence: string,
    identity: Identity,
    from: Iterable<ToolTerms> = lost,
    to: Iterable<ToolTerms> = added,
  ): void => {
    for (const pair of soleMatches(groupBy(from, identity), groupBy(to, identity)))
      accept(pair, evidence);
  };

  // Text is matched among all tools: what others share too is boilerplate.
  const [olds, news] = [describedAlike(before, upgrade.added), describedAlike(after, upgrade.lost)];
  match('same definition', byDefinition, olds, news);
  match('same words', byLetters);
  match('same words', byWords);
  match('same description', byDescription, olds, news);
  for (const { pair, end } of patternRenames([...lost], [...added], upgrade))
    accept(pair, `same name but for its ${end}`);
  match('same name but for its version', withoutVersion);
  match('same words but for a like verb', byMeaning);
  return claims;
}
