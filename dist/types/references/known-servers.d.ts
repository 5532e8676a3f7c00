import type { Comparison } from '../diff/compare.js';
/** A successor that can do more than the lost tool: it has other jobs too, or is less read-only. */
export interface Wider {
    why: 'merged' | 'less-read-only';
    tool: string;
    readOnly: boolean;
    /** The start of its description. */
    summary?: string;
}
/** What became of a name that is gone. */
export interface Fate {
    to?: string;
    toServer?: string;
    /** The successor is a weighed guess. */
    weighed?: boolean;
    wider?: Wider;
}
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
    former: Map<string, Fate>;
    /** The new name of a server that is gone. */
    renamedTo?: string;
    /** The rename is a guess: the server of that name has only some of its tools. */
    weighed?: boolean;
}
/**
 * Each server's tools now, and those that it had. `earlier` compare older inventories, whose names
 * still count: the base branch's, and the one that `update` replaces.
 */
export declare function knownServers(now: Comparison, earlier?: Comparison[]): KnownServer[];
