/** Bad usage or input. The message names the place and the fix. */
export declare class InputError extends Error {
    name: string;
}
export declare function requireKnown(what: string, given: string[], known: readonly string[]): void;
