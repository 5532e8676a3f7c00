// What the cause of each server's difference means for its findings.
import type { Comparison } from '../diff/compare.ts';
import type { Snapshot } from '../model/snapshot.ts';
import type { Project } from '../project/load.ts';
import { isRemoval, ruleOf, type Draft } from '../rules/finding.ts';
import type { Subject } from '../rules/rule.ts';
import { groupBy } from '../support/collections.ts';

// These come from the project or the runner, whatever the server itself has done.
const LOCAL_CAUSES: Subject['cause'][] = [
  'not-configured',
  'disabled',
  'not-found',
  'unset-variable',
  'filtered',
  'displaced',
];

/** A removal that is no error is only suspected, or is in the inventory already. */
function isDifference(finding: Draft): boolean {
  return (
    ruleOf(finding).change !== undefined && (!isRemoval(finding) || finding.severity === 'error')
  );
}

function blameOf(finding: Draft, snapshots: Snapshot[], project: Project): Partial<Draft> {
  const { settings, inventory, baseline } = project;
  const upstream = snapshots.find((snapshot) => snapshot.upstream)?.upstream;
  const isUnexplained = !upstream && !snapshots.some(({ hasUnknownOrigin }) => hasUnknownOrigin);
  const isLockfile = settings.failOn.includes('unrecorded') && inventory.shape === 'full';
  const lacksSecrets = snapshots.some(({ emptySecrets }) => emptySecrets);
  // Without its secret a server may hide a tool, here and on the base alike.
  const isBlamable =
    isRemoval(finding) && !LOCAL_CAUSES.includes(finding.cause) && !(lacksSecrets && !finding.to);
  return {
    ...(upstream && isBlamable && { upstream, against: settings.against }),
    ...(isLockfile && isUnexplained && { unrecorded: true }),
    ...(baseline?.branch.secretsWithheld &&
      lacksSecrets &&
      isRemoval(finding) && { withoutSecrets: true }),
  };
}

/** Marks each difference from the inventory with what is known of its cause. That takes a base. */
export function withBlame(findings: Draft[], { surveys }: Comparison, project: Project): Draft[] {
  if (!project.baseline) return findings;
  const byServer = groupBy(
    surveys.flatMap(({ snapshots }) => snapshots),
    ({ name }): string | undefined => name,
  );
  return findings.map((finding) =>
    isDifference(finding)
      ? ({ ...finding, ...blameOf(finding, byServer.get(finding.server) ?? [], project) } as Draft)
      : finding,
  );
}
