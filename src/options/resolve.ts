import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../clients/index.ts';
import type { Io } from '../model/io.ts';
import { readSettingsFile, settingsIn } from '../project/settings/file.ts';
import { DEFAULT_INVENTORY, MAX_SECONDS, SETTINGS_FILE, type Settings } from '../model/settings.ts';
import { KINDS, RULE_IDS } from '../rules/finding.ts';
import { unique } from '../support/collections.ts';
import { InputError, requireKnown } from '../support/errors.ts';
import { relativeTo } from '../support/files.ts';
import { isArray, isString } from '../support/json.ts';
import { NameMap } from '../support/name-map.ts';
import { code, codeList, isHttpUrl } from '../support/text.ts';
import type { Options } from './options.ts';
import { splitCommand } from './split-command.ts';
import { RUN_OPTIONS } from './table.ts';

/** Numbers may come as text from the command line and the action. */
export type RawOptions = Omit<Options, 'timeout' | 'settle' | 'failOn'> & {
  timeout?: number | string;
  settle?: number | string;
  failOn?: string | string[];
};

const OPTION_NAMES = [...Object.keys(RUN_OPTIONS), 'signal'];
const FAIL_ON_WORDS = ['gaps', 'any', 'none', 'unrecorded'];

// A name is a token, and a value has no control characters but tabs.
const HEADER = /^([\w!#$%&'*+.^`|~-]+):([\t -~\x80-\xff]*)$/;

function texts(option: string, value: unknown): string[] {
  const list = [value ?? []].flat();
  if (list.every(isString)) return list;
  throw new InputError(`${code(option)} takes text, or a list of texts.`);
}

function names(option: string, value: unknown): string[] {
  // A comma inside braces belongs to a glob.
  const parts = texts(option, value).flatMap((text) => text.split(/[\r\n]|,(?![^{}]*\})/));
  return unique(parts.map((part) => part.trim()).filter(Boolean));
}

function amount(option: string, value: unknown, unit: string, least: number, most: number): number {
  const number = isString(value) && /^\s*\d*\.?\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof number === 'number' && number >= least && number <= most) return number;
  throw new InputError(
    `${code(option)} must be a number of ${unit} from ${least} to ${most}, not ${code(String(value))}.`,
  );
}

function rootOf(cwd: string, io: Io): string {
  try {
    const folder = path.isAbsolute(cwd) ? cwd : path.resolve(io.cwd, cwd);
    if (statSync(folder).isDirectory()) return realpathSync(folder);
  } catch {
    // The message below fits every reason.
  }
  throw new InputError(`The working directory ${code(cwd)} is not a directory that exists.`);
}

/** The message never quotes a header, since any part of a malformed one may be a secret. */
function headerOf(line: string, index: number): [string, string] {
  const [, name, value = ''] = HEADER.exec(line) ?? [];
  if (name !== undefined) return [name, value.trim()];
  throw new InputError(
    `Header ${index + 1} must be ${code('NAME: VALUE')}, with no line break or other character that HTTP forbids.`,
  );
}

function singleServer(options: RawOptions): Settings['single'] {
  const { command, url, name } = options;
  const headers = texts('header', options.header).map(headerOf);
  const start = texts('start', options.start).at(-1);
  if (start?.trim() === '') throw new InputError(`${code('start')} is empty.`);
  if (url === undefined && (start !== undefined || headers.length > 0)) {
    throw new InputError(
      `${start ? code('start') : 'A header'} is for the server of ${code('url')}. For a server in a config, set ${code(start ? 'start' : 'headers')} in ${code(SETTINGS_FILE)}.`,
    );
  }
  if (name === '') throw new InputError(`${code('name')} is empty.`);
  if (url !== undefined) {
    if (isHttpUrl(url))
      return {
        name: name ?? 'server',
        entry: { url, ...(headers.length > 0 && { headers: Object.fromEntries(headers) }) },
        start,
      };
    throw new InputError(`${code('url')} must be a whole URL that starts with http or https.`);
  }
  if (command !== undefined) {
    const [program, ...args] = isArray(command) ? texts('command', command) : [];
    if (program) return { name: name ?? 'server', entry: { command: program, args } };
    throw new InputError(`${code('command')} needs a program and its arguments, as a list.`);
  }
  if (name === undefined) return;
  throw new InputError(
    `${code('name')} names the server of a command or URL. To pick one from a config, use ${code('server')}.`,
  );
}

function agentCommand({ ask }: RawOptions): string[] | undefined {
  if (ask === undefined) return;
  const words = isString(ask) ? splitCommand(ask, code('ask')) : texts('ask', ask);
  if (words[0]) return words;
  throw new InputError(`${code('ask')} needs the agent's command, such as ${code('claude')}.`);
}

/** A flag or input wins over the settings file, which `compare` does not read. */
export function resolveSettings(
  options: RawOptions,
  io: Io,
  readFile = readSettingsFile,
): Settings {
  requireKnown('option', Object.keys(options), OPTION_NAMES);
  const sources = (['config', 'command', 'url', 'actual', 'ask'] as const).filter(
    (key) =>
      options[key] !== undefined && (key === 'command' || key === 'ask' || options[key].length > 0),
  );
  if (sources.length > 1) {
    throw new InputError(`${codeList(sources)} each say where the tools come from. Give only one.`);
  }
  const root = rootOf(options.cwd ?? '.', io);
  const file = readFile(root);
  const saved = file ? settingsIn(file, () => RULE_IDS) : {};
  const clients = names('client', options.client ?? saved.clients);
  const failOn = names('fail-on', options.failOn);
  requireKnown(
    'client',
    clients,
    PROFILES.map(({ id }) => id),
  );
  // Reading `KINDS` loads the rules, which would hold up the servers' start.
  if (!failOn.every((word) => FAIL_ON_WORDS.includes(word)))
    requireKnown('finding kind', failOn, [...FAIL_ON_WORDS, ...KINDS]);
  const passEnv = names('pass-env', options.passEnv ?? saved.passEnv);
  // The value is not shown, since it is likely to be a secret.
  if (passEnv.some((name) => name.includes('=')))
    throw new InputError(
      '`pass-env` takes names, not `NAME=value`. Set the variable, in a workflow under `env:`, and give only its name here.',
    );
  const single = singleServer(options);
  const servers = names('server', options.server);
  if (single) requireKnown('server', servers, [single.name]);
  return {
    root,
    io,
    file,
    serverSettings: new NameMap(
      Object.entries(saved.servers ?? {}).map(([name, own]) => [
        name,
        options.timeout === undefined ? own : { ...own, timeout: undefined },
      ]),
    ),
    overrides: saved.rules ?? [],
    budget: saved.budget,
    // With these two, a laptop gives the runner's verdict.
    onRunner:
      (options.onlyAffected === true && options.against !== undefined) ||
      !/^(|0|false)$/i.test(io.env.CI ?? ''),
    namesSource: sources.length > 0,
    configs: texts('config', sources.length > 0 ? options.config : saved.config),
    single,
    inventory: relativeTo(root, options.inventory ?? DEFAULT_INVENTORY) || '.',
    namesInventory: options.inventory !== undefined,
    // A run with a command or a URL is about that one server.
    servers: single ? [single.name] : servers,
    clients,
    user: options.user ?? false,
    actual: texts('actual', options.actual),
    ask: agentCommand(options),
    timeoutMs:
      amount('timeout', options.timeout ?? saved.timeout ?? 60, 'seconds', 0.001, MAX_SECONDS) *
      1000,
    settleMs: amount(
      'settle',
      options.settle ?? saved.settle ?? 2000,
      'milliseconds',
      0,
      MAX_SECONDS * 1000,
    ),
    passEnv,
    failOn,
    onlyAffected: options.onlyAffected === true,
    against: texts('against', options.against).at(-1),
    fix: options.fix === true,
    force: options.force ?? false,
    signal: options.signal,
  };
}
