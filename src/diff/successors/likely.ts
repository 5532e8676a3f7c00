import { groupBy } from '../../support/collections.ts';
import type { CandidatePair } from './candidates.ts';
import { evidenceFor, isPlausible, provesMerge, spellsTheName } from './evidence.ts';
import type { Claim } from './upgrade.ts';
import { oddsOf, type Weights } from './weights.ts';

type ScoredPair = CandidatePair & { odds: number };

// In log-odds.
const MIN_ODDS = -0.3;
const MIN_HINT_ODDS = -3;
const MIN_LEAD = 0.15;
const MAX_PRIOR = 1.5;

/** Without an old definition the odds are always poor, so similar names are enough for a hint. */
function deservesHint({ old, features, odds }: ScoredPair): boolean {
  return odds >= MIN_HINT_ODDS || features.job + (old.defined ? 0 : features.name) >= 0.6;
}

/** Zero where the best candidate is not plausible. */
function chanceOf([best]: readonly ScoredPair[]): number {
  return best && isPlausible(best) ? 1 / (1 + Math.exp(-best.odds)) : 0;
}

/**
 * The log-odds that the outcome for the other lost tools adds. In a redesign most have a successor;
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
  const rankings = candidates.map((pairs) =>
    pairs
      .map((pair): ScoredPair => ({ ...pair, odds: oddsOf(pair.features, weights) }))
      .sort((a, b) => b.odds - a.odds),
  );
  const chances = rankings.map(chanceOf);
  const found = chances.reduce((sum, chance) => sum + chance, 0);
  const sure = rankings.flatMap(([best, next], at) => {
    if (!best || !chances[at] || (next && best.odds - next.odds < MIN_LEAD)) return [];
    const prior = priorOdds(found - chances[at], rankings.length - 1);
    return spellsTheName(best) || best.odds + prior >= MIN_ODDS ? [best] : [];
  });
  // Only the best claim to a new tool may rest on likeness alone. The others are merges.
  const accepted = new Set(
    [...groupBy(sure, ({ candidate }) => candidate).values()].flatMap((claims) =>
      claims
        .sort((a, b) => b.odds - a.odds)
        .filter((pair, at) => (at === 0 && !pair.stayed) || provesMerge(pair)),
    ),
  );

  return rankings.flatMap(([best]): Claim[] => {
    if (!best || !(accepted.has(best) || deservesHint(best))) return [];
    // A hint needs a reason that the reader can check. A successor has passed stricter tests.
    const evidence = evidenceFor(best) ?? (accepted.has(best) && 'the closest match');
    if (!evidence) return [];
    const { old, candidate, job } = best;
    const kind = job && old.jobs.length === 0 && candidate.jobs.length > 1 ? 'merged' : 'renamed';
    return [{ kind: accepted.has(best) ? kind : 'unsure', old, candidate, evidence }];
  });
}
