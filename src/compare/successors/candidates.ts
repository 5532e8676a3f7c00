import { namesClash } from './certain.ts';
import type { Job } from './jobs.ts';
import { candidateFinder } from './look-up.ts';
import type { Profile } from './profile.ts';
import { brandOf, raritiesOf } from './rarity.ts';
import { closestJob, parametersIn, resemblance, signsOf, type Signs } from './signs.ts';
import type { Upgrade } from './upgrade.ts';

export interface Candidate {
  old: Profile;
  heir: Profile;
  signs: Signs;
  job?: Job;
}

const GOOD_JOB_FIT = 0.45;
/** In a list this long, what a family has in common is too commonplace to weigh anything. */
const MOST_WITH_SIBLINGS = 2000;

/** A tool that stayed resembles its lost siblings anyway. It must have grown towards this one. */
function grewTowards(old: Profile, heir: Profile, earlier: Profile, job?: Job): boolean {
  if (!earlier.defined) return false;
  if (job && !earlier.jobs.some(({ value }) => value === job.value)) return true;
  const speaksOf = (tool: Profile, term: string): boolean =>
    tool.prose.has(term) || tool.details.has(term);
  const own = old.words.filter((term) => !heir.words.includes(term));
  return own.every((term) => speaksOf(heir, term)) && own.some((term) => !speaksOf(earlier, term));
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
  const siblingsOf = candidateFinder(open.length > MOST_WITH_SIBLINGS ? [] : before, open.length);
  const brand = brandOf(after, 0.5);
  return open.map((old) => {
    const heirs = find(old);
    const siblings = heirs.length > 0 ? siblingsOf(old).slice(0, 3) : [];
    const familyLikeness = Math.max(0, ...siblings.map((tool) => resemblance(old, tool, rarities)));
    const familyParameters = Math.max(
      0,
      ...siblings.map((tool) => parametersIn(tool, old, rarities)),
    );
    const setting = { rarities, brand, added, familyLikeness, familyParameters };
    return heirs.flatMap((heir) => {
      const closest = closestJob(old, heir, setting);
      const job = closest.fit >= GOOD_JOB_FIT ? closest.job : undefined;
      const was = earlier.get(heir);
      if (was && !grewTowards(old, heir, was, job)) return [];
      if (!job && namesClash(old, heir) && !heir.verbs.some((verb) => verb === old.verb)) return [];
      return { old, heir, job, signs: signsOf(old, heir, setting, closest.fit) };
    });
  });
}
