import { type Inventory } from '../model/inventory.js';
import { type Comparison } from './compare.js';
export interface Diffs {
    /** The committed inventory against the servers. This decides whether a check passes. */
    drift: Comparison;
    /** The base's inventory against the committed one, if a change has edited it: what that accepts. */
    edit?: Comparison;
    /** The base's inventory against the servers: what has changed for users. With no base, the drift. */
    release: Comparison;
}
/** `servers` is empty for all. */
export declare function releaseOf(drift: Comparison, base: Inventory | undefined, servers: string[]): Comparison;
export declare function editOf(committed: Inventory, base: Inventory | undefined, servers: string[]): Comparison | undefined;
