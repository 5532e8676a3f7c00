import path from 'node:path';
import { split } from 'shlex';
import { resolveSettings, type RawOptions } from '../options/resolve.ts';
import type { Settings } from '../model/settings.ts';
import { InputError, requireKnown } from '../support/errors.ts';
import { code } from '../support/text.ts';

const MODES = ['check', 'update', 'list'] as const;

export interface Inputs {
  mode: (typeof MODES)[number];
  options: RawOptions;
  settings: Settings;
  token?: string;
  comment: boolean;
  issue: boolean;
  onlyAffected: boolean;
  commentKey?: string;
}

/** Not through `@actions/core`, which takes longer to load than many servers do to start. */
function input(name: string): string | undefined {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}

/** The inputs that a workflow may have pasted a secret into. */
export function rawInputs(): string[] {
  return ['config', 'command', 'url', 'headers', 'start'].flatMap((name) => input(name) ?? []);
}

function switchInput(name: string, standard = 'true'): boolean {
  const value = input(name) ?? standard;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  throw new InputError(
    `The input ${code(name)} must be ${code('true')} or ${code('false')}, not ${code(value)}.`,
  );
}

function lines(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** One path a line. Inline JSON takes one line, or all the lines from its opening brace on. */
function configInput(text = ''): string[] {
  const start = text.search(/^\s*\{/m);
  const rest = lines(text.slice(Math.max(start, 0)));
  const isByLine = start < 0 || rest.every((line) => /^\{.*\}$|^[^{}"[\]]+$/.test(line));
  return isByLine ? lines(text) : [...lines(text.slice(0, start)), text.slice(start)];
}

function commandInput(text: string | undefined): string[] | undefined {
  if (text === undefined) return;
  const line = text.replace(/\\\r?\n/g, '');
  // On Windows a backslash is an escape only before a double quote. The others wait out the
  // splitting as NUL, which no input can hold.
  const hidden = process.platform === 'win32' ? line.replace(/\\(?!\\*")/g, '\0') : line;
  try {
    return split(hidden).map((word) => word.replaceAll('\0', '\\'));
  } catch {
    throw new InputError(
      `The input ${code('command')} has a quote that is not closed, or ends in a backslash.`,
    );
  }
}

export function readInputs(): Inputs {
  const mode = input('mode') ?? 'check';
  requireKnown('mode', [mode], MODES);
  const options: RawOptions = {
    cwd: path.resolve(process.env.GITHUB_WORKSPACE || '.', input('working-directory') ?? '.'),
    config: configInput(input('config')),
    command: commandInput(input('command')),
    url: input('url'),
    header: lines(input('headers')),
    start: input('start'),
    name: input('name'),
    inventory: input('inventory'),
    server: input('servers'),
    client: input('clients'),
    actual: lines(input('actual')),
    timeout: input('timeout'),
    settle: input('settle'),
    passEnv: input('pass-env'),
    failOn: input('fail-on'),
    fix: switchInput('fix', 'false'),
  };
  if (options.fix && mode !== 'update')
    throw new InputError(`The input ${code('fix')} needs ${code('mode: update')}.`);
  return {
    mode: mode as Inputs['mode'],
    options,
    settings: resolveSettings(options),
    token: input('github-token'),
    comment: switchInput('comment'),
    issue: switchInput('issue'),
    onlyAffected: switchInput('only-affected', 'false'),
    commentKey: input('comment-key'),
  };
}
