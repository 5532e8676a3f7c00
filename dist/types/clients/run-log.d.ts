import type { Tool } from '../model/listing.js';
/** How to read what the client printed in a run, which is a series of JSON messages. */
export interface RunLog {
    /** Names the log, after the client's title, in the list of the shapes that are read. */
    description: string;
    /** Only lines that match this are parsed. */
    sign: RegExp;
    /** Marks a message that may tell of a loss, so that a damaged one cannot be passed over. */
    vital: RegExp;
    read: (messages: unknown[], file: string) => LoggedRun[];
}
export interface LoggedRun {
    servers: LoggedServer[];
    /** In the client's spelling: the tools that the model was offered, and was refused. */
    offered?: string[];
    denied?: string[];
    /** The model's calls in order, each with whether the client had that tool. */
    calls?: {
        name: string;
        found: boolean;
    }[];
    /** How each call of the whole session ended. One that succeeded has no `error`. */
    results?: {
        name: string;
        error?: string;
    }[];
}
export interface LoggedServer {
    name: string;
    /** The name from which its tools' names are built, if that differs. */
    prefix?: string;
    /** `connected`, `pending`, or the client's own word for a failure. */
    status: string;
    /** A later message of the session says that it is connected. */
    connectedLater?: boolean;
    error?: string;
    /** Its definitions, where the log has them. */
    tools?: Tool[];
}
