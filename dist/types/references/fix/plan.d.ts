import type { Reference } from '../../model/reference.js';
import type { Pattern } from '../judge/pattern.js';
import type { Stale } from '../judge/verdict.js';
import type { Wider } from '../known-servers.js';
/** The part of a reference that changes, and no more. */
export interface Edit {
    from: string;
    to: string;
    /** The whole name or pattern afterwards. Absent where it is a server's name that stands apart. */
    result?: string;
}
export type LeftBecause = Wider['why'] | 'pattern' | 'unsafe-name' | 'other-list' | 'guarded';
export type Fix = {
    edits: Edit[];
    weighed: boolean;
} | {
    left: LeftBecause;
};
/** Undefined where the reference is left as it is. */
export declare function editsOf({ fix }: {
    fix?: Fix;
}): Edit[] | undefined;
export declare function fixFor(stale: Stale, reference: Reference, pattern: Pattern): Fix | undefined;
