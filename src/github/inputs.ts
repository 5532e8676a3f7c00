import path from 'node:path';
import { resolveSettings, type RawOptions } from '../options/resolve.ts';
import {
  ENTRY_OPTIONS,
  readOptions,
  ROWS,
  RUN_OPTIONS,
  type OptionRow,
  type ValuesOf,
} from '../options/table.ts';
import { splitCommand } from '../options/split-command.ts';
import type { Env, Io } from '../model/io.ts';
import type { Settings } from '../model/settings.ts';
import { InputError, requireKnown } from '../support/errors.ts';
import { code } from '../support/text.ts';
import { workspaceOf } from './checkout.ts';

const MODES = ['check', 'update', 'list', 'accept'] as const;

export interface Inputs extends ValuesOf<typeof ENTRY_OPTIONS, 'input'> {
  mode: (typeof MODES)[number];
  options: RawOptions;
  settings: Settings;
}

/** Not through `@actions/core`, which takes longer to load than many servers do to start. */
export function textOf({ input }: OptionRow, env: Env): string | undefined {
  return env[`INPUT_${input?.toUpperCase()}`]?.trim() || undefined;
}

/** The inputs that a workflow may have pasted a secret into. */
export function rawInputs(env: Env): string[] {
  return ROWS.flatMap((row) => (row.mayHoldSecret && textOf(row, env)) || []);
}

function switchInput(text: string, { input = '' }: OptionRow): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  throw new InputError(
    `The input ${code(input)} must be ${code('true')} or ${code('false')}, not ${code(text)}.`,
  );
}

function lines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** One path a line. Inline JSON takes one line, or all the lines from its opening brace on. */
function configInput(text: string): string[] {
  const start = text.search(/^\s*\{/m);
  const rest = lines(text.slice(Math.max(start, 0)));
  const isByLine = start < 0 || rest.every((line) => /^\{.*\}$|^[^{}"[\]]+$/.test(line));
  return isByLine ? lines(text) : [...lines(text.slice(0, start)), text.slice(start)];
}

const PARSERS: Record<OptionRow['type'], (text: string, row: OptionRow) => unknown> = {
  switch: switchInput,
  text: (text) => text,
  names: (text) => [text],
  lines,
  configs: configInput,
  words: (text, { input = '' }) => splitCommand(text, `The input ${code(input)}`),
};

export function readInputs(io: Io): Inputs {
  const mode = textOf(ENTRY_OPTIONS.mode, io.env) ?? 'check';
  requireKnown('mode', [mode], MODES);
  const valueOf = (row: OptionRow): unknown => {
    const { type, input = '', modes, isOnByDefault } = row;
    const text = textOf(row, io.env);
    const value = text === undefined ? isOnByDefault : PARSERS[type](text, row);
    if (!value || !modes || modes.includes(mode)) return value;
    throw new InputError(`The input ${code(input)} needs ${code(`mode: ${modes.join(' or ')}`)}.`);
  };
  const given = readOptions(RUN_OPTIONS, 'input', valueOf);
  const options = {
    ...given,
    cwd: path.resolve(workspaceOf(io), given.cwd ?? '.'),
  };
  return {
    ...readOptions(ENTRY_OPTIONS, 'input', valueOf),
    mode: mode as Inputs['mode'],
    options,
    settings: resolveSettings(options, io),
  };
}
