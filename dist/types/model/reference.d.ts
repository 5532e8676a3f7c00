import type { Place } from '../support/text.js';
/** What naming the tool does. `allow` stands for every setting that is no guard. */
export type Role = 'allow' | 'ask' | 'deny' | 'hook' | 'prose';
/** A deny rule, an ask rule or a hook. */
export declare const isGuard: ({ role }: {
    role: Role;
}) => boolean;
/** Stands in `ownServers` where a file brings servers whose names cannot be read. */
export declare const ANY_SERVER = "*";
/** One spot where a project's file may name an MCP tool. */
export interface Reference {
    /** The name or pattern, without a rule's arguments. */
    text: string;
    /** By default a name or a glob. A `matcher` is a list of exact names, or else a regex. */
    syntax?: 'matcher' | 'regex';
    /**
     * The clients in whose spelling it may be. It is sound if it is so for any of them. With none, it
     * can only be a tool's own name.
     */
    clients: readonly string[];
    /** Set where the file names the server apart, so that `text` is a bare name. */
    server?: string;
    role: Role;
    /**
     * What a setting with the role `allow` does, if not let the tools run without asking: it selects
     * them for the model, as an include list does, or it approves their server.
     */
    allows?: 'selection' | 'server';
    place: Place;
    /** The servers that the file or step brings itself, which may differ from those we listed. */
    ownServers?: readonly string[];
    /** The text may be no tool's name at all, so only a former name counts. */
    doubtful?: boolean;
    /**
     * Set where a formatter may have broken the name at its hyphens: all that it could be, from the
     * longest down to the part before the first break.
     */
    readings?: readonly string[];
    /** For prose: the clients that its file is written for. Empty for any. */
    audience?: readonly string[];
    /** Arguments follow the name, as in `mcp__docs__a(*)`. */
    hasArguments?: boolean;
    /** Set where it stands under a key that its client does not read, in place of another. */
    unreadKey?: {
        key: string;
        instead: string;
    };
    /** It stands in a plugin's own file, where the plugin's servers have its prefix. */
    inPlugin?: boolean;
    /** Its file does not say which client it is for, so it is read once for each. */
    isOfAnyClient?: boolean;
    /** For an order in an agent's prose: the items of that agent's list of tools. */
    toolList?: readonly string[];
    /** It stands in a hook's command or script, which is never rewritten. */
    isCode?: boolean;
    /** Set where it stands for a whole hook, whose matcher is `text`. Gives its commands and scripts. */
    readCode?: () => string;
}
export declare function withoutArguments(rule: string): string;
