import { type Selection } from '../model/inventory.js';
import type { Listed, Loss } from '../model/snapshot.js';
import type { Pair } from './pairs.js';
/** What one client would lose of a server's tools, set against the inventory. */
export interface JudgedLoss extends Loss {
    /** The expected tools among `lost` that the inventory does not record as dropped. */
    costs: string[];
    /** It breaks the specification, and the inventory does not record it. */
    isNewBreach: boolean;
}
/** `takesOthers` adds the clients that were only asked about with `--client`. */
export declare function judgeLosses({ name, clients, expected }: Pair, snapshot: Listed, selection: Selection, takesOthers: boolean): JudgedLoss[];
