import { loadConfig } from './config/load.ts';
import { emptyVariables } from './discovery/failure.ts';
import { startsOf } from './discovery/starts.ts';
import { ignoresOf } from './inventory/inventory.ts';
import { readInventory } from './inventory/read.ts';
import { isStartable, type Report, type Server, type ServerReport } from './model.ts';
import { buildReport, gapRule } from './report/build.ts';
import { requireKnownServers, type Settings } from './settings.ts';
import { defined, groupBy } from './support/collections.ts';
import { code, codeList } from './support/text.ts';

function noteOn(server: Server, ignored: boolean): string | undefined {
  if (!isStartable(server.launch)) return server.launch.message;
  if (ignored) return `It is in the inventory's ${code('ignore')}.`;
  const empty = emptyVariables([server]);
  return empty.length > 0 ? `Unset or empty: ${codeList(empty)}.` : undefined;
}

/** What is configured, where, and for which client. Starts nothing. */
export async function servers(settings: Settings): Promise<Report> {
  const config = await loadConfig(settings);
  const ignores = ignoresOf(readInventory(settings.root, settings.inventory));
  requireKnownServers(settings.servers, config.servers);
  const isShown = (name?: string): boolean =>
    name === undefined || settings.servers.length === 0 || settings.servers.includes(name);
  // An entry with nothing to start is no server, and has its warning.
  const shown = config.servers.filter(
    ({ name, transport, launch }) =>
      isShown(name) && (transport || (!isStartable(launch) && launch.cause !== 'not-configured')),
  );
  const entries = startsOf(shown)
    .flatMap((start) => [...groupBy(start.entries, ({ name }) => name).values()])
    .map((group): ServerReport => {
      const [server] = group;
      return defined({
        name: server.name,
        clients: group.map(({ client }) => client).sort(),
        status: 'skipped',
        ...server.place,
        transport: server.transport,
        disabled: !isStartable(server.launch) && server.launch.cause === 'disabled',
        alsoIn: group.length > 1 ? group.slice(1).flatMap(({ place }) => place ?? []) : undefined,
        note: noteOn(server, ignores(server.name)),
        tools: [],
      });
    });
  const findings = config.findings.filter(
    ({ server }) => isShown(server) && !(server !== undefined && ignores(server)),
  );
  return buildReport({ servers: entries, findings, notes: config.notes }, gapRule(settings.failOn));
}
