// Finds the job of a merged tool, such as `action: "close"`, that a lost tool has become.
import type { Job } from './jobs.ts';
import { among, prominence, share, type Idf } from './similarity.ts';
import type { ToolTerms } from './tool-terms.ts';
import { opposed, verbFit } from './verbs.ts';
import { isFiller } from './words.ts';

const MIN_FIT = 0.45;

function jobVerbFit(old: ToolTerms, candidate: ToolTerms, job: Job): number {
  if (job.verb) return verbFit(old, job);
  // A job such as `renew` brings its own verb, though not one that we know.
  if (job.selects && old.subject.length === old.words.length) return 1;
  if (job.selects && !candidate.verb) return old.verb === 'delete' ? 0 : 0.7;
  return verbFit(old, { verb: candidate.verb, plural: job.plural || candidate.plural });
}

/** The job that, read with the name of its tool, spells the old name best, if it is new and fits. */
export function closestJob(
  old: ToolTerms,
  candidate: ToolTerms,
  was: ToolTerms | undefined,
  idf: Idf,
  brand: ReadonlySet<string>,
): { job?: Job; fit: number } {
  let best: { job?: Job; fit: number } = { fit: 0 };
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
    // How much of the old name the job spells, how much of the job is old, and how its verb fits.
    const fit =
      share(old.subject, idf, spelt, 1) ** 2 *
      ((known + 1) / (job.subject.length + 1)) *
      jobVerbFit(old, candidate, job);
    if (fit >= MIN_FIT && fit > best.fit) best = { job, fit };
  }
  return was?.jobs.some(({ value }) => value === best.job?.value) ? { fit: 0 } : best;
}
