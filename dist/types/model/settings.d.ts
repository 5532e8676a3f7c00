import type { Document } from '../support/document.js';
import type { Workspace } from './io.js';
export declare const DEFAULT_INVENTORY = "mcp-inventory.json";
export declare const SETTINGS_FILE = "mcp-rollcall.json";
/** The longest wait that can be set. */
export declare const MAX_SECONDS = 86400;
/** Why a runner cannot list a server: it wants a person's log-in, or exists only on their machine. */
export type Need = 'login' | 'local';
/** What the settings file says of one server, in every client. */
export interface ServerSettings {
    needs?: Need;
    env?: Record<string, string>;
    headers?: Record<string, string>;
    start?: string;
    /** In seconds. */
    timeout?: number;
}
/** One of the `rules` in the settings file. */
export interface Override {
    /** A kind of finding, or a rule id. */
    match: string;
    /** Globs. */
    server?: string;
    tool?: string;
    severity: 'error' | 'warning' | 'notice' | 'off';
    reason?: string;
}
/** The options over the settings file, checked and with their defaults. */
export interface Settings extends Workspace {
    /** The settings file, if there is one. */
    file?: Document;
    serverSettings: Map<string, ServerSettings>;
    overrides: Override[];
    /** For each client, over all its servers. */
    budget?: {
        tools?: number;
        tokens?: number;
    };
    /** No person is there to log in, and their local servers are not there either. */
    onRunner: boolean;
    /** A flag or input says where the tools come from, so the settings may name other servers. */
    namesSource: boolean;
    configs: string[];
    /** The one server of `command` or `url`, as a config entry. */
    single?: {
        name: string;
        entry: {
            command: string;
            args: string[];
        } | {
            url: string;
            headers?: Record<string, string>;
        };
        start?: string;
    };
    /** From the root. */
    inventory: string;
    /** The inventory was named, and is not just the default. */
    namesInventory: boolean;
    servers: string[];
    clients: string[];
    user: boolean;
    actual: string[];
    /** The words of the agent's command, where the tools come from the agent itself. */
    ask?: string[];
    timeoutMs: number;
    settleMs: number;
    passEnv: string[];
    /** What fails the run beyond the command's own rule. */
    failOn: string[];
    /** The git ref whose files are the base. */
    against?: string;
    /** A difference that is proven to be upstream's fails nothing. */
    onlyAffected: boolean;
    fix: boolean;
    force: boolean;
    signal?: AbortSignal;
}
/** Refuses a selected server that is in none of these lists. */
export declare function requireKnownServers(selected: string[], ...lists: {
    name: string;
}[][]): void;
export declare function isInline(config: string): boolean;
/** Whether `--server` leaves a server in the run. */
export declare function isChosen(servers: readonly string[], name: string): boolean;
/** The words that start a server which has no config. None for a URL that nothing starts. */
export declare function startWordsOf({ entry, start }: NonNullable<Settings['single']>): string[];
