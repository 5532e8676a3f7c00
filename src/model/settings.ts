import { namesOf, unique } from '../support/collections.ts';
import { requireKnown } from '../support/errors.ts';

export const DEFAULT_INVENTORY = 'mcp-inventory.json';

/** Options once they are checked and have their defaults. */
export interface Settings {
  root: string;
  configs: string[];
  /** The one server of `command` or `url`, as a config entry. */
  single?: { name: string; entry: { command: string; args: string[] } | { url: string } };
  /** From the root. */
  inventory: string;
  /** The inventory was named, and is not just the default. */
  namesInventory: boolean;
  servers: string[];
  clients: string[];
  user: boolean;
  actual: string[];
  timeoutMs: number;
  settleMs: number;
  passEnv: string[];
  /** What fails the run beyond the command's own rule. */
  failOn: string[];
  force: boolean;
  signal?: AbortSignal;
}

/** Refuses a selected server that is in none of these lists. */
export function requireKnownServers(selected: string[], ...lists: { name: string }[][]): void {
  requireKnown('server', selected, unique(namesOf(lists.flat())).sort());
}

export function isInline(config: string): boolean {
  return config.trimStart().startsWith('{');
}
