import type { Options } from '../options/options.js';
import type { Tool } from '../model/listing.js';
import type { ServerReport } from '../report/report.js';
/** A server's entry, as under `mcpServers` in a config. `${VAR}` is expanded. */
export type ServerDefinition = {
    command: string;
    args?: string[];
    env?: Record<string, string>;
    cwd?: string;
} | {
    url: string;
    type?: 'http' | 'sse';
    headers?: Record<string, string>;
};
export type RosterOptions = Pick<Options, 'cwd' | 'config' | 'user' | 'timeout' | 'settle' | 'passEnv' | 'signal'>;
/** One row of the table. Two servers may have a tool of the same name. */
export interface RosterEntry {
    server: string;
    tool: Tool;
}
/** What happened to one server's tools. The table already shows it. */
export interface RosterChange {
    server: string;
    status: 'listed' | 'failed' | 'unloaded';
    added: string[];
    removed: string[];
    /** Tools whose definition differs. */
    changed: string[];
}
/**
 * A live table of tools, with a ledger of which server gave which. A loaded server is listed again
 * when it announces a change, and is started again, with back-off, when it fails.
 */
export declare class Roster {
    #private;
    constructor(options?: RosterOptions);
    /**
     * Connects one server and adds its tools. With no definition, the project's config gives it.
     * Loading it again, or at the same time, keeps the one connection, unless the definition differs.
     * A server that fails resolves with the status `failed`, and is tried until it is unloaded.
     */
    load(name: string, definition?: ServerDefinition): Promise<ServerReport>;
    /** Removes one server's tools at once, and resolves when the server has stopped. */
    unload(name: string): Promise<void>;
    /** Unloads every server. */
    close(): Promise<void>;
    /** The tools of the servers that are up, by server and then by name. */
    tools(): RosterEntry[];
    /** The loaded servers by name, each with its whole tools or its failure. */
    servers(): ServerReport[];
    on(event: 'change', listener: (change: RosterChange) => void): this;
    off(event: 'change', listener: (change: RosterChange) => void): this;
}
