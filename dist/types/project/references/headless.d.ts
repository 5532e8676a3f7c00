import { type Server } from '../../model/server.js';
import type { ConfigProblem } from '../config/problems.js';
/** How long a client waits for a server at its shortest, and whether a workflow runs that client. */
export type Waits = (client: string, server: string) => {
    ms: number;
    isInWorkflow: boolean;
} | undefined;
/** The jobs that check out the project and run a client there, which will not have its servers. */
export declare function untrustedRuns(root: string, servers: Server[]): ConfigProblem[];
/** Only a slow server makes the wait matter, so no file is read before the first call. */
export declare function waitsIn(root: string): Waits;
