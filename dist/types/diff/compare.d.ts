import { type Inventory, type Selection } from '../model/inventory.js';
import type { Survey } from '../model/snapshot.js';
import { type ItemDiff } from './items.js';
import { type JudgedLoss } from './losses.js';
import { type Pair, type SetAside } from './pairs.js';
/** A pair, with how its two sides differ. */
export interface Match extends Pair {
    /** Set where the snapshot is of a server with another name, which has `kept` of the tools. */
    renamed?: {
        to: string;
        kept: number;
    };
    /** Set where there are two lists to compare. */
    diff?: ItemDiff;
    losses: JudgedLoss[];
}
export interface Comparison {
    inventory: Inventory;
    selection: Selection;
    surveys: Survey[];
    matches: Match[];
    setAside: SetAside[];
}
/** Pure: how each survey, by itself, differs from the inventory. `servers` is empty for all. */
export declare function compareWith(inventory: Inventory, surveys: Survey[], servers: readonly string[]): Comparison;
