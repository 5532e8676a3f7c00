// A server may offer each client other tools, by what the client declares in the handshake.
import { capabilitiesOf, featuresOf, profileOf } from '../../clients/index.ts';
import { readPart } from '../../clients/losses/paging.ts';
import { distinctTools, otherListsOf, type Listing } from '../../model/listing.ts';
import type { ClientCapabilities } from '../../model/server.ts';
import { groupBy } from '../../support/collections.ts';
import { entriesOf, sameJson, type JsonObject } from '../../support/json.ts';
import type { Outcome } from './connection.ts';

/** Every capability that any of these clients declares. */
export function widestCapabilities(clients: readonly string[]): ClientCapabilities {
  const declared = groupBy(
    clients.flatMap((id) => Object.entries(capabilitiesOf(id))),
    ([key]) => key,
  );
  const joined = [...declared].map(
    ([key, own]) =>
      [key, Object.fromEntries(own.flatMap(([, value]) => entriesOf(value)))] as const,
  );
  return {
    declared: Object.fromEntries(joined),
    probesResources: clients.some((id) => profileOf(id).listsResources),
  };
}

function isSame(a: Outcome, b: Outcome): boolean {
  if (a === b) return true;
  const offerOf = (listing: Listing): unknown => [
    distinctTools(listing.tools),
    otherListsOf(listing, distinctTools),
    listing.instructions ?? '',
  ];
  return a.listing && b.listing
    ? sameJson(offerOf(a.listing), offerOf(b.listing))
    : a.failure?.message === b.failure?.message;
}

/** Whether the client would read more of this list in the newest revision. Such a client tries that first. */
function readsMoreInNewest(client: string, { listing }: Outcome): boolean {
  const { stops = [] } = profileOf(client);
  if (!listing || listing.modern) return false;
  const pagesRead = ({ modern }: { modern: boolean }): number =>
    readPart(stops, { ...listing, modern }, []).listing.pages.length;
  return pagesRead({ modern: true }) > pagesRead({ modern: false });
}

/**
 * What each client gets. Clients with equal lists get the same object. The server is first told
 * all that they declare, and then what they have in common. Only if those two lists differ,
 * or if it refuses the first handshake, is it asked about each client.
 */
export async function outcomesFor(
  clients: readonly string[],
  list: (capabilities: ClientCapabilities) => Promise<Outcome>,
): Promise<Map<string, Outcome>> {
  const combined = widestCapabilities(clients);
  const all = combined.declared;
  const widest = await list(combined);
  const known = new Map([[featuresOf(all), widest]]);
  const outcomeWith = async (capabilities: JsonObject): Promise<Outcome> => {
    const outcome =
      known.get(featuresOf(capabilities)) ?? (await list({ ...combined, declared: capabilities }));
    const shared = [...known.values()].find((earlier) => isSame(earlier, outcome)) ?? outcome;
    known.set(featuresOf(capabilities), shared);
    return shared;
  };
  const common = Object.entries(all).filter(([key]) =>
    clients.every((id) => capabilitiesOf(id)[key]),
  );
  const isAlike = widest.listing
    ? (await outcomeWith(Object.fromEntries(common))) === widest
    : !widest.refusedHandshake;

  const outcomes = new Map<string, Outcome>();
  for (const client of clients) {
    const capabilities = capabilitiesOf(client);
    const usual = isAlike ? widest : await outcomeWith(capabilities);
    const newest =
      readsMoreInNewest(client, usual) && (await list({ declared: capabilities, isNewest: true }));
    outcomes.set(client, newest && newest.listing ? newest : usual);
  }
  return outcomes;
}
