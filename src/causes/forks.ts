// A run from a fork or from Dependabot gets no secrets. This says what that can excuse.
import { isUpgraded } from '../launch/dependencies.ts';
import { runsOwnCode } from '../launch/origin.ts';
import { processOf, type Server } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import { failureOf, standInOf, type Snapshot } from '../model/snapshot.ts';
import type { Baseline } from '../project/base/read.ts';

function isOwnServer({ launch }: Server, top: string): boolean {
  const process = processOf(launch);
  if (!process || [process.command, ...process.args].some((word) => word.includes('node_modules')))
    return false;
  return !('command' in launch) || runsOwnCode(process, top);
}

/**
 * The empty secrets that can explain a snapshot, through no fault of the change. A package or an
 * image also needs the control to agree, which the caller sees to.
 */
export async function withheldFrom(
  snapshot: Snapshot,
  baseline: Baseline,
  { failOn }: Settings,
): Promise<string[]> {
  const { entries, emptySecrets = [] } = snapshot;
  const { top, read, secretsWithheld } = baseline.branch;
  if (!secretsWithheld || standInOf(snapshot)) return [];
  if (!entries.every((server) => baseline.isSame(server))) return [];
  const failure = failureOf(snapshot);
  const secrets = emptySecrets.filter((name) => !failure || failure.variables?.includes(name));
  if (secrets.length === 0) return [];
  // Where the inventory is a lockfile, the repository's own code answers for every tool that it lacks.
  if (
    !failure &&
    failOn.includes('unrecorded') &&
    entries.some((server) => isOwnServer(server, top))
  )
    return [];
  const processes = entries.flatMap(({ launch }) => processOf(launch) ?? []);
  const upgrades = await Promise.all(
    processes.map((process) => isUpgraded(process, top, read).catch(() => true)),
  );
  return upgrades.includes(true) ? [] : secrets;
}
