import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import { InputError, type Tool } from '../model.ts';
import { tooLarge } from '../support/files.ts';
import { dig, entriesOf, sameJson, sortKeys, type JsonObject } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { LIMITS } from '../support/limits.ts';
import { at, byName, byText } from '../support/text.ts';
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

/** The text of a full inventory with these entries. What the user wrote around them is kept. */
export function fullText({ document }: Inventory, entries: InventoryEntry[]): string {
  const sorted = entries
    .map(storedEntry)
    .sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)));
  if (document && sameJson(dig(document.value, ['servers']), sorted)) return document.text;
  const servers = sorted.map((entry) => ({ ...entry, tools: entry.tools.map(storedTool) }));
  const eol = document?.text.includes('\r\n') ? '\r\n' : '\n';
  // Only a file that is not strict JSON can have comments to keep.
  if (document && tryJson(document.text) === undefined) {
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2, eol } };
    const versioned = applyEdits(
      document.text,
      modify(document.text, ['version'], FORMAT_VERSION, options),
    );
    return applyEdits(versioned, modify(versioned, ['servers'], servers, options));
  }
  const own = entriesOf(document?.value).filter(([key]) => key !== 'servers');
  const [schema, others] = [
    own.filter(([key]) => key === '$schema'),
    own.filter(([key]) => key !== '$schema'),
  ];
  const value = Object.fromEntries([
    ...schema,
    ['version', FORMAT_VERSION],
    ...others,
    ['servers', servers],
  ]) as unknown;
  return `${JSON.stringify(value, null, 2)}\n`.replaceAll('\n', eol);
}

export function writeInventory(root: string, file: string, text: string): void {
  if (Buffer.byteLength(text) > LIMITS.fileBytes) throw tooLarge(file, LIMITS.fileBytes);
  const location = path.resolve(root, file);
  try {
    mkdirSync(path.dirname(location), { recursive: true });
    writeFileAtomic.sync(location, text);
  } catch (error) {
    throw new InputError(
      `${at({ file })} cannot be written: ${(error as NodeJS.ErrnoException).code}.`,
    );
  }
}
