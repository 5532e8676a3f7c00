// Some programs print only part of each definition. What they leave out is taken from the
// inventory, so that it is neither reported as a change nor erased by `update`.
import { findSuccessors } from '../../diff/successors/find.ts';
import type { InventoryEntry } from '../../model/inventory.ts';
import { OTHER_LISTS, soundListing, type Tool } from '../../model/listing.ts';
import { SPEC } from '../../model/server.ts';
import type { Listed } from '../../model/snapshot.ts';
import { defined, namesOf } from '../../support/collections.ts';
import { dig, entriesOf, isArray, isObject } from '../../support/json.ts';

/** Whether a format leaves out a field of a definition or, given `key`, that key of the field. */
export type Omits = (field: string, key?: string) => boolean;

/** A field's value with the omitted keys of the recorded one. Lists are matched by position. */
function withKeys(shown: unknown, recorded: unknown, isOmitted: (key: string) => boolean): unknown {
  if (isArray(shown)) return shown.map((item, i) => withKeys(item, dig(recorded, [i]), isOmitted));
  const omitted = entriesOf(recorded).filter(([key]) => isOmitted(key));
  return omitted.length > 0 && isObject(shown ?? {})
    ? Object.fromEntries([...omitted, ...entriesOf(shown)])
    : shown;
}

/** `printed`, with the parts of `recorded` that its format leaves out. */
function completed(printed: Tool, recorded: Tool | undefined, omits: Omits): Tool {
  const fields = entriesOf(recorded).map(([field, value]): [string, unknown] => {
    const shown = dig(printed, [field]);
    return [
      field,
      omits(field) ? (shown ?? value) : withKeys(shown, value, (key) => omits(field, key)),
    ];
  });
  return { ...printed, ...defined(Object.fromEntries(fields)) };
}

/** The recorded tool behind each renamed one, by its new name. Only what is printed can tell. */
function predecessors(recorded: Tool[], printed: Tool[], omits: Omits): Map<string, Tool> {
  const asPrinted = recorded.map((tool) => ({
    ...Object.fromEntries(entriesOf(tool).filter(([field]) => !omits(field))),
    name: tool.name,
  }));
  const successors = findSuccessors(asPrinted, printed);
  return new Map(
    recorded.flatMap((tool) => {
      const successor = successors.get(tool.name);
      return successor?.kind === 'renamed' ? [[successor.to, tool]] : [];
    }),
  );
}

/** The entry that fits a list best: one of its name, or else one whose tools it mostly has. */
function entryFor({ name, tools }: Listed, entries: InventoryEntry[]): InventoryEntry | undefined {
  const offered = new Set(namesOf(tools));
  const shared = (entry: InventoryEntry): number =>
    entry.tools.filter((tool) => offered.has(tool.name)).length;
  const namesakes = entries.filter((entry) => entry.name === name);
  const candidates =
    namesakes.length > 0
      ? namesakes
      : entries.filter((entry) => shared(entry) > entry.tools.length / 2);
  return candidates.toSorted((a, b) => shared(b) - shared(a))[0];
}

/** A snapshot with what its format leaves out, as far as the inventory has that. */
export function withOmitted(snapshot: Listed, entries: InventoryEntry[], omits: Omits): Listed {
  const entry = entryFor(snapshot, entries);
  const complete = (printed: Tool[], recorded: Tool[] = []): Tool[] => {
    const byName = new Map([
      ...predecessors(recorded, printed, omits),
      ...recorded.map((item) => [item.name, item] as const),
    ]);
    return printed.map((item) => completed(item, byName.get(item.name), omits));
  };
  const tools = complete(snapshot.tools, entry?.tools);
  const result: Listed = { ...snapshot, tools, lacksHints: omits('annotations') };
  // A file does not tell which named config the server is from.
  if (entry?.name === snapshot.name && entry.clients.join() === SPEC)
    Object.assign(result, { clients: entry.clients, source: entry.source });
  if (snapshot.shows !== 'all') result.instructions = entry?.instructions;
  for (const key of OTHER_LISTS)
    if (snapshot[key]) result[key] = complete(snapshot[key], entry?.[key]);
  // A client would drop a tool that has no schema, but here it is only the file that has none.
  if (omits('inputSchema')) result.sent = soundListing(tools.filter((tool) => tool.inputSchema));
  return result;
}
