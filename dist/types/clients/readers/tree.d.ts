import { type JsonPath } from '../../support/json.js';
import type { Place } from '../../support/text.js';
/** The first `word` at or after an offset in a string, which may span lines. */
export interface Spot {
    word: string;
    from: number;
}
/** Parsed JSON, TOML or YAML that knows where its values stand. */
export interface Tree {
    value: unknown;
    placeOf(path: JsonPath, spot?: Spot): Place;
}
/** The paths of the items of a list, or of the values of a map. */
export declare function childrenOf(tree: Tree, path: JsonPath): JsonPath[];
export declare function keyOf(path: JsonPath): string;
export declare function stringAt(tree: Tree, path: JsonPath): string | undefined;
export declare function spotsOf(text: string, pattern: RegExp): Spot[];
