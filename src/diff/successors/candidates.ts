import { groupBy } from '../../support/collections.ts';
import { namesClash } from './certain.ts';
import { featuresOf, parametersIn, type Features } from './features.ts';
import type { ToolJob } from './jobs.ts';
import { among, brandOf, idfsOf, prominence, share, type Idf } from './similarity.ts';
import { candidateFinder } from './term-index.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { opposed, verbFit } from './verbs.ts';
import { isFiller } from './words.ts';

function jobVerbFit(old: ToolTerms, candidate: ToolTerms, job: ToolJob): number {
  if (job.verb) return verbFit(old, job);
  // A job such as `renew` brings its own verb, though not one that we know.
  if (job.selects && old.subject.length === old.words.length) return 1;
  if (job.selects && !candidate.verb) return old.verb === 'delete' ? 0 : 0.7;
  return verbFit(old, { verb: candidate.verb, plural: job.plural || candidate.plural });
}

/** The job that, read with the name of its tool, comes closest to the old name. */
function closestJob(
  old: ToolTerms,
  candidate: ToolTerms,
  was: ToolTerms | undefined,
  idf: Idf,
  brand: ReadonlySet<string>,
): { job?: ToolJob; fit: number } {
  let best: { job?: ToolJob; fit: number } = { fit: 0 };
  if (candidate.jobs.length === 0) return best;
  // `start_service` may be spelt by two parameters, such as `action` and `resource`.
  const kinds = candidate.jobs.flatMap(({ selects, subject }) => (selects ? [] : subject));
  // A `type` of `project` on `get_events` does not make it get projects.
  const otherSubject = candidate.subject.some(
    (term) => !brand.has(term) && !isFiller(term) && prominence(old, term) < 0.6,
  );
  const isKind = old.subject.length > 0 && old.subject.every((term) => kinds.includes(term));
  for (const job of candidate.jobs) {
    const known = job.subject.filter((term) => prominence(old, term) >= 0.8).length;
    const adds = job.subject.some(
      (term) => among(old.words, term) && !among(candidate.words, term),
    );
    if (known === 0 && (job.subject.length > 0 || !job.verb || (otherSubject && !isKind))) continue;
    if ((!job.selects && (otherSubject || !adds)) || opposed(old.words, job.words)) continue;
    const spelt = (term: string): number =>
      among(job.subject, term) ||
      among(candidate.words, term) ||
      (job.selects && kinds.includes(term))
        ? 1
        : prominence(candidate, term) * 0.6;
    const fit =
      share(old.subject, idf, spelt, 1) ** 2 *
      ((known + 1) / (job.subject.length + 1)) *
      jobVerbFit(old, candidate, job);
    if (fit > best.fit) best = { job, fit };
  }
  return was?.jobs.some(({ value }) => value === best.job?.value) ? { fit: 0 } : best;
}

export interface CandidatePair {
  old: ToolTerms;
  candidate: ToolTerms;
  features: Features;
  job?: ToolJob;
  /** Whether the candidate was there before the upgrade. */
  stayed: boolean;
}

const GOOD_JOB_FIT = 0.45;
/** Past this many lost tools, siblings are not looked up: what they share has almost no IDF. */
const MAX_WITH_SIBLINGS = 2000;

function hasChanged(tool: ToolTerms, was: ToolTerms): boolean {
  return (
    was.defined && (was.description !== tool.description || was.details.size !== tool.details.size)
  );
}

/** Marks each candidate down by how much better its tool suits another lost one. */
function noteRivals(candidates: readonly CandidatePair[]): void {
  const suits = ({ features }: CandidatePair): number =>
    (features.name + features.description + features.parametersKept) / 3;
  for (const rivals of groupBy(candidates, ({ candidate }) => candidate).values()) {
    const best = rivals.reduce((most, pair) => Math.max(most, suits(pair)), 0);
    for (const pair of rivals)
      pair.features.rivalled = pair.job || pair.features.broader ? 0 : best - suits(pair);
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
  const find = candidateFinder(
    after.filter((tool) => {
      const was = earlier.get(tool);
      return !was || hasChanged(tool, was);
    }),
    open.length,
  );
  const siblingsOf = candidateFinder(open.length > MAX_WITH_SIBLINGS ? [] : before, open.length);
  const brand = brandOf(after, 0.5);
  const oldWords = new Set(before.flatMap(({ subject }) => subject));
  const lasting = new Set(
    after.flatMap(({ subject }) => subject.filter((word) => oldWords.has(word))),
  );
  const candidates = open.map((old) => {
    const matches = find(old);
    const siblings = matches.length > 0 ? siblingsOf(old).slice(0, 3) : [];
    const siblingParameters = Math.max(0, ...siblings.map((tool) => parametersIn(tool, old, idfs)));
    const context = { idfs, brand, lasting, earlier, siblingParameters };
    return matches.flatMap((candidate): CandidatePair[] => {
      const closest = closestJob(old, candidate, earlier.get(candidate), idfs.name, brand);
      const job = closest.fit >= GOOD_JOB_FIT ? closest.job : undefined;
      if (!job && namesClash(old, candidate) && !candidate.verbs.some((verb) => verb === old.verb))
        return [];
      return [
        {
          old,
          candidate,
          job,
          stayed: earlier.has(candidate),
          features: featuresOf(old, candidate, context, job ? closest.fit : 0),
        },
      ];
    });
  });
  noteRivals(candidates.flat());
  return candidates;
}
