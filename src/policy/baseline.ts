import { originOf, type Origin } from '../launch/origin.ts';
import type { Baseline } from '../project/base/read.ts';
import type { Project } from '../project/load.ts';
import type { Inventory } from '../model/inventory.ts';
import { failureOf, standInOf, type Snapshot, type Survey } from '../model/snapshot.ts';
import { isRemoval, type Draft } from '../rules/finding.ts';
import type { Subject } from '../rules/rule.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';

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

export function withExcuses(survey: Survey, baseline: Baseline | undefined): Survey {
  const snapshots = survey.snapshots.map((snapshot) => {
    const withheld = baseline ? withheldFrom(snapshot, baseline) : [];
    return { ...snapshot, withheld: withheld.length > 0 ? withheld : undefined };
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
