import { type Reference } from '../reference.js';
import type { Catalog, Former, Namespace } from './catalog.js';
import type { Pattern } from './pattern.js';
import type { Watchdog } from './watchdog.js';
/** Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires. */
export declare const STALE_REASONS: readonly ['former', 'gone-server', 'unknown', 'server-as-tool'];
export interface Stale {
    reason: (typeof STALE_REASONS)[number];
    namespace: Namespace;
    catalog: Catalog;
    /** The former tools that it matched. */
    lost: Former[];
}
/** Undefined where we cannot tell. */
export type Verdict = Stale | 'sound' | undefined;
export declare function judge(reference: Reference, pattern: Pattern, catalog: Catalog, watchdog: Watchdog): Verdict;
