import { canonical, isObject, isString } from '../support/json.ts';
import { byName, byText } from '../support/text.ts';

/** An MCP tool object as its server sent it. Only `name` is certain. */
export interface Tool {
  name: string;
  [field: string]: unknown;
}

export function isTool(item: unknown): item is Tool {
  return isObject(item) && isString(item.name);
}

/** Sorted, each name once. Of two with one name, the choice does not depend on their order. */
export function distinctTools(tools: readonly Tool[]): Tool[] {
  return tools
    .toSorted((a, b) => byName(a, b) || byText(canonical(a), canonical(b)))
    .filter((tool, i, sorted) => sorted[i - 1]?.name !== tool.name);
}

/** A tool from a list of names has nothing else to compare. */
export function hasDefinition(tool: Tool): boolean {
  for (const field in tool) if (field !== 'name') return true;
  return false;
}

export function namesAsTools(names: readonly string[]): Tool[] {
  return names.map((name) => ({ name }));
}

export type Transport = 'stdio' | 'http' | 'sse' | 'ws';

export const DEFECT_IDS = [
  'definition',
  'stdout',
  'envelope',
  'handshake',
  'notifications',
  'paging',
] as const;

/** A breach of the specification that does not keep us from listing the server. */
export interface Defect {
  id: (typeof DEFECT_IDS)[number];
  tool?: string;
  text: string;
}

/** A defect in a message's framing or in the handshake, for which some clients refuse a server. */
export type WireDefect =
  | 'server-info'
  | 'null-instructions'
  | 'text-before-first-reply'
  | 'text-before-later-reply'
  | 'batch'
  | 'extra-key'
  | 'null-error'
  | 'jsonrpc-version';

/** A complete tool list, with what clients could trip over on the way to it. */
export interface Listing {
  /** In the server's order, duplicates included. */
  tools: Tool[];
  /** The JSON paths of entries that have no name. */
  nameless: string[];
  /** For each page, how many of `tools` and `nameless` have come by its end, and its cursor. */
  pages: { end: number; namelessEnd: number; cursor: string | null | undefined }[];
  revision: string;
  /** It refused `initialize`, and speaks only revision 2026-07-28. */
  modern: boolean;
  transport: Transport;
  declaresTools: boolean;
  instructions?: string;
  /** Tools that came only after the first listing. */
  late: string[];
  startMs: number;
  /** The list may depend on a credential. */
  authenticated: boolean;
  defects: Defect[];
  wireDefects: WireDefect[];
}

/** The protocol revisions that start with `initialize`, newest first. */
export const LEGACY_REVISIONS = [
  '2025-11-25',
  '2025-06-18',
  '2025-03-26',
  '2024-11-05',
  '2024-10-07',
];
