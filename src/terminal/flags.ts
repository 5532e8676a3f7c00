import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { RawOptions } from '../options/resolve.ts';
import {
  COMMANDS,
  ENTRY_OPTIONS,
  flagOf,
  readOptions,
  ROWS,
  RUN_OPTIONS,
  type CliCommand,
  type OptionRow,
  type ValuesOf,
} from '../options/table.ts';
import { InputError, requireKnown } from '../support/errors.ts';
import { NAME } from '../support/package.ts';
import { code } from '../support/text.ts';

const FORMATS = ['text', 'json', 'markdown', 'lines', 'sarif', 'changelog'] as const;

export type Format = (typeof FORMATS)[number];

const ALL = Object.keys(COMMANDS) as CliCommand[];
const FLAGS = ROWS.filter(({ flag }) => flag);

/** The commands that take files, with what the help calls those. */
const FILES: Partial<Record<CliCommand, string[]>> = {
  accept: ['FILE'],
  compare: ['EXPECTED', 'ACTUAL'],
};

const nameOf = (row: OptionRow): string => flagOf(row).slice('--'.length);
const rowOf = (name: string): OptionRow | undefined => FLAGS.find((row) => nameOf(row) === name);

const PARSER_OPTIONS: ParseArgsConfig['options'] = {
  ...Object.fromEntries(
    FLAGS.map((row) => [
      nameOf(row),
      row.type === 'switch'
        ? { type: 'boolean' }
        : { type: 'string', multiple: row.type !== 'text' },
    ]),
  ),
  help: { type: 'boolean', short: 'h' },
};

const takes = (command: CliCommand, { commands = ALL }: OptionRow): boolean =>
  commands.includes(command);

const helpLine = (name: string, help: string): string => `  ${name.padEnd(25)}${help}`;

function flagLines(command?: CliCommand): string[] {
  const isShown = (row: OptionRow): boolean => !command || takes(command, row);
  const lines = FLAGS.filter(isShown).map(({ flag: [usage, help] = ['', ''], helpFor }) =>
    helpLine(usage, (command && helpFor?.[command]) ?? help),
  );
  const stdio = helpLine('-- COMMAND ARG...', 'One stdio server, with no config file');
  return ['', 'Flags:', ...(isShown(RUN_OPTIONS.command) ? [stdio] : []), ...lines, ''];
}

/** For one command, or else for all. */
export function helpText(topic?: string): string {
  const command = ALL.find((name) => name === topic);
  if (command) {
    const usage = `Usage: ${NAME} ${command} [flags]`;
    return [
      [usage, ...(FILES[command] ?? [])].join(' '),
      '',
      `${COMMANDS[command]}.`,
      ...flagLines(command),
    ].join('\n');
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
      const refused = FLAGS.filter((row) => !takes(name, row));
      return `${name} does not take ${refused.map(flagOf).join(', ')}.`;
    }),
    "With no config, command or URL, every client's project file is read.",
    'Exit codes: 0 no gap, 1 gaps, 2 bad usage or input.',
    '',
  ].join('\n');
}

export interface Invocation extends ValuesOf<typeof ENTRY_OPTIONS, 'flag'> {
  command: CliCommand | 'help' | 'version';
  format: Format;
  options: RawOptions;
  /** The files of `accept` and `compare`, and for `help` the command that was asked about. */
  files: string[];
}

function usageError(message: string): InputError {
  return new InputError(`${message} See ${code(`${NAME} --help`)}.`);
}

/** Parsed loosely first, so that each mistake gets our own words. */
function checkFlags(args: string[]): void {
  const { tokens } = parseArgs({ args, options: PARSER_OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const usage = rowOf(name)?.flag?.[0];
    if (!usage) throw usageError(`Unknown flag ${code(rawName)}.`);
    const [, wanted] = / (.*)/.exec(usage) ?? [];
    if (!wanted && value !== undefined) throw usageError(`${code(rawName)} takes no value.`);
    if (wanted && (!value || (!inlineValue && /^-./.test(value))))
      throw usageError(`${code(rawName)} needs a value: ${wanted}.`);
  }
}

export function parseInvocation(argv: string[]): Invocation {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const args = argv.slice(0, end);
  checkFlags(args);
  const { values, positionals } = parseArgs({
    args,
    options: PARSER_OPTIONS,
    allowPositionals: true,
  });
  const valueOf = (row: OptionRow): unknown => (values as Record<string, unknown>)[nameOf(row)];
  const own = readOptions(ENTRY_OPTIONS, 'flag', valueOf);
  const { help, version } = own;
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
  const command = name as CliCommand;
  const format = own.format ?? (command === 'compare' ? 'lines' : 'text');
  const compares = command !== 'list' && command !== 'servers';
  requireKnown(
    'format',
    [format],
    FORMATS.filter((known) => compares || (known !== 'lines' && known !== 'changelog')),
  );
  const refused = FLAGS.find((row) => valueOf(row) !== undefined && !takes(command, row));
  if (refused) throw usageError(`${code(command)} does not take ${code(flagOf(refused))}.`);
  const wanted = FILES[command];
  if (wanted && (files.length !== wanted.length || end < argv.length)) {
    const count = wanted.length === 1 ? 'one file' : 'two files';
    throw usageError(`${code(command)} takes ${count}: ${wanted.join(' and ')}.`);
  }
  if (!wanted && files[0] !== undefined) {
    throw usageError(
      `Unexpected argument ${code(files[0])}. A server's command goes after ${code('--')}.`,
    );
  }
  const options = {
    ...readOptions(RUN_OPTIONS, 'flag', valueOf),
    command: end < argv.length ? argv.slice(end + 1) : undefined,
  };
  return { ...own, command, format: format as Format, options, files };
}
