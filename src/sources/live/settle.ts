import { namesOf } from '../../support/collections.ts';
import { sameJson } from '../../support/json.ts';
import type { Walk } from './pages.ts';
import { ServerFailure } from './wire.ts';

const MOST_RESTARTS_AFTER_ERRORS = 5;

export interface ChangingList {
  walk(): Promise<Walk>;
  /** How many changes have been announced so far. */
  changes(): number;
}

const namesIn = ({ tools }: Walk): Set<string> => new Set(namesOf(tools));

function sameNames(a: Walk, b: Walk): boolean {
  return sameJson(namesOf(a.tools).sort(), namesOf(b.tools).sort());
}

/** Pages have no common snapshot, so a walk during which the list moved is done again. */
export async function steadyWalk(list: ChangingList): Promise<Walk> {
  let previous: Walk | undefined;
  for (let errors = 0; ;) {
    const before = list.changes();
    let walk: Walk;
    try {
      walk = await list.walk();
    } catch (error) {
      const mayBeStale =
        error instanceof ServerFailure && error.cause === 'paging' && list.changes() !== before;
      if (mayBeStale && ++errors <= MOST_RESTARTS_AFTER_ERRORS) continue;
      throw error;
    }
    // A tool that comes twice may have been pushed over a page's edge.
    const moved =
      walk.pages.length > 1 &&
      (list.changes() !== before || namesIn(walk).size < walk.tools.length);
    if (!moved || (previous && sameNames(previous, walk))) return walk;
    previous = walk;
  }
}

export interface Settling {
  settleMs: number;
  /** Waits this long at most for a change since the last walk began. */
  announced(ms: number): Promise<boolean>;
  /** Whether silence proves that nothing changed. */
  hearsChanges(): boolean;
  walkAgain(): Promise<Walk>;
  /** Throws if the time for changes is over. */
  changed(): void;
}

/** The list once it has been quiet for long enough. */
export async function settledWalk(first: Walk, settling: Settling): Promise<Walk> {
  let walk = first;
  let quietSince = Date.now();
  for (;;) {
    const remaining = quietSince + settling.settleMs - Date.now();
    const announced = await settling.announced(remaining);
    if (!announced && settling.hearsChanges()) return walk;
    const next = await settling.walkAgain();
    const differs = !sameNames(walk, next) || (announced && !sameJson(walk.tools, next.tools));
    walk = next;
    if (differs) {
      settling.changed();
      quietSince = Date.now();
    } else if (!announced || remaining <= 0) return walk;
  }
}
