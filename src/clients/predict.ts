// The stage between collecting and comparing: which of the tools on offer each client would drop.
import { hasDefinition, type Defect, type Listing, type Tool } from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import { isFilter, type Answer, type Listed, type Loss, type Survey } from '../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { canonical } from '../support/json.ts';
import { declareAlike, OBSERVED, profileOf } from './index.ts';
import { toolDefects, type ToolDefect } from './losses/defects.ts';
import { predictLosses } from './losses/losses-of.ts';

export interface PredictOptions {
  /** The config whose filters apply. It may be newer than the snapshots, as after `--fix`. */
  servers: Server[];
  /** Further clients to judge every server as. */
  alsoAs?: readonly string[];
  /** Whether to add what every other observed client would lose, for `list` to show. */
  withOtherClients?: boolean;
}

/** A snapshot that has the server's own answer, which the clients' rules read. */
type Answered = Listed & { sent: Listing };
type DefectsOf = (snapshot: Listed, listing: Listing) => ToolDefect[];

/** Pure: the survey, with what each of its clients would lose of each server. */
export function predict(survey: Survey, options: PredictOptions): Survey {
  const { alsoAs = [], withOtherClients } = options;
  const configured = groupBy(options.servers, ({ name }) => name);
  const snapshots = survey.snapshots.map((snapshot) =>
    snapshot.state === 'listed'
      ? withFilterLosses(snapshot, configured.get(snapshot.name))
      : snapshot,
  );
  const answered = snapshots.filter((snapshot): snapshot is Answered =>
    Boolean(snapshot.state === 'listed' && snapshot.sent),
  );
  const defectsOf = sharedDefects();
  const isLive = survey.origin === 'live';

  for (const snapshot of answered.filter(({ standIn }) => isLive && !standIn)) {
    const breaches = breachesIn(defectsOf(snapshot, snapshot.sent));
    snapshot.defects = [...(snapshot.defects ?? []), ...breaches];
  }
  for (const client of unique([...answered.flatMap(({ clients }) => clients), ...alsoAs])) {
    // An agent's log says nothing of any other client.
    const own = answered.filter(
      ({ clients, shows }) =>
        clients.includes(client) || (alsoAs.includes(client) && shows !== 'kept'),
    );
    const predicted = lossesOf(client, own, defectsOf);
    for (const [index, snapshot] of own.entries())
      if (!snapshot.reportedFor?.includes(client))
        snapshot.losses = snapshot.losses.concat(predicted[index] ?? []);
  }
  if (withOtherClients && isLive) addOtherClients(answered, alsoAs, defectsOf);
  return { ...survey, snapshots };
}

function filterLosses({ client, filter }: Server, tools: Tool[]): Loss[] {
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

/** A copy of the snapshot, under the filters of these entries of its server. */
function withFilterLosses(snapshot: Listed, namesakes: Server[] = []): Listed {
  const { clients, entries, losses, tools } = snapshot;
  const own = namesakes.filter(({ client }) => clients.includes(client));
  const entryOf = (id: string): Server | undefined => own.find(({ client }) => client === id);
  return {
    ...snapshot,
    entries: entries.map((entry) => entryOf(entry.client) ?? entry),
    losses: [
      ...own.flatMap((server) => filterLosses(server, tools)),
      ...losses.filter((loss) => !isFilter(loss) || !entryOf(loss.client)),
    ],
  };
}

/** Looking for defects takes a while in a long list, so all clients share one search. */
function sharedDefects(): DefectsOf {
  const known = new Map<Listing, ToolDefect[]>();
  return ({ standIn }, listing) => {
    // A recorded name with no definition is not a defect of the server.
    const defects =
      known.get(listing) ??
      toolDefects(standIn ? { ...listing, tools: listing.tools.filter(hasDefinition) } : listing);
    known.set(listing, defects);
    return defects;
  };
}

/** The first breach of the specification in each tool. */
function breachesIn(defects: ToolDefect[]): Defect[] {
  const breaches = defects.filter(({ breaksSpec }) => breaksSpec);
  return [...groupBy(breaches, ({ tool }) => tool)].map(([tool, [{ reason }]]) => ({
    id: 'definition',
    tool,
    text: reason,
  }));
}

/** The answer to a client of `--client`, which has no entry for the server. */
function answerTo({ answers }: Listed, client: string): Answer | undefined {
  return answers?.find((answer) => answer.client === client && !answer.hasEntry);
}

/** The tools that a server keeps from a client, for the capabilities that it declares. */
function notOffered(snapshot: Listed, client: string, answer: Answer | undefined): Loss[] {
  if (!answer) return [];
  const { listing } = answer;
  const offered = new Set(namesOf(listing?.tools ?? []));
  const lost = namesOf(snapshot.tools).filter((name) => !offered.has(name));
  const reason = `the server ${listing ? 'offers less to' : 'fails for'} a client with its capabilities`;
  const basis = profileOf(client).seenOn ? 'observed' : 'docs';
  return lost.length > 0 ? [{ client, basis, lost, reason }] : [];
}

/** A client is given all its servers at once, since their tools' names can collide. */
function lossesOf(client: string, snapshots: Answered[], defectsOf: DefectsOf): Loss[][] {
  const subjects = snapshots.map((snapshot) => {
    const { name, entries, sent } = snapshot;
    // Another client's filters are not this one's.
    const borrowed = { name, prefix: name, ...entries[0], filter: undefined };
    const server = entries.find((entry) => entry.client === client) ?? borrowed;
    const listing = answerTo(snapshot, client)?.listing ?? sent;
    return { server, listing, defects: defectsOf(snapshot, listing) };
  });
  const predicted = [...predictLosses(profileOf(client), subjects).values()];
  return snapshots.map((snapshot, index) => {
    const losses = predicted[index] ?? [];
    // An agent's log already lacks what the client dropped early. It may still refuse single schemas.
    return snapshot.shows === 'kept'
      ? losses.filter(({ tool, lost }) => lost.length === 1 && lost[0] === tool)
      : [...notOffered(snapshot, client, answerTo(snapshot, client)), ...losses];
  });
}

/** For `list`: what the observed clients that nobody asked about would lose. */
function addOtherClients(
  snapshots: Answered[],
  judged: readonly string[],
  defectsOf: DefectsOf,
): void {
  for (const { id } of OBSERVED) {
    const predicted = lossesOf(id, snapshots, defectsOf);
    for (const [index, snapshot] of snapshots.entries()) {
      const alike = snapshot.answers?.find(({ client }) => declareAlike(id, client));
      const wasAsked = snapshot.clients.includes(id) || answerTo(snapshot, id);
      const isJudged = judged.includes(id) || snapshot.clients.includes(id);
      snapshot.otherLosses = [
        ...(snapshot.otherLosses ?? []),
        ...(wasAsked ? [] : notOffered(snapshot, id, alike)),
        ...(isJudged ? [] : (predicted[index] ?? [])),
      ];
    }
  }
}
