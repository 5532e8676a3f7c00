import type { Spell } from './profile.js';
import type { NameList } from './readers/lists.js';
import type { Spot, Tree } from './readers/tree.js';
/** How a client's settings and prompts write a tool's name. */
export interface Notation {
    client: string;
    spell: Spell;
    /** Another spelling that is right in its files, since another client reads them too. */
    alsoSpells?: Spell;
    /** What tells an MCP tool's name in a rule from a built-in tool's. */
    mcpName?: RegExp;
    /** The names in one rule or flag, where the client has a syntax of its own. */
    namesIn?: (text: string) => Spot[];
    /** Finds its names in any client's prose. */
    inProse?: RegExp;
    /** What `inProse` finds in another client's file may be an ordinary identifier. */
    isAmbiguous?: boolean;
    /** Finds names that look like paths or identifiers. They count only in its own files. */
    inCodeSpan?: RegExp;
    /** Another name by which it knows a server that these clients' configs have. */
    alias?: (server: string, clients: string[]) => string;
    /** A tool's own name will do, with no server before it. */
    takesBareNames?: boolean;
    /** It passes over a rule that gives an MCP tool arguments, as `mcp__docs__a(*)` does. */
    refusesArguments?: boolean;
    /** Whether it passes over a glob that is to allow or select tools. */
    skipsGrant?: (glob: string) => boolean;
    /** Other clients whose config files it reads too. */
    alsoReads?: string[];
    /** Its own tools and tool sets, where their names could pass for a server's. */
    builtIn?: string[];
    /** Server names under which it has tools of its own. */
    sharedServers?: string[];
}
/** After a client's id, it stands for that client with its `otherNotation`. */
export declare const OTHER_NOTATION = ":other";
/** What names tools in a parsed file. */
export interface Contents {
    lists?: NameList[];
    /** The clients in whose notation the names may be. By default, the profile's own. */
    clients?: string[];
    /** The servers that the file brings itself, whose tools we have not listed. */
    ownServers?: string[];
}
export interface ReferenceFile extends Contents {
    /** A file or a glob. A `*` that stands for a folder may also stand for none. */
    path: string;
    /** It is read only if the project's root has this file or folder. */
    onlyWith?: string;
    /** It is a part of a plugin. */
    inPlugin?: boolean;
    /** The key of the list outside which an agent has no tool. */
    toolsKey?: string;
    /** JSON or TOML; Markdown with settings in its front matter; or running text alone. */
    format: 'settings' | 'agent' | 'prose';
    /** The strings of these settings hold instructions too. */
    hasProse?: boolean;
    /** `@path` in its text brings in another file. */
    imports?: boolean;
    /** Settings that do not match this cannot name a tool, and are not parsed. */
    sign?: RegExp;
    /** For contents that depend on what the file says, under the top-level `refineKeys`. */
    refine?: (tree: Tree) => Contents;
    refineKeys?: string[];
}
/** How a workflow's step runs the client. An option is an action's input or a command's flag. */
export interface WorkflowUse {
    /** A workflow that does not match this cannot name a tool, and is not parsed. */
    sign: RegExp;
    /** The options that hold lists of tools, prompts, and configs of further servers. */
    allow?: RegExp;
    deny?: RegExp;
    prompt?: RegExp;
    config?: RegExp;
    /** What names tools in the JSON of a `settings` option. */
    settings?: NameList[];
    /** Matches the config files that a script may write before the client runs. */
    configFile?: RegExp;
    /** The servers that the action in a step's `uses` adds by itself. */
    actionServers?: (uses: string) => string[];
}
