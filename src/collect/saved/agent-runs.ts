import { PROFILES } from '../../clients/index.ts';
import type { ClientProfile, LoggedRun } from '../../clients/profile.ts';
import type { InventoryEntry } from '../../model/inventory.ts';
import { namesAsTools, soundListing } from '../../model/listing.ts';
import { failed, listed, type Loss, type Snapshot } from '../../model/snapshot.ts';
import { namesOf, unique } from '../../support/collections.ts';
import { code, sentences } from '../../support/text.ts';
import { failingTools } from './failing-tools.ts';
import { reportedFailure, type SavedRun } from './saved.ts';
import { toolsByServer } from './spelled-names.ts';

/** The tools that the inventory expects a server to have in a client. */
function expectedOf(server: string, client: string, entries: InventoryEntry[]): string[] {
  return entries
    .filter(
      ({ name, clients }) => name === server && (clients.length === 0 || clients.includes(client)),
    )
    .flatMap(({ tools, dropped }) =>
      namesOf(tools).filter((tool) => !dropped.get(client)?.includes(tool)),
    );
}

/** The tools whose last call found nothing, though an earlier call had shown their server to be up. */
function missedOnceUp(calls: LoggedRun['calls'] = [], isOwn: (name: string) => boolean): string[] {
  const first = calls.findIndex(({ name, found }) => found && isOwn(name));
  if (first < 0) return [];
  const last = new Map(calls.slice(first).map((call) => [call.name, call]));
  return namesOf([...last.values()].filter(({ found }) => !found));
}

function snapshotsOfRun(
  profile: ClientProfile,
  run: LoggedRun,
  entries: InventoryEntry[],
): Snapshot[] {
  const { id: client, title, headless } = profile;
  const clients = [client];
  const expected = new Set(namesOf(entries));
  const servers = run.servers.map(({ name, prefix = name, ...rest }) => {
    // A plugin's server does not stand in for one that the run has under the plain name.
    const isTaken = run.servers.some((other) => other.prefix === name);
    return { ...rest, prefix, name: expected.has(prefix) || isTaken ? prefix : name };
  });
  const byServer = (names: string[] = []): Map<string, string[]> =>
    toolsByServer(names, servers, entries, profile);
  const offered = byServer(run.offered);
  const denied = byServer(run.denied);
  const used = byServer(namesOf(run.calls?.filter(({ found }) => found) ?? []));
  const logged = new Map(servers.map((server) => [server.name, server]));
  const snapshots = unique([...offered.keys(), ...logged.keys()]).map((name): Snapshot => {
    const { status = 'connected', connectedLater, error, tools = [] } = logged.get(name) ?? {};
    const refused = denied.get(name);
    if (status === 'pending') {
      const missed = byServer(missedOnceUp(run.calls, (call) => byServer([call]).has(name))).get(
        name,
      );
      const wanted = expectedOf(name, client, entries);
      const left = wanted.filter((tool) => !missed?.includes(tool));
      // The log has no list of its tools, so only those that the run missed are known to be gone.
      if (left.length < wanted.length)
        return listed(name, namesAsTools(left), { clients, shows: 'kept' });
      const message = sentences(
        'It was still starting when the run began, so the first request went without its tools.',
        headless && `To make ${title} wait, set ${code(headless.advice)}.`,
      );
      // A call that was refused does not show that the server was up.
      const usedLater = (used.has(name) || connectedLater) && !refused;
      return {
        name,
        clients,
        entries: [],
        state: 'pending',
        failure: { cause: 'timeout', message },
        usedLater,
      };
    }
    if (status !== 'connected') return failed(name, clients, reportedFailure(title, status, error));
    const reason = 'the run was refused permission to call it';
    const losses: Loss[] = refused ? [{ client, basis: 'denied', lost: refused, reason }] : [];
    // A client logs only the fields that it knows, so its definitions cannot be compared.
    const names = offered.get(name) ?? namesOf(tools);
    // They do show the tools that it drops later, for their schemas.
    const sent = soundListing(tools);
    return listed(name, namesAsTools(names), { clients, shows: 'kept', sent, losses });
  });
  const failing = failingTools(run).flatMap((failure) =>
    [...byServer([failure.tool])].map(([server, [tool = '']]) => ({
      server,
      failure: { ...failure, tool },
    })),
  );
  return snapshots.map((snapshot) => ({
    ...snapshot,
    failing: failing
      .filter(({ server }) => server === snapshot.name)
      .map(({ failure }) => failure)
      // A call that came before its server was up says nothing of the tool.
      .filter(
        ({ tool }) => snapshot.state !== 'pending' || used.get(snapshot.name)?.includes(tool),
      ),
  }));
}

/** The runs in a log, whichever client wrote it. */
export function fromRunLog(
  messages: unknown[],
  file: string,
  entries: InventoryEntry[],
): SavedRun[] {
  return PROFILES.flatMap((profile) =>
    (profile.runLog?.read(messages, file) ?? []).map((run) => ({
      onlyClients: [profile.id],
      snapshots: snapshotsOfRun(profile, run, entries),
    })),
  );
}
