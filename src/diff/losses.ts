import { NAMELESS, type Selection } from '../model/inventory.ts';
import { SPEC } from '../model/server.ts';
import type { Listed, Loss } from '../model/snapshot.ts';
import { namesOf } from '../support/collections.ts';
import type { Pair } from './pairs.ts';

/** What one client would lose of a server's tools, set against the inventory. */
export interface JudgedLoss extends Loss {
  /** The expected tools among `lost` that the inventory does not record as dropped. */
  costs: string[];
  /** It breaks the specification, and the inventory does not record it. */
  isNewBreach: boolean;
}

/** `takesOthers` adds the clients that were only asked about with `--client`. */
export function judgeLosses(
  { name, clients, expected }: Pair,
  snapshot: Listed,
  selection: Selection,
  takesOthers: boolean,
): JudgedLoss[] {
  const own = snapshot.losses.filter(
    ({ client }) =>
      clients.includes(client) ||
      (takesOthers && (client === SPEC || !snapshot.clients.includes(client))),
  );
  if (own.length === 0) return [];
  const wanted = new Set(namesOf(expected?.tools ?? []));
  const recorded = new Map(
    [...(expected?.dropped ?? [])].map(([client, tools]) => [client, new Set(tools)]),
  );
  return own.flatMap((loss) => {
    // An ignored tool can still cost a client other tools, and those are judged one by one.
    const lost = loss.lost.filter((tool) => !selection.ignores(name, tool)).sort();
    if (lost.length === 0 && loss.lost.length > 0) return [];
    const isNews = (tool: string): boolean => !recorded.get(loss.client)?.has(tool);
    const culprits = loss.tool === undefined ? (lost.length > 0 ? lost : [NAMELESS]) : [loss.tool];
    return {
      ...loss,
      lost,
      costs: lost.filter((tool) => wanted.has(tool) && isNews(tool)),
      isNewBreach: loss.breaksSpec === true && culprits.every(isNews),
    };
  });
}
