import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from './clients/index.ts';
import { FINDING_KINDS, InputError } from './model.ts';
import type { FailOn, Options } from './options.ts';
import { namesOf, unique } from './support/collections.ts';
import { relativeTo } from './support/files.ts';
import { isArray, isString } from './support/json.ts';
import { code, codeList } from './support/text.ts';

export const DEFAULT_INVENTORY = 'mcp-inventory.json';

const DAY_SECONDS = 86_400;

/** Options once they are checked and have their defaults. */
export interface Settings {
  root: string;
  configs: string[];
  /** The one server of `command` or `url`, as a config entry. */
  single?: { name: string; entry: { command: string; args: string[] } | { url: string } };
  /** From the root. */
  inventory: string;
  /** The inventory was named, and is not just the default. */
  namesInventory: boolean;
  servers: string[];
  clients: string[];
  user: boolean;
  actual: string[];
  timeoutMs: number;
  settleMs: number;
  passEnv: string[];
  /** Empty for the command's own rule. */
  failOn: FailOn[];
  signal?: AbortSignal;
}

/** Numbers may come as text from the command line and the action. */
export type RawOptions = Omit<Options, 'timeout' | 'settle' | 'failOn'> & {
  timeout?: number | string;
  settle?: number | string;
  failOn?: string | string[];
};

const OPTION_NAMES = Object.keys({
  cwd: 0, config: 0, command: 0, url: 0, name: 0, inventory: 0, server: 0, client: 0, user: 0,
  actual: 0, timeout: 0, settle: 0, passEnv: 0, failOn: 0, signal: 0,
} satisfies Record<keyof Options, 0>); // prettier-ignore

export function requireKnown(what: string, given: string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const choices = known.length > 0 ? `Use one of: ${codeList(known, 30)}.` : 'There is none.';
  throw new InputError(`Unknown ${what} ${code(unknown)}. ${choices}`);
}

/** Refuses a selected server that is in none of these lists. */
export function requireKnownServers(selected: string[], ...lists: { name: string }[][]): void {
  requireKnown('server', selected, unique(namesOf(lists.flat())).sort());
}

export function isInline(config: string): boolean {
  return config.trimStart().startsWith('{');
}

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

function rootOf(cwd: string): string {
  try {
    if (statSync(cwd).isDirectory()) return realpathSync(path.resolve(cwd));
  } catch {
    // The message below fits every reason.
  }
  throw new InputError(`The working directory ${code(cwd)} is not a directory that exists.`);
}

function singleServer({ command, url, name }: RawOptions): Settings['single'] {
  if (name === '') throw new InputError(`${code('name')} is empty.`);
  if (url !== undefined) {
    if (/^https?:\/\//i.test(url) && URL.canParse(url))
      return { name: name ?? 'server', entry: { url } };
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

export function resolveSettings(options: RawOptions): Settings {
  requireKnown('option', Object.keys(options), OPTION_NAMES);
  const sources = (['config', 'command', 'url', 'actual'] as const).filter(
    (key) => options[key] !== undefined && (key === 'command' || options[key].length > 0),
  );
  if (sources.length > 1) {
    throw new InputError(`${codeList(sources)} each say where the tools come from. Give only one.`);
  }
  const root = rootOf(options.cwd ?? '.');
  const clients = names('client', options.client);
  const failOn = names('fail-on', options.failOn);
  requireKnown(
    'client',
    clients,
    PROFILES.map(({ id }) => id),
  );
  requireKnown('finding kind', failOn, ['gaps', 'any', 'none', ...Object.keys(FINDING_KINDS)]);
  if (failOn.includes('none') && failOn.length > 1) {
    throw new InputError(`In ${code('fail-on')}, ${code('none')} must stand alone.`);
  }
  return {
    root,
    configs: texts('config', options.config),
    single: singleServer(options),
    inventory: relativeTo(root, options.inventory ?? DEFAULT_INVENTORY) || '.',
    namesInventory: options.inventory !== undefined,
    servers: names('server', options.server),
    clients,
    user: options.user ?? false,
    actual: texts('actual', options.actual),
    timeoutMs: amount('timeout', options.timeout ?? 60, 'seconds', 0.001, DAY_SECONDS) * 1000,
    settleMs: amount('settle', options.settle ?? 2000, 'milliseconds', 0, DAY_SECONDS * 1000),
    passEnv: names('pass-env', options.passEnv),
    failOn: failOn as FailOn[],
    signal: options.signal,
  };
}
