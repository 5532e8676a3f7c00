import { groupBy } from '../../support/collections.ts';
import { featuresOf, parametersIn, type Features } from './features.ts';
import { closestJob } from './job-fit.ts';
import type { Job } from './jobs.ts';
import { brandOf, idfsOf } from './similarity.ts';
import { indexOf } from './term-index.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { namesClash } from './verbs.ts';

export interface CandidatePair {
  old: ToolTerms;
  candidate: ToolTerms;
  features: Features;
  job?: Job;
  /** Whether the candidate was there before the upgrade. */
  stayed: boolean;
}

/** Past this many lost tools, siblings are not looked up: what they share has almost no IDF. */
const MAX_WITH_SIBLINGS = 2000;

/** A tool that stayed must have changed, or, where that is unknown, have a lost name as a job. */
function maySucceed(is: ToolTerms, was: ToolTerms | undefined, lostNames: Set<string>): boolean {
  if (!was) return true;
  if (!was.defined)
    return is.jobs.some(
      ({ selects, words }) => selects && words.length > 1 && lostNames.has(words.join()),
    );
  return was.description !== is.description || was.details.size !== is.details.size;
}

/** Marks each candidate down by how much better its tool suits another lost one. */
function noteRivals(candidates: readonly CandidatePair[]): void {
  const suits = ({ features }: CandidatePair): number =>
    (features.name + features.description + features.parametersKept) / 3;
  for (const rivals of groupBy(candidates, ({ candidate }) => candidate).values()) {
    const best = rivals.reduce((most, each) => Math.max(most, suits(each)), 0);
    for (const each of rivals)
      each.features.rivalled = each.job || each.features.broader ? 0 : best - suits(each);
  }
}

/** For each lost tool, the few tools that may do its job, with their features. */
export function candidatesFor(
  open: readonly ToolTerms[],
  upgrade: Upgrade,
  renames: readonly Claim[],
): CandidatePair[][] {
  if (open.length === 0) return [];
  const { before, after } = upgrade;
  // To the other lost tools, a renamed tool counts as one that stayed.
  const earlier = new Map(upgrade.earlier);
  for (const { candidate, old } of renames) if (old.defined) earlier.set(candidate, old);
  const idfs = idfsOf(before, after);
  const lostNames = new Set(open.map(({ words }) => words.join()));
  const eligible = after.filter((tool) => maySucceed(tool, earlier.get(tool), lostNames));
  const likeliest = indexOf(eligible, open.length);
  const siblingsOf = indexOf(open.length > MAX_WITH_SIBLINGS ? [] : before, open.length);
  const brand = brandOf(after, 0.5);
  const oldWords = new Set(before.flatMap(({ subject }) => subject));
  const lasting = new Set(
    after.flatMap(({ subject }) => subject.filter((word) => oldWords.has(word))),
  );
  const candidates = open.map((old) => {
    const siblings = siblingsOf(old).slice(0, 3);
    const siblingParameters = Math.max(0, ...siblings.map((tool) => parametersIn(tool, old, idfs)));
    const context = { idfs, brand, lasting, earlier, siblingParameters };
    return likeliest(old).flatMap((candidate): CandidatePair[] => {
      const { job, fit } = closestJob(old, candidate, earlier.get(candidate), idfs.name, brand);
      if (!job && namesClash(old, candidate) && !candidate.verbs.some((verb) => verb === old.verb))
        return [];
      const features = featuresOf(old, candidate, context, fit);
      return [{ old, candidate, job, stayed: earlier.has(candidate), features }];
    });
  });
  noteRivals(candidates.flat());
  return candidates;
}
