import type { Inventory, InventoryEntry, Selection } from '../model/inventory.js';
import { type Snapshot, type Survey } from '../model/snapshot.js';
/** What is expected and what was seen, for the clients that have both in common. */
export interface Pair {
    name: string;
    clients: string[];
    survey: Survey;
    /** Undefined for a server that is new. */
    expected?: InventoryEntry;
    /** Those of `clientIdsOf(expected)` that this pair answers for. */
    covers: string[];
    /** Undefined for a server that the survey does not have. */
    snapshot?: Snapshot;
    /** The entry was recorded from a source that this run was not given. */
    fromElsewhere?: boolean;
    /** The inventory has nothing for the survey's clients, so only the servers' names were matched. */
    byNameOnly?: boolean;
}
/** A part of the inventory that a survey does not answer for. */
export interface SetAside {
    entry: InventoryEntry;
    client: string;
    why: 'not-selected' | 'other-client';
}
/** `spec` is no real client, and an id that we do not know must not escape judgement. */
export declare function isAnyClient(id: string): boolean;
export declare function clientIdsOf({ clients }: {
    clients: string[];
}): string[];
export declare function standsForAny(subject: {
    clients: string[];
}): boolean;
/**
 * The inventory, with each name in the Unicode form in which it is on offer. `é` can be one
 * character or two, and editors and file systems swap these forms unseen.
 */
export declare function spelledAsOffered(inventory: Inventory, snapshots: Snapshot[]): Inventory;
/** Every client of every entry ends up either in a pair or set aside. */
export declare function pairUp({ entries }: Inventory, survey: Survey, selection: Selection): {
    pairs: Pair[];
    setAside: SetAside[];
};
