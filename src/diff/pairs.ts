// Decides which snapshot each entry of the inventory is judged against.
import { profileOf } from '../clients/index.ts';
import type { Inventory, InventoryEntry, Selection } from '../model/inventory.ts';
import { OTHER_LISTS } from '../model/listing.ts';
import { INLINE_SOURCE, SPEC } from '../model/server.ts';
import { isOff, type Snapshot, type Survey } from '../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';

/** What is expected and what was seen, for the clients that have both in common. */
export interface Pair {
  name: string;
  clients: string[];
  survey: Survey;
  /** Undefined for a server that is new. */
  expected?: InventoryEntry;
  /** Those of `clientIdsOf(expected)` that this pair answers for. */
  covers: string[];
  /** Undefined for a server that the survey does not have. */
  snapshot?: Snapshot;
  /** The entry was recorded from a source that this run was not given. */
  fromElsewhere?: boolean;
  /** The inventory has nothing for the survey's clients, so only the servers' names were matched. */
  byNameOnly?: boolean;
}

/** A part of the inventory that a survey does not answer for. */
export interface SetAside {
  entry: InventoryEntry;
  client: string;
  why: 'not-selected' | 'other-client';
}

/** `spec` is no real client, and an id that we do not know must not escape judgement. */
export function isAnyClient(id: string): boolean {
  return profileOf(id).id === SPEC;
}

export function clientIdsOf({ clients }: { clients: string[] }): string[] {
  return clients.length > 0 ? clients : [SPEC];
}

export function standsForAny(subject: { clients: string[] }): boolean {
  return clientIdsOf(subject).some(isAnyClient);
}

function isFromElsewhere(entry: InventoryEntry, id: string, survey: Survey): boolean {
  if (!survey.sources) return false;
  if (entry.source !== undefined) return !survey.sources.includes(entry.source);
  // Format 1 has no `source`, but its `spec` entries all came from a named one.
  return entry.clients.length > 0 && isAnyClient(id) && !survey.onlyClients?.includes(id);
}

/** The snapshots of a server that must each hold what is expected for one client. */
function partnersOf(id: string, snapshots: Snapshot[]): Snapshot[] {
  if (isAnyClient(id)) {
    // What is expected of any client is not lost while one of them has it switched on.
    const on = snapshots.filter((snapshot) => !isOff(snapshot));
    return on.length > 0 ? on : snapshots;
  }
  const own = snapshots.filter(({ clients }) => clients.includes(id));
  return own.length > 0 ? own : snapshots.filter(standsForAny);
}

/** The clients whose entries of one server a survey answers for. Undefined for all. */
function clientsInScope(
  { onlyClients, likelyClients = [] }: Survey,
  entries: InventoryEntry[],
  snapshots: Snapshot[],
): string[] | undefined {
  const hasLikely = entries.some(({ clients }) => clients.some((id) => likelyClients.includes(id)));
  return onlyClients ?? (hasLikely && snapshots.every(standsForAny) ? likelyClients : undefined);
}

function pairsOfEntry(
  expected: InventoryEntry,
  ids: string[],
  snapshots: Snapshot[],
  common: Pick<Pair, 'survey' | 'byNameOnly'>,
  sources: Survey['sources'],
): Pair[] {
  const links = ids.flatMap((id) => {
    const partners = partnersOf(common.byNameOnly ? SPEC : id, snapshots);
    return (partners.length > 0 ? partners : [undefined]).map((snapshot) => ({ id, snapshot }));
  });
  return [...groupBy(links, ({ snapshot }) => snapshot)].map(([snapshot, own]) => {
    const covers = own.map(({ id }) => id);
    const isAny = common.byNameOnly || covers.some(isAnyClient);
    const isSkipped = snapshot?.state === 'skipped';
    return {
      ...common,
      name: expected.name,
      clients:
        isAny && snapshot ? snapshot.clients : covers.filter((id) => expected.clients.includes(id)),
      expected,
      covers,
      snapshot: isSkipped ? undefined : snapshot,
      fromElsewhere:
        isSkipped ||
        covers.some((id) => isFromElsewhere(expected, id, { ...common.survey, sources })),
    };
  });
}

/** A pair for the clients of a snapshot that no entry is about. */
function newPairs(snapshot: Snapshot, pairs: Pair[], survey: Survey): Pair[] {
  const own = pairs.filter((pair) => pair.snapshot === snapshot);
  const clients = snapshot.clients.filter((id) => !own.some((pair) => pair.clients.includes(id)));
  const isNew = own.length === 0 || clients.some((id) => !isAnyClient(id));
  return isNew && snapshot.state !== 'skipped'
    ? [{ name: snapshot.name, clients, survey, covers: [], snapshot }]
    : [];
}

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

/**
 * The inventory, with each name in the Unicode form in which it is on offer. `é` can be one
 * character or two, and editors and file systems swap these forms unseen.
 */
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

/** Every client of every entry ends up either in a pair or set aside. */
export function pairUp(
  { entries }: Inventory,
  survey: Survey,
  selection: Selection,
): { pairs: Pair[]; setAside: SetAside[] } {
  const { onlyClients } = survey;
  const byNameOnly =
    onlyClients !== undefined &&
    !entries.some(
      ({ name, clients }) =>
        selection.includes(name) && clients.some((id) => onlyClients.includes(id)),
    );
  const expected = groupBy(entries, ({ name }) => name);
  const seen = groupBy(survey.snapshots, ({ name }) => name);
  // Inline configs have no name. One that has none of the recorded servers is another one.
  const isSameInline = entries.some(
    ({ name, source }) => source === INLINE_SOURCE && seen.has(name),
  );
  const sources = survey.sources?.filter((source) => source !== INLINE_SOURCE || isSameInline);
  const setAside: SetAside[] = [];
  const pairs = unique([...expected.keys(), ...seen.keys()])
    .sort()
    .flatMap((name) => {
      const own = expected.get(name) ?? [];
      const snapshots = seen.get(name) ?? [];
      const isSelected = selection.includes(name);
      const inScope = byNameOnly ? undefined : clientsInScope(survey, own, snapshots);
      const isJudged = (id: string): boolean =>
        isSelected && (!inScope || isAnyClient(id) || inScope.includes(id));
      const known = own.flatMap((entry) => {
        const ids = clientIdsOf(entry);
        for (const client of ids.filter((id) => !isJudged(id)))
          setAside.push({ entry, client, why: isSelected ? 'other-client' : 'not-selected' });
        return pairsOfEntry(
          entry,
          ids.filter(isJudged),
          snapshots,
          { survey, byNameOnly },
          sources,
        );
      });
      return isSelected
        ? [...known, ...snapshots.flatMap((snapshot) => newPairs(snapshot, known, survey))]
        : [];
    });
  return { pairs, setAside };
}
