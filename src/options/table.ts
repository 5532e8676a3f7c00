// Every option, once. The flags and their help, the action's inputs and the library's names all
// come from these rows. `action.yml` and `docs/usage.md` repeat them, and a test holds them in step.
import { DEFAULT_INVENTORY, type Settings } from '../model/settings.ts';
import type { Options } from './options.ts';

export const COMMANDS = {
  init: 'Try the servers, and write the inventory, the settings and a workflow',
  check: 'Start the servers, list their tools, and compare with the inventory',
  update: 'Create or refresh the inventory, and say what changed',
  accept: 'Apply the patch FILE of a check in CI, and fix the references; start nothing',
  list: 'Print what the servers offer now',
  servers: 'Print what is configured, where, and for which client; start nothing',
  compare: 'Compare two files, EXPECTED and ACTUAL, in the format lines by default',
  watch: 'Keep the servers connected, and report each change',
  login: 'Log in to the server of --server or --url, and keep its tokens',
  logout: 'Remove the tokens of that server',
};

export type CliCommand = keyof typeof COMMANDS;

export const LOGIN_SECONDS = 300;

/** How an option is written, and what it is read as. A flag that is a list may be repeated. */
interface Values {
  switch: boolean;
  text: string;
  /** Separated by commas or line breaks. */
  names: string[];
  /** In an input, one a line. */
  lines: string[];
  /** As `lines`, but inline JSON may take several. */
  configs: string[];
  /** In an input, split as a shell would. */
  words: string[];
}

export interface OptionRow {
  type: keyof Values;
  /** The flag's usage, as in `--cwd DIR`, and its help. Without this there is no flag. */
  flag?: readonly [usage: string, help: string];
  /** Where the flag means something narrower to one command. */
  helpFor?: Partial<Record<CliCommand, string>>;
  /** The commands that take the flag, by default all. The others refuse it. */
  commands?: readonly CliCommand[];
  /** The name of the action's input. Without this there is none. */
  input?: string;
  /** The modes of the action that take the input, by default all. The others refuse it. */
  modes?: readonly string[];
  /** A switch among the inputs is off, unless it has this. */
  isOnByDefault?: boolean;
  /** A workflow may have pasted a secret into the input, so no error may quote it as it is. */
  mayHoldSecret?: boolean;
  /** Its value in a command or a workflow step that we write, which must see what this run saw. */
  repeatAs?: (settings: Settings) => string | undefined;
}

const STARTING = ['check', 'update', 'list', 'watch'] as const;
const READING = [...STARTING, 'servers'] as const;
const LOGINS = ['login', 'logout'] as const;
const REPORTING = [...READING, 'accept', 'compare'] as const;

/** The options that reach `resolveSettings`. `Options` describes each to the library's users. */
export const RUN_OPTIONS = {
  cwd: {
    type: 'text',
    flag: ['--cwd DIR', "The project's root; relative paths start here"],
    input: 'working-directory',
  },
  config: {
    type: 'configs',
    flag: [
      '--config FILE',
      'A config file or inline JSON; repeat it for layers, the later winning',
    ],
    helpFor: { init: 'A config file; repeat it for layers, the later winning' },
    commands: [...READING, ...LOGINS, 'init', 'accept'],
    input: 'config',
    mayHoldSecret: true,
  },
  // On the command line, it is the words after `--`.
  command: { type: 'words', commands: [...READING, 'init'], input: 'command', mayHoldSecret: true },
  url: {
    type: 'text',
    flag: ['--url URL', 'One remote server, with no config file'],
    commands: [...READING, ...LOGINS, 'init'],
    input: 'url',
    mayHoldSecret: true,
  },
  header: {
    type: 'lines',
    flag: ["--header 'NAME: VALUE'", 'A header for the server of --url; repeat it for more'],
    commands: READING,
    input: 'headers',
    mayHoldSecret: true,
  },
  start: {
    type: 'text',
    flag: [
      '--start COMMAND',
      'A shell command that starts the server of --url; it is stopped after',
    ],
    commands: [...READING, 'init'],
    input: 'start',
    mayHoldSecret: true,
  },
  name: {
    type: 'text',
    flag: ['--name NAME', 'The name of the server of --url or -- COMMAND (default: server)'],
    commands: [...READING, ...LOGINS, 'init'],
    input: 'name',
  },
  inventory: {
    type: 'text',
    flag: ['--inventory FILE', `The inventory (default: ${DEFAULT_INVENTORY})`],
    commands: [...READING, 'init', 'accept'],
    input: 'inventory',
    repeatAs: ({ inventory }) => (inventory === DEFAULT_INVENTORY ? undefined : inventory),
  },
  server: {
    type: 'names',
    flag: ['--server NAME', 'Only these servers'],
    commands: [...REPORTING, ...LOGINS],
    input: 'servers',
    repeatAs: ({ single, servers }) => (single ? undefined : servers.join()),
  },
  client: {
    type: 'names',
    flag: ['--client ID', 'Judge the servers as these clients would, too'],
    commands: [...STARTING, 'init'],
    input: 'clients',
    repeatAs: ({ clients }) => clients.join(),
  },
  user: {
    type: 'switch',
    flag: ['--user', "Also read the user's own config layers"],
    commands: [...READING, ...LOGINS],
  },
  actual: {
    type: 'lines',
    flag: ['--actual FILE', 'Take the tools from a saved listing or agent run (- is stdin)'],
    commands: ['check', 'update', 'list'],
    input: 'actual',
  },
  ask: {
    type: 'text',
    flag: ['--ask COMMAND', 'Take the tools from the agent that this command runs, with no model'],
    commands: ['check'],
    input: 'ask',
    modes: ['check'],
    mayHoldSecret: true,
  },
  passEnv: {
    type: 'names',
    flag: ['--pass-env NAME', 'More variables for the servers that are started; globs are allowed'],
    commands: [...READING, 'init'],
    input: 'pass-env',
    repeatAs: ({ passEnv }) => passEnv.join(),
  },
  timeout: {
    type: 'text',
    flag: ['--timeout SECONDS', 'For one server, from start to last page (default: 60)'],
    helpFor: { login: `How long to wait for you to log in (default: ${LOGIN_SECONDS})` },
    commands: [...STARTING, 'login', 'init'],
    input: 'timeout',
    repeatAs: ({ timeoutMs }) => String(Math.round(timeoutMs) / 1000),
  },
  settle: {
    type: 'text',
    flag: ['--settle MS', 'How long a changing list must be quiet (default: 2000)'],
    commands: [...STARTING, 'init'],
    input: 'settle',
    repeatAs: ({ settleMs }) => String(settleMs),
  },
  failOn: {
    type: 'names',
    flag: [
      '--fail-on KIND,...',
      'More kinds that fail the run, unrecorded, or any; with none, these alone',
    ],
    commands: REPORTING,
    input: 'fail-on',
  },
  against: {
    type: 'text',
    flag: ['--against REF', 'Take the files at this git ref as the base branch'],
    commands: ['check', 'update', 'accept'],
  },
  onlyAffected: {
    type: 'switch',
    flag: ['--only-affected', 'With --against: pass a difference that upstream caused, as CI does'],
    commands: ['check'],
    input: 'only-affected',
  },
  fix: {
    type: 'switch',
    flag: ['--fix', 'Also rewrite the references to renamed tools and servers'],
    helpFor: { init: "Also rewrite an entry's absolute path into this checkout as a relative one" },
    commands: ['update', 'init'],
    input: 'fix',
    modes: ['update'],
  },
  force: {
    type: 'switch',
    flag: ['--force', 'Also drop what could not be looked for'],
    commands: ['update'],
  },
} as const satisfies Record<Exclude<keyof Options, 'signal'>, OptionRow>;

/** The options that the CLI or the action keeps to itself, as `Invocation` and `Inputs`. */
export const ENTRY_OPTIONS = {
  action: {
    type: 'text',
    flag: ['--action OWNER/REPO@REF', "The workflow's action (default: where this CLI came from)"],
    commands: ['init'],
  },
  noRehearsal: {
    type: 'switch',
    flag: ['--no-rehearsal', "Do not try the workflow's steps in a fresh copy of the repository"],
    commands: ['init'],
  },
  format: {
    type: 'text',
    flag: [
      '--format FORMAT',
      'text, json, markdown or sarif; after a comparison, also lines or changelog',
    ],
    helpFor: { list: 'text, json, markdown or sarif', servers: 'text, json, markdown or sarif' },
    commands: REPORTING,
  },
  verbose: {
    type: 'switch',
    flag: ['--verbose', "Log each server's launch, timings and messages on stderr"],
  },
  help: { type: 'switch', flag: ['--help', 'Print this help'] },
  version: { type: 'switch', flag: ['--version', 'Print the version'] },
  mode: { type: 'text', input: 'mode' },
  patch: { type: 'text', input: 'patch', modes: ['accept'] },
  token: { type: 'text', input: 'github-token' },
  comment: { type: 'switch', input: 'comment', isOnByDefault: true },
  issue: { type: 'switch', input: 'issue', isOnByDefault: true },
  commentKey: { type: 'text', input: 'comment-key' },
} as const satisfies Record<string, OptionRow>;

export const ROWS: OptionRow[] = Object.values({ ...RUN_OPTIONS, ...ENTRY_OPTIONS });

type Table = Record<string, OptionRow>;

/** The values of those rows that have a flag, or an input. */
export type ValuesOf<T extends Table, Field extends 'flag' | 'input'> = {
  [Key in keyof T as Field extends keyof T[Key] ? Key : never]?: Values[T[Key]['type']];
};

/** Reads each row of a table that has a flag, or an input. What is not given is left out. */
export function readOptions<T extends Table, Field extends 'flag' | 'input'>(
  table: T,
  field: Field,
  read: (row: OptionRow) => unknown,
): ValuesOf<T, Field> {
  const values = Object.entries(table).map(([key, row]) => [key, row[field] && read(row)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as ValuesOf<
    T,
    Field
  >;
}

/** As in `--pass-env`. */
export function flagOf({ flag }: OptionRow): string {
  return flag?.[0].split(' ')[0] ?? '';
}

/** Those of the given options that another run must be given too, with their values. */
export function repeatedOptions(
  given: Partial<Record<keyof Options, unknown>>,
  settings: Settings,
): { row: OptionRow; value: string }[] {
  return Object.entries<OptionRow>(RUN_OPTIONS).flatMap(([key, row]) => {
    const value = given[key as keyof Options] === undefined ? undefined : row.repeatAs?.(settings);
    return value ? { row, value } : [];
  });
}
