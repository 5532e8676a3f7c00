// What other programs print of a server: a `tools/list` result, `fastmcp inspect` and mcporter.
import * as z from 'zod/v4';
import { soundListing, type Tool } from '../../model/listing.ts';
import { failed, listed, type Listed, type Snapshot } from '../../model/snapshot.ts';
import { InputError } from '../../support/errors.ts';
import { dig, entriesOf, isArray, isObject, isString, isStrings } from '../../support/json.ts';
import { at, code } from '../../support/text.ts';
import { withDistinctNames } from '../live/other-lists.ts';
import type { Omits } from './omitted.ts';
import { items, reportedFailure, SHARD, type SavedRun } from './saved.ts';
import { serverNameFor, type NameClues } from './server-name.ts';

function snapshotOf(name: string, tools: Tool[], fields: Partial<Listed> = {}): Listed {
  return listed(name, tools, { shows: 'tools', sent: soundListing(tools), ...fields });
}

const SPEC_FIELDS = [
  'name',
  'title',
  'description',
  'annotations',
  'icons',
  '_meta',
  'inputSchema',
  'outputSchema',
  'execution',
  'arguments',
  'uriTemplate',
  'mimeType',
];
const SPEC_KEYS = new Map([
  ['annotations', 'title readOnlyHint destructiveHint idempotentHint openWorldHint'.split(' ')],
  ['execution', ['taskSupport']],
  ['icons', ['src', 'mimeType', 'sizes', 'theme']],
]);

/** A client on the official SDK, as the Inspector is, strips what the specification does not name. */
const omittedBySdk: Omits = (field, key) =>
  key === undefined ? !SPEC_FIELDS.includes(field) : SPEC_KEYS.get(field)?.includes(key) === false;

const toolsResult = z.object({ tools: items, nextCursor: z.string().nullish() });

/** A `tools/list` result, bare or in its JSON-RPC envelope. The Inspector prints either. */
function fromToolsResult(value: unknown, clues: NameClues): SavedRun | undefined {
  const refusal = dig(value, ['error', 'message']);
  if (isString(refusal))
    throw new InputError(`${at(clues)} has an error in place of a list: ${code(refusal)}.`);
  const { data } = toolsResult.safeParse(dig(value, ['result']) ?? value);
  if (!data) return;
  const snapshot = snapshotOf(serverNameFor(data.tools, clues), data.tools);
  const pages = [{ snapshot, isLast: !isString(data.nextCursor) }];
  return { ...SHARD, snapshots: [], pages, omits: omittedBySdk };
}

/** The fields whose own `null`s mean something, or are the server's to choose. */
const VERBATIM = ['inputSchema', 'outputSchema', '_meta'];

/** Python writes `null` for a field that is not set, where the server sends nothing. */
function withoutNulls<T>(value: T): T {
  if (isArray(value)) return value.map(withoutNulls) as T;
  if (!isObject(value)) return value;
  const fields = entriesOf(value)
    .filter(([, member]) => member !== null)
    .map(([key, member]) => [key, VERBATIM.includes(key) ? member : withoutNulls(member)]);
  return Object.fromEntries(fields) as T;
}

const environment = z.object({ fastmcp: z.string() });

const fastmcpAsMcp = z.object({
  environment,
  serverInfo: z.object({ name: z.string() }),
  tools: items,
  prompts: items,
  resourceTemplates: items,
});

/** `fastmcp inspect --format mcp`, which has all but the instructions. */
function fromFastmcpAsMcp(value: unknown, clues: NameClues): SavedRun | undefined {
  const { data } = fastmcpAsMcp.safeParse(value);
  if (!data) return;
  const name = serverNameFor(data.tools, clues, data.serverInfo.name);
  const snapshot = snapshotOf(name, withoutNulls(data.tools), {
    prompts: withoutNulls(data.prompts),
    resourceTemplates: withDistinctNames(withoutNulls(data.resourceTemplates)),
  });
  return { ...SHARD, snapshots: [snapshot], omits: () => false };
}

const fastmcp = z.object({
  environment,
  server: z.object({
    name: z.string(),
    instructions: z.string().nullish(),
    // The first generation is the FastMCP class inside the official SDK.
    generation: z.number(),
  }),
  tools: items,
  prompts: items,
  templates: items,
});

/** One of FastMCP's own records, as its server would send it. */
function asSent(item: Tool, { keyIsName }: { keyIsName: boolean }): Tool {
  const { key, uri_template: uri } = item;
  return withoutNulls({
    name: keyIsName && uri === undefined && isString(key) ? key : item.name,
    title: item.title ?? dig(item, ['annotations', 'title']) ?? null,
    description: item.description ?? null,
    inputSchema: item.input_schema ?? null,
    outputSchema: item.output_schema ?? null,
    arguments: item.arguments ?? null,
    uriTemplate: uri === undefined ? null : keyIsName ? key : uri,
    mimeType: item.mime_type ?? null,
    annotations: item.annotations ?? null,
    icons: item.icons ?? null,
    _meta: item.meta ?? null,
  });
}

/** `fastmcp inspect --format fastmcp`, which shows the server's objects and not its answers. */
function fromFastmcp(value: unknown, clues: NameClues): SavedRun | undefined {
  const { data } = fastmcp.safeParse(value);
  if (!data) return;
  const { server } = data;
  // Before FastMCP 3, only the key has the prefix of a mounted server.
  const keyIsName = parseInt(data.environment.fastmcp) < 3;
  const offered = (records: Tool[]): Tool[] => {
    // From FastMCP 3 on, a key ends in the item's version, and only the highest is listed.
    const inOrder = records
      .filter(({ enabled }) => enabled !== false)
      .sort((a, b) => String(a.key).localeCompare(String(b.key), 'en', { numeric: true }))
      .map((item) => asSent(item, { keyIsName }));
    return [...new Map(inOrder.map((item) => [item.uriTemplate ?? item.name, item])).values()];
  };
  const tools = offered(data.tools);
  const snapshot = snapshotOf(serverNameFor(tools, clues, server.name), tools, {
    shows: 'all',
    instructions: server.instructions ?? undefined,
    prompts: offered(data.prompts),
    resourceTemplates: withDistinctNames(offered(data.templates)),
  });
  const absent = [
    'execution',
    ...(data.tools.some((tool) => 'icons' in tool) ? [] : ['icons']),
    ...(server.generation === 1 ? ['title', 'outputSchema', 'annotations', '_meta'] : []),
  ];
  // FastMCP adds its own key to `_meta` only as it answers.
  const omits: Omits = (field, key) =>
    key === undefined
      ? absent.includes(field) || !SPEC_FIELDS.includes(field)
      : field === '_meta' && /^_?fastmcp$/.test(key);
  return { ...SHARD, snapshots: [snapshot], omits };
}

const mcporterServer = z.object({
  name: z.string(),
  status: z.string(),
  source: z.object({ path: z.string() }).partial().optional(),
  instructions: z.string().optional(),
  tools: items.optional(),
  error: z.string().optional(),
});

const mcporter = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('list'), servers: z.array(mcporterServer) }),
  mcporterServer.extend({ mode: z.literal('server') }),
]);

/** `mcporter list --json`, which has descriptions, and `mcporter list NAME --json`, with schemas too. */
function fromMcporter(value: unknown, clues: NameClues): SavedRun | undefined {
  const { data } = mcporter.safeParse(value);
  if (!data) return;
  const schemas = data.mode === 'server' ? ['inputSchema', 'outputSchema'] : [];
  const printed = ['name', 'description', ...schemas];
  const servers = data.mode === 'list' ? data.servers : [data];
  const snapshots = servers.map((server): Snapshot => {
    const { status, tools, error, instructions, source } = server;
    // For a command or a URL, mcporter makes a name up.
    const name =
      source?.path === '<adhoc>' ? serverNameFor(tools ?? [], clues, server.name) : server.name;
    if (status !== 'ok' || !tools)
      return failed(name, [], reportedFailure('mcporter', status, error));
    // Any other field is mcporter's own, as `options` is.
    const definitions = tools.map((tool) => ({
      ...Object.fromEntries(entriesOf(tool).filter(([field]) => printed.includes(field))),
      name: tool.name,
    }));
    return snapshotOf(name, definitions, instructions ? { shows: 'all', instructions } : {});
  });
  const omits: Omits = (field, key) => key === undefined && !printed.includes(field);
  return { ...SHARD, snapshots, omits };
}

function isToolsResult(value: unknown): boolean {
  const tools = dig(value, ['tools']) ?? dig(value, ['result', 'tools']);
  // In a map of servers, one may be called `tools` or `result`. The others then give it away.
  const hasOtherServers = entriesOf(value).some(
    ([, member]) =>
      member !== tools &&
      dig(member, ['tools']) !== tools &&
      (isStrings(member) || isArray(dig(member, ['tools']))),
  );
  const hasDefinitions = isArray(tools) && !tools.some(isString);
  return (hasDefinitions && !hasOtherServers) || isString(dig(value, ['error', 'message']));
}

/** The reader for a value, if it has the marks of one of these programs. */
function readerOf(value: unknown): typeof fromToolsResult | undefined {
  if (isString(dig(value, ['mode']))) return fromMcporter;
  if (isString(dig(value, ['environment', 'fastmcp'])))
    return dig(value, ['serverInfo']) ? fromFastmcpAsMcp : fromFastmcp;
  return isToolsResult(value) ? fromToolsResult : undefined;
}

export function isPrinted(value: unknown): boolean {
  return readerOf(value) !== undefined;
}

/** The run in what another program printed. Empty if the value has none of their shapes. */
export function fromPrinted(value: unknown, clues: NameClues): SavedRun[] {
  const run = readerOf(value)?.(value, clues);
  return run ? [run] : [];
}

/** Refuses JSON inside an event stream, and with the line breaks that FastMCP puts into it. */
export function requireUnwrapped(text: string, file: string): void {
  if (/^(?:event|id|data|retry)?:/.test(text) && /^data: ?\{/m.test(text))
    throw new InputError(
      `${at({ file })} is an event stream, as ${code('curl')} prints it. Keep only its JSON, with ${code("sed -n 's/^data://p'")}, or ask the server itself with ${code('--url')}.`,
    );
  if (!/^ {2}"environment": \{\s+"fastmcp":/m.test(text)) return;
  const endsInString = (line: string): boolean =>
    line.replace(/\\./g, '').split('"').length % 2 === 0;
  if (!text.split('\n').some(endsInString)) return;
  throw new InputError(
    `${at({ file })} is not valid JSON. ${code('fastmcp inspect')} wraps the lines that it prints, so save them with its ${code('-o FILE')}.`,
  );
}
