// A filter or a deny rule is in the config, so it can be recorded without asking the server.
import type { InventoryEntry } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import { namesOf, unique } from '../support/collections.ts';
import { at, code, codeList, type Place } from '../support/text.ts';

interface Dropped {
  server: string;
  client: string;
  tools: string[];
  /** The rule that is the cause. */
  place?: Place;
}

function configsOf(entry: InventoryEntry, servers: Server[]): Server[] {
  return servers.filter(
    ({ name, client }) => name === entry.name && entry.clients.includes(client),
  );
}

/**
 * The entry as `update` would record it under the filters of `servers`, if its server still had the
 * recorded tools. What is recorded as dropped stays so, since the cause may be another.
 */
export function withFilters(entry: InventoryEntry, servers: Server[]): InventoryEntry {
  const own = configsOf(entry, servers);
  if (!own.some(({ filter }) => filter)) return entry;
  const isWantedBy = (client: string, tool: string): boolean =>
    own.find((server) => server.client === client)?.filter?.(tool)?.basis !== 'not-included';
  const tools = entry.tools.filter(({ name }) =>
    entry.clients.some((client) => isWantedBy(client, name)),
  );
  const unwanted = new Set(namesOf(entry.tools));
  for (const { name } of tools) unwanted.delete(name);
  const dropped = new Map(entry.dropped);
  for (const { client, filter } of own) {
    const filtered = namesOf(tools).filter((tool) => filter?.(tool));
    const recorded = (dropped.get(client) ?? []).filter((tool) => !unwanted.has(tool));
    dropped.set(client, unique([...recorded, ...filtered]));
  }
  return { ...entry, tools, dropped };
}

/** Says what `withFilters` records of an entry, with the rule that is the cause. */
export function newFilterNotes(entry: InventoryEntry, servers: Server[]): string[] {
  const next = withFilters(entry, servers);
  if (next === entry) return [];
  const staying = new Set(namesOf(next.tools));
  return configsOf(entry, servers).flatMap(({ client, filter }) => {
    const isNew = (tool: string): boolean =>
      !staying.has(tool) || !entry.dropped.get(client)?.includes(tool);
    const tools = namesOf(entry.tools).filter((tool) => filter?.(tool) && isNew(tool));
    const place = tools[0] === undefined ? undefined : filter?.(tools[0])?.place;
    return tools.length > 0 ? droppedNote({ server: entry.name, client, tools, place }) : [];
  });
}

export function droppedNote({ server, client, tools, place }: Dropped): string {
  const by = place ? `, by ${at(place)}` : '';
  return `Recorded as dropped for ${code(client)}${by}: ${codeList(tools)} of ${code(server)}.`;
}
