// What must hold of a server before the control is run. Where one thing is unsure, it does not hold.
import path from 'node:path';
import { expectSame } from '../edit/inventory-text.ts';
import { selectionOf, type Inventory, type InventoryEntry } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import type { Baseline } from '../project/base/read.ts';
import { editedWorkflow, firstEdited, parseWorkflows } from '../project/base/job-edits.ts';
import type { Setup } from '../project/load.ts';
import { isFile, isOutside, relativeTo } from '../support/files.ts';
import { dependsOnEarlierStep, toolchainFiles } from './job.ts';
import { namesIgnoredFile, namesThisMachine, provenanceOf } from './outside.ts';

/** Why a server that may have changed upstream is put down to the change all the same. */
export type Unproven = { edited: string } | { noBase: string };

export interface Screening {
  /** It comes from outside, and the change leaves it and the job alone. */
  passes: boolean;
  /** The change leaves it and the job alone, but nobody can tell where it comes from. */
  hasUnknownOrigin?: boolean;
  unproven?: Unproven;
}

function hasSameRecord(name: string, head: Inventory, base: Inventory | undefined): boolean {
  const entriesOf = ({ entries }: Inventory): InventoryEntry[] =>
    entries.filter((entry) => entry.name === name);
  return (
    base !== undefined &&
    selectionOf(base).includes(name) &&
    expectSame(entriesOf(head), entriesOf(base))
  );
}

/** `entries` are those of one server, in every client. */
export async function screen(
  entries: Server[],
  { settings, inventory }: Setup,
  baseline: Baseline,
): Promise<Screening> {
  const { branch } = baseline;
  const { top } = branch;
  const provenances = entries.map((server) => provenanceOf(server, top));
  if (provenances.includes('here')) return { passes: false };
  const hasUnknownOrigin = provenances.includes('unknown');
  const workflows = parseWorkflows(top, settings.io.env);
  const isSealed = (server: Server): boolean =>
    !namesThisMachine(server) &&
    !namesIgnoredFile(server, settings, top) &&
    !dependsOnEarlierStep(server, workflows, settings);
  if (!hasUnknownOrigin && !entries.every(isSealed)) return { passes: false };
  if (baseline.trouble) return { passes: false, unproven: { noBase: baseline.trouble } };

  const isSame = (server: Server): boolean =>
    baseline.isSame(server) &&
    (hasUnknownOrigin || hasSameRecord(server.name, inventory, baseline.inventory));
  if (!entries.every(isSame)) return { passes: false };
  // Each file is a request to the API. Those that the change deletes are looked for in the copy.
  const toolchain = entries
    .flatMap((server) => toolchainFiles(server, workflows, settings.root, top))
    .filter(isFile);
  // A remote server has no control that would read the files with its variables.
  const variableFiles = entries
    .flatMap(({ transport, files }) => (transport === 'stdio' ? [] : files))
    .map((file) => path.resolve(settings.root, file))
    .filter((location) => !isOutside(relativeTo(top, location)));
  try {
    const edits = await Promise.all([
      editedWorkflow(top, settings.io.env, branch.read),
      firstEdited([...toolchain, ...variableFiles], top, branch.read),
    ]);
    const edited = edits.find(Boolean);
    return edited
      ? { passes: false, unproven: { edited } }
      : { passes: !hasUnknownOrigin, hasUnknownOrigin };
  } catch (error) {
    return { passes: false, unproven: { noBase: branch.explain(error) } };
  }
}
