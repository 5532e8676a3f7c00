import {
  applyEdits,
  findNodeAtLocation,
  modify,
  parseTree,
  type Edit,
  type Node,
} from 'jsonc-parser';
import type { Finding } from '../model.ts';
import { groupBy } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { dig, sameJson, stringsOf } from '../support/json.ts';
import { pickedLists } from './inventory.ts';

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
  const before = pickedLists(document);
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
