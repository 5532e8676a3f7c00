/** `Map.groupBy`, which Node 20 lacks. No group is empty. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The value that all items have. Undefined if they differ, or if there is none. */
export function common<T>(items: Iterable<T>): T | undefined {
  const values = unique(items);
  return values.length === 1 ? values[0] : undefined;
}

/** The same items, with those that `old` has too in the order that they have there. */
export function inOldOrder<T>(items: T[], old: T[], keyOf: (item: T) => string): T[] {
  const ranks = new Map(old.map((item, rank) => [keyOf(item), rank]));
  const rankOf = (item: T): number => ranks.get(keyOf(item)) ?? -1;
  const staying = items.filter((item) => rankOf(item) >= 0).sort((a, b) => rankOf(b) - rankOf(a));
  return items.map((item) => (rankOf(item) >= 0 && staying.pop()) || item);
}

export function namesOf(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}

/** Without the keys that have no value. */
export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
