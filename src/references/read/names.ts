import { notationOf } from '../../clients/index.ts';
import type { Contents } from '../../clients/profile.ts';
import { isNameOrGlob, itemsIn, wordsIn, type Item } from '../../clients/readers/lists.ts';
import type { Spot, Tree } from '../../clients/readers/tree.ts';
import type { Reference } from '../reference.ts';

export function withoutArguments(rule: string): string {
  return rule.replace(/\(.*/s, '').trim();
}

/** The MCP tools' names in one rule, or in a string of `several`. */
export function namesIn(text: string, client: string, several = false): Spot[] {
  const { namesIn: ownSyntax, mcpName } = notationOf(client);
  const names =
    ownSyntax?.(text) ??
    (several ? wordsIn(text) : [{ word: withoutArguments(text), from: 0 }].filter(isNameOrGlob));
  return names.filter(({ word }) => mcpName?.test(word) ?? true);
}

function namesOfItem(
  { text, server, syntax, inKeys, isServer, isLone }: Item,
  client: string,
): Spot[] {
  if (isServer) return [{ word: '*', from: 0 }];
  if (syntax || (inKeys && server !== undefined)) return [{ word: text, from: 0 }];
  if (server !== undefined) return [{ word: withoutArguments(text), from: 0 }].filter(isNameOrGlob);
  return namesIn(text, client, isLone).filter(({ word }) => !inKeys || word === text);
}

export function referencesIn(
  tree: Tree,
  { lists = [], clients = [], ownServers }: Contents,
): Reference[] {
  return itemsIn(tree, lists).flatMap((item) => {
    const { role, server, syntax } = item;
    const scope = { role, server, syntax, ownServers, clients: item.clients ?? clients };
    return namesOfItem(item, scope.clients[0] ?? '').map((spot) => ({
      ...scope,
      text: spot.word,
      hasArguments: item.text[spot.from + spot.word.length] === '(',
      place: item.place(item.inKeys ? undefined : spot),
    }));
  });
}
