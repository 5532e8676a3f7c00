/** Bad usage or input. The message names the place and the fix. */
export declare class InputError extends Error {
    name: string;
}
/** What `read` gives, or undefined where it finds bad input that is not this run's to report. */
export declare function unlessBroken<T>(read: () => T): T | undefined;
export declare function requireKnown(what: string, given: string[], known: readonly string[]): void;
