import { basename } from 'node:path';
import { profileOf, PROFILES } from '../../clients/index.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import { SPEC } from '../../model/server.ts';
import type { Settings } from '../../model/settings.ts';
import { groupBy } from '../../support/collections.ts';
import {
  dig,
  entriesOf,
  isArray,
  isObject,
  isString,
  pathText,
  sameJson,
  type JsonPath,
} from '../../support/json.ts';
import { walk } from '../../support/walk.ts';
import type { Entry, Layer } from './entry.ts';
import type { ConfigProblem } from './problems.ts';
import { registryServer } from './registry.ts';
import { isServer, serverMapsIn } from './server-maps.ts';

const SHAPES = PROFILES.flatMap((profile) =>
  (profile.shapes ?? []).map((shape) => ({ ...shape, profile })),
);
const MISSPELT = ['mcp-servers', 'mcpservers', 'mcpServer', 'mcp_server'];

// Every place where some client keeps its servers, or where people put them by mistake.
const KNOWN_MAPS: JsonPath[] = [
  ...groupBy(
    [['mcpServers'], ...SHAPES.map(({ at }) => at), ...MISSPELT.map((key) => [key])],
    pathText,
  ).values(),
].map(([path]) => path);

/** A flat map has nothing to say that it lists servers, so everything in it must look like one. */
function isFlatMap(value: unknown): boolean {
  const members = entriesOf(value).filter(([key]) => key !== '$schema');
  return members.length > 0 && members.every(([, member]) => isServer(member));
}

/** Whether some client keeps its servers in a list at this path. */
function isListPath(path: JsonPath): boolean {
  return PROFILES.some(
    ({ dialect }) => dialect.isList && dialect.maps.some((map) => sameJson(map, path)),
  );
}

function holdsServers(value: unknown, path: JsonPath): boolean {
  const map = dig(value, path);
  return (isObject(map) || (isArray(map) && isListPath(path))) && Object.values(map).some(isServer);
}

/** For a file that is at no client's own path: the dialect that its shape suggests. */
export function shapeOf(value: unknown): { reader: ClientProfile; maps: JsonPath[] } {
  const path = KNOWN_MAPS.find((map) => holdsServers(value, map));
  const shapes = SHAPES.filter(({ at }) => sameJson(at, path));
  const shape = shapes.find(({ when }) => when?.(value)) ?? shapes.find(({ when }) => !when);
  const reader = shape?.profile ?? profileOf(SPEC);
  const maps = path ? [path] : serverMapsIn(value);
  return { reader, maps: maps.length > 0 ? maps : reader.dialect.maps };
}

/** The client, and its file, whose own path this is. */
export function ownerOf(file: string): [ClientProfile, ClientProfile['files'][number]] | undefined {
  for (const profile of PROFILES) {
    const own = profile.files.find(({ path }) => `/${file}`.endsWith(path.replace(/^(~\/)?/, '/')));
    if (own) return [profile, own];
  }
  return undefined;
}

/** Whether a folder, or one up to two below it, has a file whose name matches. */
function hasFile(folder: string, sign: RegExp): boolean {
  for (const { names } of walk(folder, { skip: [/^(\.|node_modules$)/], maxDepth: 2 })) {
    if (names.some((name) => sign.test(name))) return true;
  }
  return false;
}

/** Two clients may keep their servers in one file, each under its own key. Each gets a layer. */
export function withSharers(layer: Layer, { clients }: Settings): Layer[] {
  const { document, own, folder } = layer;
  const hasServers = ({ dialect }: ClientProfile): boolean =>
    dialect.maps.some((map) => map.length > 0 && dig(document.value, map) !== undefined);
  // Where the file's usual client is named, a file with nothing for it stays that client's fault.
  const isAskedAbout = clients.includes(layer.reader.id) && !hasServers(layer.reader);
  const reader = PROFILES.find(
    (profile) =>
      own &&
      profile.shares?.path === basename(document.file) &&
      hasServers(profile) &&
      (clients.includes(profile.id) || (!isAskedAbout && hasFile(folder, profile.shares.sign))),
  );
  if (!reader) return [layer];
  const { maps } = reader.dialect;
  return [
    ...(hasServers(layer.reader) ? [{ ...layer, othersMaps: maps }] : []),
    { ...layer, reader, maps, othersMaps: layer.maps },
  ];
}

function entriesAt(layer: Layer, path: JsonPath, problems: ConfigProblem[]): Entry[] {
  const { document, maps } = layer;
  const map = dig(document.value, path);
  const members: [string | number, unknown][] =
    isArray(map) && (isListPath(path) || !layer.own) ? [...map.entries()] : entriesOf(map);
  if (map !== undefined && map !== null && !isObject(map) && members.length === 0) {
    // A plugin's manifest may name files here.
    if (layer.plugin !== undefined || (isArray(map) && map.length === 0)) return [];
    problems.push({ id: 'not-a-map', key: pathText(path), place: document.placeOf(path) });
  }
  return members.flatMap(([key, raw]) => {
    const inner = pathText([...path, key]);
    // Where servers may be in `mcp` or in `mcp.servers`, the outer map may hold settings too.
    const isSetting =
      maps.some((map) => pathText(map.slice(0, -1)) === pathText(path) && map.length > 1) &&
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
  const misplaced = KNOWN_MAPS.some((path) => holdsServers(value, path));
  if (flat && !misplaced && isFlatMap(value)) return [[]];
  // `mcp.servers` may itself be a server in `mcp`, which is called "servers".
  return present.filter((path) => !(isListPath(path) && isServer(dig(value, path))));
}

/** The server entries of one file. Those under a key that its client does not read count too. */
export function entriesOfLayer(
  layer: Layer,
  problems: ConfigProblem[],
): { read: Entry[]; misplaced: Entry[] } {
  const { document, maps } = layer;
  const registered = layer.own ? undefined : registryServer(document.value, layer.env);
  if (registered) {
    return {
      read: [{ ...registered, layer, placeOf: () => document.placeOf(['name']) }],
      misplaced: [],
    };
  }
  const paths = mapsWithServers(layer);
  const read = paths.flatMap((path) => entriesAt(layer, path, problems));
  const right = pathText(maps.findLast((path) => path.length === 1) ?? maps[0] ?? []);
  const needsKey = layer.own && !layer.plugin && layer.reader.dialect.refuses?.['flat-map'];
  if (needsKey && paths[0]?.length === 0) {
    problems.push({ id: 'flat-map', expected: [right], place: document.placeOf([]) });
  }
  const understood = new Set(
    [...maps, ...layer.reader.dialect.maps, ...(layer.othersMaps ?? [])].map(pathText),
  );
  const wrong = KNOWN_MAPS.filter(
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
