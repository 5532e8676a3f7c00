import { profileOf, PROFILES } from '../clients/index.ts';
import type { ClientProfile } from '../clients/profile.ts';
import { SPEC } from '../model/server.ts';
import {
  dig,
  entriesOf,
  isArray,
  isObject,
  isString,
  pathText,
  type JsonPath,
} from '../support/json.ts';
import type { Entry, Layer } from './entry.ts';
import type { ConfigProblem } from './problems.ts';
import { registryServer } from './registry.ts';

// Every place where some client keeps its servers, or where people put them by mistake.
const KNOWN_MAPS: [JsonPath, string][] = [
  [['mcpServers'], SPEC],
  [['servers'], 'vscode'],
  [['mcp_servers'], 'codex'],
  [['context_servers'], 'zed'],
  [['customizations', 'vscode', 'mcp', 'servers'], 'vscode'],
  [['mcp', 'servers'], 'vscode'],
  [['mcp', 'mcpServers'], 'vscode'],
  [['mcp'], 'opencode'],
  [['mcp-servers'], SPEC],
  [['mcpservers'], SPEC],
  [['mcpServer'], SPEC],
  [['mcp_server'], SPEC],
];

function isServer(value: unknown): boolean {
  return ['command', 'url', 'httpUrl', 'serverUrl'].some((key) => dig(value, [key]) !== undefined);
}

/** A flat map has nothing to say that it lists servers, so everything in it must look like one. */
function isFlatMap(value: unknown): boolean {
  const members = entriesOf(value).filter(([key]) => key !== '$schema');
  return members.length > 0 && members.every(([, member]) => isServer(member));
}

/** Only gptme keeps its servers in a list, and only at this path. */
function isListPath(path: JsonPath): boolean {
  return pathText(path) === 'mcp.servers';
}

function holdsServers(value: unknown, path: JsonPath): boolean {
  const map = dig(value, path);
  return (isObject(map) || (isArray(map) && isListPath(path))) && Object.values(map).some(isServer);
}

/** For a file that is at no client's own path: the dialect that its shape suggests. */
export function shapeOf(value: unknown): { reader: ClientProfile; maps: JsonPath[] } {
  const known = KNOWN_MAPS.find(([path]) => holdsServers(value, path));
  if (!known) return { reader: profileOf(SPEC), maps: profileOf(SPEC).dialect.maps };
  const [path, id] = known;
  const map = dig(value, path);
  const isOpencode = entriesOf(map).some(([, entry]) =>
    ['local', 'remote'].includes(String(dig(entry, ['type']))),
  );
  const reader = isArray(map) ? 'gptme' : isListPath(path) && isOpencode ? 'opencode' : id;
  const isGemini =
    id === SPEC && ['allowed', 'excluded'].some((key) => isArray(dig(value, ['mcp', key])));
  return { reader: profileOf(isGemini ? 'gemini-cli' : reader), maps: [path] };
}

/** The client, and its file, whose own path this is. */
export function ownerOf(file: string): [ClientProfile, ClientProfile['files'][number]] | undefined {
  for (const profile of PROFILES) {
    const own = profile.files.find(({ path }) => `/${file}`.endsWith(path.replace(/^(~\/)?/, '/')));
    if (own) return [profile, own];
  }
  return undefined;
}

function entriesAt(layer: Layer, path: JsonPath, problems: ConfigProblem[]): Entry[] {
  const { document, maps } = layer;
  const map = dig(document.value, path);
  const members: [string | number, unknown][] =
    isArray(map) && isListPath(path) ? [...map.entries()] : entriesOf(map);
  if (map !== undefined && map !== null && !isObject(map) && members.length === 0) {
    // A plugin's manifest may name files here.
    if (layer.plugin !== undefined || (isArray(map) && map.length === 0)) return [];
    problems.push({ id: 'not-a-map', key: pathText(path), place: document.placeOf(path) });
  }
  return members.flatMap(([key, raw]) => {
    const inner = pathText([...path, key]);
    // opencode's second format keeps settings, and the servers' own map, where its first has servers.
    const isSetting =
      maps.some((one) => pathText(one.slice(0, -1)) === pathText(path) && one.length > 1) &&
      !isServer(raw) &&
      dig(raw, ['enabled']) === undefined &&
      dig(raw, ['type']) === undefined;
    if (key === '$schema' || (isSetting && path.length > 0)) return [];
    const name = isString(key) ? key : dig(raw, ['name']);
    const placeOf: Entry['placeOf'] = (...keys) => document.placeOf([...path, key, ...keys]);
    if (isObject(raw) && isString(name)) return [{ name, raw, layer, placeOf }];
    problems.push({ id: 'not-an-entry', key: inner, place: placeOf() });
    return [];
  });
}

function mapsWithServers({ document: { value }, maps }: Layer): JsonPath[] {
  const present = maps.filter((path) => path.length > 0 && dig(value, path) !== undefined);
  const flat = present.length === 0 && maps.some((path) => path.length === 0);
  const misplaced = KNOWN_MAPS.some(([path]) => holdsServers(value, path));
  if (flat && !misplaced && isFlatMap(value)) return [[]];
  // opencode's first format may have a server that is called "servers".
  return present.filter((path) => !(isListPath(path) && isServer(dig(value, path))));
}

/** The server entries of one file. Those under a key that its client does not read count too. */
export function entriesOfLayer(
  layer: Layer,
  problems: ConfigProblem[],
): { read: Entry[]; misplaced: Entry[] } {
  const { document, maps } = layer;
  const registered = layer.own ? undefined : registryServer(document.value);
  if (registered) {
    return {
      read: [{ ...registered, layer, placeOf: () => document.placeOf(['name']) }],
      misplaced: [],
    };
  }
  const paths = mapsWithServers(layer);
  const read = paths.flatMap((path) => entriesAt(layer, path, problems));
  const right = pathText(maps.findLast((path) => path.length === 1) ?? maps[0] ?? []);
  if (layer.own && layer.reader.plugin && layer.plugin === undefined && paths[0]?.length === 0) {
    problems.push({ id: 'flat-map', expected: [right], place: document.placeOf([]) });
  }
  const understood = new Set([...maps, ...layer.reader.dialect.maps].map(pathText));
  const wrong = KNOWN_MAPS.map(([path]) => path).filter(
    (path) => !understood.has(pathText(path)) && holdsServers(document.value, path),
  );
  const misplaced = (layer.own ? wrong : []).flatMap((path) => {
    problems.push({
      id: 'top-key',
      key: pathText(path),
      expected: [right],
      place: document.placeOf(path),
    });
    return entriesAt(layer, path, []);
  });
  if (
    paths.length + misplaced.length === 0 &&
    !layer.general &&
    entriesOf(document.value).length > 0
  ) {
    problems.push({ id: 'no-servers', expected: [right], place: document.placeOf([]) });
  }
  return { read, misplaced };
}
