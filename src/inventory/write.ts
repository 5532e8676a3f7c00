import path from 'node:path';
import { InputError, type Tool } from '../model.ts';
import { defined } from '../support/collections.ts';
import { readText, tooLarge } from '../support/files.ts';
import { editJson } from '../support/json-edit.ts';
import { sameJson, sortKeys, type JsonObject } from '../support/json.ts';
import { LIMITS } from '../support/limits.ts';
import { at, byName, byText, code } from '../support/text.ts';
import { writeText } from '../support/write.ts';
import type { Inventory, InventoryEntry } from './inventory.ts';
import { FORMAT_VERSION, type StoredEntry } from './schema.ts';

/** The fields that a reviewer reads first come first. */
function storedTool({ name, title, description, ...rest }: Tool): Tool {
  const head = Object.entries({ title, description }).filter(([, value]) => value !== undefined);
  return { name, ...Object.fromEntries(head), ...(sortKeys(rest) as JsonObject) };
}

function storedEntry({ name, clients, dropped, instructions, tools }: InventoryEntry): StoredEntry {
  const losses = [...dropped]
    .filter(([, lost]) => lost.length > 0)
    .sort(([a], [b]) => byText(a, b));
  return {
    name,
    ...(clients.length > 0 && { clients: clients.toSorted() }),
    ...(losses.length > 0 && {
      dropped: Object.fromEntries(losses.map(([client, lost]) => [client, lost.toSorted()])),
    }),
    ...(instructions !== undefined && { instructions }),
    tools: tools.toSorted(byName),
  };
}

const formatted = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The text of a full inventory with these entries. What the user wrote around them is kept. */
export function fullText({ document }: Inventory, entries: InventoryEntry[]): string {
  const sorted = entries
    .map(storedEntry)
    .sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)));
  const old = (document?.value ?? {}) as JsonObject;
  if (document && sameJson(old.servers, sorted)) return document.text;
  const servers = sorted.map((entry) => ({ ...entry, tools: entry.tools.map(storedTool) }));
  const head = 'version' in old ? {} : { $schema: old.$schema, version: FORMAT_VERSION };
  const value = defined({ ...head, ...old, version: FORMAT_VERSION, servers });
  // A file that is exactly as we write it has no comments or layout to keep.
  const isOurs = !document || document.text === formatted(old);
  return isOurs ? formatted(value) : editJson(document.text, old, value);
}

export function writeInventory(root: string, { file, document }: Inventory, text: string): void {
  if (Buffer.byteLength(text) > LIMITS.fileBytes) throw tooLarge(file, LIMITS.fileBytes);
  const location = path.resolve(root, file);
  if (readText(location, file) !== document?.text) {
    throw new InputError(
      `${at({ file })} was edited while the servers were listed, so it was not written. Run ${code('update')} again.`,
    );
  }
  writeText(location, file, text);
}
