import type { Transport } from '../model/listing.ts';
import { dig, isArray, isObject, isString, stringsOf } from '../support/json.ts';
import type { Entry } from './entry.ts';
import { FieldReader, reads } from './field-reader.ts';
import type { ConfigProblem } from './problems.ts';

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
  cwd?: string;
  envFile?: string;
  url?: string;
  headers: [string, string][];
  /** Each a header, the variable that gives its value, and what goes before that. */
  headerVariables: [string, string, string][];
  headersHelper?: string;
  /** The key that switches it off. */
  offBy?: string;
  include?: string[];
  exclude: string[];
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

// The spellings that clients have for each field.
const SPELLINGS = {
  env: ['env', 'environment'],
  headers: ['headers', 'http_headers'],
  off: ['enabled', 'disabled'],
  include: ['includeTools', 'enabled_tools', 'tools'],
  exclude: ['excludeTools', 'disabled_tools', 'disabledTools'],
};

export const INCLUDE_KEYS = SPELLINGS.include;
export const EXCLUDE_KEYS = SPELLINGS.exclude;

function commandOf(reader: FieldReader): Pick<Fields, 'command' | 'args' | 'env'> {
  const { command } = reader.entry.raw;
  const env = reader.pairs(reader.keyOf(SPELLINGS.env));
  const form = isArray(command) ? 'command[]' : isObject(command) ? 'command.path' : undefined;
  const wantsList = reader.dialect.fields.includes('command[]');
  if (command !== undefined && (form ? !reads(reader.dialect, form) : wantsList)) {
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
    ['httpUrl', raw.httpUrl],
    ['url', raw.url],
    ['serverUrl', raw.serverUrl],
    ['transport', dig(raw.transport, ['url'])],
  ]);
  const present = [...urls].filter(([, url]) => url !== undefined);
  const isRead = (key: string): boolean =>
    key === 'url' || (key !== 'transport' && reads(reader.dialect, key));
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
  if (declared === undefined && isString(raw.transport)) reader.takes('transport');
  const type =
    declared ?? stringsOf([raw.transport, dig(raw.transport, ['type']), raw.transportType])[0];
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
  if (command !== undefined || url === undefined) {
    return { transport: command === undefined ? undefined : 'stdio', fallback: false };
  }
  if (/^wss?:/i.test(url)) return { transport: 'ws', fallback: false };
  if (dialect.sseByPath && /\/sse\/?(\?|$)/.test(url)) return { transport: 'sse', fallback: false };
  return { transport: 'http', fallback: !dialect.noSseFallback && raw.httpUrl === undefined };
}

function filtersOf(reader: FieldReader): Pick<Fields, 'offBy' | 'include' | 'exclude'> {
  const { raw } = reader.entry;
  // People put other things under `tools`, and Gemini CLI allows `tool(arguments)`.
  const namesIn = (spellings: string[]): string[] | undefined => {
    const lists = spellings.filter((key) => isArray(raw[key]) && raw[key].every(isString));
    const key = lists
      .filter((one) => one !== 'tools' || !stringsOf(raw[one]).includes('*'))
      .find((one) => reader.takes(one, spellings));
    return reader.list(key)?.map((name) => name.replace(/\(.*\)$/, ''));
  };
  return {
    offBy: SPELLINGS.off.find(
      (key) => raw[key] === (key === 'disabled') && reader.takes(key, SPELLINGS.off),
    ),
    include: namesIn(SPELLINGS.include),
    exclude: namesIn(SPELLINGS.exclude) ?? [],
  };
}

function byNameOf(reader: FieldReader): Pick<Fields, 'envNames' | 'headerVariables'> {
  const named = reader.keyOf(['env_vars']) && reader.entry.raw.env_vars;
  const bearer = reader.text(reader.keyOf(['bearer_token_env_var']));
  const headers = reader.pairs(reader.keyOf(['env_http_headers']));
  return {
    envNames: stringsOf(isArray(named) ? named.map((item) => dig(item, ['name']) ?? item) : []),
    headerVariables: [
      ...headers.map(([header, variable]): [string, string, string] => [header, variable, '']),
      ...(bearer ? [['Authorization', bearer, 'Bearer '] satisfies [string, string, string]] : []),
    ],
  };
}

function startTimeoutOf({ raw, layer }: Entry): number | undefined {
  if (!reads(layer.reader.dialect, 'startup_timeout_sec')) return;
  const { startup_timeout_sec: seconds, startup_timeout_ms: ms } = raw;
  return typeof seconds === 'number' ? seconds * 1000 : typeof ms === 'number' ? ms : undefined;
}

export function readFields(entry: Entry): { fields: Fields; problems: ConfigProblem[] } {
  const reader = new FieldReader(entry);
  const launch = commandOf(reader);
  const url = urlOf(reader);
  const transport = transportOf(reader, launch.command, url);
  const filters = filtersOf(reader);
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
      staysInRoot && !reads(reader.dialect, 'cwd') ? undefined : reader.keyOf(['cwd']),
    ),
    envFile: reader.text(reader.keyOf(['envFile'])),
    headers: reader.pairs(reader.keyOf(SPELLINGS.headers)),
    headersHelper: reader.text(reader.keyOf(['headersHelper'])),
    startTimeoutMs: startTimeoutOf(entry),
    broken: reader.broken,
  };
  return { fields, problems: reader.problems };
}
