import type { Reference } from '../model/reference.js';
/** One name or pattern of a reference. A hook's matcher may hold several. */
export interface Pattern {
    text: string;
    /** What every name that it matches starts with. */
    start: string;
    /** `name` is `start` alone, `open` is `start` and then anything, `narrow` is all else. */
    shape: 'name' | 'open' | 'narrow';
    /** Builds the test, which may throw or never end. An exact name has none. */
    compile?: () => (name: string) => boolean;
    /** It is one of several in its matcher. */
    partial?: boolean;
    /** It is one combination of many, which nobody need have meant to exist. */
    incidental?: boolean;
}
export declare function patternsOf({ text, syntax }: Reference): Pattern[];
/** Tests a name against a whole reference, with all of its branches. */
export declare function matcherOf(reference: Reference): (name: string) => boolean;
