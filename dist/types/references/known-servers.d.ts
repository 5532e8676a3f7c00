import type { Comparison } from '../diff/compare.js';
import { type Doubt, type LaunchComparer } from './successor.js';
/** A successor that can do more than the lost tool: it has other jobs too, or is less read-only. */
export interface Wider {
    why: 'merged' | 'less-read-only';
    tool: string;
    readOnly: boolean;
    /** The start of its description. */
    summary?: string;
}
/** What took the place of a tool that is gone. Empty if nothing did. */
export interface Replacement {
    to?: string;
    toServer?: string;
    /** The successor is a guess from a score. */
    scored?: boolean;
    wider?: Wider;
    /** Why a grant must not follow it. */
    doubt?: Doubt;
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
    /** Those of them that are not read-only. */
    writers?: string[];
    /** The names that the inventory has, or had before, and that are gone. */
    former: Map<string, Replacement>;
    /** Other clients run a newer release of it. */
    isOutdated?: boolean;
    /** The new name of a server that is gone. */
    renamedTo?: string;
    /** The rename is a guess: the server of that name has only some of its tools. */
    scored?: boolean;
}
/**
 * Each server's tools now, and those that it had. `earlier` compare older inventories, whose names
 * still count: the base branch's, and the one that `update` replaces.
 */
export declare function knownServers(now: Comparison, earlier?: Comparison[], isSameLaunch?: LaunchComparer): KnownServer[];
