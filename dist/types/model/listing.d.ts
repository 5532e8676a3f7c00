/** An MCP tool object as its server sent it. Only `name` is certain. */
export interface Tool {
    name: string;
    [field: string]: unknown;
}
export declare function isTool(item: unknown): item is Tool;
/** Sorted, each name once. Of two with one name, the choice does not depend on their order. */
export declare function distinctTools(tools: readonly Tool[]): Tool[];
/** A tool from a list of names has nothing else to compare. */
export declare function hasDefinition(tool: Tool): boolean;
export declare function namesAsTools(names: readonly string[]): Tool[];
export type Transport = 'stdio' | 'http' | 'sse' | 'ws';
export declare const DEFECT_IDS: readonly ['definition', 'stdout', 'envelope', 'handshake', 'notifications', 'paging'];
/** A breach of the specification that does not keep us from listing the server. */
export interface Defect {
    id: (typeof DEFECT_IDS)[number];
    tool?: string;
    text: string;
}
/** A defect in a message's framing or in the handshake, for which some clients refuse a server. */
export type WireDefect = 'server-info' | 'null-instructions' | 'text-before-first-reply' | 'text-before-later-reply' | 'batch' | 'extra-key' | 'null-error' | 'jsonrpc-version';
/** A package's name and version, or else those that a server gives for itself. */
export interface Release {
    name: string;
    version: string;
}
/** A complete tool list, with what clients could trip over on the way to it. */
export interface Listing {
    /** In the server's order, duplicates included. */
    tools: Tool[];
    /** The JSON paths of entries that have no name. */
    nameless: string[];
    /** For each page, how many of `tools` and `nameless` have come by its end, and its cursor. */
    pages: {
        end: number;
        namelessEnd: number;
        cursor: string | null | undefined;
    }[];
    revision: string;
    /** It refused `initialize`, and speaks only revision 2026-07-28. */
    modern: boolean;
    transport: Transport;
    declaresTools: boolean;
    serverInfo?: Release;
    instructions?: string;
    /** Tools that came only after the first listing. */
    late: string[];
    startMs: number;
    /** The list may depend on a credential. */
    authenticated: boolean;
    defects: Defect[];
    wireDefects: WireDefect[];
}
/** The protocol revisions that start with `initialize`, newest first. */
export declare const LEGACY_REVISIONS: string[];
/** These tools as one page of a server with no defects of its own. */
export declare function soundListing(tools: Tool[]): Listing;
