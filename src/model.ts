/** An MCP tool object as its server sent it. Only `name` is certain. */
export interface Tool {
  name: string;
  [field: string]: unknown;
}

/** A spot in a file. `file` is relative to the project's root. */
export interface Place {
  file: string;
  line?: number;
}

/** Every kind of finding, most important first, with its usual severity. */
export const FINDING_KINDS = {
  'missing-server': 'error',
  missing: 'error',
  renamed: 'error',
  merged: 'error',
  unusable: 'error',
  'stale-reference': 'error',
  unchecked: 'warning',
  breaking: 'warning',
  changed: 'warning',
  displaced: 'warning',
  config: 'warning',
  protocol: 'warning',
  collision: 'warning',
  'added-server': 'notice',
  added: 'notice',
  compatible: 'notice',
} as const;

export type FindingKind = keyof typeof FINDING_KINDS;
export type Severity = 'error' | 'warning' | 'notice';

/** Why a server gave no complete list. */
export type FailureCause =
  | 'not-configured'
  | 'disabled'
  | 'not-found'
  | 'exited'
  | 'timeout'
  | 'unreachable'
  | 'unauthorized'
  | 'unset-variable'
  | 'paging'
  | 'protocol'
  | 'unsupported'
  | 'limit';

/** One thing that a run found. One loss is one finding. */
export interface Finding {
  kind: FindingKind;
  severity: Severity;
  /** One line. Text from servers and users stands in Markdown code spans. */
  message: string;
  server?: string;
  tool?: string;
  /** The successor of a renamed or merged tool. */
  to?: string;
  /** The server that a tool moved to, or the new name of a whole server. */
  toServer?: string;
  cause?: FailureCause | 'displaced' | 'filtered';
  /** The clients that it concerns. */
  clients?: string[];
  /** Every tool that an `unusable` finding costs those clients. */
  lost?: string[];
  /** Relative to the project's root. */
  file?: string;
  line?: number;
  /** Set where the finding fails the run. */
  gap?: true;
}

export interface Failure {
  cause: FailureCause;
  message: string;
  /** The end of what the server printed. */
  stderr?: string;
}

/** Tools that a server offers and one client does not pass on to its model. */
export interface Loss {
  client: string;
  /**
   * What the claim rests on. The last three are the user's own doing: a filter, or a config that
   * the client passes over for another.
   */
  basis: 'spec' | 'observed' | 'docs' | 'timing' | 'excluded' | 'not-included' | 'shadowed';
  /** The culprit, if one tool is. */
  tool?: string;
  lost: string[];
  /** A clause that follows the client's name and verdict, as in "... drops it: <reason>". */
  reason: string;
  breaksSpec?: boolean;
  place?: Place;
}

export type Transport = 'stdio' | 'http' | 'sse' | 'ws';

export interface ServerReport {
  name: string;
  /** The clients whose config has the server, or `spec`. */
  clients: string[];
  status: 'listed' | 'failed' | 'unchecked' | 'skipped';
  /** Whole definitions from `list`; otherwise names alone. */
  tools: Tool[];
  instructions?: string;
  /** The estimated context cost of the definitions and instructions. */
  tokens?: number;
  /** What the inventory holds for this server, and how the names differ from it. */
  expected?: { tools: number; tokens?: number; absent: string[]; extra: string[] };
  failure?: Failure;
  /** What its own clients, and the observed ones, would lose. Only from `list`. */
  losses?: Loss[];
  /** How many of its tools each of the observed clients would pass on. Only from `list`. */
  usable?: Record<string, number>;
  /** Why its clients ignore its entry. */
  refusal?: string;
  /** Its variables that are empty because the run was not given secrets. */
  withheld?: string[];
  file?: string;
  line?: number;
  transport?: Transport;
  disabled?: boolean;
  /** From `servers`: where other clients have the same definition. */
  alsoIn?: Place[];
  /** From `servers`: what stands in the way of starting it. */
  note?: string;
}

export interface Report {
  version: 1;
  /** `incomplete` means no gap, but a server could not be judged. */
  status: 'ok' | 'gaps' | 'incomplete';
  servers: ServerReport[];
  findings: Finding[];
  /** What a pull request changes in the inventory itself. These fail nothing. */
  accepted?: Finding[];
  /** Remarks on the run, such as a file that was passed over. */
  notes?: string[];
  /** From `list`: the clients whose configs were named, if they were not searched for. */
  onlyClients?: string[];
  /** From `list`: the further clients that the servers were judged as. */
  judgedAs?: string[];
  /** From `update`: whether the inventory was written. */
  changed?: boolean;
}

/** Bad usage or input. The message names the place and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A finding with its kind's usual severity, unless the fields give another. */
export function finding(
  kind: FindingKind,
  message: string,
  fields: Partial<Finding> = {},
): Finding {
  return { kind, severity: FINDING_KINDS[kind], ...fields, message };
}

export interface StdioLaunch {
  transport: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
}

export interface RemoteLaunch {
  transport: 'http' | 'sse';
  url: string;
  headers: Record<string, string>;
  /** Try SSE if Streamable HTTP is refused. */
  fallback: boolean;
  /** A shell command that prints more headers. */
  headersHelper?: { command: string; env: Record<string, string> };
}

export type Launch = StdioLaunch | RemoteLaunch;

/** One client's view of one server, after its layers are combined. */
export interface Server {
  name: string;
  client: string;
  /** The name from which the client builds tool names. It differs for a plugin's server. */
  prefix: string;
  place?: Place;
  transport?: Transport;
  /** How to start it, or why it is not started. */
  launch: Launch | Failure;
  /** Why the real client would pass this entry over. */
  refusal?: string;
  /** The lower layer's definition that this one hides. */
  hides?: { place: Place; sameServer: boolean };
  /** Variables that the entry uses, by name. Unset ones are empty. */
  variables: Map<string, string>;
  /** The entry as it is written, before expansion, in canonical form. */
  definition: string;
  /** The user's own rule that keeps a tool from the model, if there is one. */
  filter?: (tool: string) => Pick<Loss, 'basis' | 'reason' | 'place'> | undefined;
  startTimeoutMs?: number;
}

/** A way of bending the specification that we put up with, and some clients do not. */
export type Quirk =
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
  personal: boolean;
  /** Where the server bends the specification. */
  bends: string[];
  quirks: Quirk[];
}

/** What one server turned out to offer, to all the clients that define it alike. */
export interface Observation {
  name: string;
  /** Empty where the source does not tell, so that it stands for any client. */
  clients: string[];
  status: ServerReport['status'];
  /** Sorted by name, each name once. */
  tools: Tool[];
  instructions?: string;
  /** The source leaves instructions out, so that their absence means nothing. */
  partial?: boolean;
  /** The source shows only what a client kept, so a loss on record is no news. */
  afterLosses?: boolean;
  /** Why its clients ignore its entry, whatever it offers. */
  refusal?: string;
  /** Its variables that are empty because this run is not given secrets. */
  withheld?: string[];
  failure?: Failure;
  personal?: boolean;
  losses: Loss[];
  /** Remarks on the listing itself. */
  findings: Finding[];
  /** The config entries behind it. A saved listing has none. */
  servers: Server[];
}

export function isStartable(launch: Launch | Failure): launch is Launch {
  return 'transport' in launch;
}

/** The client whose profile holds only the specification's rules. */
export const SPEC = 'spec';

/** A bare tool name in one of the lists inside a server's config entry. */
export interface ToolMention {
  server: string;
  client: string;
  tool: string;
  /** The list's key, such as `excludeTools`. */
  list: string;
  role: 'allow' | 'deny';
  place: Place;
}

/** What is known of one server name when references are judged. */
export interface KnownServer {
  name: string;
  /** The names from which clients build its tools' names. A plugin's server has another. */
  prefixes: string[];
  /** The clients whose config has it. Empty for any. */
  clients: string[];
  /** `unlisted` could not be listed; `gone` was removed or renamed on purpose. */
  state: 'listed' | 'unlisted' | 'gone';
  /** The names on offer now. */
  tools: string[];
  /** The names that the inventory has, or had on the base branch, and that are gone. */
  former: Map<string, { to?: string; toServer?: string }>;
  /** The new name of a server that is gone. */
  renamedTo?: string;
}

/** The protocol revisions that start with `initialize`, newest first. */
export const LEGACY_REVISIONS = [
  '2025-11-25',
  '2025-06-18',
  '2025-03-26',
  '2024-11-05',
  '2024-10-07',
];
