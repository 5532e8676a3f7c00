import type { FailOn } from '../policy/gaps.js';
/** The command line's flags, in camelCase. All are optional. */
export interface Options {
    /** The project's root. Relative paths start here. Default: the current directory. */
    cwd?: string;
    /** Config files or inline JSON, as layers of one client. Default: every client's project file. */
    config?: string | string[];
    /** One stdio server, as a command and its arguments, in place of a config. */
    command?: string[];
    /** One remote server, in place of a config. */
    url?: string;
    /** Headers for the server of `url`, each as `NAME: VALUE`. */
    header?: string | string[];
    /** A shell command that starts the server of `url`. It is stopped once that has been listed. */
    start?: string;
    /** The name of the server that `command` or `url` gives. Default: `server`. */
    name?: string;
    /** Default: `mcp-inventory.json`. */
    inventory?: string;
    /** Only these servers. */
    server?: string | string[];
    /** Judge the servers as these clients would, too. */
    client?: string | string[];
    /** Also read the user's own config layers. */
    user?: boolean;
    /** Saved listings or agent runs to take the tools from. `-` is standard input. */
    actual?: string | string[];
    /** For `check`: the command of an agent to take the tools from, as one line or as its words. */
    ask?: string | string[];
    /** Seconds for one server, from its start to its last page. Default: 60. */
    timeout?: number;
    /** Milliseconds for which a changing list must be quiet. Default: 2000. */
    settle?: number;
    /** More variables for the servers that are started, as names or globs. */
    passEnv?: string | string[];
    /** Further finding kinds that count as gaps, beside every error. With `none`, these alone. */
    failOn?: FailOn | FailOn[] | (string & {});
    /** For `check` and `update`: a git ref whose files are the base, as a pull request's base branch is. */
    against?: string;
    /** For `check`, with `against`: pass a difference that is proven to be upstream's, as the action does. */
    onlyAffected?: boolean;
    /** For `update`: also rewrite the references to renamed tools and servers. */
    fix?: boolean;
    /** For `update`: also drop what could not be looked for. */
    force?: boolean;
    /** Stops the servers, and rejects with the signal's reason. */
    signal?: AbortSignal;
}
