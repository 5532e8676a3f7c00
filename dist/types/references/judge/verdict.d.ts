import { type Reference } from '../../model/reference.js';
import type { Watchdog } from '../../support/watchdog.js';
import type { Catalog, Former, Namespace } from './catalog.js';
import type { Pattern } from './pattern.js';
/**
 * Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires.
 * `misspelled` is `mcp__my_docs__a` for the server `my-docs`, and `arguments` is `mcp__docs__a(*)`.
 * With `escaped` it still matches some tools, but not one that it guarded before its rename.
 */
export declare const STALE_REASONS: readonly ['former', 'gone-server', 'unknown', 'server-as-tool', 'misspelled', 'arguments', 'escaped'];
export interface Stale {
    reason: (typeof STALE_REASONS)[number];
    namespace: Namespace;
    catalog: Catalog;
    /** The former tools that it matched. */
    lost: Former[];
    /** For `misspelled`: the pattern as it should be. */
    corrected?: string;
}
/** Undefined where we cannot tell. */
export type Verdict = Stale | 'sound' | undefined;
export declare function judge(reference: Reference, pattern: Pattern, catalog: Catalog, watchdog: Watchdog): Verdict;
