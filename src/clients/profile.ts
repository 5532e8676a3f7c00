import type { Io } from '../model/io.ts';
import type { Tool } from '../model/listing.ts';
import type { StdioLaunch } from '../model/server.ts';
import type { Document } from '../support/document.ts';
import type { JsonObject, JsonPath } from '../support/json.ts';
import type { Place } from '../support/text.ts';
import type { DefectKind } from './losses/defect-kinds.ts';
import type { LossRule, StopRule } from './losses/rules.ts';
import type { FindPermission } from './permissions.ts';
import type { NameList } from './readers/lists.ts';
import type { Spot, Tree } from './readers/tree.ts';

export type Spell = (server: string, tool: string) => string;

/** Everything that we know of one client. The logic that applies it is shared. */
export interface ClientProfile {
  id: string;
  title: string;
  /** The version on which its rules were observed. Without one, they rest on its docs or source. */
  seenOn?: string;

  /** Its config files, lowest layer first. A path from `~/` is the user's own. */
  files: ConfigFile[];
  /** Another client's file that it keeps servers in too, in a project with a file like `sign`. */
  shares?: { path: string; sign: RegExp };
  /** Files in which people put servers that it does not read, and the file where they belong. */
  misplaced?: { files: string[]; home: string };
  dialect: Dialect;
  /** How to tell that a file at some other path is in its dialect: by where the servers are. */
  shapes?: { at: JsonPath; when?: (file: unknown) => boolean }[];
  /** A higher layer changes single fields of an entry, and does not replace it. */
  mergesFields?: boolean;
  /** Finds where a server is switched off outside its own entry. */
  offSwitch?: (sources: Sources) => (server: string, target: Target) => Place | undefined;
  /** Its rules on tools. A tool that they deny is kept from the model. */
  permissions?: Permissions;
  /** In place of `permissions`, where those are not names and globs. */
  withholds?: (sources: Sources) => FindPermission | undefined;
  /** Further rules, which only decide on a call: whether it runs, and whether the user is asked. */
  approvals?: Permissions;
  plugins?: Plugins;

  /** What it declares in the handshake, where that was observed. */
  capabilities?: JsonObject;
  /** It takes the newest revision from a server that speaks older ones too. */
  triesNewest?: boolean;
  /** It asks for a server's resources at the start, and minds how that goes. */
  listsResources?: boolean;
  headless?: Headless;

  /** The name that the model sees. */
  spell: Spell;
  /** The other spelling, if any, that it uses where two names collide. */
  spellOnCollision?: Spell;
  /** Which of two tools with one spelling it keeps, comparing `by` or `spell`. By default, both. */
  collision?: { keeps: 'first' | 'last'; by?: Spell };
  /** What each defect in a tool costs. Without this, it is held to the specification. */
  defects?: Partial<Record<DefectKind, 'tool' | 'server'>>;
  /** Where it stops reading a list that goes on. The earliest counts. */
  stops?: StopRule[];
  rules?: LossRule[];
  /** How many tools it takes from all its servers together, and what it does with more. */
  total?: { tools: number; beyond: string };
  /** Each gives the reason, if the client passes that part on with text cut or stripped. */
  cuts?: {
    description?: (tool: Tool) => string | false;
    schema?: (tool: Tool) => string | false;
    instructions?: (text: string) => string | false;
  };

  /** How its settings write a tool's name, where `spell` does not say it all. */
  notation?: Partial<Notation>;
  /** Further notations, each under an id that can stand in a list of `clients`. */
  otherNotations?: Record<string, Partial<Notation>>;
  /** The project's files that may name tools. */
  references?: ReferenceFile[];
  /** The file of instructions that it reads in any folder. */
  instructions?: { name: string } & Pick<ReferenceFile, 'imports'>;
  /** A folder that holds one of these is a project of its own, with other servers. */
  projectMarkers?: string[];
  workflow?: WorkflowUse;
  runLog?: RunLog;
}

/** What an entry starts or connects to, as it is written. */
export interface Target {
  command?: string;
  args: string[];
  url?: string;
}

/** A client that, with nobody at the keyboard, does not wait for a slow server. */
export interface Headless {
  /** How long it waits before its first request. */
  seconds: number;
  /** Matches a workflow's job that runs it. */
  runs: RegExp;
  /** The wait for a server, in ms, that a job, the `settingsFile` or an entry's JSON sets. */
  waitIn: (text: string, server: string) => number | undefined;
  settingsFile?: string;
  /** The setting, as a reader would write it. */
  advice: string;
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

/** `plugin` stands for the variables of `Plugins`, and for `${user_config.KEY}`. */
export type VariableSyntax =
  '${VAR}' | '$VAR' | '${env:VAR}' | '{env:VAR}' | '${input:id}' | '${workspaceFolder}' | 'plugin';

/** The problems in a config file for which a client may refuse it. A key may follow a colon. */
export type RefusedProblem =
  | 'bom'
  | 'utf-16'
  | 'comment'
  | 'trailing-comma'
  | 'top-key'
  | 'flat-map'
  | 'field-type'
  | `field-type:${string}`
  | 'unknown-type'
  | 'untyped-url'
  | 'untyped-command'
  | 'no-target';

/** What a client ignores for a problem in its config. `unobserved` rests on its docs. */
export type ProblemCost = 'file' | 'entry' | 'unobserved';

/** A client's key for each optional field of an entry. */
export interface EntryKeys {
  env?: string;
  envFile?: string;
  /** A list of the variables that are handed on by name. */
  envNames?: string;
  cwd?: string;
  headers?: string;
  /** A map from each header to the variable that gives its value. */
  headerVariables?: string;
  bearerVariable?: string;
  headersHelper?: string;
  /** An address that is tried as Streamable HTTP only. */
  httpUrl?: string;
  transport?: string;
  enabled?: string;
  disabled?: string;
  /** Lists of the tools that it keeps, that it leaves out, and that it runs without asking. */
  include?: string;
  exclude?: string;
  approve?: string;
  /** A map from tools' names to their own settings. */
  toolSettings?: string;
  startSeconds?: string;
  startMs?: string;
}

/** Where an entry has each setting of a log-in, as a path with dots. Of several, the first wins. */
export interface OAuthKeys {
  scopes?: string | string[];
  clientId?: string;
  clientSecret?: string;
  redirectUri?: string;
  port?: string;
  /** Where the client itself has the browser return to. */
  defaultRedirectUri?: string;
}

/** What a key must hold. `map` is names with values, and `count` is a whole number above 0. */
export type FieldShape =
  | 'text'
  | 'flag'
  | 'number'
  | 'count'
  | 'list'
  | 'map'
  | 'object'
  | 'object-or-false'
  | 'count-or-object'
  | 'absent';

export interface Dialect {
  /** Where the servers are. The empty path is a flat map. */
  maps: JsonPath[];
  /** The servers are a list of entries that each have a `name`. */
  isList?: boolean;
  keys: EntryKeys | 'any';
  oauth?: OAuthKeys;
  /** `command` must be a `list` of program and arguments, or may be an `object` with a `path`. */
  command?: 'list' | 'object';
  /** The setting of an entry that lets a tool run without asking, besides the `approve` list. */
  trusts?: (entry: unknown, tool: string) => JsonPath | undefined;
  /** An item of the `include` list that stands for every tool. */
  includeAll?: string;
  /** An entry with no command or address belongs to an extension, which only the client starts. */
  hasExtensions?: boolean;
  variables: VariableSyntax[];
  /** What an unset variable becomes. By default, the empty string. */
  keepsUnset?: 'everywhere' | 'outside-env';
  /** `${VAR:-default}` takes the default only if the variable is unset, not if it is empty. */
  emptyIsSet?: boolean;
  /** The values of `type` that it takes; `*` is any. */
  types: string[];
  /** A `url` with no `type` is Streamable HTTP, with no second try as SSE. */
  noSseFallback?: boolean;
  /** Even `"type": "http"` gets a second try as SSE. */
  alwaysSseFallback?: boolean;
  /** A `url` with no `type` is SSE if its path ends in `/sse`. */
  sseByPath?: boolean;
  /** An entry with both a `url` and a `command` is a remote one. */
  prefersUrl?: boolean;
  /** The keys that it checks in each kind of entry. Any other value is a `field-type` problem. */
  checks?: Record<'local' | 'remote', Record<string, FieldShape>>;
  /** The problems that it does not put up with, and what each was observed to cost. */
  refuses?: Partial<Record<RefusedProblem, ProblemCost>>;
  /** A faulty entry costs the whole file, unless this key of it is `true` or `false`. */
  sparedBy?: string;
  /** It starts no server unless the file sets this. */
  enabledBy?: JsonPath;
  /** What it does to a command once the variables are expanded. */
  adjust?: (launch: StdioLaunch, io: Io) => StdioLaunch;
  /** How to hand a variable to a server, for the warning about another client's syntax. */
  variableAdvice?: string;
  /** Set if a server gets only these of the client's variables, beside those that its entry names. */
  inherits?: { names: RegExp; advice: string };
}

export interface Sources {
  root: string;
  /** The client's config files that were read, lowest first. */
  layers: Document[];
  /** Those of these JSON files that exist. The user's own come only with `--user`. */
  read: (...paths: string[]) => Document[];
}

/** The rules that allow or deny a tool to the client as a whole. */
export interface Permissions {
  /** JSON files, lowest first. By default, its config files. */
  files?: string[];
  lists: NameList[] | ((layers: Document[]) => NameList[]);
  /** Which of the rules that match a tool decides. */
  winner: 'strictest' | 'last';
  /** A rule may name a whole server without a wildcard, as `mcp__docs` does. */
  namesServers?: boolean;
}

export interface Plugins {
  /** If the project is a plugin: its name, and the further config files that it names. */
  find: (sources: Sources) => { name: string; files: string[] } | undefined;
  /** The name from which the tool names of a plugin's server are built. */
  prefix: (plugin: string, server: string) => string;
  /** Which of `servers` a prefix stands for, as it is spelled inside a tool's name. */
  serverOf: (spelledPrefix: string, servers: string[]) => string | undefined;
  /** The variables that hold the folders of the plugin, the project and the plugin's data. */
  variables: { root: string; project: string; data: string };
  /** Where the plugins' data folders are, from the user's home. */
  dataFolder: string;
}

/** How a client's settings and prompts write a tool's name. */
export interface Notation {
  client: string;
  spell: Spell;
  /** Another spelling that is right in its files, since another client reads them too. */
  alsoSpells?: Spell;
  /** What tells an MCP tool's name in a rule from a built-in tool's. */
  mcpName?: RegExp;
  /** The names in one rule or flag, where the client has a syntax of its own. */
  namesIn?: (text: string) => Spot[];
  /** Finds its names in any client's prose. */
  inProse?: RegExp;
  /** What `inProse` finds in another client's file may be an ordinary identifier. */
  isAmbiguous?: boolean;
  /** Finds names that look like paths or identifiers. They count only in its own files. */
  inCodeSpan?: RegExp;
  /** Another name by which it knows a server that these clients' configs have. */
  alias?: (server: string, clients: string[]) => string;
  /** A tool's own name will do, with no server before it. */
  takesBareNames?: boolean;
  /** It passes over a rule that gives an MCP tool arguments, as `mcp__docs__a(*)` does. */
  refusesArguments?: boolean;
  /** Other clients whose config files it reads too. */
  alsoReads?: string[];
  /** Its own tools and tool sets, where their names could pass for a server's. */
  builtIn?: string[];
  /** Server names under which it has tools of its own. */
  sharedServers?: string[];
}

/** What names tools in a parsed file. */
export interface Contents {
  lists?: NameList[];
  /** The clients in whose notation the names may be. By default, the profile's own. */
  clients?: string[];
  /** The servers that the file brings itself, whose tools we have not listed. */
  ownServers?: string[];
}

export interface ReferenceFile extends Contents {
  /** A file or a glob. A `*` that stands for a folder may also stand for none. */
  path: string;
  /** It is read only if the project's root has this file or folder. */
  onlyWith?: string;
  /** JSON or TOML; Markdown with settings in its front matter; or running text alone. */
  format: 'settings' | 'agent' | 'prose';
  /** The strings of these settings hold instructions too. */
  hasProse?: boolean;
  /** `@path` in its text brings in another file. */
  imports?: boolean;
  /** Settings that do not match this cannot name a tool, and are not parsed. */
  sign?: RegExp;
  /** For contents that depend on what the file says, under the top-level `refineKeys`. */
  refine?: (tree: Tree) => Contents;
  refineKeys?: string[];
}

/** How a workflow's step runs the client. An option is an action's input or a command's flag. */
export interface WorkflowUse {
  /** A workflow that does not match this cannot name a tool, and is not parsed. */
  sign: RegExp;
  /** The options that hold lists of tools, prompts, and configs of further servers. */
  allow?: RegExp;
  deny?: RegExp;
  prompt?: RegExp;
  config?: RegExp;
  /** The notation of `allow` and `deny`, if it is one of `otherNotations`. */
  notation?: string;
  /** What names tools in the JSON of a `settings` option. */
  settings?: NameList[];
  /** Matches the config files that a script may write before the client runs. */
  configFile?: RegExp;
  /** The servers that the action in a step's `uses` adds by itself. */
  actionServers?: (uses: string) => string[];
}

/** How to read what the client printed in a run, which is a series of JSON messages. */
export interface RunLog {
  /** Names the log, after the client's title, in the list of the shapes that are read. */
  description: string;
  /** Only lines that match this are parsed. */
  sign: RegExp;
  /** Marks a message that may tell of a loss, so that a damaged one cannot be passed over. */
  vital: RegExp;
  read: (messages: unknown[], file: string) => LoggedRun[];
}

export interface LoggedRun {
  servers: LoggedServer[];
  /** In the client's spelling: the tools that the model was offered, and was refused. */
  offered?: string[];
  denied?: string[];
  /** The model's calls in order, each with whether the client had that tool. */
  calls?: { name: string; found: boolean }[];
}

export interface LoggedServer {
  name: string;
  /** The name from which its tools' names are built, if that differs. */
  prefix?: string;
  /** `connected`, `pending`, or the client's own word for a failure. */
  status: string;
  /** A later message of the session says that it is connected. */
  connectedLater?: boolean;
  error?: string;
  /** Its definitions, where the log has them. */
  tools?: Tool[];
}
