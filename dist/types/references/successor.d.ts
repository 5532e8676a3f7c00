import { type Tool } from '../model/listing.js';
import type { Server } from '../model/server.js';
export type Doubt = 'merged' | 'less-read-only' | 'uncertain' | 'weaker-hints' | 'other-launch';
/** How a tool came to have its successor. */
export interface Lineage {
    isMerged?: boolean;
    /** The successor is a guess from similarity. */
    scored?: boolean;
    /** Set where the successor is under another server name: the old one's new name, or a second server's. */
    server?: {
        isRenamed: boolean;
        isSameLaunch: boolean;
    };
}
/** Why a grant for `before` must not pass to `after`. Undefined if it may. */
export declare function doubtAbout(before: Tool, after: Tool, lineage: Lineage): Doubt | undefined;
/** Whether the server `to` is started as `from` was. Undefined if no config has one of the two. */
export type LaunchComparer = (from: string, to: string) => boolean | undefined;
/** `versions` are the servers of earlier configs. The first that has the old name decides. */
export declare function launchComparer(versions: readonly (readonly Server[] | undefined)[], now: readonly Server[]): LaunchComparer;
