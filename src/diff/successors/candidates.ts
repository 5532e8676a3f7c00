import { groupBy } from '../../support/collections.ts';
import { namesClash } from './certain.ts';
import { featuresOf, parametersIn, resemblance, type Features } from './features.ts';
import type { Job } from './jobs.ts';
import { among, brandOf, idfsOf, prominence, share, type Idf } from './similarity.ts';
import { candidateFinder } from './term-index.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { opposed, verbsAgree } from './verbs.ts';
import { isFiller } from './words.ts';

function verbFit(old: ToolTerms, candidate: ToolTerms, job: Job): number {
  // A job such as `renew` brings its own verb, though not one that we know.
  const namesNoVerb = old.subject.length === old.words.length;
  if (job.selects && !job.verb && namesNoVerb) return 1;
  const verb = job.verb ?? candidate.verb;
  if (old.verb === verb) return 1;
  if (!old.verb || !verb) return job.selects ? 0.7 : 0;
  return verbsAgree(old.verb, verb) ? 0.7 : 0;
}

/** The job that, read with the name of its tool, comes closest to the old name. */
function closestJob(
  old: ToolTerms,
  candidate: ToolTerms,
  idf: Idf,
  brand: ReadonlySet<string>,
): { job?: Job; fit: number } {
  let best: { job?: Job; fit: number } = { fit: 0 };
  if (candidate.jobs.length === 0) return best;
  // `start_service` may be spelt by two parameters, such as `action` and `resource`.
  const kinds = candidate.jobs.flatMap(({ selects, subject }) => (selects ? [] : subject));
  // A `type` of `project` on `get_events` does not make it get projects.
  const otherSubject = candidate.subject.some(
    (term) => !brand.has(term) && !isFiller(term) && !prominence(old, term),
  );
  for (const job of candidate.jobs) {
    const known = job.subject.filter((term) => prominence(old, term) >= 0.8).length;
    if (known === 0 && (job.subject.length > 0 || !job.verb)) continue;
    if ((!job.selects && otherSubject) || opposed(old.words, job.words)) continue;
    const spelt = (term: string): number =>
      among(job.subject, term) ||
      among(candidate.words, term) ||
      (job.selects && kinds.includes(term))
        ? 1
        : prominence(candidate, term) * 0.75;
    const fit =
      share(old.subject, idf, spelt, 1) ** 2 *
      ((known + 1) / (job.subject.length + 1)) *
      verbFit(old, candidate, job);
    if (fit > best.fit) best = { job, fit };
  }
  return best;
}

export interface CandidatePair {
  old: ToolTerms;
  candidate: ToolTerms;
  features: Features;
  job?: Job;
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
    (features.name + features.description + features.summary + features.parametersKept) / 4;
  for (const rivals of groupBy(candidates, ({ candidate }) => candidate).values()) {
    const best = rivals.reduce((most, each) => Math.max(most, suits(each)), 0);
    for (const each of rivals) each.features.rivalled = each.job ? 0 : best - suits(each);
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
  const candidates = open.map((old) => {
    const matches = find(old);
    const siblings = matches.length > 0 ? siblingsOf(old).slice(0, 3) : [];
    const siblingResemblance = Math.max(0, ...siblings.map((tool) => resemblance(old, tool, idfs)));
    const siblingParameters = Math.max(0, ...siblings.map((tool) => parametersIn(tool, old, idfs)));
    const context = { idfs, brand, earlier, siblingResemblance, siblingParameters };
    return matches.flatMap((candidate): CandidatePair[] => {
      const closest = closestJob(old, candidate, idfs.name, brand);
      const isOld = earlier.get(candidate)?.jobs.some(({ value }) => value === closest.job?.value);
      const fit = isOld ? 0 : closest.fit;
      const job = fit >= GOOD_JOB_FIT ? closest.job : undefined;
      if (!job && namesClash(old, candidate) && !candidate.verbs.some((verb) => verb === old.verb))
        return [];
      return [{ old, candidate, job, features: featuresOf(old, candidate, context, fit) }];
    });
  });
  noteRivals(candidates.flat());
  return candidates;
}
