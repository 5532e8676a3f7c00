import type { Document } from '../support/document.ts';
import { anyGlobMatcher } from '../support/glob.ts';
import type { Place } from '../support/text.ts';
import {
  hasDefinition,
  otherListsOf,
  type ListKey,
  type OtherLists,
  type Release,
  type Tool,
} from './listing.ts';
import { isChosen } from './settings.ts';
import { listed, type Snapshot } from './snapshot.ts';

export interface InventoryEntry extends OtherLists {
  name: string;
  /** Empty where it is expected of any client. */
  clients: string[];
  /** See `Server.source`. */
  source?: string;
  /** For each client, the tools that it is known to lose. */
  dropped: Map<string, string[]>;
  instructions?: string;
  release?: Release;
  tools: Tool[];
  /** The entry has no `tools`, since `needs` has excused its server from the start. */
  neverListed?: boolean;
  /** Where the entry, or one of its tools, stands. */
  placeOf?: (name?: string, list?: ListKey) => Place;
}

export interface Inventory {
  file: string;
  shape: 'full' | 'hand-picked';
  ignore: string[];
  /** In a `check`, the first read validates them and may throw. A spread is a read too. */
  entries: InventoryEntry[];
  /** The file as it was read. An inventory that does not exist yet has none. */
  document?: Document;
}

/** Stands in `dropped` for a tool that has no name. */
export const NAMELESS = '';

export function blankInventory(file: string): Inventory {
  return { file, shape: 'full', ignore: [], entries: [] };
}

export function isEmpty({ entries }: Pick<Inventory, 'entries'>): boolean {
  return entries.every(
    ({ tools, prompts, resourceTemplates, neverListed }) =>
      !tools.length && !prompts?.length && !resourceTemplates?.length && !neverListed,
  );
}

/** The part of the servers and tools that a run answers for. */
export interface Selection {
  /** Whether `--server` has the server, and `ignore` does not. */
  includes(server: string): boolean;
  /** Whether `ignore` covers the whole server, or this tool of it. */
  ignores(server: string, tool?: string): boolean;
}

/** `servers` is empty for all. */
export function selectionOf({ ignore }: Inventory, servers: readonly string[] = []): Selection {
  const matchesServer = anyGlobMatcher(ignore);
  // Only a glob with a slash names tools: `*search*` is about servers.
  const matchesTool = anyGlobMatcher(ignore.filter((glob) => glob.includes('/')));
  return {
    includes: (name) => isChosen(servers, name) && !matchesServer(name),
    ignores: (server, tool) =>
      ignore.length > 0 &&
      (matchesServer(server) || (tool !== undefined && matchesTool(`${server}/${tool}`))),
  };
}

/** An entry as what its server once offered. */
export function asSnapshot(entry: InventoryEntry): Snapshot {
  const { name, clients, source, dropped, instructions, release, tools } = entry;
  const reason = 'the inventory records that';
  return listed(name, tools, {
    clients,
    ...otherListsOf(entry),
    source,
    release,
    instructions,
    shows: tools.some(hasDefinition) ? 'all' : 'tools',
    losses: [...dropped].map(([client, lost]) => ({ client, basis: 'spec', lost, reason })),
  });
}
