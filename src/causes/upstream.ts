// What becomes of a server once its difference is proven to be upstream's.
import { snapshotsOf } from '../collect/live/snapshots.ts';
import { standIns } from '../collect/stand-ins.ts';
import type { Match } from '../diff/compare.ts';
import { originOf } from '../launch/origin.ts';
import { isStartable } from '../model/server.ts';
import {
  failureOf,
  standInOf,
  type Snapshot,
  type Upstream,
  type UpstreamChange,
} from '../model/snapshot.ts';
import type { Setup } from '../project/load.ts';
import { defined, unique } from '../support/collections.ts';

/** Whether a snapshot is what a running server answered, or how it failed to. */
export function wasStarted(snapshot: Snapshot): boolean {
  const { state, entries } = snapshot;
  return (
    state !== 'skipped' &&
    !standInOf(snapshot) &&
    entries.every(({ launch }) => isStartable(launch))
  );
}

function changeOf(snapshot: Snapshot, all: Match[]): UpstreamChange {
  const matches = all.filter(
    (match) =>
      match.snapshot?.name === snapshot.name &&
      match.snapshot.clients.some((id) => snapshot.clients.includes(id)),
  );
  const { diff, expected } = matches[0] ?? {};
  const from = expected?.release?.version;
  const to = snapshot.release?.version;
  const dropped = matches.flatMap(({ losses }) => losses.flatMap(({ costs }) => costs));
  return defined({
    failure: failureOf(snapshot),
    emptySecrets: snapshot.emptySecrets,
    releases: from && to && from !== to ? { from, to } : undefined,
    lost:
      diff?.lost.map(({ definition, successor }) =>
        defined({ name: definition.name, to: successor?.to }),
      ) ?? [],
    added:
      diff?.gained.filter(({ succeeds }) => !succeeds).map(({ definition }) => definition.name) ??
      [],
    changed: unique([
      ...(diff?.changed.map(({ definition }) => definition.name) ?? []),
      ...dropped,
    ]),
  });
}

/** With `only-affected` its recorded list is judged in its place. Otherwise it is only marked. */
export function asUpstream(
  snapshot: Snapshot,
  matches: Match[],
  { settings, inventory }: Setup,
): Snapshot[] {
  const { entries } = snapshot;
  if (settings.onlyAffected) {
    const standIn = { why: 'unaffected', change: changeOf(snapshot, matches) } as const;
    return standIns(entries, inventory.entries, standIn).flatMap((recorded) =>
      snapshotsOf(recorded, { env: settings.io.env, alsoAs: settings.clients }),
    );
  }
  const origin = entries[0] && originOf(entries[0], settings.root);
  const upstream: Upstream = origin === 'remote' || origin === 'unpinned' ? origin : 'pinned';
  return [{ ...snapshot, upstream }];
}
