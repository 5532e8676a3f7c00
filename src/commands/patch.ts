import { changedServers, type ServerPatch } from '../edit/patch.ts';
import { nextInventory, proposedText } from '../edit/propose.ts';
import { isOff } from '../model/snapshot.ts';
import { editsOf } from '../references/plan-fix.ts';
import { namesOf } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { driftOf } from './gather.ts';
import type { Hooks, Run } from './run.ts';
import { fixReferences } from './update.ts';

/**
 * The entries that `update --fix` would change after this check. Empty where only references are
 * left to rewrite, and undefined where there is nothing to accept.
 */
export function patchOf(run: Run, hooks: Hooks): Promise<ServerPatch[] | undefined> {
  // A fix reads more than a check does, such as the configs beside a saved run. The verdict stands.
  return changesAfter(run, hooks).catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
}

async function changesAfter(
  { project, offers, drift, stale }: Run,
  hooks: Hooks,
): Promise<ServerPatch[] | undefined> {
  if (!offers || project.inventory.shape !== 'full') return;
  const { text, differs } = proposedText(drift);
  const isFixable = stale.some(({ data }) => editsOf(data));
  if (text === undefined || !(differs || isFixable)) return;

  // An include list that still has an old name would keep the new one out of the patch.
  const fix = isFixable ? await fixReferences(project, offers, hooks) : undefined;
  const { inventory } = nextInventory(fix ? driftOf(fix.fixed, offers) : drift, {
    force: false,
  });
  // A check shows nothing of a server that failed, not even its filters.
  const hasFailed = (name: string): boolean =>
    drift.matches.every(
      (match) =>
        match.name !== name || (match.snapshot?.state === 'failed' && !isOff(match.snapshot)),
    );
  const failed = new Set(namesOf(drift.matches).filter(hasFailed));
  const servers = changedServers(project.inventory.entries, inventory.entries).filter(
    ({ name }) => !failed.has(name),
  );
  const canRewrite = fix?.edits.some(({ file }) => hooks.canPush?.(file) ?? true);
  return servers.length > 0 || canRewrite ? servers : undefined;
}
