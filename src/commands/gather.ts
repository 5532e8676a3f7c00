// The steps that `check` and `update` share, from the files to the comparisons.
import { predict } from '../clients/predict.ts';
import type { Offers } from '../collect/collector.ts';
import { compareWith } from '../diff/compare.ts';
import { releaseOf, type Diffs } from '../diff/diffs.ts';
import { unaffectedServers } from '../policy/affected.ts';
import { withExcuses } from '../policy/baseline.ts';
import { baseAtRef } from '../project/base/git.ts';
import { readBaseline } from '../project/base/read.ts';
import { readProject, type Project, type Setup } from '../project/load.ts';
import type { Scope } from './run.ts';

/** Starts the servers, and reads the base and the rest of the project while they boot. */
export async function gather(
  { hooks, collector }: Scope,
  setup: Setup,
): Promise<{ project: Project; offers: Offers }> {
  const { settings, inventory } = setup;
  const base =
    settings.against === undefined ? hooks.base : baseAtRef(settings.root, settings.against);
  const baseline = base && readBaseline(base, setup, hooks.onlyAffected);
  const maySkip = baseline && hooks.onlyAffected && inventory.shape === 'full';
  const unaffected = maySkip ? await unaffectedServers(setup, baseline, base) : undefined;
  const [offers, project] = await Promise.all([
    collector.collect(setup, inventory.entries, unaffected),
    readProject(setup, baseline),
  ]);
  return { project, offers };
}

/** How what the clients would get differs from the project's inventory, and from the base's. */
export function diffsOf({ settings, inventory, config, baseline }: Project, offers: Offers): Diffs {
  const surveys = offers.surveys
    .map((survey) => withExcuses(survey, baseline))
    .map((survey) => predict(survey, { servers: config.servers, alsoAs: settings.clients }));
  const drift = compareWith(inventory, surveys, settings.servers);
  return { drift, release: releaseOf(drift, baseline?.formerInventory, settings.servers) };
}
