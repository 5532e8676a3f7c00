import {
  ignoresOf,
  type Ignores,
  type Inventory,
  type InventoryEntry,
} from '../inventory/inventory.ts';
import { SPEC, type Observation } from '../model.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';

/** Which part of the inventory a run answers for. */
export interface Scope {
  /** Empty for all. */
  servers: readonly string[];
  /** The clients that the sources are of, where they are not all that the project has. */
  onlyClients?: string[];
}

/** What is expected and what was seen, for the clients that have both in common. */
export interface Pair {
  name: string;
  clients: string[];
  expected?: InventoryEntry;
  observed?: Observation;
}

export function standsForAny({ clients }: { clients: string[] }): boolean {
  return clients.length === 0 || clients.includes(SPEC);
}

export function selector({ servers }: Scope, ignores: Ignores): (server: string) => boolean {
  return (server) => (servers.length === 0 || servers.includes(server)) && !ignores(server);
}

/** Whether the inventory was made for other clients. Its servers are then matched by name alone. */
export function isForeign({ entries }: Inventory, { onlyClients }: Scope): boolean {
  return (
    onlyClients !== undefined &&
    !entries.some(({ clients }) => clients.some((client) => onlyClients.includes(client)))
  );
}

/** The entries that a run judges, and those that it must leave alone. */
export function splitByScope(
  inventory: Inventory,
  scope: Scope,
): { judged: InventoryEntry[]; kept: InventoryEntry[] } {
  const isSelected = selector(scope, ignoresOf(inventory));
  const { onlyClients } = scope;
  const isKnown = !isForeign(inventory, scope);
  const [judged, kept]: [InventoryEntry[], InventoryEntry[]] = [[], []];
  for (const entry of inventory.entries) {
    if (!isSelected(entry.name)) kept.push(entry);
    else if (onlyClients === undefined || standsForAny(entry)) judged.push(entry);
    else if (!isKnown) judged.push({ ...entry, clients: [] });
    else {
      const isRead = (client: string): boolean => onlyClients.includes(client);
      const others = entry.clients.filter((client) => !isRead(client));
      if (others.length < entry.clients.length)
        judged.push({ ...entry, clients: entry.clients.filter(isRead) });
      const dropped = new Map([...entry.dropped].filter(([client]) => !isRead(client)));
      if (others.length > 0) kept.push({ ...entry, clients: others, dropped });
    }
  }
  return { judged, kept };
}

function closest(entries: InventoryEntry[], observed: Observation): InventoryEntry | undefined {
  if (entries.length < 2) return entries[0];
  const offered = new Set(namesOf(observed.tools));
  const distance = ({ tools }: InventoryEntry): number =>
    tools.length - 2 * tools.filter(({ name }) => offered.has(name)).length;
  return entries.toSorted((a, b) => distance(a) - distance(b))[0];
}

function pairsOfName(name: string, entries: InventoryEntry[], seen: Observation[]): Pair[] {
  const byNameOnly = seen.some(standsForAny);
  const general = entries.filter((entry) => byNameOnly || standsForAny(entry));
  const pairs: Pair[] = entries
    .filter((entry) => !general.includes(entry))
    .flatMap((expected) =>
      [
        ...groupBy(expected.clients, (client) =>
          seen.find(({ clients }) => clients.includes(client)),
        ),
      ].map(([observed, clients]) => ({ name, clients, expected, observed })),
    );
  const live = seen.filter(({ status }) => status !== 'skipped');
  for (const observed of seen) {
    const clients = observed.clients.filter(
      (client) => !pairs.some((pair) => pair.clients.includes(client)),
    );
    if (clients.length === 0 && pairs.some((pair) => pair.observed === observed)) continue;
    // What is expected of any client is not lost while one of them has it switched on.
    const answers = live.length === 0 || live.includes(observed);
    pairs.push({
      name,
      clients,
      observed,
      expected: answers ? closest(general, observed) : undefined,
    });
  }
  const [unanswered] = seen.length === 0 ? general : [];
  return unanswered
    ? [...pairs, { name, clients: unanswered.clients, expected: unanswered }]
    : pairs;
}

export function pairUp(entries: InventoryEntry[], observations: readonly Observation[]): Pair[] {
  const [expected, seen] = [
    groupBy(entries, ({ name }) => name),
    groupBy(observations, ({ name }) => name),
  ];
  return unique([...expected.keys(), ...seen.keys()])
    .sort()
    .flatMap((name) => pairsOfName(name, expected.get(name) ?? [], seen.get(name) ?? []));
}
