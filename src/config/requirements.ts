import type { Server } from '../model/server.ts';
import { originOf } from './origin.ts';

/** What a runner lacks to start a server. */
export interface Requirements {
  needs?: 'local';
}

/** Read from the entry alone. Nothing is started. */
export function requirementsOf(server: Server, root: string): Requirements {
  return originOf(server, root) === 'loopback' ? { needs: 'local' } : {};
}
