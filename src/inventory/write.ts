import { mkdirSync } from 'node:fs';
import path from 'node:path';
import {
  applyEdits,
  findNodeAtLocation,
  modify,
  parseTree,
  type Edit,
  type Node,
} from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import { InputError, type Finding, type Tool } from '../model.ts';
import { groupBy } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { tooLarge } from '../support/files.ts';
import { dig, entriesOf, sameJson, sortKeys, stringsOf, type JsonObject } from '../support/json.ts';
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
    tools: tools.toSorted(byName).map(storedTool),
  };
}

/** The text of a full inventory with these entries. What the user wrote around them is kept. */
export function fullText({ document }: Inventory, entries: InventoryEntry[]): string {
  const servers = entries
    .map(storedEntry)
    .sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)));
  if (document && sameJson(dig(document.value, ['servers']), servers)) return document.text;
  const eol = document?.text.includes('\r\n') ? '\r\n' : '\n';
  if (
    document &&
    /\/[/*]/.test(document.text) &&
    document.oddities().some(({ kind }) => kind === 'comment')
  ) {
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

function renamedInPlace(document: Document, renames: Finding[]): string | undefined {
  const tree = parseTree(document.text);
  const edits: Edit[] = [];
  for (const [server = '', own] of groupBy(renames, (rename) => rename.server)) {
    const list = tree && findNodeAtLocation(tree, [server]);
    const names = new Set(stringsOf(dig(document.value, [server])));
    const successors = new Map(own.map((rename) => [rename.tool, rename]));
    const replace = (node: Node, name: string): void =>
      void edits.push({ offset: node.offset, length: node.length, content: JSON.stringify(name) });
    const [key] = list?.parent?.children ?? [];
    const newName = successors.get(undefined)?.toServer;
    if (key && newName !== undefined) replace(key, newName);
    for (const item of list?.children ?? []) {
      const { to, toServer } = successors.get(String(item.value)) ?? {};
      if (to === undefined) continue;
      if (names.has(to) || toServer !== undefined) return undefined;
      names.add(to);
      replace(item, to);
    }
  }
  return applyEdits(document.text, edits);
}

/** A hand-picked list with its renames followed. Nothing is added to it or taken from it. */
export function namesText(document: Document, renames: Finding[]): string {
  // Names are replaced where they stand, to keep the layout. Merges and moves change the lists.
  const inPlace = renamedInPlace(document, renames);
  if (inPlace !== undefined) return inPlace;
  const serverNames = new Map(
    renames
      .filter(({ tool }) => tool === undefined)
      .map(({ server, toServer }) => [server, toServer]),
  );
  const successors = new Map(renames.map((rename) => [`${rename.server}\0${rename.tool}`, rename]));
  const before = entriesOf(document.value).filter(([key]) => key !== 'ignore' && key !== '$schema');
  const lists = new Map<string, Set<string>>();
  for (const [server, tools] of before) {
    for (const tool of stringsOf(tools)) {
      const { to = tool, toServer = serverNames.get(server) ?? server } =
        successors.get(`${server}\0${tool}`) ?? {};
      lists.set(toServer, (lists.get(toServer) ?? new Set<string>()).add(to));
    }
  }
  const emptied = before.filter(
    ([server, tools]) => !lists.has(server) && stringsOf(tools).length > 0,
  );
  const changes = [
    ...[...lists].map(([server, tools]) => [server, [...tools]] as const),
    ...emptied.map(([server]) => [server, undefined] as const),
  ];
  return changes
    .filter(([server, tools]) => !sameJson(tools, dig(document.value, [server])))
    .reduce(
      (text, [server, tools]) =>
        applyEdits(
          text,
          modify(text, [server], tools, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
        ),
      document.text,
    );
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
