// A run knows three versions of the truth: the base's inventory, the committed one, and the servers.
import { asSnapshot, type Inventory } from '../model/inventory.ts';
import { compareWith, type Comparison } from './compare.ts';

export interface Diffs {
  /** The committed inventory against the servers. This decides whether a check passes. */
  drift: Comparison;
  /** The base's inventory against the committed one, if a change has edited it: what that accepts. */
  edit?: Comparison;
  /** The base's inventory against the servers: what has changed for users. With no base, the drift. */
  release: Comparison;
}

/** `servers` is empty for all. */
export function releaseOf(
  drift: Comparison,
  base: Inventory | undefined,
  servers: string[],
): Comparison {
  return base && base !== drift.inventory ? compareWith(base, drift.surveys, servers) : drift;
}

export function editOf(
  committed: Inventory,
  base: Inventory | undefined,
  servers: string[],
): Comparison | undefined {
  if (!base?.document || base === committed) return;
  const snapshots = committed.entries.map(asSnapshot);
  return compareWith(base, [{ origin: 'edit', snapshots }], servers);
}
