import { notationOf } from '../../../clients/index.ts';
import type { Contents } from '../../../clients/profile.ts';
import { isNameOrGlob, itemsIn, wordsIn, type Item } from '../../../clients/readers/lists.ts';
import type { Spot, Tree } from '../../../clients/readers/tree.ts';
import { isGuard, withoutArguments, type Reference, type Role } from '../../../model/reference.ts';
import { pathText } from '../../../support/json.ts';

/** Finds the references in one file's text. */
export type Reader = (source: { root: string; file: string; text: string }) => Reference[];

export function withOwnServers(references: Reference[], ownServers: string[]): Reference[] {
  return references.map((reference) => ({ ...reference, ownServers }));
}

/** The MCP tools' names in one rule, or in a string of `several`. */
export function namesIn(
  text: string,
  client: string,
  { role, several, anySpelling }: { role: Role; several?: boolean; anySpelling?: boolean },
): Spot[] {
  const { namesIn: ownSyntax, mcpName } = notationOf(client);
  const names =
    ownSyntax?.(text) ??
    (several ? wordsIn(text) : [{ word: withoutArguments(text), from: 0 }].filter(isNameOrGlob));
  // A guard's glob need not start as an MCP tool's name does, as `*drop_db` shows.
  const isOpen = (word: string): boolean => isGuard({ role }) && /^\w*\*./.test(word);
  const isOthers = (word: string): boolean => anySpelling === true && /^mcp[_:]/.test(word);
  return names.filter(
    ({ word }) => (mcpName?.test(word) ?? true) || isOpen(word) || isOthers(word),
  );
}

function namesOfItem(
  { text, role, server, syntax, inKeys, isServer, isLone }: Item,
  client: string,
): Spot[] {
  if (isServer) return [{ word: '*', from: 0 }];
  if (syntax || (inKeys && server !== undefined)) return [{ word: text, from: 0 }];
  if (server !== undefined) return [{ word: withoutArguments(text), from: 0 }].filter(isNameOrGlob);
  return namesIn(text, client, { role, several: isLone, anySpelling: true }).filter(
    ({ word }) => !inKeys || word === text,
  );
}

export function referencesIn(tree: Tree, { lists = [], clients = [] }: Contents): Reference[] {
  return itemsIn(tree, lists).flatMap((item) => {
    const { role, allows, syntax, isServer, text, instead, path = [] } = item;
    const unreadKey = instead === undefined ? undefined : { key: pathText(path), instead };
    const server = isServer ? text : item.server;
    const scope = { role, allows, server, syntax, clients: item.clients ?? clients };
    return namesOfItem(item, scope.clients[0] ?? '').map((spot) => ({
      ...scope,
      text: spot.word,
      unreadKey,
      hasArguments: text[spot.from + spot.word.length] === '(',
      place: item.place(item.inKeys ? undefined : spot),
    }));
  });
}
