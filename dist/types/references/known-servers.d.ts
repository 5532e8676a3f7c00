import type { Comparison } from '../diff/compare.js';
/** What is known of one server name when references are judged. */
export interface KnownServer {
    name: string;
    /** The names from which clients build its tools' names. A plugin's server has another. */
    prefixes: string[];
    /** The clients whose config has it. Empty for any. */
    clients: string[];
    /** `unlisted` could not be listed; `gone` was removed or renamed on purpose. */
    state: 'listed' | 'unlisted' | 'gone';
    /** The names on offer now. */
    tools: string[];
    /** The names that the inventory has, or had before, and that are gone. */
    former: Map<string, {
        to?: string;
        toServer?: string;
    }>;
    /** The new name of a server that is gone. */
    renamedTo?: string;
}
/**
 * Each server's tools now, and those that it had. `earlier` compares an older inventory, whose names
 * still count: the base branch's, or the one that `update` replaces.
 */
export declare function knownServers(now: Comparison, earlier?: Comparison): KnownServer[];
