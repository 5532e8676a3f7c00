// A server that is excused, or that is not started, is judged from its list in the inventory.
import { connectsToServers } from '../clients/index.ts';
import type { InventoryEntry } from '../model/inventory.ts';
import { otherListsOf, soundListing } from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import type { Need } from '../model/settings.ts';
import {
  isUnavailable,
  listed,
  type Failure,
  type Snapshot,
  type StandIn,
} from '../model/snapshot.ts';
import { groupBy } from '../support/collections.ts';
import { isString } from '../support/json.ts';
import type { Discovered } from './live/discover.ts';

/** The `needs` that excuses this failure, if it does. */
export function excuseFor(needs: Need | undefined, failure: Failure): Need | undefined {
  const applies = needs === 'login' ? failure.credentialSent === false : isUnavailable(failure);
  return applies ? needs : undefined;
}

/** The entry that stands in for a server, as one client has it. Another may be offered other tools. */
function recordedEntry(
  entries: InventoryEntry[],
  name: string,
  clients: string[],
): InventoryEntry | undefined {
  const own = entries.filter((entry) => entry.name === name);
  const isForAny = (ids: string[]): boolean => ids.length === 0 || !ids.every(connectsToServers);
  return (
    own.find((entry) => entry.clients.some((id) => clients.includes(id))) ??
    own.find((entry) => isForAny(entry.clients) || isForAny(clients))
  );
}

/** The servers as if they had answered with their recorded lists. */
export function standIns(
  servers: Server[],
  entries: InventoryEntry[],
  standIn: Omit<StandIn, 'isRecorded'>,
): Discovered[] {
  const byEntry = groupBy(
    servers,
    ({ name, client }) => recordedEntry(entries, name, [client]) ?? name,
  );
  return [...byEntry].map(([found, own]) => {
    const entry = isString(found) ? undefined : found;
    return {
      start: { key: own[0].name, entries: own, server: own[0] },
      outcome: {
        listing: {
          ...soundListing(entry?.tools ?? []),
          ...otherListsOf(entry),
          instructions: entry?.instructions,
          serverInfo: entry?.release,
        },
      },
      standIn: { ...standIn, isRecorded: entry !== undefined && !entry.neverListed },
    };
  });
}

/** The same for a saved run, which has no config whose rules could apply. */
export function savedStandIn(
  snapshot: Snapshot,
  entries: InventoryEntry[],
  standIn: Omit<StandIn, 'isRecorded'>,
): Snapshot {
  const { name, clients, source } = snapshot;
  const entry = recordedEntry(entries, name, clients);
  return listed(name, entry?.tools ?? [], {
    ...otherListsOf(entry),
    clients,
    source,
    instructions: entry?.instructions,
    standIn: { ...standIn, isRecorded: entry !== undefined && !entry.neverListed },
  });
}
