import { PROFILES } from '../../clients/index.ts';
import type { Transport } from '../../model/listing.ts';
import { dig, isArray, isObject, isString, isStrings, stringsOf } from '../../support/json.ts';
import type { Entry } from './entry.ts';
import { FieldReader, keysFor, spellingsOf } from './field-reader.ts';
import type { ConfigProblem } from './problems.ts';

interface ToolNames {
  key: string;
  names: Set<string>;
}

/** An entry in no particular dialect, with its variables still unexpanded. */
export interface Fields {
  transport?: Transport;
  /** A `type` that we cannot connect by. */
  unknownType?: string;
  fallback: boolean;
  command?: string;
  args: string[];
  env: [string, string][];
  /** Variables that are handed on by name. */
  envNames: string[];
  envNamesKey?: string;
  cwd?: string;
  envFile?: string;
  url?: string;
  headers: [string, string][];
  /** Each a header, the variable that gives its value, and what goes before that. */
  headerVariables: [string, string, string][];
  headersHelper?: string;
  /** The key that switches it off. */
  offBy?: string;
  include?: ToolNames;
  exclude?: ToolNames;
  startTimeoutMs?: number;
  /** Why it cannot be started as it is written. */
  broken?: ConfigProblem;
}

const TRANSPORTS = new Map<string, Transport>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['http', 'http'],
  ['streamablehttp', 'http'],
  ['remote', 'http'],
  ['sse', 'sse'],
  ['ws', 'ws'],
  ['websocket', 'ws'],
]);

function commandOf(reader: FieldReader): Pick<Fields, 'command' | 'args' | 'env'> {
  const { command } = reader.entry.raw;
  const env = reader.pairs(reader.keyOf('env'));
  const form = isArray(command) ? 'list' : isObject(command) ? 'object' : undefined;
  const wantsList = reader.dialect.command === 'list';
  if (
    command !== undefined &&
    reader.dialect.keys !== 'any' &&
    (form ? form !== reader.dialect.command : wantsList)
  ) {
    reader.note({
      id: 'field-type',
      key: 'command',
      shape: wantsList ? 'command-list' : 'command-text',
    });
  }
  const args = reader.list('args') ?? [];
  if (isObject(command)) {
    return {
      command: reader.text('command', command.path ?? null),
      args: reader.list('command', command.args ?? null) ?? args,
      env: [...env, ...reader.pairs('command', command.env ?? null)],
    };
  }
  if (!isArray(command)) return { command: reader.text('command'), args, env };
  const [program, ...rest] = reader.list('command') ?? [];
  return { command: program, args: [...rest, ...args], env };
}

function urlOf(reader: FieldReader): string | undefined {
  const { raw } = reader.entry;
  const urls = new Map([
    ...spellingsOf('httpUrl').map((key) => [key, raw[key]] as const),
    ['url', raw.url],
    ['serverUrl', raw.serverUrl],
    ['transport', dig(raw.transport, ['url'])],
  ]);
  const present = [...urls].filter(([, url]) => url !== undefined);
  const isRead = (key: string): boolean =>
    key === 'url' ||
    (key !== 'transport' && reader.dialect.keys === 'any') ||
    keysFor(reader.dialect, 'httpUrl').includes(key);
  const [key, url] = present.find(([key]) => isRead(key)) ?? present[0] ?? [];
  if (key === undefined) return;
  if (!isRead(key)) reader.note({ id: 'no-target', key, expected: ['url'] });
  return reader.text(key, url);
}

function transportOf(
  reader: FieldReader,
  command?: string,
  url?: string,
): Pick<Fields, 'transport' | 'unknownType' | 'fallback'> {
  const {
    dialect,
    entry: { raw },
  } = reader;
  const declared = reader.text('type');
  const key = declared === undefined ? reader.keyOf('transport', isString) : undefined;
  const type =
    declared ??
    stringsOf([key && raw[key], raw.transport, dig(raw.transport, ['type']), raw.transportType])[0];
  const expected = dialect.types;
  if (declared !== undefined && !dialect.types.includes(declared) && !dialect.types.includes('*')) {
    reader.note({ id: 'unknown-type', expected }, 'type');
  } else if (declared === undefined && dialect.refuses?.['untyped-url'] && url && !command) {
    reader.note({ id: 'untyped-url', expected }, 'url');
  } else if (declared === undefined && dialect.refuses?.['untyped-command'] && command) {
    reader.note({ id: 'untyped-command', expected }, 'command');
  }
  if (type !== undefined) {
    const transport = TRANSPORTS.get(type.toLowerCase().replace(/[-_]/g, ''));
    if (!transport && command !== undefined && dialect.types.includes('*')) {
      reader.note({ id: 'no-transport', value: type }, 'type');
      return { transport: 'stdio', fallback: false };
    }
    return { transport, unknownType: transport ? undefined : type, fallback: type === 'remote' };
  }
  if (url === undefined || command !== undefined) {
    return { transport: command === undefined ? undefined : 'stdio', fallback: false };
  }
  if (/^wss?:/i.test(url)) return { transport: 'ws', fallback: false };
  const fallback = spellingsOf('httpUrl').every((urlKey) => raw[urlKey] === undefined);
  return { transport: 'http', fallback };
}

/** Whether a value is a list of names that filters anything. People put other things there too. */
function isFilterList(value: unknown, key: string): boolean {
  if (!isStrings(value)) return false;
  return !PROFILES.some(
    ({ dialect }) =>
      value.some((name) => name === dialect.includeAll) &&
      keysFor(dialect, 'include').includes(key),
  );
}

function filtersOf(reader: FieldReader): Pick<Fields, 'offBy' | 'include' | 'exclude'> {
  const listOf = (field: 'include' | 'exclude'): ToolNames | undefined => {
    const key = reader.keyOf(field, isFilterList);
    // An item may be `tool(arguments)`.
    const names = reader.list(key)?.map((name) => name.replace(/\(.*\)$/, ''));
    return key === undefined ? undefined : { key, names: new Set(names) };
  };
  const offBy = (field: 'enabled' | 'disabled'): string | undefined =>
    spellingsOf(field).find(
      (key) =>
        reader.entry.raw[key] === (field === 'disabled') &&
        reader.takes(key, 'enabled', 'disabled'),
    );
  return {
    offBy: offBy('enabled') ?? offBy('disabled'),
    include: listOf('include'),
    exclude: listOf('exclude'),
  };
}

// What the clients call their lists of tools, and what people guess that they do.
const TOOL_LISTS = [
  ['exclude', /^(disallow|disabl|exclud|den[iy]|block)\w*tools$/i],
  ['approve', /^(auto_?approve|always_?allow)/i],
  ['include', /^(allow|enabl|includ)\w*tools$/i],
] as const;

/** Notes each further list of tools that the client does not read, and that thus does nothing. */
function noteUnreadLists(reader: FieldReader): void {
  const { dialect, entry, problems } = reader;
  for (const [key, value] of Object.entries(entry.layer.own ? entry.raw : {})) {
    const [field] = TOOL_LISTS.find(([, pattern]) => pattern.test(key)) ?? [];
    const isNoted = problems.some((problem) => problem.key === key);
    if (!field || isNoted || !isStrings(value) || value.length === 0) continue;
    const expected = keysFor(dialect, field);
    if (!expected.includes(key))
      reader.note({ id: 'ignored-field', key, expected, value: dialect.ruleAdvice });
  }
}

function byNameOf(
  reader: FieldReader,
): Pick<Fields, 'envNames' | 'envNamesKey' | 'headerVariables'> {
  const envNamesKey = reader.keyOf('envNames');
  const named = envNamesKey && reader.entry.raw[envNamesKey];
  const bearer = reader.text(reader.keyOf('bearerVariable'));
  const headers = reader.pairs(reader.keyOf('headerVariables'));
  return {
    envNamesKey,
    envNames: stringsOf(isArray(named) ? named.map((item) => dig(item, ['name']) ?? item) : []),
    headerVariables: [
      ...headers.map(([header, variable]): [string, string, string] => [header, variable, '']),
      ...(bearer ? [['Authorization', bearer, 'Bearer '] satisfies [string, string, string]] : []),
    ],
  };
}

function startTimeoutOf({ raw, layer }: Entry): number | undefined {
  const [seconds, ms] = (['startSeconds', 'startMs'] as const).map((field) =>
    keysFor(layer.reader.dialect, field)
      .map((key) => raw[key])
      .find((value) => typeof value === 'number'),
  );
  return seconds === undefined ? ms : seconds * 1000;
}

export function readFields(entry: Entry): { fields: Fields; problems: ConfigProblem[] } {
  const reader = new FieldReader(entry);
  const launch = commandOf(reader);
  const url = urlOf(reader);
  const transport = transportOf(reader, launch.command, url);
  const filters = filtersOf(reader);
  noteUnreadLists(reader);
  const target = transport.transport === 'stdio' ? launch.command || undefined : url;
  if (target === undefined && !filters.offBy && !transport.unknownType && !reader.broken) {
    const expected = transport.transport
      ? [transport.transport === 'stdio' ? 'command' : 'url']
      : ['command', 'url'];
    reader.break({ id: 'no-target', expected });
  }
  const staysInRoot = entry.raw.cwd === '.' || entry.raw.cwd === './';
  const fields: Fields = {
    ...launch,
    ...transport,
    ...filters,
    ...byNameOf(reader),
    url,
    cwd: reader.text(
      staysInRoot && keysFor(reader.dialect, 'cwd').length === 0 ? undefined : reader.keyOf('cwd'),
    ),
    envFile: reader.text(reader.keyOf('envFile')),
    headers: reader.pairs(reader.keyOf('headers')),
    headersHelper: reader.text(reader.keyOf('headersHelper')),
    startTimeoutMs: startTimeoutOf(entry),
    broken: reader.broken,
  };
  if (fields.transport) reader.check(fields.transport === 'stdio' ? 'local' : 'remote');
  return { fields, problems: reader.problems };
}
