import type { Inventory } from '../model/inventory.js';
import type { Server } from '../model/server.js';
import { type Failure } from '../model/snapshot.js';
/** The way out for a failed server. `names` are the variables that it concerns. */
export interface Remedy {
    by: 'login' | 'local' | 'placeholder' | 'pass-env' | 'ignore' | 'select';
    names?: string[];
    /** The file to add it to. For `select`, the hand-picked list that leaves the server out. */
    file: string;
}
/** There is none for a server that needs a build or a fix. Its failure says what to do. */
export declare function remedyFor(failure: Failure, server: Server, inventory: Inventory, root: string): Remedy | undefined;
/** One sentence or two for all the servers that have the same remedy. */
export declare function adviceOn(failed: {
    server: string;
    remedy: Remedy;
}[]): string[];
