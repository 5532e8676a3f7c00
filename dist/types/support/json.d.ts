export type JsonObject = Record<string, unknown>;
export type JsonPath = readonly (string | number)[];
export declare function isObject(value: unknown): value is JsonObject;
export declare function isArray(value: unknown): value is unknown[];
export declare function isString(value: unknown): value is string;
/** The value at a path, through own properties only. */
export declare function dig(value: unknown, path: JsonPath): unknown;
export declare function entriesOf(value: unknown): [string, unknown][];
/** The list at a path, or else an empty one. */
export declare function listAt(value: unknown, ...path: JsonPath): unknown[];
export declare function stringsOf(value: unknown): string[];
/** Equality of JSON values, whatever the order of keys or the objects' prototypes. */
export declare function sameJson(a: unknown, b: unknown): boolean;
export declare function sortKeys(value: unknown): unknown;
export declare function mapStrings(value: unknown, change: (text: string) => string): unknown;
/** The same text for equal values. */
export declare function canonical(value: unknown): string;
export declare function nestsDeeperThan(value: unknown, levels: number): boolean;
export declare function pathText(path: readonly PropertyKey[]): string;
export declare function isStrings(value: unknown): value is string[];
