import { byText } from './text.ts';

export type JsonObject = Record<string, unknown>;
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

/** The value at a path, through own properties only. */
export function dig(value: unknown, path: JsonPath): unknown {
  let current = value;
  for (const key of path) {
    if (typeof current !== 'object' || current === null || !Object.hasOwn(current, key)) return;
    current = (current as JsonObject)[key];
  }
  return current;
}

export function entriesOf(value: unknown): [string, unknown][] {
  return isObject(value) ? Object.entries(value) : [];
}

/** The list at a path, or else an empty one. */
export function listAt(value: unknown, ...path: JsonPath): unknown[] {
  const list = dig(value, path);
  return isArray(list) ? list : [];
}

export function stringsOf(value: unknown): string[] {
  return isArray(value) ? value.filter(isString) : [];
}

/** Equality of JSON values, whatever the order of keys or the objects' prototypes. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (isArray(a) || isArray(b)) {
    if (!isArray(a) || !isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!sameJson(a[i], b[i])) return false;
    return true;
  }
  // Every unchanged tool passes through here, so nothing is allocated.
  let surplus = 0;
  for (const key in a) {
    const mine = (a as JsonObject)[key];
    const theirs = (b as JsonObject)[key];
    if (mine !== theirs && !(Object.hasOwn(b, key) && sameJson(mine, theirs))) return false;
    surplus++;
  }
  for (const key in b) if (Object.hasOwn(b, key)) surplus--;
  return surplus === 0;
}

export function sortKeys(value: unknown): unknown {
  if (isArray(value)) return value.map(sortKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort(byText);
  return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
}

export function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (isString(value)) return change(value);
  if (isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]),
  );
}

/** The same text for equal values. */
export function canonical(value: unknown): string {
  return JSON.stringify(sortKeys(value)) ?? '';
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (isArray(value)) {
    for (let i = 0; i < value.length; i++)
      if (typeof value[i] === 'object' && nestsDeeperThan(value[i], levels - 1)) return true;
    return false;
  }
  for (const key in value) {
    const item = (value as JsonObject)[key];
    if (typeof item === 'object' && nestsDeeperThan(item, levels - 1)) return true;
  }
  return false;
}

export function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`))
    .join('');
}

export function isStrings(value: unknown): value is string[] {
  return isArray(value) && value.every(isString);
}
