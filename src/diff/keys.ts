// Lines up two collections by their keys.
import { unique } from '../support/collections.ts';
import { byText } from '../support/text.ts';

/** The keys that any of them has, sorted. */
export function allKeys(...collections: (Map<string, unknown> | Set<string>)[]): string[] {
  return unique(collections.flatMap((collection) => [...collection.keys()])).sort(byText);
}

export function sole<T>(items: Iterable<T> = []): T | undefined {
  const [first, second] = items;
  return second === undefined ? first : undefined;
}

/** The pairs of an old and a new item that each have one and the same key to themselves. */
export function soleMatches<T, U>(before: Map<unknown, T[]>, after: Map<unknown, U[]>): [T, U][] {
  return [...before].flatMap(([key, group]): [T, U][] => {
    const old = sole(group);
    const next = sole(after.get(key));
    return key !== undefined && old && next ? [[old, next]] : [];
  });
}
