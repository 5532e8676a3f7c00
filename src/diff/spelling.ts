// `é` can be one character or two. Editors and file systems swap these forms, and nobody can see it.
import type { Inventory } from '../model/inventory.ts';
import { OTHER_LISTS } from '../model/listing.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { namesOf } from '../support/collections.ts';

type Named = { name: string };

const NOT_ASCII = /\P{ASCII}/u;

function respelled<T extends Named>(expected: T[], offered: Named[]): T[] {
  const expectedNames = new Set(namesOf(expected));
  const offeredNames = new Set(namesOf(offered));
  const unclaimed = [...offeredNames].filter((name) => !expectedNames.has(name));
  const twins = new Map(unclaimed.map((name) => [name.normalize(), name]));
  return expected.map((item) => {
    const twin = offeredNames.has(item.name) ? undefined : twins.get(item.name.normalize());
    return twin === undefined ? item : { ...item, name: twin };
  });
}

/** The inventory, with each name in the Unicode form in which it is on offer. */
export function spelledAsOffered(inventory: Inventory, snapshots: Snapshot[]): Inventory {
  const lists = ['tools', ...OTHER_LISTS] as const;
  const hasAccents = (items: Named[] = []): boolean =>
    items.some(({ name }) => NOT_ASCII.test(name));
  const { entries } = inventory;
  if (
    !hasAccents(entries) &&
    !entries.some((entry) => lists.some((list) => hasAccents(entry[list])))
  )
    return inventory;
  return {
    ...inventory,
    entries: respelled(entries, snapshots).map((entry) => {
      const copy = { ...entry };
      for (const list of lists) {
        const offered = snapshots.flatMap((snapshot) =>
          snapshot.name === entry.name && snapshot.state === 'listed' ? (snapshot[list] ?? []) : [],
        );
        const expected = entry[list];
        if (expected) copy[list] = respelled(expected, offered);
      }
      return copy;
    }),
  };
}
