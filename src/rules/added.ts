import { profileOf } from '../clients/index.ts';
import type { Match } from '../diff/compare.ts';
import { LISTS } from '../model/listing.ts';
import { namesOf } from '../support/collections.ts';
import { wantsNews, type Detection, type Rule } from './rule.ts';

/** `regainedBy` is the client that gets a tool which the inventory records as dropped. */
export interface AddedData {
  regainedBy?: string;
}

type Found = Detection<AddedData, 'regained'>;

/** A loss on record is not guarded against, so one that no longer holds should leave the record. */
function regained({ name: server, clients, expected, snapshot, diff }: Match): Found[] {
  if (
    !diff ||
    !expected?.dropped.size ||
    snapshot?.state !== 'listed' ||
    snapshot.standIn ||
    snapshot.entries.length === 0
  )
    return [];
  const offered = new Set(namesOf(snapshot.tools));
  return clients.flatMap((client) => {
    const lost = new Set(
      snapshot.losses.filter((loss) => loss.client === client).flatMap((loss) => loss.lost),
    );
    return (expected.dropped.get(client) ?? [])
      .filter((tool) => offered.has(tool) && !lost.has(tool))
      .map((tool): Found => ({
        server,
        tool,
        clients: [client],
        detail: 'regained',
        data: { regainedBy: client },
      }));
  });
}

function gained({ name: server, clients, diff }: Match): Found[] {
  return (diff?.gained ?? [])
    .filter(({ succeeds }) => !succeeds)
    .map(({ list, definition }) => ({
      server,
      [LISTS[list].type]: definition.name,
      clients,
      data: {},
    }));
}

export const added: Rule<'added', AddedData, ['regained']> = {
  kind: 'added',
  details: ['regained'],
  title: 'An MCP tool is not in the inventory',
  severity: 'notice',
  change: 'addition',
  namesClients: true,

  detect: ({ comparison: { inventory, matches }, settings }) =>
    wantsNews('added', inventory, settings)
      ? matches.flatMap((match) => [...regained(match), ...gained(match)])
      : [],

  message: ({ data: { regainedBy } }) =>
    regainedBy === undefined
      ? 'New.'
      : `The inventory records it as dropped, but ${profileOf(regainedBy).title} gets it now.`,
};
