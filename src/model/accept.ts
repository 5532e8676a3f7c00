// The names that a check, the workflow that accepts it and `init` have to agree on.
import path from 'node:path';
import { hashOf } from '../support/hash.ts';
import { dig, entriesOf, isString, listAt } from '../support/json.ts';
import { NAME } from '../support/package.ts';
import { DEFAULT_INVENTORY } from './settings.ts';

export const ACCEPT_LABEL = `${NAME}: accept`;
export const PATCH_FILE = 'patch.json';

/** Keeps the projects of one repository apart. `inventory` is a path from the repository's root. */
function suffixOf(inventory: string): string {
  return inventory === DEFAULT_INVENTORY ? '' : `-${hashOf('sha256', inventory).slice(0, 8)}`;
}

export function artifactOf(inventory: string): string {
  return `${NAME}-patch${suffixOf(inventory)}`;
}

/** The branch of the pull request that accepts what a scheduled run has found. */
export function updateBranchOf(inventory: string): string {
  return `${NAME}/update${suffixOf(inventory)}`;
}

/** The inventories, from the repository's root, of a parsed workflow's steps in `mode: accept`. */
export function inventoriesAcceptedBy(workflow: unknown): string[] {
  const steps = entriesOf(dig(workflow, ['jobs'])).flatMap(([, job]) => listAt(job, 'steps'));
  return steps.flatMap((step) => {
    const input = (name: string): string | undefined => [dig(step, ['with', name])].find(isString);
    return input('mode') === 'accept'
      ? path.posix.join(input('working-directory') ?? '.', input('inventory') ?? DEFAULT_INVENTORY)
      : [];
  });
}
