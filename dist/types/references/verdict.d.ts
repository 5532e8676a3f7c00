import { type Reference } from '../model/reference.js';
import type { Watchdog } from '../support/watchdog.js';
import type { Catalog, Former, Namespace } from './catalog.js';
import type { Pattern } from './pattern.js';
/**
 * Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires.
 * `misspelled` is `mcp__my_docs__a` for the server `my-docs`, and `arguments` is `mcp__docs__a(*)`.
 * `no-server` is an allow rule such as `mcp__*`, and `unread-key` is any rule under a wrong key.
 * With `not-selected` an agent is told to use a tool that its own list leaves out.
 * With `escaped` it still matches some tools, but not one that it guarded before its rename.
 * With `older-release` only a client that runs an older release of the server still has the tool.
 */
export declare const STALE_REASONS: readonly ['former', 'gone-server', 'unknown', 'server-as-tool', 'misspelled', 'arguments', 'no-server', 'unread-key', 'not-selected', 'escaped', 'older-release'];
export interface Stale {
    reason: (typeof STALE_REASONS)[number];
    namespace: Namespace;
    catalog: Catalog;
    /** The former tools that it matched. */
    lost: Former[];
    /** The pattern as it should be, where its tools are there. */
    corrected?: string;
}
/** Undefined where we cannot tell. */
export type Verdict = Stale | 'sound' | undefined;
export declare function verdictOn(reference: Reference, pattern: Pattern, catalog: Catalog, watchdog: Watchdog): Verdict;
