import type { JsonObject } from '../support/json.js';
import type { Place } from '../support/text.js';
import type { Transport } from './listing.js';
import type { Need } from './settings.js';
import type { Failure, Loss } from './snapshot.js';
export interface StdioLaunch {
    transport: 'stdio';
    command: string;
    args: string[];
    env: Record<string, string>;
    cwd: string;
}
/** A command line for the system's shell. */
export interface ShellLaunch {
    command: string;
    env: Record<string, string>;
    cwd: string;
}
export interface RemoteLaunch {
    transport: 'http' | 'sse';
    url: string;
    headers: Record<string, string>;
    /** Try SSE if Streamable HTTP is refused. */
    fallback: boolean;
    /** A shell command that prints more headers. */
    headersHelper?: {
        command: string;
        env: Record<string, string>;
    };
    /** Starts the server that is to answer at the URL. */
    start?: ShellLaunch;
}
/** What an entry says about logging in. Only `login` uses it. */
export interface OAuthSettings {
    /** With spaces between the scopes. */
    scope?: string;
    /** A client that was registered by hand. */
    clientId?: string;
    clientSecret?: string;
    redirectUri?: string;
    /** The address that the entry's own client would use. */
    defaultRedirectUri?: string;
    /** The port to return to, unless `redirectUri` has one. */
    port?: number;
}
export type Launch = StdioLaunch | RemoteLaunch;
/** The source of a server that is given as a command or a URL. */
export declare const COMMAND_SOURCE = "command";
/** The source of a server in inline JSON. */
export declare const INLINE_SOURCE = "inline";
/** A variable that an entry uses and that is unset or empty. */
export interface EmptyVariable {
    name: string;
    /** The entry's field that uses it. */
    field: string;
    /** The entry has a default for it, or only passes it on. */
    optional: boolean;
    /** It is named like a secret, or fills a field that is. */
    isSecret: boolean;
    place?: Place;
}
/** What we can do as a client, on behalf of the real clients. */
export interface ClientCapabilities {
    /** What the handshake says. */
    declared: JsonObject;
    /** Whether to see how it answers for its resources, which are not recorded. */
    probesResources?: boolean;
    /** Only the newest revision is tried. */
    isNewest?: boolean;
}
/** What a rule in a client's settings says of a tool. `allow` runs it without asking. */
export interface Permission {
    role: 'allow' | 'ask' | 'deny';
    place?: Place;
    /** Why it keeps the tool from the model, if that is not by naming it. */
    reason?: string;
    /** The rule names this very tool, with no wildcard. */
    isExact?: boolean;
}
/** One client's view of one server, after its layers are combined. */
export interface Server {
    name: string;
    client: string;
    /** The name from which the client builds tool names. It differs for a plugin's server. */
    prefix: string;
    place?: Place;
    /**
     * Where it is defined, unless that is a project file that a run finds by itself: the path of a
     * named config, `COMMAND_SOURCE` or `INLINE_SOURCE`.
     */
    source?: string;
    transport?: Transport;
    /** How to start it, or why it is not started. */
    launch: Launch | Failure;
    /** For a bridge such as `mcp-remote`: the remote server itself. */
    behindBridge?: RemoteLaunch;
    oauth?: OAuthSettings;
    needs?: Need;
    /** In a trial for `init`: what it is given as `needs`, should it fail in this way. */
    mayNeed?: (failure: Failure) => Need;
    /** In place of the run's timeout. */
    timeoutMs?: number;
    /** The files that its variables were read from. */
    files: string[];
    /** Why the real client would pass this entry over. */
    refusal?: string;
    /** The lower layer's definition that this one hides, and `all` that it hides. */
    hides?: {
        place: Place;
        sameServer: boolean;
        all: Place[];
    };
    /** Variables that the entry uses, by name. Unset ones are empty. */
    variables: Map<string, string>;
    /** Those of them that are named like a secret, or fill a field that is. */
    secrets: string[];
    emptyVariables: EmptyVariable[];
    /** The entry as it is written, before expansion, in canonical form. */
    definition: string;
    /** The user's own rule that keeps a tool from the model, if there is one. */
    filter?: (tool: string) => Pick<Loss, 'basis' | 'reason' | 'place'> | undefined;
    /** The rule that decides on a tool, or that would if the server were called `name`. */
    permission?: (tool: string, name?: string) => Permission | undefined;
    startTimeoutMs?: number;
    /** By default, its client's. */
    clientCapabilities?: ClientCapabilities;
}
export declare function isStartable(launch: Launch | Failure): launch is Launch;
/** The process that runs a server here, if there is one. A `start` is given as a shell's words. */
export declare function processOf(launch: Launch | Failure): StdioLaunch | undefined;
/** The client whose profile holds only the specification's rules. */
export declare const SPEC = "spec";
/** Also for entries that were read from two copies of the project. */
export declare function isSameEntry(a: Server, b: Server): boolean;
