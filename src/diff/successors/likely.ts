import type { CandidatePair } from './candidates.ts';
import { jobEvidence } from './jobs.ts';
import { isPlausible, spellsTheName } from './plausible.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim } from './upgrade.ts';
import { oddsOf, type Weights } from './weights.ts';

type ScoredPair = CandidatePair & { odds: number };

// In log-odds.
const MIN_ODDS = -0.5;
const MIN_HINT_ODDS = -3;
const MIN_LEAD = 0.15;
const MAX_PRIOR = 1.5;
/** A runner-up that suits another lost tool this much better does not count against the best. */
const RIVAL_MARGIN = 1;

function evidenceFor({ job, features }: CandidatePair): string {
  if (job) return jobEvidence(job);
  const alike = [
    Math.max(features.name, features.absorbs, features.catchAll) >= 0.4 && 'name',
    features.description >= 0.3 && 'description',
    features.parametersKept > 0.5 && 'parameters',
  ].filter(Boolean);
  if (alike.length === 0) return 'some words in common';
  return `similar ${alike.join(', ').replace(/, (\w+)$/, ' and $1')}`;
}

/** Without an old definition the odds are always poor, so similar names are enough for a hint. */
function deservesHint({ old, features, odds }: ScoredPair): boolean {
  return odds >= MIN_HINT_ODDS || features.job + (old.defined ? 0 : features.name) >= 0.6;
}

/** Zero where the best candidate is not plausible. */
function chanceOf([best]: readonly ScoredPair[]): number {
  return best && isPlausible(best) ? 1 / (1 + Math.exp(-best.odds)) : 0;
}

/**
 * The log-odds that the fate of the other lost tools adds. In a redesign most have a successor;
 * where a default set was trimmed, most have none.
 */
function priorOdds(othersFound: number, others: number): number {
  // Additive smoothing: three pseudo-counts at 50%.
  const share = (othersFound + 1.5) / (others + 3);
  return Math.min(MAX_PRIOR, Math.log(share / (1 - share)));
}

/** Each lost tool's best candidate. It is `unsure` without good odds and a lead over the next. */
export function likelySuccessors(
  candidates: readonly CandidatePair[][],
  weights: Weights,
): Claim[] {
  const rankings = candidates.map((each) =>
    each
      .map((pair): ScoredPair => ({ ...pair, odds: oddsOf(pair.features, weights) }))
      .sort((a, b) => b.odds - a.odds),
  );
  const chances = rankings.map(chanceOf);
  const found = chances.reduce((sum, chance) => sum + chance, 0);
  const strongest = new Map<ToolTerms, number>();
  for (const [best] of rankings) {
    if (!best || best.job) continue;
    strongest.set(best.candidate, Math.max(best.odds, strongest.get(best.candidate) ?? -Infinity));
  }
  const isRival = ({ candidate, job, odds }: ScoredPair): boolean =>
    job !== undefined || (strongest.get(candidate) ?? odds) - odds <= RIVAL_MARGIN;

  return rankings.flatMap((ranking, at): Claim[] => {
    const [best, ...others] = ranking;
    if (!best || !deservesHint(best)) return [];
    const { old, candidate, job, odds } = best;
    const leads = odds - (others.find(isRival)?.odds ?? -Infinity) >= MIN_LEAD;
    const chance = chances[at] ?? 0;
    const prior = priorOdds(found - chance, rankings.length - 1);
    const sure = leads && chance > 0 && (spellsTheName(best) || odds + prior >= MIN_ODDS);
    const kind = job && old.jobs.length === 0 && candidate.jobs.length > 1 ? 'merged' : 'renamed';
    return [{ kind: sure ? kind : 'unsure', old, candidate, evidence: evidenceFor(best) }];
  });
}
