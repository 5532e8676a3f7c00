import path from 'node:path';
import {
  blankInventory,
  isEmpty,
  type Inventory,
  type InventoryEntry,
} from '../../model/inventory.ts';
import { namesAsTools, OTHER_LISTS, type ListKey, type Tool } from '../../model/listing.ts';
import { SPEC } from '../../model/server.ts';
import { once } from '../../support/once.ts';
import { unique } from '../../support/collections.ts';
import { conflictIn, type Document } from '../../support/document.ts';
import { InputError } from '../../support/errors.ts';
import { readText } from '../../support/files.ts';
import {
  dig,
  entriesOf,
  isArray,
  isObject,
  isStrings,
  pathText,
  sameJson,
  stringsOf,
  type JsonPath,
} from '../../support/json.ts';
import { parseJsonc, requireUniqueKeys } from '../../support/jsonc.ts';
import { at, capitalized, code, sentences, type Place } from '../../support/text.ts';
import { FORMAT_VERSION, fullInventory, namesInventory, type FullInventory } from './schema.ts';

/** An inventory that cannot be used, and that an update replaces. Each entry point has its own way to update. */
export class InventoryError extends InputError {
  readonly #advice: (update: string) => string;
  /** There is nothing to check against, which the action answers with a proposal. */
  readonly isBlank: boolean;

  constructor(
    advice: (update: string) => string,
    { isBlank = false, cliHint }: { isBlank?: boolean; cliHint?: string } = {},
  ) {
    super(sentences(advice('run `update`'), cliHint));
    this.#advice = advice;
    this.isBlank = isBlank;
  }

  /** The message, with this clause in place of "run `update`". */
  messageWith(update: string): string {
    return this.#advice(update);
  }
}

/** The inventory has git's conflict markers, which only `update` gets past. */
export class ConflictError extends InventoryError {
  readonly #text: string;

  constructor(place: Place, text: string) {
    super((update) => `${at(place)} has a merge conflict marker. To merge its sides, ${update}.`);
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }
}

/** The servers of a hand-picked list, each with its names, without the file's own settings. */
function pickedLists({ value }: Document): [string, string[]][] {
  return entriesOf(value)
    .filter(([key]) => key !== 'ignore' && key !== '$schema')
    .map(([server, names]) => [server, stringsOf(names)]);
}

function damaged(place: Place, problem: string, remedy = 'Fix it, or delete it'): InventoryError {
  return new InventoryError((update) => `${at(place)} ${problem}. ${remedy} and ${update}.`);
}

function fullEntries(document: Document): InventoryEntry[] {
  const { servers = [] } = document.value as FullInventory;
  const claimed = new Set<string>();
  return servers.map((stored, i) => {
    const { name, clients = [], source, dropped = {}, instructions, release, tools = [] } = stored;
    for (const client of unique(clients).filter((id) => id !== SPEC)) {
      if (claimed.has(`${client}\0${name}`))
        throw damaged(
          document.placeOf(['servers', i]),
          `has ${code(name)} a second time for ${code(client)}`,
        );
      claimed.add(`${client}\0${name}`);
    }
    const indexes = new Map(
      (['tools', ...OTHER_LISTS] as const).map(
        (key): [ListKey, Map<string | undefined, number>] => [
          key,
          new Map(stored[key]?.map(({ name }, j) => [name, j])),
        ],
      ),
    );
    const placeOf = (item?: string, key: ListKey = 'tools'): Place => {
      const index = indexes.get(key)?.get(item);
      return document.placeOf(['servers', i, ...(index === undefined ? [] : [key, index]), 'name']);
    };
    const distinct = (key: ListKey, items: Tool[]): Tool[] =>
      items.filter((item, j) => {
        const last = indexes.get(key)?.get(item.name) ?? j;
        // As a merge of two branches can leave it. Only one of the two could be judged.
        if (!sameJson(item, items[last]))
          throw damaged(placeOf(item.name, key), `has a second definition of ${code(item.name)}`);
        return last === j;
      });
    // zod passes over this key.
    if (!isArray(dig(dropped, ['__proto__']) ?? []))
      throw damaged(
        document.placeOf(['servers', i, 'dropped']),
        'is not an inventory: `dropped` must hold lists',
      );
    return {
      name,
      clients: unique(clients),
      source,
      dropped: new Map(Object.entries(dropped)),
      instructions,
      release,
      tools: distinct('tools', tools),
      prompts: stored.prompts && distinct('prompts', stored.prompts),
      resourceTemplates:
        stored.resourceTemplates && distinct('resourceTemplates', stored.resourceTemplates),
      neverListed: !stored.tools,
      placeOf,
    };
  });
}

function pickedEntries(document: Document): InventoryEntry[] {
  return pickedLists(document).map(([name, names]) => {
    const indexes = new Map<string | undefined, number>(names.map((tool, i) => [tool, i]));
    const placeOf = (tool?: string): Place => document.placeOf([name, indexes.get(tool) ?? -1]);
    return { name, clients: [], dropped: new Map(), tools: namesAsTools(unique(names)), placeOf };
  });
}

function shapeOf(value: unknown): Inventory['shape'] {
  const version = dig(value, ['version']);
  const servers = dig(value, ['servers']);
  const isFull =
    (version !== undefined && !isArray(version)) || (isArray(servers) && servers.some(isObject));
  return isFull ? 'full' : 'hand-picked';
}

/** What must hold before even `ignore` can be trusted. */
function requireReadable(document: Document, shape: Inventory['shape']): void {
  const { value } = document;
  const version = dig(value, ['version']);
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const problem = `has format version ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw new InputError(`${at(document.placeOf(['version']))} ${problem}. Upgrade mcp-rollcall.`);
  }
  if (shape === 'full' && isArray(dig(value, ['findings'])))
    throw damaged(document.placeOf([]), 'is a report, not an inventory', 'Delete it');
  requireUniqueKeys(document);
}

function validEntries(document: Document, shape: Inventory['shape']): InventoryEntry[] {
  const { value } = document;
  const [issue] =
    (shape === 'full' ? fullInventory : namesInventory).safeParse(value).error?.issues ?? [];
  if (issue) {
    const where = [
      ...issue.path,
      ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
    ] as JsonPath;
    const problem = code(issue.message.replace(/^Invalid input: /, ''));
    throw damaged(
      document.placeOf(where),
      `is not an inventory: ${where.length > 0 ? `at ${code(pathText(where))}, ` : ''}${problem}`,
    );
  }
  // zod passes over this key.
  if (shape === 'hand-picked' && !isArray(dig(value, ['__proto__']) ?? []))
    throw damaged(document.placeOf(['__proto__']), 'is not an inventory');
  return shape === 'full' ? fullEntries(document) : pickedEntries(document);
}

/** An inventory without its entries, which take longer to validate, and the function that reads them. */
function open(document: Document): {
  head: Omit<Inventory, 'entries'>;
  readEntries: () => InventoryEntry[];
} {
  const { file, value } = document;
  if (value === undefined || (isObject(value) && Object.keys(value).length === 0))
    throw damaged({ file, line: 1 }, 'is empty', 'Restore it, or delete it');
  const ignore = dig(value, ['ignore']);
  // A file with nothing but `ignore` is how a first `update` is told what to leave out.
  const onlyIgnores = ignore !== undefined && entriesOf(value).length === 1;
  const shape = shapeOf(value);
  requireReadable(document, shape);
  const readEntries = (): InventoryEntry[] => validEntries(document, shape);
  // No server may start on a broken `ignore`, so the schema says at once what is wrong with it.
  const isSound = ignore === undefined || (isStrings(ignore) && !ignore.includes(''));
  if (!isObject(value) || !isSound) readEntries();
  return {
    head: {
      file,
      shape: onlyIgnores ? 'full' : shape,
      ignore: (ignore ?? []) as string[],
      document,
    },
    readEntries,
  };
}

export function inventoryOf(document: Document): Inventory {
  const { head, readEntries } = open(document);
  return { ...head, entries: readEntries() };
}

function readDocument(root: string, file: string): Document | undefined {
  const text = readText(path.resolve(root, file), file);
  if (text === undefined) return;
  const conflict = conflictIn(text, file);
  if (conflict) throw new ConflictError(conflict, text);
  return parseJsonc(text, file);
}

/** The inventory, or a blank one if there is no such file. */
export function readInventory(root: string, file: string): Inventory {
  const document = readDocument(root, file);
  return document ? inventoryOf(document) : blankInventory(file);
}

function nothingToCheck(problem: string, cliHint?: string): InventoryError {
  const advice = (update: string): string =>
    `${problem} ${capitalized(update)}, and commit the file.`;
  return new InventoryError(advice, { isBlank: true, cliHint });
}

/** Whether a file that is not validated yet seems to have a tool. */
function showsTool(document: Document): boolean {
  const servers = dig(document.value, ['servers']);
  return (
    (isArray(servers) && servers.some((server) => dig(server, ['tools', 0]) !== undefined)) ||
    pickedLists(document).some(([, names]) => names.length > 0)
  );
}

/**
 * An inventory that a check can rest on. So that the servers can start first, its entries are
 * validated when they are first read, which throws if they are damaged.
 */
export function requireInventory(root: string, file: string): Inventory {
  const document = readDocument(root, file);
  if (!document)
    throw nothingToCheck(
      `There is no inventory ${at({ file })}.`,
      'For a first set-up, run `init` instead, which also writes a workflow.',
    );
  const { head, readEntries } = open(document);
  const requireEntries = once(() => {
    const entries = readEntries();
    if (!isEmpty({ entries })) return entries;
    throw nothingToCheck(`${at({ file, line: 1 })} is empty: it has no tool to check.`);
  });
  // The action answers an empty one by starting the servers itself, so none may have begun.
  if (!showsTool(document)) requireEntries();
  return {
    ...head,
    get entries() {
      return requireEntries();
    },
  };
}
