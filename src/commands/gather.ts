// The steps that the commands share, from the files to the comparisons.
import type { Offers } from '../collect/collector.ts';
import { attribute, unaffectedAmong } from '../causes/attribute.ts';
import { predict } from '../clients/predict.ts';
import { compareWith, type Comparison } from '../diff/compare.ts';
import { releaseOf, type Diffs } from '../diff/diffs.ts';
import type { Server } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import { baseAtRef } from '../project/base/git.ts';
import { readBaseline, type BaseBranch, type Baseline } from '../project/base/read.ts';
import { readProject, type Project, type Setup } from '../project/load.ts';
import { once } from '../support/once.ts';
import type { Scope } from './run.ts';

/** Starts the servers, and reads the base and the rest of the project while they boot. */
export async function gather(
  scope: Scope,
  setup: Setup,
): Promise<{ project: Project; offers: Offers }> {
  const { settings, inventory } = setup;
  const base = baseOf(scope, settings);
  const baseline = base && once(() => readBaseline(base, setup));
  // A remote server that the change cannot have affected is not even contacted.
  const findUnaffected =
    baseline && settings.onlyAffected && inventory.shape === 'full'
      ? async (remotes: Server[]) => unaffectedAmong(remotes, setup, await baseline())
      : undefined;
  // `collect` comes first: it spawns the stdio servers before its first `await`.
  const [offers, project] = await Promise.all([
    scope.collector.collect(setup, { findUnaffected }),
    readProject(setup, baseline?.()),
  ]);
  return { project, offers };
}

/** The ref of `--against`, or else the pull request's base. Undefined where there is neither. */
function baseOf({ hooks }: Scope, settings: Settings): BaseBranch | undefined {
  return settings.against === undefined ? hooks.base : baseAtRef(settings.against, settings);
}

/** Reads that base, if there is one. */
export function baselineOf(scope: Scope, setup: Setup): Promise<Baseline> | undefined {
  const base = baseOf(scope, setup.settings);
  return base && readBaseline(base, setup);
}

/** The offers with what the base shows of each difference. It may start a server again, as a control. */
export async function withCauses(
  { hooks, collector }: Scope,
  project: Setup & { baseline?: Baseline },
  offers: Offers,
  { blamesUpstream = false, drift = () => driftOf(project, offers) } = {},
): Promise<Offers> {
  if (!project.baseline) return offers;
  return attribute(offers, project, project.baseline, {
    ...hooks,
    drift,
    blamesUpstream,
    stopServers: () => collector.stop(),
  });
}

/** How what the clients would get differs from the project's inventory. */
export function driftOf({ settings, inventory, config }: Setup, offers: Offers): Comparison {
  const surveys = offers.surveys.map((survey) =>
    predict(survey, { servers: config.servers, alsoAs: settings.clients }),
  );
  return compareWith(inventory, surveys, settings.servers);
}

/** That drift, and how the same differs from the base's inventory. */
export function diffsOf({ settings, baseline }: Project, drift: Comparison): Diffs {
  return { drift, release: releaseOf(drift, baseline?.formerInventory, settings.servers) };
}
