// Pages and shards add up. Every other file is judged by itself, so that none can hide another's loss.
import { soundListing } from '../../model/listing.ts';
import { failed, listed, type Failure, type Snapshot, type Survey } from '../../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import type { SavedRun } from './saved.ts';

type Page = NonNullable<SavedRun['pages']>[number];

const UNFINISHED: Failure = {
  cause: 'paging',
  message:
    'The saved page still has a `nextCursor`, so the listing is incomplete. Give every page, or use `list --format json`.',
};

/** The pages of a server that go with those in a folder. One with a whole series keeps to itself. */
function seriesOf(runs: SavedRun[], server: string, folder?: string): Page[] {
  const folders = [...groupBy(runs, (run) => run.folder)].map(([name, own]) => {
    const pages = own
      .flatMap((run) => run.pages ?? [])
      .filter(({ snapshot }) => snapshot.name === server);
    const isWhole = pages.some(({ isLast }) => isLast) && pages.some(({ isLast }) => !isLast);
    return { name, pages, isWhole };
  });
  const whole = folders.find(({ name, isWhole }) => isWhole && name === folder);
  return whole?.pages ?? folders.flatMap(({ pages, isWhole }) => (isWhole ? [] : pages));
}

/** Each last page of a server, with all the pages that lead to one. */
function joinPages(runs: SavedRun[]): SavedRun[] {
  return runs.flatMap((run) => {
    const joined = (run.pages ?? []).flatMap(({ snapshot, isLast }): Snapshot[] => {
      const all = seriesOf(runs, snapshot.name, run.folder);
      if (!isLast)
        return all.some((page) => page.isLast) ? [] : [failed(snapshot.name, [], UNFINISHED)];
      const parts = [snapshot, ...all.filter((page) => !page.isLast).map((page) => page.snapshot)];
      const tools = parts.flatMap((part) => part.tools);
      const sent = soundListing(parts.flatMap((part) => part.sent?.tools ?? []));
      return [listed(snapshot.name, tools, { ...snapshot, sent })];
    });
    const snapshots = [...run.snapshots, ...joined];
    return run.pages?.length && snapshots.length === 0 ? [] : [{ ...run, snapshots }];
  });
}

const answered = ({ snapshots }: SavedRun): Snapshot[] =>
  snapshots.filter(({ state }) => state !== 'skipped');

/**
 * A shard with the servers that it leaves to others: those that it marks as skipped, and all of a
 * file with which it has no server in common. Two files that share one are separate runs.
 */
function completed(run: SavedRun, runs: SavedRun[]): { parts: SavedRun[]; snapshots: Snapshot[] } {
  const own = new Set(namesOf(answered(run)));
  const named = new Set(namesOf(run.snapshots));
  const others =
    run.mayBeShard && named.size > 0 ? runs.filter(({ mayBeShard }) => mayBeShard) : [run];
  const shares = others.map((other) => {
    const theirs = answered(other);
    const isApart = other === run || theirs.every(({ name }) => !own.has(name));
    return {
      other,
      taken: isApart ? theirs : theirs.filter(({ name }) => named.has(name) && !own.has(name)),
    };
  });
  const snapshots = shares.flatMap(({ taken }) => taken);
  const filled = new Set(namesOf(snapshots));
  return {
    parts: shares
      .filter(({ other, taken }) => other === run || taken.length > 0)
      .map(({ other }) => other),
    snapshots: [...snapshots, ...run.snapshots.filter(({ name }) => !filled.has(name))],
  };
}

/** The union of some lists, unless one of them is unknown. */
function unionOf(lists: (string[] | undefined)[]): string[] | undefined {
  return lists.every((list) => list !== undefined) ? unique(lists.flat()) : undefined;
}

export function joinSaved(files: SavedRun[]): Survey[] {
  const runs = joinPages(files);
  const ids = new Map(runs.flatMap(answered).map((snapshot, i) => [snapshot, i]));
  const surveys = runs.map((run, i): [string, Survey] => {
    const { parts, snapshots } = completed(run, runs);
    // The shards of one matrix all come to the same survey.
    const key = run.mayBeShard
      ? snapshots.map((snapshot) => ids.get(snapshot) ?? snapshot.name).join()
      : `#${i}`;
    const survey: Survey = {
      origin: 'saved',
      snapshots,
      onlyClients: unionOf(parts.map(({ onlyClients }) => onlyClients)),
      likelyClients: run.likelyClients,
      sources: unionOf(parts.map(({ sources }) => sources)),
      partial: parts.some(({ partial }) => partial),
    };
    return [key, survey];
  });
  return [...new Map(surveys).values()];
}
