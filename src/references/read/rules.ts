import { dig, type JsonPath } from '../../support/json.ts';
import type { Reference, Role } from '../reference.ts';
import { childrenOf, keyOf, stringAt, stringsAt, type Spot, type Tree } from './tree.ts';

// What may be an MCP tool's name in each client's rules. The rest are its built-in tools.
const MCP_NAME: Record<string, RegExp> = {
  'claude-code': /^mcp__/,
  'gemini-cli': /^mcp_(?!_)/,
  kiro: /^@/,
};
const NAME_OR_GLOB = /^[\p{L}\p{N}_*?@/:. -]+$/u;
const TOOL_EVENT = /Tool(Use|$)|^Permission/;

export function withoutArguments(rule: string): string {
  return rule.replace(/\(.*/s, '').trim();
}

/** False for built-in tools, and for names with a variable or a placeholder in them. */
export function mayNameMcpTool(name: string, [client = '']: readonly string[]): boolean {
  return NAME_OR_GLOB.test(name) && (MCP_NAME[client]?.test(name) ?? true);
}

/** The names in a list such as `Read, Bash(git add, git commit) mcp__docs__search`. */
export function namesIn(list: string): Spot[] {
  const names: Spot[] = [];
  let depth = 0;
  for (const { 0: word, index } of list.matchAll(/[()]|[^\s,()"'\\]+/g)) {
    if (word === '(') depth++;
    else if (word === ')') depth = Math.max(depth - 1, 0);
    else if (depth === 0) names.push({ word, from: index });
  }
  return names;
}

/** The rules at a path: a list with one in each item, or one string of several. */
export function rulesAt(
  tree: Tree,
  path: JsonPath,
  clients: readonly string[],
  role: Role,
): Reference[] {
  // Only Claude Code parts names by spaces. Elsewhere, a server's name may hold one.
  const spaced = clients[0] === 'claude-code' || stringAt(tree, path) !== undefined;
  return stringsAt(tree, path).flatMap(({ text, path }) =>
    (spaced ? namesIn(text) : [{ word: withoutArguments(text), from: 0 }])
      .filter(({ word }) => mayNameMcpTool(word, clients))
      .map((spot) => ({ text: spot.word, clients, role, place: tree.placeOf(path, spot) })),
  );
}

/** The bare names in a list that belongs to one server. */
export function bareRulesAt(
  tree: Tree,
  path: JsonPath,
  scope: Pick<Reference, 'clients' | 'server' | 'role'>,
): Reference[] {
  return stringsAt(tree, path).flatMap(({ text, path }) => {
    const word = withoutArguments(text);
    if (!NAME_OR_GLOB.test(word)) return [];
    return [{ ...scope, text: word, place: tree.placeOf(path, { word, from: 0 }) }];
  });
}

/** The keys of a map such as `{ "docs_search": false }` or `{ "docs_*": "ask" }`. */
export function switchesAt(
  tree: Tree,
  path: JsonPath,
  scope: Pick<Reference, 'clients' | 'server'>,
): Reference[] {
  return childrenOf(tree, path)
    .filter((path) => scope.server !== undefined || mayNameMcpTool(keyOf(path), scope.clients))
    .map((path) => {
      const value = dig(tree.value, path);
      const role = roleOf(dig(value, ['default']) ?? dig(value, ['*']) ?? value);
      return { ...scope, text: keyOf(path), role, place: tree.placeOf(path) };
    });
}

export function roleOf(decision: unknown): Role {
  if (decision === false || decision === 'deny') return 'deny';
  return decision === 'ask' || decision === 'ask_user' || decision === 'confirm' ? 'ask' : 'allow';
}

/** The paths of the hook groups whose `matcher` is compared with a tool's name. */
export function toolHooks(tree: Tree): JsonPath[] {
  return childrenOf(tree, ['hooks'])
    .filter((event) => TOOL_EVENT.test(keyOf(event)))
    .flatMap((event) => childrenOf(tree, event));
}

export function hookMatchers(
  tree: Tree,
  clients: readonly string[],
  syntax: Reference['syntax'],
): Reference[] {
  return toolHooks(tree)
    .flatMap((group) => stringsAt(tree, [...group, 'matcher']))
    .map(({ text, path }) => {
      const place = tree.placeOf(path, { word: text, from: 0 });
      return { text, syntax, clients, role: 'hook', place };
    });
}
