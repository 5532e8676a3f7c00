import { InputError, SPEC } from '../model.ts';
import { unique } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { dig, entriesOf, isArray, isObject, pathText, type JsonPath } from '../support/json.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { at, code } from '../support/text.ts';
import { NoInventory, readInventoryText } from './file.ts';
import {
  blankInventory,
  isEmpty,
  pickedLists,
  type Inventory,
  type InventoryEntry,
} from './inventory.ts';
import { listPlaces, namePlaces } from './places.ts';
import { FORMAT_VERSION, fullInventory, namesInventory, type FullInventory } from './schema.ts';

const RESTORE = `Fix it, or delete it and run ${code('update')}.`;

function fullEntries(document: Document): InventoryEntry[] {
  const { servers = [] } = document.value as FullInventory;
  const claimed = new Set<string>();
  const placeOf = namePlaces(document, servers);
  return servers.map(({ name, clients = [], dropped = {}, instructions, tools }, i) => {
    for (const client of clients.length > 0 ? unique(clients) : [SPEC]) {
      if (claimed.has(`${client}\0${name}`) && client !== SPEC) {
        throw new InputError(
          `${at(document.placeOf(['servers', i]))} has ${code(name)} a second time for ${code(client)}. ${RESTORE}`,
        );
      }
      claimed.add(`${client}\0${name}`);
    }
    return {
      name,
      clients,
      dropped: new Map(Object.entries(dropped)),
      instructions,
      tools: [...new Map(tools.map((tool) => [tool.name, tool])).values()],
      placeOf: (tool) => placeOf(i, tool),
    };
  });
}

function namedEntries(document: Document): InventoryEntry[] {
  return pickedLists(document).map(([name, names]) => ({
    name,
    clients: [],
    dropped: new Map(),
    tools: unique(names as string[]).map((tool) => ({ name: tool })),
    placeOf: listPlaces(document, name, names as string[]),
  }));
}

function shapeOf(value: unknown): Inventory['shape'] {
  const [version, servers] = [dig(value, ['version']), dig(value, ['servers'])];
  return (version !== undefined && !isArray(version)) ||
    (isArray(servers) && servers.some(isObject))
    ? 'full'
    : 'names';
}

function validate(document: Document, shape: Inventory['shape']): void {
  const { value, text, file } = document;
  const refuse = (where: JsonPath, problem: string): never => {
    throw new InputError(`${at(document.placeOf(where))} ${problem}`);
  };
  const version = dig(value, ['version']);
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    refuse(
      ['version'],
      `has format version ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade mcp-rollcall.`,
    );
  }
  if (shape === 'full' && isArray(dig(value, ['findings'])))
    refuse([], `is a report, not an inventory. Delete it and run ${code('update')}.`);
  const [issue] =
    (shape === 'full' ? fullInventory : namesInventory).safeParse(value).error?.issues ?? [];
  if (issue) {
    const where = [
      ...issue.path,
      ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
    ] as JsonPath;
    const problem = code(issue.message.replace(/^Invalid input: /, ''));
    refuse(
      where,
      `is not an inventory: ${where.length > 0 ? `at ${code(pathText(where))}, ` : ''}${problem}. ${RESTORE}`,
    );
  }
  // zod passes over this key.
  if (shape === 'names' && !isArray(dig(value, ['__proto__']) ?? []))
    refuse(['__proto__'], `is not an inventory. ${RESTORE}`);
  // A repeated key hides the first one's value. Only what people type is worth this second parse.
  const lists = text.match(/"(ignore|servers)"(?=\s*:\s*\[)/g) ?? [];
  const typed = shape === 'names' || new Set(lists).size < lists.length;
  const repeated = typed
    ? document.oddities().find(({ kind }) => kind === 'repeated-key')
    : undefined;
  if (repeated) {
    throw new InputError(
      `${at({ file, line: repeated.line })} repeats the key ${code(repeated.key ?? '')}. Join the two.`,
    );
  }
}

export function inventoryOf(document: Document): Inventory {
  const { file, value } = document;
  if (value === undefined || (isObject(value) && Object.keys(value).length === 0)) {
    throw new InputError(
      `${at({ file, line: 1 })} is empty. Restore it, or delete it and run ${code('update')}.`,
    );
  }
  const ignore = dig(value, ['ignore']);
  // A file with nothing but `ignore` is how a first `update` is told what to leave out.
  const onlyIgnores = ignore !== undefined && entriesOf(value).length === 1;
  const shape = shapeOf(value);
  validate(document, shape);
  return {
    file,
    shape: onlyIgnores ? 'full' : shape,
    ignore: (ignore ?? []) as string[],
    entries: shape === 'full' ? fullEntries(document) : namedEntries(document),
    document,
  };
}

/** The inventory, or a blank one if there is no such file. */
export function readInventory(root: string, file: string): Inventory {
  const text = readInventoryText(root, file);
  return text === undefined ? blankInventory(file) : inventoryOf(parseJsonc(text, file));
}

/** An inventory that a check can rest on. */
export function checkableInventory(document: Document): Inventory {
  const inventory = inventoryOf(document);
  if (!isEmpty(inventory)) return inventory;
  throw new NoInventory(
    `${at({ file: document.file, line: 1 })} is empty: it has no tool to check.`,
  );
}
