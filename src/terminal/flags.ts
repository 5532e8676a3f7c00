import { parseArgs } from 'node:util';
import type { RawOptions } from '../options/resolve.ts';
import { InputError, requireKnown } from '../support/errors.ts';
import { NAME } from '../support/package.ts';
import { code } from '../support/text.ts';

const COMMANDS = {
  init: 'Try the servers, and write the inventory, the settings and a workflow',
  check: 'Start the servers, list their tools, and compare with the inventory',
  update: 'Create or refresh the inventory, and say what changed',
  list: 'Print what the servers offer now',
  servers: 'Print what is configured, where, and for which client; start nothing',
  compare: 'Compare two files, EXPECTED and ACTUAL, in the format lines by default',
  watch: 'Keep the servers connected, and report each change',
  login: 'Log in to the server of --server or --url, and keep its tokens',
  logout: 'Remove the tokens of that server',
};

export const LOGIN_SECONDS = 300;
const FORMATS = ['text', 'json', 'markdown', 'lines', 'sarif', 'changelog'] as const;

type CommandName = keyof typeof COMMANDS;
export type Format = (typeof FORMATS)[number];

const one = (value: string, help: string) => ({ type: 'string', value, help }) as const;
const many = (value: string, help: string) => ({ ...one(value, help), multiple: true }) as const;
const flag = (help: string) => ({ type: 'boolean', value: '', help }) as const;

const FLAGS = {
  cwd: one('DIR', "The project's root; relative paths start here"),
  config: many('FILE', 'A config file or inline JSON; repeat it for layers, the later winning'),
  url: one('URL', 'One remote server, with no config file'),
  header: many("'NAME: VALUE'", 'A header for the server of --url; repeat it for more'),
  start: one('COMMAND', 'A shell command that starts the server of --url; it is stopped after'),
  name: one('NAME', 'The name of the server of --url or -- COMMAND (default: server)'),
  inventory: one('FILE', 'The inventory (default: mcp-inventory.json)'),
  server: many('NAME', 'Only these servers'),
  client: many('ID', 'Judge the servers as these clients would, too'),
  user: flag("Also read the user's own config layers"),
  actual: many('FILE', 'Take the tools from a saved listing or agent run (- is stdin)'),
  timeout: one('SECONDS', 'For one server, from start to last page (default: 60)'),
  settle: one('MS', 'How long a changing list must be quiet (default: 2000)'),
  'pass-env': many('NAME', 'More variables for the servers that are started; globs are allowed'),
  'fail-on': many(
    'KIND,...',
    'More finding kinds that fail the run, or any; with none, these alone',
  ),
  action: one('OWNER/REPO@REF', "The workflow's action (default: where this CLI came from)"),
  against: one('REF', 'Take the files at this git ref as the base branch'),
  fix: flag('Also rewrite the references to renamed tools and servers'),
  force: flag('Also drop what could not be looked for'),
  format: one(
    'FORMAT',
    'text, json, markdown or sarif; after a comparison, also lines or changelog',
  ),
  verbose: flag("Log each server's launch, timings and messages on stderr"),
  help: { ...flag('Print this help'), short: 'h' },
  version: flag('Print the version'),
} as const;

type FlagName = keyof typeof FLAGS;

const FLAG_NAMES = Object.keys(FLAGS) as FlagName[];
const ALL = Object.keys(COMMANDS) as CommandName[];
const STARTING: CommandName[] = ['check', 'update', 'list', 'watch'];
const READING: CommandName[] = [...STARTING, 'servers'];
const LOGINS: CommandName[] = ['login', 'logout'];
const REPORTING: CommandName[] = [...READING, 'compare'];

// The flags that only some commands take. One that would be passed over in silence is refused.
const TAKEN_BY: Partial<Record<FlagName, CommandName[]>> = {
  config: [...READING, ...LOGINS, 'init'],
  url: [...READING, ...LOGINS],
  header: READING,
  start: READING,
  name: [...READING, ...LOGINS],
  inventory: [...READING, 'init'],
  server: [...REPORTING, ...LOGINS],
  user: [...READING, ...LOGINS],
  'pass-env': [...READING, 'init'],
  client: [...STARTING, 'init'],
  timeout: [...STARTING, 'login', 'init'],
  settle: [...STARTING, 'init'],
  actual: ['check', 'update', 'list'],
  action: ['init'],
  against: ['check', 'update'],
  fix: ['update'],
  force: ['update'],
  format: REPORTING,
  'fail-on': REPORTING,
};

// Where a flag means something narrower to one command.
const OWN_HELP: Partial<Record<CommandName, Partial<Record<FlagName, string>>>> = {
  init: { config: 'A config file; repeat it for layers, the later winning' },
  list: { format: 'text, json, markdown or sarif' },
  servers: { format: 'text, json, markdown or sarif' },
  login: { timeout: `How long to wait for you to log in (default: ${LOGIN_SECONDS})` },
};

const takes = (command: CommandName, name: FlagName): boolean =>
  (TAKEN_BY[name] ?? ALL).includes(command);

const helpLine = (name: string, help: string): string => `  ${name.padEnd(25)}${help}`;

function flagLines(command?: CommandName): string[] {
  const lines = FLAG_NAMES.filter((name) => !command || takes(command, name)).map((name) =>
    helpLine(
      `--${name} ${FLAGS[name].value}`,
      (command && OWN_HELP[command]?.[name]) ?? FLAGS[name].help,
    ),
  );
  const stdio = helpLine('-- COMMAND ARG...', 'One stdio server, with no config file');
  return ['', 'Flags:', ...(!command || READING.includes(command) ? [stdio] : []), ...lines, ''];
}

/** For one command, or else for all. */
export function helpText(topic?: string): string {
  const command = ALL.find((name) => name === topic);
  if (command) {
    const usage = `Usage: ${NAME} ${command} [flags]${command === 'compare' ? ' EXPECTED ACTUAL' : ''}`;
    return [usage, '', `${COMMANDS[command]}.`, ...flagLines(command)].join('\n');
  }
  return [
    `Usage: ${NAME} <command> [flags] [-- COMMAND ARG...]`,
    '',
    "Lists every tool of a project's MCP servers, and fails when one is missing or renamed.",
    '',
    'Commands:',
    ...ALL.map((name) => helpLine(name, COMMANDS[name])),
    ...flagLines(),
    ...ALL.map((name) => {
      const refused = FLAG_NAMES.filter((one) => !takes(name, one));
      return `${name} does not take --${refused.join(', --')}.`;
    }),
    "With no config, command or URL, every client's project file is read.",
    'Exit codes: 0 no gap, 1 gaps, 2 bad usage or input.',
    '',
  ].join('\n');
}

export interface Invocation {
  command: CommandName | 'help' | 'version';
  format: Format;
  verbose?: boolean;
  /** For `init`. */
  action?: string;
  options: RawOptions;
  /** EXPECTED and ACTUAL for `compare`, and for `help` the command that was asked about. */
  files: string[];
}

function usageError(message: string): InputError {
  return new InputError(`${message} See ${code(`${NAME} --help`)}.`);
}

/** Parsed loosely first, so that each mistake gets our own words. */
function checkFlags(args: string[]): void {
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(FLAGS, name)) throw usageError(`Unknown flag ${code(rawName)}.`);
    const wanted = FLAGS[name as FlagName].value;
    if (!wanted && value !== undefined) throw usageError(`${code(rawName)} takes no value.`);
    if (wanted && (!value || (!inlineValue && /^-./.test(value))))
      throw usageError(`${code(rawName)} needs a value: ${wanted}.`);
  }
}

export function parseInvocation(argv: string[]): Invocation {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const args = argv.slice(0, end);
  checkFlags(args);
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const {
    help,
    version,
    verbose,
    action,
    format: given,
    'pass-env': passEnv,
    'fail-on': failOn,
    ...rest
  } = values;
  const [name, ...files] = positionals;
  if (help || name === 'help' || version) {
    const topic = name === 'help' ? files : positionals;
    return {
      command: version && !help ? 'version' : 'help',
      format: 'text',
      options: {},
      files: topic,
    };
  }
  if (name === undefined)
    throw usageError(`Give a command, such as ${code('check')} or ${code('update')}.`);
  requireKnown('command', [name], ALL);
  const command = name as CommandName;
  const format = given ?? (command === 'compare' ? 'lines' : 'text');
  const compares = command !== 'list' && command !== 'servers';
  requireKnown(
    'format',
    [format],
    FORMATS.filter((known) => compares || (known !== 'lines' && known !== 'changelog')),
  );
  const refused = Object.keys(values).find((used) => !takes(command, used as FlagName));
  if (refused) throw usageError(`${code(command)} does not take ${code(`--${refused}`)}.`);
  if (command === 'compare' && (files.length !== 2 || end < argv.length))
    throw usageError(`${code('compare')} takes two files: EXPECTED and ACTUAL.`);
  if (command !== 'compare' && files[0] !== undefined) {
    throw usageError(
      `Unexpected argument ${code(files[0])}. A server's command goes after ${code('--')}.`,
    );
  }
  const options = {
    ...rest,
    passEnv,
    failOn,
    command: end < argv.length ? argv.slice(end + 1) : undefined,
  };
  return { command, format: format as Format, verbose, action, options, files };
}
