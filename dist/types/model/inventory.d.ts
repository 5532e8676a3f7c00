import type { Document } from '../support/document.js';
import type { Place } from '../support/text.js';
import { type ListKey, type OtherLists, type Release, type Tool } from './listing.js';
import { type Snapshot } from './snapshot.js';
export interface InventoryEntry extends OtherLists {
    name: string;
    /** Empty where it is expected of any client. */
    clients: string[];
    /** See `Server.source`. */
    source?: string;
    /** For each client, the tools that it is known to lose. */
    dropped: Map<string, string[]>;
    instructions?: string;
    release?: Release;
    tools: Tool[];
    /** The entry has no `tools`, since `needs` has excused its server from the start. */
    neverListed?: boolean;
    /** Where the entry, or one of its tools, stands. */
    placeOf?: (name?: string, list?: ListKey) => Place;
}
export interface Inventory {
    file: string;
    shape: 'full' | 'hand-picked';
    ignore: string[];
    /** In a `check`, the first read validates them and may throw. A spread is a read too. */
    entries: InventoryEntry[];
    /** The file as it was read. An inventory that does not exist yet has none. */
    document?: Document;
}
/** Stands in `dropped` for a tool that has no name. */
export declare const NAMELESS = "";
export declare function blankInventory(file: string): Inventory;
export declare function isEmpty({ entries }: Pick<Inventory, 'entries'>): boolean;
/** The part of the servers and tools that a run answers for. */
export interface Selection {
    /** Whether `--server` has the server, and `ignore` does not. */
    includes(server: string): boolean;
    /** Whether `ignore` covers the whole server, or this tool of it. */
    ignores(server: string, tool?: string): boolean;
}
/** `servers` is empty for all. */
export declare function selectionOf({ ignore }: Inventory, servers?: readonly string[]): Selection;
/** An entry as what its server once offered. */
export declare function asSnapshot(entry: InventoryEntry): Snapshot;
