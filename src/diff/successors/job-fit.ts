import type { Job } from './jobs.ts';
import { among, mention, share } from './overlap.ts';
import type { Profile } from './profile.ts';
import type { Rarity } from './rarity.ts';
import { opposed, verbsAgree } from './verbs.ts';
import { isFiller } from './words.ts';

function verbFit(old: Profile, heir: Profile, job: Job): number {
  // A job such as `renew` brings its own verb, though not one that we know.
  const namesNoVerb = old.subject.length === old.words.length;
  if (job.selects && !job.verb && namesNoVerb) return 1;
  const verb = job.verb ?? heir.verb;
  if (old.verb === verb) return 1;
  if (!old.verb || !verb) return job.selects ? 0.7 : 0;
  return verbsAgree(old.verb, verb) ? 0.7 : 0;
}

/** The job that, read with the name of its tool, comes closest to the old name. */
export function closestJob(
  old: Profile,
  heir: Profile,
  rarity: Rarity,
  brand: ReadonlySet<string>,
): { job?: Job; fit: number } {
  let best: { job?: Job; fit: number } = { fit: 0 };
  if (heir.jobs.length === 0) return best;
  // `start_service` may be spelt by two parameters, such as `action` and `resource`.
  const kinds = heir.jobs.flatMap(({ selects, subject }) => (selects ? [] : subject));
  // A `type` of `project` on `get_events` does not make it get projects.
  const otherSubject = heir.subject.some(
    (term) => !brand.has(term) && !isFiller(term) && !mention(old, term),
  );
  for (const job of heir.jobs) {
    const known = job.subject.filter((term) => mention(old, term) >= 0.8).length;
    if (known === 0 && (job.subject.length > 0 || !job.verb)) continue;
    if ((!job.selects && otherSubject) || opposed(old.words, job.words)) continue;
    const spelt = (term: string): number =>
      among(job.subject, term) || among(heir.words, term) || (job.selects && kinds.includes(term))
        ? 1
        : mention(heir, term) * 0.75;
    const fit =
      share(old.subject, rarity, spelt, 1) ** 2 *
      ((known + 1) / (job.subject.length + 1)) *
      verbFit(old, heir, job);
    if (fit > best.fit) best = { job, fit };
  }
  return best;
}
