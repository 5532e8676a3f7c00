import { standInOf, type Snapshot } from '../model/snapshot.ts';

function byVersion(a: string, b: string): number {
  // `2.0.0-beta.1` comes before `2.0.0`, though it is longer.
  const sortable = (version: string): string => version.replace(/^[\d.]+$/, '$&-zzz');
  return sortable(a).localeCompare(sortable(b), 'en', { numeric: true });
}

/** The newest release of the same server that another client runs, if that is newer than this one. */
export function newerRelease(
  snapshot: Snapshot,
  namesakes: readonly Snapshot[],
): { client: string; version: string } | undefined {
  // What stands in for a server that did not start has the release of some earlier day.
  const releaseOf = (subject: Snapshot): Snapshot['release'] =>
    subject.state === 'listed' && !standInOf(subject) ? subject.release : undefined;
  const own = releaseOf(snapshot);
  if (!own) return;
  return namesakes
    .flatMap((other) => {
      const release = releaseOf(other);
      const client = other.clients.find((id) => !snapshot.clients.includes(id));
      return client && release?.name === own.name ? { client, version: release.version } : [];
    })
    .filter(({ version }) => byVersion(version, own.version) > 0)
    .sort((a, b) => byVersion(b.version, a.version))[0];
}
