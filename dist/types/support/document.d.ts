import { InputError } from './errors.js';
import type { JsonPath } from './json.js';
import { type Place } from './text.js';
/** Something that we read past, but that a strict parser would not. */
export interface LaxSyntax {
    kind: 'comment' | 'trailing-comma' | 'repeated-key';
    line: number;
    key?: string;
}
/** A parsed file that knows where its values stand. */
export interface Document {
    file: string;
    text: string;
    /** Undefined for a file with nothing in it. */
    value: unknown;
    /** Where the value at a path stands, or else its nearest ancestor. */
    placeOf: (path: JsonPath) => Place;
    oddities: () => LaxSyntax[];
}
/** Gives the line of an offset. The index is built on first use. */
export declare function lineFinder(text: string): (offset: number) => number;
/** The entry for a path or its nearest ancestor, in a map whose keys are paths as JSON. */
export declare function nearestEntry(entries: Map<string, number>, path: JsonPath): number | undefined;
/** Where git has marked a merge conflict, if it has. */
export declare function conflictIn(text: string, file: string): Place | undefined;
/** The error for text that does not parse. It never quotes the text, which may hold a secret. */
export declare function syntaxError(text: string, place: Place, syntax: string, problem: string): Error;
export declare function tooDeep(file: string): InputError;
