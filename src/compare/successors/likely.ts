import { groupBy } from '../../support/collections.ts';
import type { Candidate } from './candidates.ts';
import { isDistinctive } from './certain.ts';
import { jobEvidence } from './jobs.ts';
import { mention } from './overlap.ts';
import type { Profile } from './profile.ts';
import type { Claim } from './succession.ts';
import { oddsOf, type Weights } from './weights.ts';
import { isNumber } from './words.ts';

type Weighed = Candidate & { odds: number };

// In log-odds.
const SURE = 0;
const CROWD_ALLOWANCE = 2.5;
const WORTH_A_MENTION = -3;
const CLEAR_LEAD = 0.3;
/** A tool that is this much more like another lost tool is that one's successor alone. */
const OUTCLASSED = 3;

function evidenceFor({ job, signs }: Candidate): string {
  if (job) return jobEvidence(job);
  const alike = [
    Math.max(signs.name, signs.absorbs, signs.catchAll) >= 0.4 && 'name',
    signs.description >= 0.3 && 'description',
    signs.parametersKept > 0.5 && 'parameters',
  ].filter(Boolean);
  if (alike.length === 0) return 'some words in common';
  return `similar ${alike.join(', ').replace(/, (\w+)$/, ' and $1')}`;
}

function numberedApart(old: Profile, heir: Profile): boolean {
  const [a, b] = [old, heir].map(({ words }) => words.filter(isNumber).map(Number).join());
  return a !== '' && b !== '' && a !== b;
}

/** Whether the new name ends in a new thing that its description leads with: `get_book_reviews`. */
function turnsToAPart(old: Profile, heir: Profile): boolean {
  const last = heir.subject.at(-1) ?? '';
  return (
    old.subject.length > 0 &&
    old.subject.every((term) => heir.subject.includes(term)) &&
    mention(old, last) === 0 &&
    [...heir.summary].slice(0, 4).includes(last)
  );
}

/** Even near verbs count on one subject: `get_label` and `list_labels` are siblings. */
function verbsDiffer({ old, heir, signs }: Candidate): boolean {
  const nearVerb = old.verb && heir.verb && signs.sameVerb === 0;
  return signs.otherVerb > 0 || Boolean(nearVerb && old.subject.join() === heir.subject.join());
}

function isConvincing(candidate: Weighed): boolean {
  const { old, heir, job, signs, odds } = candidate;
  const sameText = signs.description >= 0.7;
  if (numberedApart(old, heir) && !sameText) return false;
  if (signs.job >= 0.75) return true;
  if (!old.defined || (!job && !(isDistinctive(old) && heir.defined))) return false;
  const takesOver = job !== undefined || signs.catchAll > 0;
  const sibling = turnsToAPart(old, heir) || (!sameText && verbsDiffer(candidate));
  if (sibling && !takesOver) return false;
  if (signs.subjectKept >= 0.55 && signs.otherSubject < 0.3) {
    // A crowd of new tools counts against each, but hardly against one on the very same subject.
    const allowance = signs.fewOthers > 0 ? CROWD_ALLOWANCE * (1 - signs.fewOthers) : 0;
    return odds + allowance >= SURE;
  }
  // A verb and a commonplace parameter are not enough to bridge two subjects.
  const bridged =
    takesOver ||
    sameText ||
    (signs.otherSubject === 0 && signs.description >= 0.4) ||
    (old.parameters.size > 1 && signs.parametersStandOut >= 0.4);
  return bridged && odds >= SURE;
}

/** With no old definition the odds are always poor, so the names must do. */
function isWorthAMention({ old, signs, odds }: Weighed): boolean {
  return odds >= WORTH_A_MENTION || signs.job + (old.defined ? 0 : signs.name) >= 0.6;
}

/** The successors that the weight of the signs points to. `taken` have a predecessor already. */
export function likelySuccessors(
  candidates: readonly Candidate[][],
  taken: ReadonlySet<Profile>,
  weights: Weights,
): Claim[] {
  const rankings = candidates.map((each) =>
    each
      .filter(({ heir, job }) => job !== undefined || !taken.has(heir))
      .map((candidate): Weighed => ({ ...candidate, odds: oddsOf(candidate.signs, weights) }))
      .sort((a, b) => b.odds - a.odds),
  );
  const favourites = rankings.flatMap((ranking) => ranking.slice(0, 1));
  const strongest = new Map<Profile, Weighed>();
  for (const [heir, suitors] of groupBy(favourites, ({ heir }) => heir)) {
    strongest.set(
      heir,
      suitors.reduce((a, b) => (b.odds > a.odds ? b : a)),
    );
  }
  const outclassed = ({ heir, job, odds }: Weighed): boolean => {
    const rival = strongest.get(heir);
    return !job && rival !== undefined && !rival.job && rival.odds - odds > OUTCLASSED;
  };

  return rankings.flatMap((ranking): Claim[] => {
    const [best, second] = ranking.filter((candidate) => !outclassed(candidate));
    if (!best || !isWorthAMention(best)) return [];
    const { old, heir, job, odds } = best;
    const sure = isConvincing(best) && odds - (second?.odds ?? -Infinity) >= CLEAR_LEAD;
    const kind = job && old.jobs.length === 0 && heir.jobs.length > 1 ? 'merged' : 'renamed';
    return [{ kind: sure ? kind : 'unsure', old, heir, evidence: evidenceFor(best) }];
  });
}
