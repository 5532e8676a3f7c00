import { editsOf } from '../references/fix/plan.ts';
import type { Run } from './command.ts';

/** The flags with which `update` would rewrite some of a run's stale references, if any would. */
export function fixFlagsFor(
  { project, stale, text }: Run,
  base?: () => string | undefined,
): string[] | undefined {
  const { settings, inventory, baseline } = project;
  if (settings.fix || !stale.some(({ data }) => editsOf(data))) return;
  // Once the inventory is updated, only the base still has the old names.
  const isUpdated = text !== undefined || (baseline?.inventory ?? inventory) !== inventory;
  return isUpdated ? ['--fix', '--against', settings.against ?? base?.() ?? 'HEAD'] : ['--fix'];
}
