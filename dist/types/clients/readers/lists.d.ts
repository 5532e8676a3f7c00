import type { Reference, Role } from '../../model/reference.js';
import { type JsonPath } from '../../support/json.js';
import type { Place } from '../../support/text.js';
import { type Spot, type Tree } from './tree.js';
/** Steps of a path that stand for every key or item. The key at `SERVER` is a server's name. */
export declare const EACH = "*";
export declare const SERVER = "<server>";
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
export declare const TOOL_HOOKS: (string | RegExp)[];
export declare function roleOf(decision: unknown): Role;
export declare function itemsIn(tree: Tree, lists: readonly NameList[]): Item[];
/** Where a list in one of the files holds the name. */
export declare function placeInList(trees: Tree[], at: JsonPath, name: string): Place | undefined;
/** False for a name with a variable or a placeholder in it. */
export declare function isNameOrGlob({ word }: Spot): boolean;
/** The names in a list such as `Read, Bash(git add, git commit) mcp__docs__search`. */
export declare function wordsIn(list: string): Spot[];
