import { groupBy } from '../../support/collections.ts';
import { namesClash } from './certain.ts';
import { closestJob } from './job-fit.ts';
import type { Job } from './jobs.ts';
import { candidateFinder } from './look-up.ts';
import type { Profile } from './profile.ts';
import { brandOf, raritiesOf } from './rarity.ts';
import { parametersIn, resemblance, signsOf, type Signs } from './signs.ts';
import type { Claim } from './succession.ts';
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

function hasChanged(tool: Profile, was: Profile): boolean {
  return (
    was.defined && (was.description !== tool.description || was.details.size !== tool.details.size)
  );
}

/** Marks each candidate down by how much better its tool suits another lost one. */
function noteRivals(candidates: readonly Candidate[]): void {
  const suits = ({ signs }: Candidate): number =>
    (signs.name + signs.description + signs.summary + signs.parametersKept) / 4;
  for (const suitors of groupBy(candidates, ({ heir }) => heir).values()) {
    const best = suitors.reduce((most, each) => Math.max(most, suits(each)), 0);
    for (const each of suitors) each.signs.rivalled = each.job ? 0 : best - suits(each);
  }
}

/** For each lost tool, the few tools that may do its job, with the signs for and against. */
export function candidatesFor(
  open: readonly Profile[],
  upgrade: Upgrade,
  renames: readonly Claim[],
): Candidate[][] {
  if (open.length === 0) return [];
  const { before, after } = upgrade;
  // A tool that was surely renamed is one that stayed, for all other lost tools.
  const earlier = new Map(upgrade.earlier);
  for (const { heir, old } of renames) if (old.defined) earlier.set(heir, old);
  const rarities = raritiesOf(before, after);
  const find = candidateFinder(
    after.filter((tool) => {
      const was = earlier.get(tool);
      return !was || hasChanged(tool, was);
    }),
    open.length,
  );
  const siblingsOf = candidateFinder(open.length > MOST_WITH_SIBLINGS ? [] : before, open.length);
  const brand = brandOf(after, 0.5);
  const candidates = open.map((old) => {
    const heirs = find(old);
    const siblings = heirs.length > 0 ? siblingsOf(old).slice(0, 3) : [];
    const familyLikeness = Math.max(0, ...siblings.map((tool) => resemblance(old, tool, rarities)));
    const familyParameters = Math.max(
      0,
      ...siblings.map((tool) => parametersIn(tool, old, rarities)),
    );
    const setting = { rarities, brand, earlier, familyLikeness, familyParameters };
    return heirs.flatMap((heir): Candidate[] => {
      const closest = closestJob(old, heir, rarities.name, brand);
      const isOld = earlier.get(heir)?.jobs.some(({ value }) => value === closest.job?.value);
      const fit = isOld ? 0 : closest.fit;
      const job = fit >= GOOD_JOB_FIT ? closest.job : undefined;
      if (!job && namesClash(old, heir) && !heir.verbs.some((verb) => verb === old.verb)) return [];
      return [{ old, heir, job, signs: signsOf(old, heir, setting, fit) }];
    });
  });
  noteRivals(candidates.flat());
  return candidates;
}
