import type { Notation } from '../clients/profile.js';
import type { Replacement, KnownServer } from './known-servers.js';
/** One server's name, as one client knows it. */
export interface Namespace {
    server: string;
    prefix: string;
    /** What its tools' names start with, as `mcp__docs__`, and its name alone, as `mcp__docs`. */
    head: string;
    stem: string;
    state: KnownServer['state'];
    renamedTo?: string;
    scored?: boolean;
    /** The client starts this very server, and has no other tools under its name. */
    complete: boolean;
    /** Its tools' own names hold the separator, so a name with one need not be another server's. */
    nested: boolean;
}
export interface Former extends Replacement {
    namespace: Namespace;
    tool: string;
}
type ServersByName = ReadonlyMap<string, readonly KnownServer[]>;
/** Names that can be searched by their start. They are sorted on first use. */
export declare class Names<T> extends Map<string, T> {
    #private;
    startingWith(start: string): string[];
}
/** Every present and former tool, spelled as one client would. Nothing is found by splitting. */
export declare class Catalog {
    #private;
    readonly notation: Notation;
    /** What stands between a server's name and a tool's. Bare names have none. */
    readonly separator: string;
    readonly present: Names<true>;
    readonly former: Names<Former>;
    readonly unlisted: Namespace[];
    readonly byHead: Map<string, Namespace[]>;
    readonly byStem: Map<string, Namespace[]>;
    constructor(notation: Notation, servers: ServersByName, names: Iterable<string>);
    /** The servers that a name could belong to, the one with the longest name first. */
    namespacesOf(name: string): Namespace[];
    /** A present name that differs only in case and punctuation. */
    lookalikeOf(name: string): string | undefined;
    /** The full name of the tool that took a former one's place, if one did. */
    successorOf({ namespace, to, toServer }: Former): string | undefined;
    /** What takes the place of a namespace's `stem`, where that is to name `server`. */
    stemFor(server: string, beside: Namespace): string;
    aliasOf(server: string): string;
}
export {};
