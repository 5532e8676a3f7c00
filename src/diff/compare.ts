import { selectionOf, type Inventory, type Selection } from '../model/inventory.ts';
import type { Survey } from '../model/snapshot.ts';
import { diffItems, type ItemDiff } from './items.ts';
import { judgeLosses, type JudgedLoss } from './losses.ts';
import { followMoves, followServerRenames } from './moves.ts';
import { pairUp, type Pair, type SetAside } from './pairs.ts';
import { spelledAsOffered } from './spelling.ts';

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

function matchesOf(pairs: Pair[], { shape }: Inventory, selection: Selection): Match[] {
  const joined = followServerRenames(pairs, shape);
  const known = new Set(joined.map(({ expected, snapshot }) => expected && snapshot));
  const matches = joined.map((pair): Match => {
    const { expected, snapshot } = pair;
    if (snapshot?.state !== 'listed' || snapshot.refusal) return { ...pair, losses: [] };
    return {
      ...pair,
      diff: expected && diffItems(pair, expected, snapshot, selection),
      losses: judgeLosses(
        pair,
        snapshot,
        selection,
        expected !== undefined || !known.has(snapshot),
      ),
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
