import { type Inventory } from '../../model/inventory.js';
import type { Server } from '../../model/server.js';
import type { ConfigProblem } from '../config/problems.js';
import type { Setup } from '../load.js';
/** How a run reaches the branch or commit that it is compared with. */
export interface BaseBranch {
    /** The root of the checkout. */
    top: string;
    /** The base's commit, or its branch where the event names no commit. */
    ref: () => string | undefined;
    /** The text that a location in the checkout has on the base. Undefined if it is not there. */
    read: (location: string) => Promise<string | undefined>;
    /** The token with which git may fetch from this URL. */
    tokenFor?: (origin: string) => string | undefined;
    /** Why a read failed, as the end of a sentence. */
    explain(error: unknown): string;
    /** The run comes from a fork or from Dependabot. */
    secretsWithheld: boolean;
}
/** What the base branch has. If it cannot be read, nothing counts as the same. */
export interface Baseline {
    branch: BaseBranch;
    /** Why it could not be read. */
    trouble?: string;
    /** Undefined if it has none that can be read. It is the head's own object if the two are equal. */
    inventory?: Inventory;
    /** The same, but blank where the base was read and has none, so that all tools count as new. */
    formerInventory?: Inventory;
    /** As the configs there have them. Undefined if the base could not be read. */
    servers?: Server[];
    /** A config, the settings or the inventory is known to differ. */
    touched: boolean;
    settingsEdits?: ConfigProblem[];
    /** By the name of a `local` server, a file that its entry names and that only the base has. */
    deletedFiles?: Map<string, string>;
    /** Whether the server's entry, and the settings that apply to it, are as they are there. */
    isSame(server: Server): boolean;
    notes: string[];
}
export declare function sameLines(a: string | undefined, b: string | undefined): boolean;
export declare function readBaseline(base: BaseBranch, { settings, config, inventory: head }: Setup): Promise<Baseline>;
