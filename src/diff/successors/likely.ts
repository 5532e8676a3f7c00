import type { Candidate } from './candidates.ts';
import { jobEvidence } from './jobs.ts';
import { isPlausible, spellsTheName } from './plausible.ts';
import type { Profile } from './profile.ts';
import type { Claim } from './succession.ts';
import { oddsOf, type Weights } from './weights.ts';

type Weighed = Candidate & { odds: number };

// In log-odds.
const SURE = -0.5;
const WORTH_A_MENTION = -3;
const CLEAR_LEAD = 0.15;
const MOST_FROM_COMPANY = 1.5;
/** A tool that suits another lost tool this much better is no rival for this one's best. */
const SPOKEN_FOR = 1;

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

/** With no old definition the odds are always poor, so the names must do. */
function isWorthAMention({ old, signs, odds }: Weighed): boolean {
  return odds >= WORTH_A_MENTION || signs.job + (old.defined ? 0 : signs.name) >= 0.6;
}

/** Zero where the best candidate is not plausible. */
function chanceOf([best]: readonly Weighed[]): number {
  return best && isPlausible(best) ? 1 / (1 + Math.exp(-best.odds)) : 0;
}

/**
 * The log-odds that the fate of the other lost tools adds. In a redesign most have a successor;
 * where a default set was trimmed, most have none.
 */
function companyOdds(othersFound: number, others: number): number {
  // Three made-up tools with an even chance keep a few real ones from counting for much.
  const share = (othersFound + 1.5) / (others + 3);
  return Math.min(MOST_FROM_COMPANY, Math.log(share / (1 - share)));
}

/** The successors that the weight of the signs points to. */
export function likelySuccessors(candidates: readonly Candidate[][], weights: Weights): Claim[] {
  const rankings = candidates.map((each) =>
    each
      .map(({ old, heir, job, signs }): Weighed => ({
        old,
        heir,
        job,
        signs,
        odds: oddsOf(signs, weights),
      }))
      .sort((a, b) => b.odds - a.odds),
  );
  const chances = rankings.map(chanceOf);
  const found = chances.reduce((sum, chance) => sum + chance, 0);
  const strongest = new Map<Profile, number>();
  for (const [best] of rankings) {
    if (!best || best.job) continue;
    strongest.set(best.heir, Math.max(best.odds, strongest.get(best.heir) ?? -Infinity));
  }
  const isRival = ({ heir, job, odds }: Weighed): boolean =>
    job !== undefined || (strongest.get(heir) ?? odds) - odds <= SPOKEN_FOR;

  return rankings.flatMap((ranking, at): Claim[] => {
    const [best, ...others] = ranking;
    if (!best || !isWorthAMention(best)) return [];
    const { old, heir, job, odds } = best;
    const leads = odds - (others.find(isRival)?.odds ?? -Infinity) >= CLEAR_LEAD;
    const chance = chances[at] ?? 0;
    const company = companyOdds(found - chance, rankings.length - 1);
    const sure = leads && chance > 0 && (spellsTheName(best) || odds + company >= SURE);
    const kind = job && old.jobs.length === 0 && heir.jobs.length > 1 ? 'merged' : 'renamed';
    return [{ kind: sure ? kind : 'unsure', old, heir, evidence: evidenceFor(best) }];
  });
}
