// Tries every server as a runner would see it, to learn which of them need `needs`.
import { requireServers, withoutBridge } from '../collect/plan.ts';
import { gather, withCauses } from '../commands/gather.ts';
import type { Run, Scope } from '../commands/run.ts';
import { dryUpdate } from '../commands/update.ts';
import { isBlankHeader } from '../launch/bridge.ts';
import { originOf, runsOwnCode } from '../launch/origin.ts';
import { explainsFailure } from '../launch/requirements.ts';
import { isSameEntry, processOf, type Server } from '../model/server.ts';
import type { Need, Settings } from '../model/settings.ts';
import type { Failure, Snapshot } from '../model/snapshot.ts';
import { readInventory } from '../project/inventory/read.ts';
import { readSetup } from '../project/load.ts';
import type { SettingsFile } from '../project/settings/schema.ts';
import { namesOf } from '../support/collections.ts';
import { editJson } from '../support/json-edit.ts';

/** In the place of a launch, it keeps a server from being started again. */
const REHEARSED: Failure = { cause: 'disabled', message: 'It has been listed already.' };

function overlaps({ entries }: Snapshot, others: Server[]): boolean {
  return entries.some((entry) => others.some((other) => isSameEntry(entry, other)));
}

/** Whether the repository has its code. Any commit can break it, so only a person may give it `needs`. */
export function isOwnServer(server: Server, root: string): boolean {
  const local = processOf(server.launch);
  if (!local || originOf(server, root) !== 'repository') return false;
  // A dependency has that origin too.
  return server.transport !== 'stdio' || runsOwnCode(local, root);
}

/** As with `login`: `Bearer` with no token would be taken for a credential that was refused. */
function withoutBlankHeaders(server: Server): Server {
  const { launch } = server;
  if (!('headers' in launch)) return server;
  const headers = Object.entries(launch.headers).filter(([, value]) => !isBlankHeader(value));
  return { ...server, launch: { ...launch, headers: Object.fromEntries(headers) } };
}

/**
 * An `update` that writes nothing, starts no bridge, and excuses what `needs` would excuse. The
 * `rehearsed` servers are not started again, and `own` names more of the repository's own.
 */
export async function trial(
  scope: Scope,
  { rehearsed = [], own = [] }: { rehearsed?: Snapshot[]; own?: string[] } = {},
): Promise<Run> {
  const { root, inventory } = scope.settings;
  const setup = readSetup(scope, readInventory(root, inventory));
  requireServers(setup);
  const allOwn = [
    ...own,
    ...namesOf(setup.config.servers.filter((server) => isOwnServer(server, root))),
  ];
  const servers = setup.config.servers.map((server): Server => ({
    ...withoutBlankHeaders(withoutBridge(server)),
    mayNeed: allOwn.includes(server.name)
      ? undefined
      : (failure) => (explainsFailure(server, failure, root) ? 'local' : 'login'),
  }));
  const toStart = servers.map((server) =>
    rehearsed.some((snapshot) => overlaps(snapshot, [server]))
      ? { ...server, launch: REHEARSED }
      : server,
  );
  const gathered = await gather(scope, { ...setup, config: { ...setup.config, servers: toStart } });
  const project = { ...gathered.project, config: { ...gathered.project.config, servers } };
  const surveys = gathered.offers.surveys.map((survey) => {
    const all = [...survey.snapshots, ...rehearsed];
    // The last answer of an entry counts.
    const snapshots = all.filter(
      ({ entries }, index) => !all.slice(index + 1).some((later) => overlaps(later, entries)),
    );
    return { ...survey, snapshots };
  });
  return dryUpdate(project, await withCauses(scope, project, { ...gathered.offers, surveys }));
}

/** The servers that the trial excused, though the settings do not. */
export function excusedIn({ report, project }: Run): Map<string, Need> {
  return new Map(
    report.servers.flatMap(({ name, needs }) =>
      needs && !project.settings.serverSettings.get(name)?.needs ? [[name, needs]] : [],
    ),
  );
}

/** The settings file with these `needs` added. */
export function settingsText({ file }: Settings, needs: Map<string, Need>): string {
  const old = (file?.value ?? {}) as SettingsFile;
  const added = [...needs].map(([name, need]) => [name, { ...old.servers?.[name], needs: need }]);
  const next = { ...old, servers: { ...old.servers, ...(Object.fromEntries(added) as object) } };
  return file?.value ? editJson(file.text, old, next) : `${JSON.stringify(next, null, 2)}\n`;
}
