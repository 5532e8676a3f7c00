import path from 'node:path';
import { parseEnv } from 'node:util';
import { profileOf } from '../../clients/index.ts';
import {
  SPEC,
  type Launch,
  type RemoteLaunch,
  type ShellLaunch,
  type StdioLaunch,
} from '../../model/server.ts';
import type { Need, Settings } from '../../model/settings.ts';
import type { Failure } from '../../model/snapshot.ts';
import { isSecretName } from '../../sanitize/names.ts';
import { namesOf, unique } from '../../support/collections.ts';
import { relativeTo } from '../../support/files.ts';
import { code } from '../../support/text.ts';
import { bridgeTarget } from '../../launch/bridge.ts';
import type { Entry, ReadFile } from './entry.ts';
import type { Fields } from './fields.ts';
import { commandsOf, parseContainer, valuesOf, withoutCmd } from '../../launch/launcher.ts';
import { describeProblem } from './problems.ts';
import { Expander, type NamedValue } from './variables.ts';

export interface LaunchContext {
  settings: Settings;
  read: ReadFile;
  /** What `pass-env` selects. A name that is unset has no value. */
  passed: Map<string, string | undefined>;
}

/** What the settings file has for one server, expanded. */
export interface Supplied {
  env: NamedValue[];
  headers: NamedValue[];
  needs?: Need;
  start?: NamedValue;
}

type ExpandContext = LaunchContext & { expander: Expander; supplied: Supplied };

const isLacking = ({ text, empty }: NamedValue): boolean => text === '' || empty.length > 0;

function expandAll(pairs: [string, string][], field: string, expander: Expander): NamedValue[] {
  return pairs.map(([name, text]) => expander.named(name, () => expander.expand(text, field)));
}

/** The settings are expanded by the specification's rules, whichever client has the server. */
export function suppliedFor(entry: Entry, { settings, read }: LaunchContext): [Supplied, Expander] {
  const { env = {}, headers = {}, needs, start } = settings.serverSettings.get(entry.name) ?? {};
  const layer = { ...entry.layer, reader: profileOf(SPEC), own: false, literal: false };
  const placeOf: Entry['placeOf'] = (...keys) =>
    settings.file?.placeOf(['servers', entry.name, ...keys]) ?? entry.placeOf();
  const expander = new Expander({ ...entry, layer, placeOf }, settings, read, () => undefined);
  const supplied = {
    needs,
    start:
      start === undefined ? undefined : expander.named('', () => expander.expand(start, 'start')),
    env: expandAll(Object.entries(env), 'env', expander),
    headers: expandAll(Object.entries(headers), 'headers', expander),
  };
  return [supplied, expander];
}

/** The entry's own values, and the supplied ones wherever those are absent or empty. */
function merged(
  own: NamedValue[],
  supplied: NamedValue[],
  expander: Expander,
  keyOf = (name: string): string => name,
): NamedValue[] {
  const values = new Map(own.map((value) => [keyOf(value.name), value]));
  for (const value of supplied) {
    const mine = values.get(keyOf(value.name));
    if (!mine || isLacking(mine)) values.set(keyOf(value.name), value);
  }
  for (const { empty } of values.values()) expander.empty.push(...empty);
  return [...values.values()];
}

function recordOf(values: NamedValue[]): Record<string, string> {
  return Object.fromEntries(values.map(({ name, text }) => [name, text]));
}

/** Values that are taken as they are. Without a value, a name is left out of the environment. */
function optionalValues(
  values: Iterable<[string, string | undefined]>,
  field: string,
  expander: Expander,
): NamedValue[] {
  return [...values].map(([name, value = '']) =>
    expander.named(name, () => {
      expander.use(name, value, field, { optional: true });
      return value;
    }),
  );
}

function envFileValues(file: string, { settings, read, expander }: ExpandContext): NamedValue[] {
  const name = relativeTo(settings.root, expander.expand(file, 'envFile'));
  const text = read(name);
  // It is usually git-ignored, so its absence is like a variable that is unset.
  if (text === undefined) expander.use(`{file:${name}}`, '', 'envFile', { optional: true });
  const values = Object.entries(parseEnv(text ?? '')).filter(
    ([key, value]) => value || isSecretName(key),
  );
  return optionalValues(values, 'envFile', expander);
}

/** `docker run -e NAME` takes the value from its own environment. */
function containerVariables({ command = '', args, env }: Fields): string[] {
  return commandsOf({ command, args })
    .flatMap((words) => valuesOf(parseContainer(words)?.options ?? [], ['-e', '--env']))
    .filter((name) => /^\w+$/.test(name) && !env.some(([own]) => own === name));
}

/** Warns of variables that this check hands to a server, and that its real client would keep back. */
function noteWithheld(
  entry: Entry,
  fields: Fields,
  handedOn: NamedValue[],
  expander: Expander,
): void {
  const { id: reader, dialect } = entry.layer.reader;
  const named = new Set([...fields.envNames, ...fields.env.map(([name]) => name)]);
  const withheld = handedOn.filter(
    ({ name, text }) =>
      text !== '' && !named.has(name) && dialect.inherits?.names.test(name) === false,
  );
  if (withheld.length === 0) return;
  expander.problems.push({
    id: 'withheld-variable',
    reader,
    server: entry.name,
    expected: unique(namesOf(withheld)),
    place: entry.placeOf(),
  });
}

function stdioLaunch(entry: Entry, fields: Fields, context: ExpandContext): StdioLaunch {
  const { settings, passed, expander, supplied } = context;
  const { plugin, folder } = entry.layer;
  const byName = (field: string) => (name: string) =>
    expander.named(name, () => expander.variable(name, field) ?? '');
  const handedOn = [
    ...containerVariables(fields).map(byName('args')),
    ...optionalValues(passed, 'env', expander),
    ...fields.envNames.map(byName(fields.envNamesKey ?? 'env')),
  ];
  noteWithheld(entry, fields, handedOn, expander);
  const own = [
    ...handedOn,
    ...(plugin ? [{ name: plugin.rootVariable, text: folder, empty: [] }] : []),
    ...(fields.envFile === undefined ? [] : envFileValues(fields.envFile, context)),
    ...expandAll(fields.env, 'env', expander),
  ];
  const isUnset = (value: NamedValue): boolean =>
    handedOn.includes(value) && value.text === '' && !(value.name in settings.io.env);
  const [command = '', ...args] = withoutCmd([
    expander.expand(fields.command ?? '', 'command'),
    // An argument is named by the flag before it.
    ...fields.args.map((text, i) => {
      const value = expander.named(/^-[\w-]+=/.exec(text)?.[0] ?? fields.args[i - 1] ?? '', () =>
        expander.expand(text, 'args'),
      );
      expander.empty.push(...value.empty);
      return value.text;
    }),
  ]);
  return {
    transport: 'stdio',
    command,
    args,
    cwd: path.resolve(settings.root, expander.expand(fields.cwd ?? '.', 'cwd')),
    env: recordOf(merged(own, supplied.env, expander).filter((value) => !isUnset(value))),
  };
}

/** A header with an empty variable is still sent if the real client would send it and be refused. */
function headersOf(
  typed: NamedValue[],
  byName: NamedValue[],
  { supplied, expander }: ExpandContext,
): Record<string, string> {
  const all = merged([...typed, ...byName], supplied.headers, expander, (name) =>
    name.toLowerCase(),
  );
  return recordOf(
    all.filter(
      (header) => !isLacking(header) || (typed.includes(header) && supplied.needs !== 'login'),
    ),
  );
}

/** The environment of a shell command that goes with a remote server. */
function shellEnv(
  { passed, expander }: ExpandContext,
  supplied: NamedValue[] = [],
): ShellLaunch['env'] {
  const env = merged(optionalValues(passed, 'env', expander), supplied, expander);
  return recordOf(env.filter(({ text }) => text));
}

/** The flag wins over the settings, and is taken as it is. */
function startOf(context: ExpandContext): ShellLaunch | undefined {
  const { settings, supplied, expander } = context;
  const flag = settings.single?.start;
  const command = flag ?? supplied.start?.text;
  if (command === undefined) return;
  if (flag === undefined) expander.empty.push(...(supplied.start?.empty ?? []));
  return { command, env: shellEnv(context, supplied.env), cwd: settings.root };
}

function remoteLaunch(
  transport: 'http' | 'sse',
  fields: Fields,
  context: ExpandContext,
): RemoteLaunch {
  const { expander } = context;
  const byName = fields.headerVariables.map(([name, variable, before]) =>
    expander.named(name, () => {
      const value = expander.variable(variable, 'headers');
      return value?.trim() ? before + value : '';
    }),
  );
  const { headersHelper: helper } = fields;
  return {
    transport,
    url: expander.expand(fields.url ?? '', 'url'),
    headers: headersOf(expandAll(fields.headers, 'headers', expander), byName, context),
    fallback: fields.fallback,
    start: startOf(context),
    ...(helper !== undefined && {
      headersHelper: { command: expander.expand(helper, 'headersHelper'), env: shellEnv(context) },
    }),
  };
}

/** The remote server that a bridge leads to, with the settings' headers. */
export function behindBridge(
  launch: Launch | Failure,
  context: ExpandContext,
): RemoteLaunch | undefined {
  const target = bridgeTarget(launch);
  const own = Object.entries(target?.headers ?? {}).map(([name, text]) => ({
    name,
    text,
    empty: [],
  }));
  return target && { ...target, headers: headersOf(own, [], context) };
}

/** How to start an entry that is switched on, or why it cannot be started. */
export function launchOf(entry: Entry, fields: Fields, context: ExpandContext): Launch | Failure {
  const { transport, unknownType, url, broken } = fields;
  if (broken)
    return {
      cause: 'not-configured',
      message: `Its entry cannot be started. ${describeProblem(broken)}`,
    };
  const adjusted = (launch: Launch): Launch =>
    entry.layer.reader.dialect.adjust?.(launch, context.settings.io) ?? launch;
  if (transport === 'stdio') return adjusted(stdioLaunch(entry, fields, context));
  const socket = /^(unix|pipe):/.exec(url ?? '')?.[1];
  if (socket || (transport !== 'http' && transport !== 'sse')) {
    const name = code(socket ?? transport ?? unknownType ?? '');
    return {
      cause: 'unsupported',
      message: `It uses the ${name} transport, and only stdio, Streamable HTTP and SSE are supported.`,
    };
  }
  if (url === '') return { cause: 'disabled', message: `Its ${code('url')} is empty.` };
  return adjusted(remoteLaunch(transport, fields, context));
}
