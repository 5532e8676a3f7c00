import { type Inventory, type Selection } from '../model/inventory.js';
import type { Loss, Survey } from '../model/snapshot.js';
import { type ItemDiff } from './items.js';
import { type Pair, type SetAside } from './pairs.js';
/** What one client would lose of a server's tools, set against the inventory. */
export interface JudgedLoss extends Loss {
    /** The expected tools among `lost` that the inventory does not record as dropped. */
    costs: string[];
    /** It breaks the specification, and the inventory does not record it. */
    isNewBreach: boolean;
}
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
/** The surveys paired with nothing. Only the inventory's `ignore` applies. */
export declare function withoutExpectations(inventory: Inventory, surveys: Survey[], servers: readonly string[]): Comparison;
/** Pure: how each survey, by itself, differs from the inventory. `servers` is empty for all. */
export declare function compareWith(recorded: Inventory, surveys: Survey[], servers: readonly string[]): Comparison;
