import type { InventoryEntry, Selection } from '../model/inventory.js';
import { type OtherLists, type Tool } from '../model/listing.js';
import type { Server } from '../model/server.js';
import type { Listed, Snapshot } from '../model/snapshot.js';
import { type Watchdog } from '../support/watchdog.js';
import type { Change, TextChange } from './changes/change.js';
import type { Pair } from './pairs.js';
import type { Succession } from './successors/upgrade.js';
/** The lists that are compared. */
export type ItemList = 'tools' | keyof OtherLists;
/** What may do a lost item's job now. */
export interface Candidate extends Omit<Succession, 'kind'> {
    /** Set where the item moved to another server. */
    toServer?: string;
}
export interface Successor extends Candidate {
    kind: 'renamed' | 'merged';
    definition: Tool;
    /** How it differs from the lost item. Empty for a merge, which has other jobs too. */
    changes: Change[];
}
export interface Item {
    list: ItemList;
    definition: Tool;
}
export interface LostItem extends Item {
    successor?: Successor;
    /** A likely successor, on evidence that is too weak to act on. */
    candidate?: Candidate;
}
export interface ItemDiff {
    /** Expected, and not on offer. */
    lost: LostItem[];
    /** On offer, and not expected. `succeeds` marks the successor of a lost item. */
    gained: (Item & {
        succeeds?: boolean;
    })[];
    changed: (Item & {
        before: Tool;
        changes: Change[];
    })[];
    instructions?: TextChange;
}
/** The tools that no client's include list asks for. They are nobody's concern. */
export declare function unwantedTools({ clients, losses }: Listed): Set<string>;
/** An agent's log lists only what the client kept, so tools recorded as `dropped` are absent. */
export declare function knownAbsences({ expected, clients }: Pair, snapshot: Listed): Set<string>;
/** The entry by which a higher layer puts an altogether different server under this name. */
export declare function displacerOf({ entries }: Snapshot): Server | undefined;
/** How an item differs from an earlier one, which may have had another name. */
export declare function itemChanges(list: ItemList, old: Tool, now: Tool, watchdog: Watchdog): Change[];
/** What an expected list is compared with. Undefined where a saved file does not have that list. */
export declare function offeredList(key: keyof OtherLists, snapshot: Listed, { survey: { origin }, expected }: Pair): Tool[] | undefined;
/** What `ignore` covers is in none of the lists. */
export declare function diffItems(pair: Pair, expected: InventoryEntry, snapshot: Listed, selection: Selection): ItemDiff;
