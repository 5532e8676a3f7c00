import type { Place, Tool } from '../model.ts';
import type { Document } from '../support/document.ts';
import { anyGlobMatcher } from '../support/glob.ts';
import { entriesOf } from '../support/json.ts';

export interface InventoryEntry {
  name: string;
  /** Empty where it is expected of any client. */
  clients: string[];
  /** For each client, the tools that it is known to lose. */
  dropped: Map<string, string[]>;
  instructions?: string;
  tools: Tool[];
  /** Where the entry, or one of its tools, stands. */
  placeOf?: (tool?: string) => Place;
}

export interface Inventory {
  file: string;
  /** `names` is the hand-picked list. */
  shape: 'full' | 'names';
  ignore: string[];
  entries: InventoryEntry[];
  /** The file as it was read. An inventory that does not exist yet has none. */
  document?: Document;
}

/** Stands in `dropped` for a tool that has no name. */
export const NAMELESS = '';

export function blankInventory(file: string): Inventory {
  return { file, shape: 'full', ignore: [], entries: [] };
}

export function isEmpty({ entries }: Inventory): boolean {
  return entries.every(({ tools }) => tools.length === 0);
}

/** Whether `ignore` covers a whole server, or one tool of it. */
export type Ignores = (server: string, tool?: string) => boolean;

export function ignoresOf({ ignore }: Inventory): Ignores {
  if (ignore.length === 0) return () => false;
  const matches = anyGlobMatcher(ignore);
  // Only a glob with a slash names tools: `*search*` is about servers.
  const matchesTool = anyGlobMatcher(ignore.filter((glob) => glob.includes('/')));
  return (server, tool) =>
    matches(server) || (tool !== undefined && matchesTool(`${server}/${tool}`));
}

/** The servers of a hand-picked list, each with its names, without the file's own settings. */
export function pickedLists({ value }: Document): [string, unknown][] {
  return entriesOf(value).filter(([key]) => key !== 'ignore' && key !== '$schema');
}
