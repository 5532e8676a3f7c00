import type { Reference } from '../../model/reference.js';
import type { Server } from '../../model/server.js';
import type { Settings } from '../../model/settings.js';
import type { ReadFile } from './entry.js';
import type { ConfigProblem } from './problems.js';
export interface Config {
    servers: Server[];
    /** Where the settings name the sources: the clients that they are layers of. */
    onlyClients?: string[];
    /** The named sources that were read, as in `Server.source`. */
    sources: string[];
    /** The tools that the servers' entries name in their own lists. */
    mentions: Reference[];
    problems: ConfigProblem[];
    notes: string[];
    /** Every file that was looked for, with its text if it is there. */
    files: Map<string, string | undefined>;
    /** Those of them that may switch off a server or rule on its tools. */
    ruleFiles: string[];
}
export declare function emptyConfig(): Config;
/** Every client's servers, as that client would read them. Starts nothing. */
export declare function loadConfig(settings: Settings, source?: ReadFile): Config;
