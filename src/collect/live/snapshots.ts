// Turns what the started servers answered into snapshots, with what each client would lose.
import { declareAlike, OBSERVED, profileOf } from '../../clients/index.ts';
import { toolDefects, type ToolDefect } from '../../clients/losses/defects.ts';
import { predictLosses } from '../../clients/losses/predict.ts';
import { isEarlyCacheHint, resultDefects } from '../../clients/losses/result-defects.ts';
import {
  hasDefinition,
  otherListsOf,
  type Defect,
  type Listing,
  type Tool,
} from '../../model/listing.ts';
import { isStartable, type Server } from '../../model/server.ts';
import {
  listed,
  type Failure,
  type Listed,
  type Loss,
  type Snapshot,
} from '../../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import type { Outcome } from './connection.ts';
import type { Discovered } from './discover.ts';
import { packageRelease } from './release.ts';

export interface SnapshotOptions {
  /** Further clients to judge every server as. */
  alsoAs?: readonly string[];
  /** Whether to add what each observed client would lose, for `list` to show. */
  withOutlook?: boolean;
  secretVariables?: ReadonlySet<string>;
}

type Entries = [Server, ...Server[]];

/** A listed snapshot, with what the clients' rules need to know beyond it. */
interface Offered extends Pick<Discovered, 'offeredTo' | 'outcomes'> {
  snapshot: Listed;
  entries: Entries;
  listing: Listing;
  defects: ToolDefect[];
}

export function identityOf(
  entries: Entries,
  secretVariables?: ReadonlySet<string>,
): Omit<Snapshot, 'state'> {
  const [{ name, source, refusal }] = entries;
  const secrets = unique(
    namesOf(
      entries
        .flatMap(({ emptyVariables }) => emptyVariables)
        .filter(({ name, isSecret }) => isSecret || secretVariables?.has(name)),
    ),
  );
  const clients = unique(entries.map(({ client }) => client)).sort();
  return {
    name,
    clients,
    entries,
    source,
    refusal,
    emptySecrets: secrets.length > 0 ? secrets : undefined,
  };
}

export function filterLosses({ client, filter }: Server, tools: Tool[]): Loss[] {
  if (!filter) return [];
  const filtered = tools.flatMap(({ name }) => {
    const rule = filter(name);
    return rule ? [{ name, rule }] : [];
  });
  return [...groupBy(filtered, ({ rule }) => canonical(rule)).values()].map((group) => ({
    client,
    ...group[0].rule,
    lost: namesOf(group),
  }));
}

/** A client that was told to use Streamable HTTP does not try SSE, though another one did. */
function wrongTransport({ launch }: Server, { transport }: Listing): Failure | undefined {
  if (transport !== 'sse' || !isStartable(launch) || launch.transport !== 'http' || launch.fallback)
    return;
  const message = `It speaks only the older SSE transport. Its entry needs ${code('"type": "sse"')}.`;
  return { cause: 'protocol', message };
}

function offeredBy(
  entries: Entries,
  listing: Listing,
  defects: ToolDefect[],
  options: SnapshotOptions,
): Offered {
  const breaches = groupBy(
    defects.filter(({ breaksSpec }) => breaksSpec),
    ({ tool }) => tool,
  );
  const snapshot = listed(entries[0].name, listing.tools, {
    ...identityOf(entries, options.secretVariables),
    ...otherListsOf(listing),
    listFailures: listing.listFailures,
    judgedAs: options.alsoAs,
    release: listing.serverInfo,
    instructions: listing.instructions,
    authenticated: listing.authenticated,
    startMs: listing.startMs,
    defects: [
      ...listing.defects,
      ...resultDefects(listing)
        .filter((one) => !isEarlyCacheHint(one, listing))
        .slice(0, 1)
        .map(({ reason }): Defect => ({ id: 'definition', text: reason })),
      ...Object.values(listing.listFailures ?? {}).map((text): Defect => ({ id: 'list', text })),
      ...[...breaches].map(([tool, [{ reason }]]): Defect => ({
        id: 'definition',
        tool,
        text: reason,
      })),
    ],
  });
  snapshot.losses = entries.flatMap((server) => filterLosses(server, snapshot.tools));
  if (snapshot.tools.length < listing.tools.length) {
    const counts = [...groupBy(listing.tools, ({ name }) => name)].map(
      ([tool, { length: count }]) => ({ tool, count }),
    );
    snapshot.duplicates = counts.filter(({ count }) => count > 1);
  }
  return { snapshot, entries, listing, defects };
}

/** A client is given all its servers at once, since their tools' names can collide. */
function lossesOf(client: string, offers: Offered[]): Map<Listed, Loss[]> {
  const subjects = offers.map(({ entries, listing: usual, defects, offeredTo }) => {
    // Another client's filters are not this one's.
    const server = entries.find((one) => one.client === client) ?? {
      ...entries[0],
      filter: undefined,
    };
    const listing = offeredTo?.get(client)?.listing ?? usual;
    return { server, listing, defects: listing === usual ? defects : toolDefects(listing) };
  });
  const losses = [...predictLosses(profileOf(client), subjects).values()];
  return new Map(
    offers.map((offer, i) => [
      offer.snapshot,
      [...notOffered(client, offer.snapshot, offer.offeredTo?.get(client)), ...(losses[i] ?? [])],
    ]),
  );
}

/** The tools that a server keeps from a client, for what that declares. */
function notOffered(client: string, snapshot: Listed, outcome?: Outcome): Loss[] {
  const offered = new Set(namesOf(outcome?.listing?.tools ?? []));
  const lost = outcome ? namesOf(snapshot.tools).filter((name) => !offered.has(name)) : [];
  const reason = `the server ${outcome?.failure ? 'fails for' : 'offers less to'} a client with its capabilities`;
  const basis = profileOf(client).capabilities ? 'observed' : 'docs';
  return lost.length > 0 ? [{ client, basis, lost, reason }] : [];
}

export function snapshotsOf(discovered: Discovered[], options: SnapshotOptions = {}): Snapshot[] {
  const { alsoAs = [], withOutlook, secretVariables } = options;
  const offers: Offered[] = [];
  const snapshots = discovered.flatMap(
    ({ start, outcome: { listing, failure }, standIn, offeredTo, outcomes }) => {
      const release = standIn ? undefined : packageRelease(start.server.launch);
      const ofPackage = release && { release, isPackage: true };
      const failureFor = (entry: Server): Failure | undefined =>
        listing ? wrongTransport(entry, listing) : failure;
      // A recorded name with no definition is not a defect of the server.
      const defects = listing
        ? toolDefects(
            standIn ? { ...listing, tools: listing.tools.filter(hasDefinition) } : listing,
          )
        : [];
      const groups = groupBy(start.entries, (entry) =>
        canonical([entry.name, !failureFor(entry), entry.refusal, entry.source]),
      );
      return [...groups.values()].flatMap((entries): Snapshot[] => {
        const own = failureFor(entries[0]);
        if (own)
          return [
            {
              ...identityOf(entries, secretVariables),
              ...ofPackage,
              state: 'failed',
              failure: own,
            },
          ];
        const offer = listing && offeredBy(entries, listing, defects, options);
        if (!offer) return [];
        // What a stand-in lacks is not down to its secrets.
        Object.assign(
          offer.snapshot,
          ofPackage,
          standIn && { standIn, emptySecrets: undefined, defects: [] },
        );
        offers.push({ ...offer, offeredTo, outcomes });
        return [offer.snapshot];
      });
    },
  );
  const isJudgedAs = (client: string, { clients }: Listed): boolean =>
    alsoAs.includes(client) || clients.includes(client);
  for (const client of unique([...offers.flatMap(({ snapshot }) => snapshot.clients), ...alsoAs])) {
    const own = offers.filter(({ snapshot }) => isJudgedAs(client, snapshot));
    for (const [snapshot, losses] of lossesOf(client, own))
      snapshot.losses = snapshot.losses.concat(losses);
  }
  for (const { id } of withOutlook ? OBSERVED : []) {
    const predicted = lossesOf(id, offers);
    for (const { snapshot, offeredTo, outcomes = [] } of offers) {
      const [, seen] = [...outcomes].find(([other]) => declareAlike(id, other)) ?? [];
      const isKnown = offeredTo?.has(id) || snapshot.clients.includes(id);
      snapshot.outlook = (snapshot.outlook ?? []).concat(
        isKnown ? [] : notOffered(id, snapshot, seen),
        isJudgedAs(id, snapshot) ? [] : (predicted.get(snapshot) ?? []),
      );
    }
  }
  return snapshots;
}
