export type Env = Readonly<Record<string, string | undefined>>;
/** Standard output or standard error. */
export interface Output {
    write(text: string, done?: (error?: Error | null) => void): unknown;
    on(event: 'error', listener: () => void): unknown;
    listenerCount(event: 'error'): number;
    fd?: number;
    isTTY?: boolean;
    columns?: number;
    rows?: number;
}
/**
 * What a run takes from its process. The entry points pass it in, and it travels in `Settings`.
 * Only `git` and the `@actions` libraries go round it, and read the process's own environment.
 */
export interface Io {
    readonly env: Env;
    readonly cwd: string;
    readonly home: string;
    /** The script that the process was started with. */
    readonly program: string;
    readonly stdin: AsyncIterable<Uint8Array>;
    readonly stdout: Output;
    readonly stderr: Output;
    /** Makes Ctrl-C and SIGTERM call the listener, in place of ending the process. */
    onInterrupt(listener: () => void): void;
}
/** A project on a machine. `Settings` is one, and so is a connection's context. */
export interface Workspace {
    readonly root: string;
    readonly io: Io;
}
