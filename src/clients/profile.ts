import type { Listing } from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import type { Loss } from '../model/snapshot.ts';
import type { Document } from '../support/document.ts';
import type { JsonPath } from '../support/json.ts';
import type { Place } from '../support/text.ts';
import type { ToolFaultKind } from './fault-kinds.ts';
import type { ToolFault } from './tool-faults.ts';

/** Everything that we know of one client. The logic that applies it is shared. */
export interface ClientProfile {
  id: string;
  title: string;
  /** The version on which its rules were observed. Without one, they rest on its docs. */
  seenOn?: string;
  /** Its layers, lowest first. A path from `~/` is the user's own. */
  files: ConfigFile[];
  dialect: Dialect;
  /** A higher layer changes single fields of an entry, and does not replace it. */
  mergesFields?: boolean;
  /** Off switches and deny rules that stand outside the servers' entries. */
  switches?: (sources: Sources) => Switches;
  /** If the project is a plugin of this client: the manifest's name and further config files. */
  plugin?: (sources: Sources) => { name: string; files: string[] } | undefined;
  /** The name that the model sees. */
  spell: (server: string, tool: string) => string;
  /** The other spelling, if any, that it uses where two names collide. */
  spellOnCollision?: (server: string, tool: string) => string;
  /** Which of a server's two tools with the same spelling it keeps. Without this, both. */
  collision?: {
    keeps: 'first' | 'last';
    /** The spelling that it compares, if not `spell`. */
    by?: (server: string, tool: string) => string;
  };
  /** What each fault in a tool costs. Without this, a breach of the spec costs that tool. */
  faults?: Partial<Record<ToolFaultKind, 'tool' | 'server'>>;
  /** Where it stops reading a list that goes on. The earliest counts. */
  stops?: StopRule[];
  rules?: DropRule[];
}

export interface ConfigFile {
  path: string;
  /** Where the servers are, if not in the dialect's usual place. */
  maps?: (root: string) => JsonPath[];
  /** A file of general settings, which need not have any servers. */
  general?: boolean;
  /** Another client's file that this client reads in its place, where both exist. */
  unless?: string;
}

export type VariableSyntax =
  | '${VAR}'
  | '$VAR'
  | '${env:VAR}'
  | '{env:VAR}'
  | '${input:id}'
  | '${workspaceFolder}'
  | '${CLAUDE_PLUGIN_ROOT}';

/** What a client may trip over in a config file. */
export type ConfigFault =
  | 'comment'
  | 'trailing-comma'
  | 'top-key'
  | 'field-type'
  | 'unknown-type'
  | 'untyped-url'
  | 'untyped-command'
  | 'no-target';

/** What a client ignores for a problem in its config. `unobserved` rests on its docs. */
export type ProblemCost = 'file' | 'entry' | 'unobserved';

export interface Dialect {
  /** Where the servers are. The empty path is a flat map. */
  maps: JsonPath[];
  variables: VariableSyntax[];
  /** What an unset variable becomes. By default, the empty string. */
  keepsUnset?: 'everywhere' | 'outside-env';
  /** `${VAR:-default}` takes the default only if the variable is unset, not if it is empty. */
  emptyIsSet?: boolean;
  /** The values of `type` that it takes; `*` is any. */
  types: string[];
  /** A `url` with no `type` is Streamable HTTP, with no second try as SSE. */
  noSseFallback?: boolean;
  /** A `url` with no `type` is SSE if its path ends in `/sse`. */
  sseByPath?: boolean;
  /** The optional fields of an entry that it reads, of those in `config/fields.ts`; `*` is all. */
  fields: string[];
  /** The faults that it does not put up with, and what each was observed to cost. */
  refuses?: Partial<Record<ConfigFault, ProblemCost>>;
  /** How to hand a variable to a server, for the warning about another client's syntax. */
  variableAdvice?: string;
}

export interface Sources {
  root: string;
  /** The client's config files that were read, lowest first. */
  layers: Document[];
  /** Those of these JSON files that exist. The user's own come only with `--user`. */
  read: (...paths: string[]) => Document[];
}

export interface Switches {
  /** Where a server is switched off. */
  disables?: (server: string) => Place | undefined;
  /** Where a tool is denied. */
  denies?: (server: string, tool: string) => Place | undefined;
}

export interface Offer {
  /** Its `pages` are those that the client reads. */
  listing: Listing;
  /** The faults on those pages. */
  faults: ToolFault[];
  server: Pick<Server, 'name' | 'prefix' | 'startTimeoutMs'>;
  /** Every tool's name, once. */
  names: string[];
  spell: (tool: string) => string;
}

/** A loss before the client's name is put to it. */
export interface Drop extends Omit<Loss, 'client' | 'basis'> {
  /** By default, it rests on what the profile does. */
  basis?: 'docs' | 'timing' | 'spec';
}

export type DropRule = (offer: Offer) => Drop[];

/** How many pages a client reads, if not all, and why. */
export type StopRule = (listing: Listing) => { pages: number; reason: string } | undefined;
