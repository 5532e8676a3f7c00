import type { Reference, Role } from '../../model/reference.ts';
import { dig, isArray, isString, type JsonPath } from '../../support/json.ts';
import type { Place } from '../../support/text.ts';
import { childrenOf, keyOf, type Spot, type Tree } from './tree.ts';

/** Steps of a path that stand for every key or item. The key at `SERVER` is a server's name. */
export const EACH = '*';
export const SERVER = '<server>';

/** A place in a settings file that names tools. */
export interface NameList {
  /** Leads to a string or a list of them. A regular expression stands for the keys it matches. */
  at: (string | number | RegExp)[];
  /** The names are the keys of a map, as in `{ "docs_*": "ask" }`, whose values give the roles. */
  inKeys?: boolean;
  role?: Role;
  allows?: Reference['allows'];
  /** By default a name or a glob. A `matcher` is a list of exact names, or else a regex. */
  syntax?: 'matcher' | 'regex';
  /** The server whose bare tool names these are. */
  server?: string;
  /** The string is the server's own name, and stands for all its tools. */
  isServer?: boolean;
  /** The client does not read this list, and this is the key that was meant. */
  instead?: string;
  /** The clients in whose notation the names may be, if not those of the file. */
  clients?: string[];
}

/** One string or key of a `NameList`, as it is written. */
export interface Item extends Omit<NameList, 'at'> {
  text: string;
  role: Role;
  /** Leads to its list. */
  path?: JsonPath;
  /** It is a lone string in place of a list, so it may hold several names. */
  isLone?: boolean;
  place: (spot?: Spot) => Place;
}

/** Leads to each hook whose `matcher` is compared with a tool's name. */
export const TOOL_HOOKS = ['hooks', /Tool(Use|$)|^Permission/, EACH];

export function roleOf(decision: unknown): Role {
  if (decision === false || decision === 'deny') return 'deny';
  return ['ask', 'ask_user', 'confirm', 'prompt'].some((word) => word === decision)
    ? 'ask'
    : 'allow';
}

function pathsAt(tree: Tree, steps: NameList['at']): JsonPath[] {
  const follow = (path: JsonPath, step: NameList['at'][number]): JsonPath[] => {
    if (step === EACH || step === SERVER) return childrenOf(tree, path);
    if (!(step instanceof RegExp)) return [[...path, step]];
    return childrenOf(tree, path).filter((child) => step.test(keyOf(child)));
  };
  return steps.reduce<JsonPath[]>((paths, step) => paths.flatMap((p) => follow(p, step)), [[]]);
}

export function itemsIn(tree: Tree, lists: readonly NameList[]): Item[] {
  return lists.flatMap(({ at, ...list }) =>
    pathsAt(tree, at).flatMap((top) => {
      const server = at.includes(SERVER) ? String(top[at.indexOf(SERVER)]) : list.server;
      const whole = dig(tree.value, top);
      // One decision in place of a map, as in `"permission": "ask"`, is for every tool.
      if (list.inKeys && isString(whole) && /^(allow|ask|deny)$/.test(whole))
        return [
          { ...list, text: '*', role: roleOf(whole), server, place: () => tree.placeOf(top) },
        ];
      const isLone = !list.inKeys && !isArray(whole);
      return (isLone ? [top] : childrenOf(tree, top)).flatMap((path): Item[] => {
        const value = dig(tree.value, path);
        const text = list.inKeys ? keyOf(path) : value;
        const decision =
          dig(value, ['default']) ?? dig(value, ['approval_mode']) ?? dig(value, ['*']) ?? value;
        const role = list.role ?? (list.inKeys ? roleOf(decision) : 'allow');
        const place: Item['place'] = (spot) => tree.placeOf(path, spot);
        return isString(text) ? [{ ...list, text, role, path: top, server, isLone, place }] : [];
      });
    }),
  );
}

/** Where a list in one of the files holds the name. */
export function placeInList(trees: Tree[], at: JsonPath, name: string): Place | undefined {
  return trees
    .flatMap((tree) => itemsIn(tree, [{ at: [...at] }]))
    .find(({ text, isLone }) => text === name && !isLone)
    ?.place();
}

/** False for a name with a variable or a placeholder in it. */
export function isNameOrGlob({ word }: Spot): boolean {
  return /^[\p{L}\p{N}_*?@/:. -]+$/u.test(word);
}

/** The names in a list such as `Read, Bash(git add, git commit) mcp__docs__search`. */
export function wordsIn(list: string): Spot[] {
  const names: Spot[] = [];
  let depth = 0;
  for (const { 0: word, index } of list.matchAll(/[()]|[^\s,()"'\\]+/g)) {
    if (word === '(') depth++;
    else if (word === ')') depth = Math.max(depth - 1, 0);
    else if (depth === 0) names.push({ word, from: index });
  }
  return names.filter(isNameOrGlob);
}
