// The steps that the commands share, from the files to the comparisons.
import type { Offers } from '../collect/collector.ts';
import { predict } from '../clients/predict.ts';
import { compareWith } from '../diff/compare.ts';
import { releaseOf, type Diffs } from '../diff/diffs.ts';
import type { Server } from '../model/server.ts';
import { baseAtRef } from '../project/base/git.ts';
import { readBaseline, type Baseline } from '../project/base/read.ts';
import { readProject, type Project, type Setup } from '../project/load.ts';
import type { Scope } from './run.ts';

// Only a run with a base needs this code, so no other waits for it to load.
const loadCauses = (): Promise<typeof import('../causes/attribute.ts')> =>
  import('../causes/attribute.ts');

/** Starts the servers, and reads the base and the rest of the project while they boot. */
export async function gather(
  scope: Scope,
  setup: Setup,
): Promise<{ project: Project; offers: Offers }> {
  const { settings, inventory } = setup;
  const baseline = baselineOf(scope, setup);
  // A remote server that the change cannot have affected is not even contacted.
  const findUnaffected =
    baseline && settings.onlyAffected && inventory.shape === 'full'
      ? async (remotes: Server[]) =>
          (await loadCauses()).unaffectedAmong(remotes, setup, await baseline)
      : undefined;
  const [offers, project] = await Promise.all([
    scope.collector.collect(setup, inventory.entries, findUnaffected),
    readProject(setup, baseline),
  ]);
  return { project, offers };
}

/** Reads the ref of `--against`, or else the pull request's base. Undefined where there is neither. */
export function baselineOf({ hooks }: Scope, setup: Setup): Promise<Baseline> | undefined {
  const { against } = setup.settings;
  const base = against === undefined ? hooks.base : baseAtRef(against, setup.settings);
  return base && readBaseline(base, setup);
}

/** The offers with what the base shows of each difference. It may start a server again, as a control. */
export async function withCauses(
  { hooks, collector }: Scope,
  project: Setup & { baseline?: Baseline },
  offers: Offers,
  { blamesUpstream = false } = {},
): Promise<Offers> {
  if (!project.baseline) return offers;
  const { attribute } = await loadCauses();
  return attribute(offers, project, project.baseline, {
    ...hooks,
    blamesUpstream,
    stopServers: () => collector.stop(),
  });
}

/** How what the clients would get differs from the project's inventory, and from the base's. */
export function diffsOf({ settings, inventory, config, baseline }: Project, offers: Offers): Diffs {
  const surveys = offers.surveys.map((survey) =>
    predict(survey, { servers: config.servers, alsoAs: settings.clients }),
  );
  const drift = compareWith(inventory, surveys, settings.servers);
  return { drift, release: releaseOf(drift, baseline?.formerInventory, settings.servers) };
}
