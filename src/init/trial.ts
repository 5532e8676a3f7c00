// Tries every server as a runner would see it, to learn which of them need `needs`.
import { withoutBridge } from '../collect/plan.ts';
import type { Run, Scope } from '../commands/run.ts';
import { dryUpdate } from '../commands/update.ts';
import { isBlankHeader } from '../launch/bridge.ts';
import { originOf, runsOwnCode } from '../launch/origin.ts';
import {
  explainsFailure,
  localReasonOf,
  setupOf,
  type LocalReason,
} from '../launch/requirements.ts';
import type { Workspace } from '../model/io.ts';
import { readInventory } from '../project/inventory/read.ts';
import { readSetup } from '../project/load.ts';
import type { SettingsFile } from '../project/settings/schema.ts';
import { processOf, type Server } from '../model/server.ts';
import type { Need, Settings } from '../model/settings.ts';
import { namesOf } from '../support/collections.ts';
import { findOnPath } from '../support/files.ts';
import { editJson } from '../support/json-edit.ts';
import { TOOLCHAIN_STEPS } from './steps.ts';

/** Adds the programs that no step installs. One that this machine lacks too may just be mistyped. */
export function localReasonHere(
  server: Server,
  { root, io }: Workspace,
  works: boolean,
): LocalReason | undefined {
  const name = setupOf(server).find((one) => !TOOLCHAIN_STEPS.has(one) && findOnPath(one, io.env));
  return (
    localReasonOf(server, root, works) ??
    (name === undefined ? undefined : { kind: 'program', name })
  );
}

/** The repository's own servers. Any commit can break one, so only a person may give it `needs`. */
export function ownNames(servers: Server[], root: string): Set<string> {
  const isOwn = (server: Server): boolean => {
    const local = processOf(server.launch);
    if (!local || originOf(server, root) !== 'repository') return false;
    // A dependency has that origin too.
    return server.transport !== 'stdio' || runsOwnCode(local, root);
  };
  return new Set(namesOf(servers.filter(isOwn)));
}

/** As with `login`: `Bearer` with no token would be taken for a credential that was refused. */
function withoutBlankHeaders(server: Server): Server {
  const { launch } = server;
  if (!('headers' in launch)) return server;
  const headers = Object.entries(launch.headers).filter(([, value]) => !isBlankHeader(value));
  return { ...server, launch: { ...launch, headers: Object.fromEntries(headers) } };
}

/** An `update` that writes nothing, starts no bridge, and excuses what `needs` would excuse. */
export async function trial(scope: Scope): Promise<Run> {
  const { root, inventory } = scope.settings;
  const setup = await readSetup(scope, readInventory(root, inventory));
  const own = ownNames(setup.config.servers, root);
  const servers = setup.config.servers.map((server): Server => ({
    ...withoutBlankHeaders(withoutBridge(server)),
    mayNeed: own.has(server.name)
      ? undefined
      : (failure) => (explainsFailure(server, failure, root) ? 'local' : 'login'),
  }));
  return dryUpdate(scope, { ...setup, config: { ...setup.config, servers } });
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
