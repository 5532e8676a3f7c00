/** How one client's settings write a tool's name. */
export interface Notation {
    client: string;
    spell: (server: string, tool: string) => string;
    /** What stands between the server's name and the tool's. */
    separator: string;
    /** Other clients whose config files it reads too. */
    alsoReads?: string[];
    /** Its own tools and tool sets, where their names could pass for a server's. */
    builtIn?: string[];
    /** Server names under which it has tools of its own. */
    sharedServers?: string[];
}
export declare function notationOf(client: string): Notation;
/** For a list that belongs to one server. */
export declare function bareNotation(client: string): Notation;
/** What all of a server's tool names start with, such as `mcp__docs__`. */
export declare function headOf({ spell }: Notation, server: string): string;
/** The name of a whole server, such as `mcp__docs`. */
export declare function stemOf(notation: Notation, server: string): string;
