import { canonical, dig, isObject, isString } from '../support/json.ts';
import { byName, byText, shorten } from '../support/text.ts';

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

/** What a server lists. A prompt or template has a `name` too, so it is typed as a `Tool`. */
export const LISTS = {
  tools: { type: 'tool', noun: 'tool', method: 'tools/list', capability: 'tools' },
  prompts: { type: 'prompt', noun: 'prompt', method: 'prompts/list', capability: 'prompts' },
  resourceTemplates: {
    type: 'resourceTemplate',
    noun: 'resource template',
    method: 'resources/templates/list',
    capability: 'resources',
  },
  // Resources are data, and are never recorded. Some clients lose a server that cannot list them.
  resources: {
    type: 'resource',
    noun: 'resource',
    method: 'resources/list',
    capability: 'resources',
  },
} as const;

export type ListKey = keyof typeof LISTS;

/** The lists that are recorded beside the tools. */
export const OTHER_LISTS = ['prompts', 'resourceTemplates'] as const;

/** A list that is absent is not known, and is not compared. */
export type OtherLists = Partial<Record<(typeof OTHER_LISTS)[number], Tool[]>>;

export function otherListsOf(
  subject: OtherLists | undefined,
  change: (items: Tool[]) => Tool[] = (items) => items,
): OtherLists {
  return Object.fromEntries(
    OTHER_LISTS.flatMap((key) => (subject?.[key] ? [[key, change(subject[key])]] : [])),
  );
}

/** Why each list that is declared could not be had. */
export type ListFailures = Partial<Record<ListKey, string>>;

export type Transport = 'stdio' | 'http' | 'sse' | 'ws';

export const DEFECT_IDS = [
  'definition',
  'stdout',
  'envelope',
  'handshake',
  'notifications',
  'paging',
  'list',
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
  | 'log-while-listing'
  | 'text-before-first-reply'
  | 'text-before-later-reply'
  | 'batch'
  | 'extra-key'
  | 'null-error'
  | 'jsonrpc-version'
  | WrongAnswer;

/** An answer to `notifications/initialized`: on stdio, or as HTTP 200 with no message, or with text. */
export type WrongAnswer = 'reply-to-notification' | 'no-message-in-200' | 'text-in-200';

/** A package's name and version, or else those that a server gives for itself. */
export interface Release {
  name: string;
  version: string;
}

/** A complete tool list, with what clients could trip over on the way to it. */
export interface Listing extends OtherLists {
  listFailures?: ListFailures;
  /** The first page of each of those lists as it was sent, which may hold secrets. */
  firstPages?: Partial<Record<ListKey, unknown>>;
  /** In the server's order, duplicates included. */
  tools: Tool[];
  /** The JSON paths of entries that have no name. */
  nameless: string[];
  /** For each page, how many of `tools` and `nameless` have come by its end, its cursor, and its other fields. */
  pages: { end: number; namelessEnd: number; cursor: string | null | undefined; rest?: unknown }[];
  /** The answer to the handshake as it was sent, which may hold secrets. */
  handshake?: unknown;
  revision: string;
  /** It refused `initialize`, and speaks only revision 2026-07-28. */
  modern: boolean;
  transport: Transport;
  declaresTools: boolean;
  serverInfo?: Release;
  instructions?: string;
  /** Tools that came only after the first listing. */
  late: string[];
  startMs: number;
  /** The list may depend on a credential. */
  authenticated: boolean;
  credential?: Credential;
  defects: Defect[];
  wireDefects: WireDefect[];
}

/** What a server with a URL was sent. `failed` is none, because a stored log-in gave no token. */
export type Credential = 'sent' | 'none' | 'failed';

/** The protocol revisions that start with `initialize`, newest first. */
export const LEGACY_REVISIONS = [
  '2025-11-25',
  '2025-06-18',
  '2025-03-26',
  '2024-11-05',
  '2024-10-07',
];

/** These tools as one page of a server with no defects of its own. */
export function soundListing(tools: Tool[]): Listing {
  const pages = [{ end: tools.length, namelessEnd: 0, cursor: undefined }];
  const handshake = {
    revision: '2025-11-25',
    modern: false,
    transport: 'stdio',
    declaresTools: true,
  } as const;
  return {
    ...handshake,
    tools,
    pages,
    nameless: [],
    late: [],
    startMs: 0,
    authenticated: false,
    defects: [],
    wireDefects: [],
  };
}

/** An absent hint has the specification's default: a tool may write. */
export function isReadOnly(tool: unknown): boolean {
  return dig(tool, ['annotations', 'readOnlyHint']) === true;
}

/** The start of a description, on one line. */
export function summaryOf({ description }: Tool, limit = 160): string | undefined {
  const text = isString(description) ? description.trim().slice(0, limit * 10) : '';
  return shorten(text.replace(/[ \t\r\n]+/g, ' '), limit) || undefined;
}
