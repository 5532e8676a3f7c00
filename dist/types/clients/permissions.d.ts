import type { Permission } from '../model/server.js';
import type { Item } from './readers/lists.js';
/** What a client's settings decide for one tool. */
export interface Ruling extends Permission {
    /** The model never sees the tool. Any other denial only refuses the call. */
    hidesTool?: boolean;
}
export type FindRuling = (server: string, tool: string) => Ruling | undefined;
export declare function strictestFirst<T extends Pick<Item, 'role'>>(rules: (T | undefined)[]): T[];
interface Matching {
    /** The name that a rule's glob is compared with. */
    spell: (server: string, tool: string) => string;
    /** A name that stands for all the tools of a server, as `mcp__docs` does. */
    spellServer?: (server: string) => string;
    denialHidesTool?: boolean;
}
/** The first of the rules that matches a tool decides on it. */
export declare function firstRuleIn(items: Item[], { spell, spellServer, denialHidesTool }: Matching): FindRuling | undefined;
export {};
