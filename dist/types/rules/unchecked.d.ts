import type { Match } from '../diff/compare.js';
import { type LostItem } from '../diff/items.js';
import type { Inventory } from '../model/inventory.js';
import type { Need } from '../model/settings.js';
import { type Rule } from './rule.js';
export type UncheckedData = 
/** `absent` are the expected tools that a server lacks, if it did list some. */
{
    why: 'withheld';
    secrets: string[];
    absent?: string[];
} | {
    why: 'pending' | 'referred';
    status: string;
}
/** `needs` excuses it. `empty` are the variables that should have held its credential. */
 | {
    why: Need;
    isRecorded: boolean;
    empty?: string[];
    failure?: string;
}
/** The same, for an entry that differs from the base's. */
 | {
    why: 'edited';
    needs: Need;
}
/** A saved report was listed with other capabilities than these clients declare. */
 | {
    why: 'capabilities';
    clients: string[];
}
/** The last two are edits of the inventory that make it guard less. */
 | {
    why: 'ignored';
    glob: string;
} | {
    why: 'names-only';
};
declare const DETAILS: readonly ['withheld', 'pending', 'referred', 'login', 'local', 'edited', 'capabilities', 'ignored', 'names-only'];
/** Whether a server that gave no list is let off. Otherwise it is `missing-server`. */
export declare function isExcused({ snapshot, expected, survey }: Match, { shape }: Inventory): boolean;
/** The lost items that a withheld secret can explain. Otherwise they are `missing`. */
export declare function isExcusedItem({ snapshot }: Match, item: LostItem): boolean;
/** Whether some of the tools that are expected of a server were not compared. */
export declare function isUnchecked(match: Match, inventory: Inventory): boolean;
export declare const unchecked: Rule<'unchecked', UncheckedData, typeof DETAILS>;
export {};
