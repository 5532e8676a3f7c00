import type { Io } from '../model/io.js';
import type { Launch } from '../model/server.js';
import type { JsonObject, JsonPath } from '../support/json.js';
import type { Sources } from './profile.js';
/** `plugin` stands for a plugin's folders, and for `${user_config.KEY}`. */
export type VariableSyntax = '${VAR}' | '$VAR' | '${env:VAR}' | '{env:VAR}' | '${input:id}' | '${workspaceFolder}' | 'plugin';
/** The problems in a config file for which a client may refuse it. A key may follow a colon. */
export type RefusedProblem = 'bom' | 'utf-16' | 'comment' | 'trailing-comma' | 'top-key' | 'flat-map' | 'field-type' | `field-type:${string}` | 'unknown-type' | 'untyped-url' | 'untyped-command' | 'no-target';
/** What a client ignores for a problem in its config. `unobserved` rests on its docs. */
export type ProblemCost = 'file' | 'entry' | 'unobserved';
export type Refusal = ProblemCost | ((entry?: JsonObject) => ProblemCost);
/** A client's key for each optional field of an entry. */
export interface EntryKeys {
    env?: string;
    envFile?: string;
    /** A list of the variables that are handed on by name. */
    envNames?: string;
    cwd?: string;
    headers?: string;
    /** A map from each header to the variable that gives its value. */
    headerVariables?: string;
    bearerVariable?: string;
    headersHelper?: string;
    /** An address that is tried as Streamable HTTP only. */
    httpUrl?: string;
    transport?: string;
    enabled?: string;
    disabled?: string;
    /** Lists of the tools that it keeps, that it leaves out, and that it runs without asking. */
    include?: string;
    exclude?: string;
    approve?: string;
    /** A map from tools' names to their own settings. */
    toolSettings?: string;
    startSeconds?: string;
    startMs?: string;
}
/** Where an entry has each setting of a log-in, as a path with dots. Of several, the first wins. */
export interface OAuthKeys {
    scopes?: string | string[];
    clientId?: string;
    clientSecret?: string;
    redirectUri?: string;
    port?: string;
    /** Where the client itself has the browser return to. */
    defaultRedirectUri?: string;
}
/** What a key must hold. `map` is names with values, and `count` is a whole number above 0. */
export type FieldShape = 'text' | 'flag' | 'number' | 'count' | 'list' | 'map' | 'object' | 'object-or-false' | 'count-or-object' | 'absent';
export interface Dialect {
    /** Where the servers are. The empty path is a flat map. */
    maps: JsonPath[];
    /** The servers are a list of entries that each have a `name`. */
    isList?: boolean;
    keys: EntryKeys | 'any';
    oauth?: OAuthKeys;
    /** `command` must be a `list` of program and arguments, or may be an `object` with a `path`. */
    command?: 'list' | 'object';
    /** An item of the `include` list that stands for every tool. */
    includeAll?: string;
    variables: VariableSyntax[];
    /** `${VAR:-default}` takes the default only if the variable is unset, not if it is empty. */
    emptyIsSet?: boolean;
    /** The values of `type` that it takes; `*` is any. */
    types: string[];
    /** The keys that it checks in each kind of entry. Any other value is a `field-type` problem. */
    checks?: Record<'local' | 'remote', Record<string, FieldShape>>;
    /** The problems that it does not put up with, and what each was observed to cost. */
    refuses?: Partial<Record<RefusedProblem, Refusal>>;
    /** How to hand a variable to a server, for the warning about another client's syntax. */
    variableAdvice?: string;
    /** Where rules on tools belong, if not in a server's entry. */
    ruleAdvice?: string;
    /** Set if a server gets only these of the client's variables, beside those that its entry names. */
    inherits?: {
        names: RegExp;
        advice: string;
    };
    /** What is wrong with one of its own files as a whole, and at which key. */
    faultIn?: (file: unknown) => [problem: 'not-enabled', key: JsonPath] | undefined;
    /** The entry as the client takes it, before layers are merged. Undefined for an extension's. */
    normalize?: (entry: JsonObject) => JsonObject | undefined;
    /** What a variable with no value becomes. By default nothing, or its text if it is foreign. */
    unexpanded?: (variable: Unexpanded) => string | undefined;
    /** What it does to a launch once the variables are expanded. */
    adjust?: (launch: Launch, io: Io) => Launch;
    /** The setting of an entry that lets a tool run without asking, besides the `approve` list. */
    trusts?: (entry: unknown, tool: string) => JsonPath | undefined;
}
/** A variable that is unset, or is foreign: in another client's syntax. */
export interface Unexpanded {
    text: string;
    /** The entry's field that it is in. */
    field: string;
    isForeign: boolean;
    expand: (text: string) => string;
}
/** An `adjust` for a client that tries a URL as Streamable HTTP only. */
export declare function withoutSseFallback(launch: Launch): Launch;
export interface Plugins {
    find: (sources: Sources) => Plugin | undefined;
    /** Which of `servers` a prefix stands for, as it is spelled inside a tool's name. */
    serverOf: (spelledPrefix: string, servers: string[]) => string | undefined;
    /** The variable in which servers get the project's folder. */
    variables: {
        project: string;
    };
    /** The folder that a variable stands for, if it is one that plugins have. */
    folderOf: (variable: string, layer: LayerFolders) => {
        folder?: string;
        needsPlugin?: boolean;
    };
}
/** A project that is a client's plugin. */
export interface Plugin {
    name: string;
    /** The further config files that its manifest names. */
    files: string[];
    /** The name from which the tool names of one of its servers are built. */
    prefix: (server: string) => string;
    /** The variable in which its servers get its folder. */
    rootVariable: string;
}
/** Where a config file stands. */
export interface LayerFolders {
    root: string;
    home: string;
    /** That of the project or plugin that it is in. */
    folder: string;
    plugin?: Plugin;
    /** The client at whose own path it is. */
    owner?: string;
    /** A run would not find it without `--config` or `--user`. */
    isNamed: boolean;
}
