import type { Inventory, InventoryEntry } from '../model/inventory.ts';
import { OTHER_LISTS, otherListsOf, type Tool } from '../model/listing.ts';
import { defined, inOldOrder, namesOf } from '../support/collections.ts';
import { editJson } from '../support/json-edit.ts';
import { canonical, sameJson, sortKeys, type JsonObject } from '../support/json.ts';
import { byName, byText } from '../support/text.ts';
import { FORMAT_VERSION, type StoredEntry } from '../project/inventory/schema.ts';

/** The fields that a reviewer reads first come first. */
function storedTool({ name, title, description, ...rest }: Tool): Tool {
  const head = Object.entries({ title, description }).filter(([, value]) => value !== undefined);
  return { name, ...Object.fromEntries(head), ...(sortKeys(rest) as JsonObject) };
}

function storedEntry(entry: InventoryEntry): StoredEntry {
  const { name, clients, source, release, dropped, instructions, tools, neverListed } = entry;
  const losses = [...dropped]
    .filter(([, lost]) => lost.length > 0)
    .sort(([a], [b]) => byText(a, b));
  return {
    name,
    ...(clients.length > 0 && { clients: clients.toSorted() }),
    ...(source !== undefined && { source }),
    ...(release && { release }),
    ...(losses.length > 0 && {
      dropped: Object.fromEntries(losses.map(([client, lost]) => [client, lost.toSorted()])),
    }),
    ...(instructions !== undefined && { instructions }),
    ...(!neverListed && { tools: tools.toSorted(byName) }),
    ...otherListsOf(entry, (items) => items.toSorted(byName)),
  };
}

const formatted = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function storedEntries(entries: InventoryEntry[]): StoredEntry[] {
  return entries
    .map(storedEntry)
    .sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)));
}

export function sameEntries(a: InventoryEntry[], b: InventoryEntry[]): boolean {
  return sameJson(storedEntries(a), storedEntries(b));
}

/** Whether `b` expects what `a` does. Sources, releases and lists that `a` does not record do not count. */
export function expectSame(a: InventoryEntry[], b: InventoryEntry[]): boolean {
  const lacking = OTHER_LISTS.map(
    (key) => [key, new Set(namesOf(a.filter((entry) => !entry[key])))] as const,
  );
  const essence = (entry: InventoryEntry): InventoryEntry => ({
    ...entry,
    source: undefined,
    release: undefined,
    ...Object.fromEntries(
      lacking.flatMap(([key, names]) => (names.has(entry.name) ? [[key, undefined]] : [])),
    ),
  });
  return sameEntries(a.map(essence), b.map(essence));
}

/** The text of a full inventory with these entries. All that the user wrote around them is kept. */
export function fullText(
  { document, entries: before }: Inventory,
  entries: InventoryEntry[],
): string {
  const old = (document?.value ?? {}) as JsonObject;
  const stored = storedEntries(entries);
  const isSame = document !== undefined && sameJson(storedEntries(before), stored);
  if (isSame && old.version === FORMAT_VERSION) return document.text;
  // Where a person has reordered the entries or their tools, that order stays.
  const written = (old.servers ?? []) as StoredEntry[];
  const servers = isSame
    ? written
    : inOldOrder(stored, written, (entry) => canonical([entry.name, entry.clients])).map(
        (entry) => {
          const tools = written.find(({ name }) => name === entry.name)?.tools ?? [];
          return defined({
            ...entry,
            ...otherListsOf(entry, (items) => items.map(storedTool)),
            tools:
              entry.tools && inOldOrder(entry.tools, tools, ({ name }) => name).map(storedTool),
          });
        },
      );
  const head = 'version' in old ? {} : { $schema: old.$schema, version: FORMAT_VERSION };
  const value = defined({ ...head, ...old, version: FORMAT_VERSION, servers });
  // A file that is exactly as we write it has no comments or layout to keep.
  const isOurs = !document || document.text === formatted(old);
  return isOurs ? formatted(value) : editJson(document.text, old, value);
}
