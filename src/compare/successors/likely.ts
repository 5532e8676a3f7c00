import { groupBy } from '../../support/collections.ts';
import { candidateFinder } from './candidates.ts';
import { isDistinctive, namesClash } from './certain.ts';
import { jobEvidence, type Job } from './jobs.ts';
import type { Profile } from './profile.ts';
import { brandOf, raritiesOf } from './rarity.ts';
import { closestJob, parametersIn, resemblance, signsOf, type Signs } from './signs.ts';
import type { Claim } from './succession.ts';
import type { Upgrade } from './upgrade.ts';
import { oddsOf, type Weights } from './weights.ts';
import { isNumber } from './words.ts';

export interface Candidate {
  old: Profile;
  heir: Profile;
  signs: Signs;
  job?: Job;
}

type Weighed = Candidate & { odds: number };

// In log-odds.
const SURE = 0;
const CROWD_ALLOWANCE = 2.5;
const WORTH_A_MENTION = -3;
const CLEAR_LEAD = 0.3;
/** A tool that is this much more like another lost tool is that one's successor alone. */
const OUTCLASSED = 3;

const GOOD_JOB_FIT = 0.45;

/** A tool that stayed resembles its lost siblings anyway. It must have grown towards this one. */
function grewTowards(old: Profile, heir: Profile, earlier: Profile, job?: Job): boolean {
  if (!earlier.defined) return false;
  if (job && !earlier.jobs.some(({ value }) => value === job.value)) return true;
  const speaksOf = (tool: Profile, term: string): boolean =>
    tool.prose.has(term) || tool.details.has(term);
  const own = old.words.filter((term) => !heir.words.includes(term));
  return own.every((term) => speaksOf(heir, term)) && own.some((term) => !speaksOf(earlier, term));
}

function numberedApart(old: Profile, heir: Profile): boolean {
  const [a, b] = [old, heir].map(({ words }) => words.filter(isNumber).map(Number).join());
  return a !== '' && b !== '' && a !== b;
}

/** For each lost tool, the few tools that may do its job, with the signs for and against. */
export function candidatesFor(open: readonly Profile[], upgrade: Upgrade): Candidate[][] {
  if (open.length === 0) return [];
  const { before, after, earlier } = upgrade;
  const added = new Set(upgrade.added);
  const rarities = raritiesOf(before, after);
  const find = candidateFinder(
    after.filter((tool) => {
      const was = earlier.get(tool);
      return !was || was.description !== tool.description || was.details.size !== tool.details.size;
    }),
    open.length,
  );
  const siblingsOf = candidateFinder(before, open.length);
  const brand = brandOf(after, 0.5);
  return open.map((old) => {
    const siblings = siblingsOf(old).slice(0, 3);
    const familyLikeness = Math.max(0, ...siblings.map((tool) => resemblance(old, tool, rarities)));
    const familyParameters = Math.max(
      0,
      ...siblings.map((tool) => parametersIn(tool, old, rarities)),
    );
    const setting = { rarities, brand, added, familyLikeness, familyParameters };
    return find(old).flatMap((heir) => {
      const closest = closestJob(old, heir, setting);
      const job = closest.fit >= GOOD_JOB_FIT ? closest.job : undefined;
      const was = earlier.get(heir);
      if (was && !grewTowards(old, heir, was, job)) return [];
      if (!job && namesClash(old, heir) && !heir.verbs.some((verb) => verb === old.verb)) return [];
      return { old, heir, job, signs: signsOf(old, heir, setting, closest.fit) };
    });
  });
}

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

function isConvincing({ old, heir, job, signs, odds }: Weighed): boolean {
  if (numberedApart(old, heir) && signs.description < 0.7) return false;
  // With no definition to weigh, a job that spells the old name is all the proof there can be.
  if (!old.defined) return signs.job >= 0.75;
  if (!job && !(isDistinctive(old) && heir.defined)) return false;
  const sameSubject = signs.subjectKept >= 0.55 && signs.otherSubject === 0;
  const takesOver = job !== undefined || signs.catchAll > 0;
  if (signs.otherVerb > 0 && !takesOver && signs.description < 0.6) return false;
  // `get_label` and `list_labels` are siblings far more often than one is the other renamed.
  const nearVerb = old.verb && heir.verb && signs.sameVerb === 0 && !takesOver;
  if (nearVerb && old.subject.join() === heir.subject.join() && signs.description < 0.6)
    return false;
  // A crowd of new tools counts against each, but hardly against one on the very same subject.
  const allowance = signs.fewOthers > 0 ? CROWD_ALLOWANCE * (1 - signs.fewOthers) : 0;
  if (sameSubject) return odds + allowance >= SURE;
  // A verb and some commonplace parameters are not enough to bridge two subjects.
  const bridged = takesOver || signs.description >= 0.4 || signs.parametersStandOut >= 0.4;
  return bridged && odds >= SURE;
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
    if (
      !best ||
      (best.odds < WORTH_A_MENTION &&
        !(!best.old.defined && best.signs.name + best.signs.job >= 0.6))
    )
      return [];
    const { old, heir, job, odds } = best;
    const sure = isConvincing(best) && odds - (second?.odds ?? -Infinity) >= CLEAR_LEAD;
    const kind = job && old.jobs.length === 0 && heir.jobs.length > 1 ? 'merged' : 'renamed';
    return [{ kind: sure ? kind : 'unsure', old, heir, evidence: evidenceFor(best) }];
  });
}
