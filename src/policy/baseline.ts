import { originOf, type Origin } from '../launch/origin.ts';
import type { Baseline } from '../project/base/read.ts';
import type { Project } from '../project/load.ts';
import type { Inventory } from '../model/inventory.ts';
import { failed, failureOf, standInOf, type Snapshot, type Survey } from '../model/snapshot.ts';
import { isRemoval, type Draft } from '../rules/finding.ts';
import type { Subject } from '../rules/rule.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';
import { at } from '../support/text.ts';

// These come from the workflow or the settings, which the pull request may well have changed.
const LOCAL_CAUSES: Subject['cause'][] = [
  'not-configured',
  'disabled',
  'not-found',
  'unset-variable',
  'filtered',
  'displaced',
];

/** The secrets that excuse a server: those that a fork lacks through no fault of its own. */
function withheldFrom(snapshot: Snapshot, baseline: Baseline): string[] {
  // Whatever a saved report says, only this run can tell that secrets are withheld.
  if (!baseline.secretsWithheld) return [];
  if (standInOf(snapshot)) return [];
  if (snapshot.entries.length === 0) return snapshot.withheld ?? [];
  if (!snapshot.entries.every((server) => baseline.isSame(server))) return [];
  const failure = failureOf(snapshot);
  return (snapshot.emptySecrets ?? []).filter(
    (name) => !failure || failure.variables?.includes(name),
  );
}

/** `needs: local` says that a server runs on people's machines, which it cannot without its files. */
function withDeletedFile(snapshot: Snapshot, baseline: Baseline | undefined): Snapshot {
  const { name, clients, entries, source } = snapshot;
  const file = baseline?.deletedFiles?.get(name);
  if (file === undefined || standInOf(snapshot)?.why !== 'local') return snapshot;
  const message = `Its entry names ${at({ file })}, which this change deletes. Restore the file, or change the entry.`;
  const failure = { cause: 'not-found', message, isBroken: true } as const;
  return { ...failed(name, clients, failure), entries, source };
}

export function withExcuses(survey: Survey, baseline: Baseline | undefined): Survey {
  const snapshots = survey.snapshots.map((snapshot) => {
    const withheld = baseline ? withheldFrom(snapshot, baseline) : [];
    return {
      ...withDeletedFile(snapshot, baseline),
      withheld: withheld.length > 0 ? withheld : undefined,
    };
  });
  return { ...survey, snapshots };
}

/** Marks the removals that come from a server which can change with no commit. */
export function markUpstream(
  findings: Draft[],
  { config: { servers }, inventory: head, baseline, settings: { root, against } }: Project,
): Draft[] {
  if (!baseline) return findings;
  const toolsIn = (inventory: Inventory | undefined, server: string): string[][] | undefined =>
    inventory?.entries.filter(({ name }) => name === server).map(({ tools }) => namesOf(tools));
  const origins = new Map<string | undefined, Origin>();
  for (const [name, own] of groupBy(servers, (server) => server.name)) {
    const isUntouched =
      own.every((server) => baseline.isSame(server)) &&
      sameJson(toolsIn(head, name), toolsIn(baseline.inventory, name));
    if (isUntouched) origins.set(name, originOf(own[0], root, baseline.workflow));
  }
  return findings.map((one) => {
    const origin = origins.get(one.server);
    const mayBeUpstream =
      one.severity === 'error' && isRemoval(one) && !LOCAL_CAUSES.includes(one.cause);
    return mayBeUpstream && origin && origin !== 'repository' && origin !== 'elsewhere'
      ? { ...one, upstream: origin, against }
      : one;
  });
}
