/** How long a client waits for a server at its shortest, and whether a workflow runs that client. */
export type Waits = (client: string, server: string) => {
    ms: number;
    isInWorkflow: boolean;
} | undefined;
export declare function waitsIn(root: string): Waits;
