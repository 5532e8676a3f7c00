import { NAMELESS, selectionOf, type Inventory, type Selection } from '../model/inventory.ts';
import { SPEC } from '../model/server.ts';
import type { Listed, Loss, Survey } from '../model/snapshot.ts';
import { namesOf } from '../support/collections.ts';
import { diffItems, type ItemDiff } from './items.ts';
import { followMoves, followServerRenames } from './moves.ts';
import { pairUp, spelledAsOffered, type Pair, type SetAside } from './pairs.ts';

/** What one client would lose of a server's tools, set against the inventory. */
export interface JudgedLoss extends Loss {
  /** The expected tools among `lost` that the inventory does not record as dropped. */
  costs: string[];
  /** It breaks the specification, and the inventory does not record it. */
  isNewBreach: boolean;
}

/** A pair, with how its two sides differ. */
export interface Match extends Pair {
  /** Set where the snapshot is of a server with another name, which has `kept` of the tools. */
  renamed?: { to: string; kept: number };
  /** Set where there are two lists to compare. */
  diff?: ItemDiff;
  losses: JudgedLoss[];
}

export interface Comparison {
  inventory: Inventory;
  selection: Selection;
  surveys: Survey[];
  matches: Match[];
  setAside: SetAside[];
}

/** `takesOthers` adds the clients that were only asked about with `--client`. */
function judgeLosses(
  { name, clients, expected }: Pair,
  snapshot: Listed,
  selection: Selection,
  { takesOthers }: { takesOthers: boolean },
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

function matchesOf(pairs: Pair[], { shape }: Inventory, selection: Selection): Match[] {
  const joined = followServerRenames(pairs, shape);
  const known = new Set(joined.map(({ expected, snapshot }) => expected && snapshot));
  const matches = joined.map((pair): Match => {
    const { expected, snapshot } = pair;
    if (snapshot?.state !== 'listed' || snapshot.refusal) return { ...pair, losses: [] };
    return {
      ...pair,
      diff: expected && diffItems(pair, expected, snapshot, selection),
      losses: judgeLosses(pair, snapshot, selection, {
        takesOthers: expected !== undefined || !known.has(snapshot),
      }),
    };
  });
  followMoves(matches, shape);
  return matches;
}

/** The surveys paired with nothing. Only the inventory's `ignore` applies. */
export function withoutExpectations(
  inventory: Inventory,
  surveys: Survey[],
  servers: readonly string[],
): Comparison {
  return compareWith({ ...inventory, shape: 'full', entries: [] }, surveys, servers);
}

/** Pure: how each survey, by itself, differs from the inventory. `servers` is empty for all. */
export function compareWith(
  recorded: Inventory,
  surveys: Survey[],
  servers: readonly string[],
): Comparison {
  const inventory = spelledAsOffered(
    recorded,
    surveys.flatMap(({ snapshots }) => snapshots),
  );
  const selection = selectionOf(inventory, servers);
  const paired = surveys.map((survey) => pairUp(inventory, survey, selection));
  return {
    inventory,
    selection,
    surveys,
    matches: paired.flatMap(({ pairs }) => matchesOf(pairs, inventory, selection)),
    setAside: paired.flatMap(({ setAside }) => setAside),
  };
}
