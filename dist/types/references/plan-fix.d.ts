import type { Reference } from '../model/reference.js';
import { type Place } from '../support/text.js';
import type { Pattern } from './pattern.js';
import type { Stale } from './verdict.js';
/** The part of a reference that changes, and no more. */
export interface Edit {
    from: string;
    to: string;
    /** The whole name or pattern afterwards. Absent where it is a server's name that stands apart. */
    result?: string;
}
declare const REASONS: {
    'more-tools': string;
    guarded: string;
    'stricter-rule': string;
    'slow-pattern': string;
    pattern: string;
    code: string;
    'broken-up': string;
    'unsafe-name': string;
    'other-list': string;
    'no-successor': string;
    outside: string;
    unwritable: string;
    'not-text': string;
    entangled: string;
    "less-read-only": string;
    merged: string;
    "other-launch": string;
    uncertain: string;
    "weaker-hints": string;
};
/** Why a reference is not rewritten. */
export interface Left {
    left: keyof typeof REASONS;
    /** The rule or hook that is the cause. */
    by?: Place;
}
/** As the words after "since". */
export declare function reasonFor({ left, by }: Left): string;
/** Whether the edit is left because it could widen what an agent may do. */
export declare function wouldWiden(fix: Fix | undefined): fix is Left;
export type Fix = {
    edits: Edit[];
    weighed: boolean;
} | Left;
/** Undefined where the reference is left as it is. */
export declare function editsOf({ fix }: {
    fix?: Fix;
}): Edit[] | undefined;
export declare function fixFor(stale: Stale, reference: Reference, pattern: Pattern): Fix | undefined;
export {};
