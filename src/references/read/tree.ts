import { dig, isArray, isObject, isString, type JsonPath } from '../../support/json.ts';
import { parseDocument } from '../../support/parse.ts';
import type { Place } from '../../support/text.ts';
import type { Reference } from '../reference.ts';

export interface SourceFile {
  root: string;
  file: string;
  text: string;
}

export type Reader = (source: SourceFile) => Reference[] | Promise<Reference[]>;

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

/** Reads JSON or TOML. A file without the `sign` cannot name a tool, and is not parsed. */
export function document(extract: (tree: Tree) => Reference[], sign: RegExp): Reader {
  return async ({ file, text }) =>
    sign.test(text) ? extract(await parseDocument(text, file)) : [];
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

/** The string at a path, or those of the list there. */
export function stringsAt(tree: Tree, path: JsonPath): { text: string; path: JsonPath }[] {
  return (isArray(dig(tree.value, path)) ? childrenOf(tree, path) : [path]).flatMap((path) => {
    const text = stringAt(tree, path);
    return text === undefined ? [] : [{ text, path }];
  });
}
