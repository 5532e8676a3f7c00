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
/** What a server lists. A prompt or template has a `name` too, so it is typed as a `Tool`. */
export declare const LISTS: {
    readonly tools: {
        readonly type: 'tool';
        readonly noun: 'tool';
        readonly method: 'tools/list';
        readonly capability: 'tools';
    };
    readonly prompts: {
        readonly type: 'prompt';
        readonly noun: 'prompt';
        readonly method: 'prompts/list';
        readonly capability: 'prompts';
    };
    readonly resourceTemplates: {
        readonly type: 'resourceTemplate';
        readonly noun: 'resource template';
        readonly method: 'resources/templates/list';
        readonly capability: 'resources';
    };
    readonly resources: {
        readonly type: 'resource';
        readonly noun: 'resource';
        readonly method: 'resources/list';
        readonly capability: 'resources';
    };
};
export type ListKey = keyof typeof LISTS;
/** The lists that are recorded beside the tools. */
export declare const OTHER_LISTS: readonly ['prompts', 'resourceTemplates'];
/** A list that is absent is not known, and is not compared. */
export type OtherLists = Partial<Record<(typeof OTHER_LISTS)[number], Tool[]>>;
export declare function otherListsOf(subject: OtherLists | undefined, change?: (items: Tool[]) => Tool[]): OtherLists;
/** Why each list that is declared could not be had. */
export type ListFailures = Partial<Record<ListKey, string>>;
export type Transport = 'stdio' | 'http' | 'sse' | 'ws';
export declare const DEFECT_IDS: readonly ['definition', 'stdout', 'envelope', 'handshake', 'notifications', 'paging', 'list'];
/** A breach of the specification that does not keep us from listing the server. */
export interface Defect {
    id: (typeof DEFECT_IDS)[number];
    tool?: string;
    text: string;
}
/** A defect in a message's framing or in the handshake, for which some clients refuse a server. */
export type WireDefect = 'server-info' | 'log-while-listing' | 'text-before-first-reply' | 'text-before-later-reply' | 'batch' | 'extra-key' | 'null-error' | 'jsonrpc-version' | WrongAnswer;
/** An answer to `notifications/initialized`: on stdio, or as HTTP 200 with no message, or with text. */
export type WrongAnswer = 'reply-to-notification' | 'no-message-in-200' | 'text-in-200';
/** A package's name and version, or else those that a server gives for itself. */
export interface Release {
    name: string;
    version: string;
}
/** A complete tool list, with what clients could trip over on the way to it. */
export interface Listing extends OtherLists {
    listFailures?: ListFailures;
    /** The first page of each of those lists as it was sent, which may hold secrets. */
    firstPages?: Partial<Record<ListKey, unknown>>;
    /** In the server's order, duplicates included. */
    tools: Tool[];
    /** The JSON paths of entries that have no name. */
    nameless: string[];
    /** For each page, how many of `tools` and `nameless` have come by its end, its cursor, and its other fields. */
    pages: {
        end: number;
        namelessEnd: number;
        cursor: string | null | undefined;
        rest?: unknown;
    }[];
    /** The answer to the handshake as it was sent, which may hold secrets. */
    handshake?: unknown;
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
    credential?: Credential;
    defects: Defect[];
    wireDefects: WireDefect[];
}
/** What a server with a URL was sent. `failed` is none, because a stored log-in gave no token. */
export type Credential = 'sent' | 'none' | 'failed';
/** The protocol revisions that start with `initialize`, newest first. */
export declare const LEGACY_REVISIONS: string[];
/** These tools as one page of a server with no defects of its own. */
export declare function soundListing(tools: Tool[]): Listing;
/** An absent hint has the specification's default: a tool may write. */
export declare function isReadOnly(tool: unknown): boolean;
/** The start of a description, on one line. */
export declare function summaryOf({ description }: Tool, limit?: number): string | undefined;
