import { dig, isArray, isObject, isString, type JsonPath } from '../../support/json.ts';
import type { Place } from '../../support/text.ts';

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
export function childrenOf(tree: Tree, path: JsonPath): JsonPath[] {
  const value = dig(tree.value, path);
  const keys = isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
  return keys.map((key) => [...path, key]);
}

export function keyOf(path: JsonPath): string {
  return String(path.at(-1));
}

export function stringAt(tree: Tree, path: JsonPath): string | undefined {
  const value = dig(tree.value, path);
  return isString(value) ? value : undefined;
}

export function spotsOf(text: string, pattern: RegExp): Spot[] {
  return Array.from(text.matchAll(pattern), ({ 0: word, index }) => ({ word, from: index }));
}
