// Turns what the started servers answered into snapshots.
import { isEarlyCacheHint, resultDefects } from '../../clients/losses/result-defects.ts';
import type { Env } from '../../model/io.ts';
import { otherListsOf, type Defect, type Listing } from '../../model/listing.ts';
import { isStartable, processOf, type Server } from '../../model/server.ts';
import {
  listed,
  type Anonymous,
  type Failure,
  type Listed,
  type Snapshot,
} from '../../model/snapshot.ts';
import { lackingInEnvFiles } from '../../sanitize/run-secrets.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import type { Discovered } from './discover.ts';
import { packageRelease } from './release.ts';

export interface SnapshotOptions {
  /** The run's environment, which says where npm keeps its cache. */
  env: Env;
  /** The further clients that every server was listed as. */
  alsoAs?: readonly string[];
  /** The variables that hold secrets, whatever their names say. */
  secretVariables?: ReadonlySet<string>;
  onRunner?: boolean;
}

type Entries = [Server, ...Server[]];

export function identityOf(
  entries: Entries,
  { secretVariables, onRunner }: Omit<SnapshotOptions, 'env'> = {},
): Omit<Snapshot, 'state'> {
  const [{ name, source, refusal }] = entries;
  const secrets = unique([
    ...namesOf(
      entries
        .flatMap(({ emptyVariables }) => emptyVariables)
        .filter(({ name, isSecret }) => isSecret || secretVariables?.has(name)),
    ),
    // A runner never has a person's env file, and gets its secrets from the workflow.
    ...(onRunner ? [] : entries.flatMap(lackingInEnvFiles)),
  ]);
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

/** A client that was told to use Streamable HTTP does not try SSE, though another one did. */
function wrongTransport({ launch }: Server, { transport }: Listing): Failure | undefined {
  if (transport !== 'sse' || !isStartable(launch) || launch.transport !== 'http' || launch.fallback)
    return;
  const message = `It speaks only the older SSE transport. Its entry needs ${code('"type": "sse"')}.`;
  return { cause: 'protocol', message };
}

/** The breaches of the specification outside the tools' own definitions. */
function defectsOf(listing: Listing): Defect[] {
  return [
    ...listing.defects,
    ...resultDefects(listing)
      .filter((defect) => !isEarlyCacheHint(defect, listing))
      .slice(0, 1)
      .map(({ reason }): Defect => ({ id: 'definition', text: reason })),
    ...Object.values(listing.listFailures ?? {}).map((text): Defect => ({ id: 'list', text })),
  ];
}

function whyAnonymous({ credential }: Listing, { needs, launch }: Server): Anonymous | undefined {
  if (credential === 'failed') return 'login-failed';
  if (credential !== 'none') return;
  if (needs === 'login') return 'needs-login';
  // The author of a server that the project starts knows whether it has a log-in.
  return processOf(launch) ? undefined : 'no-credential';
}

function listedSnapshot(name: string, listing: Listing, fields: Partial<Listed>): Listed {
  const snapshot = listed(name, listing.tools, {
    ...otherListsOf(listing),
    sent: listing,
    listFailures: listing.listFailures,
    release: listing.serverInfo,
    instructions: listing.instructions,
    authenticated: listing.authenticated,
    startMs: listing.startMs,
    defects: defectsOf(listing),
    ...fields,
  });
  if (snapshot.tools.length === listing.tools.length) return snapshot;
  const duplicates = [...groupBy(listing.tools, (tool) => tool.name)]
    .map(([tool, { length: count }]) => ({ tool, count }))
    .filter(({ count }) => count > 1);
  return { ...snapshot, duplicates };
}

/** One snapshot for each group of a start's entries that get the same result. */
export function snapshotsOf(
  { start, outcome: { listing, failure }, standIn, answers }: Discovered,
  { env, alsoAs, secretVariables, onRunner }: SnapshotOptions,
): Snapshot[] {
  const release = standIn ? undefined : packageRelease(start.server.launch, env);
  const failureFor = (entry: Server): Failure | undefined =>
    listing ? wrongTransport(entry, listing) : failure;
  const groups = groupBy(start.entries, (entry) =>
    canonical([entry.name, !failureFor(entry), entry.refusal, entry.source]),
  );
  return [...groups.values()].flatMap((entries): Snapshot[] => {
    const identity = {
      ...identityOf(entries, { secretVariables, onRunner }),
      ...(release && { release, isPackage: true }),
    };
    const ownFailure = failureFor(entries[0]);
    if (ownFailure) return [{ ...identity, state: 'failed', failure: ownFailure }];
    // A stand-in is the recorded list, so an empty secret cannot explain what it lacks.
    const ofStandIn = standIn && { standIn, emptySecrets: undefined, defects: [] };
    const anonymous = listing && whyAnonymous(listing, entries[0]);
    const fields = { ...identity, anonymous, answers, judgedAs: alsoAs, ...ofStandIn };
    return listing ? [listedSnapshot(identity.name, listing, fields)] : [];
  });
}
