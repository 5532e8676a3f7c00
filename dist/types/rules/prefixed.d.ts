import type { Match } from '../diff/compare.js';
import type { Item } from '../diff/items.js';
import type { Inventory } from '../model/inventory.js';
import type { Subject } from './rule.js';
export interface Prefixed {
    /** Set where a hand-picked list has the name with a client's prefix: the name without it. */
    bareName?: string;
}
export declare function prefixed(match: Match, { definition }: Item, { shape }: Inventory): Prefixed;
export declare function adviceOnPrefixes(findings: (Subject & {
    data: Prefixed;
})[]): string[];
