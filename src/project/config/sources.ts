import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { profileOf, PROFILES } from '../../clients/index.ts';
import type { ClientProfile, ConfigFile, Sources } from '../../clients/profile.ts';
import type { Workspace } from '../../model/io.ts';
import { COMMAND_SOURCE, INLINE_SOURCE, SPEC } from '../../model/server.ts';
import { isInline, type Settings } from '../../model/settings.ts';
import { groupBy, unique } from '../../support/collections.ts';
import type { Document } from '../../support/document.ts';
import { InputError } from '../../support/errors.ts';
import {
  bomOf,
  BrokenFile,
  isOutside,
  readText,
  relativeTo,
  statsOf,
  textOrEmpty,
} from '../../support/files.ts';
import { ignoredFiles } from '../../support/git.ts';
import { dig, isObject, isString } from '../../support/json.ts';
import { parseJsonc } from '../../support/jsonc.ts';
import { LIMITS } from '../../support/limits.ts';
import { parseDocument } from '../../support/parse.ts';
import { at, code } from '../../support/text.ts';
import { filesAt, withLineFeeds } from '../references/project-files.ts';
import { SERVER_KEYS, splitFrontMatter } from '../references/read/front-matter.ts';
import { parseStrictYaml, parseYaml } from '../references/read/yaml.ts';
import type { Layer, ReadFile } from './entry.ts';
import { withInlineConfigs } from './server-maps.ts';
import { ownerOf, shapeOf, withSharers } from './shapes.ts';

/** One client's layers, lowest first. */
export interface View {
  profile: ClientProfile;
  layers: Layer[];
}

export const INLINE_CONFIG = 'inline config';

// Any file that holds servers, or rules on their tools, has one of these.
const MAP_KEYS = PROFILES.flatMap(({ dialect }) => dialect.maps.flatMap((map) => map.slice(-1)));
const ABOUT_MCP = new RegExp(
  ['mcp', '["[](servers|tools)\\b', ...MAP_KEYS.filter((key) => key !== 'servers')].join('|'),
  'i',
);

const isUsers = (file: string): boolean => file.startsWith('~/');

export function locate({ root, io }: Workspace, file: string): string {
  return isUsers(file) ? path.join(io.home, file.slice(2)) : path.resolve(root, file);
}

/** The folder of the plugin or extension whose manifest this is, as in `.codex-plugin/plugin.json`. */
export function manifestFolder(workspace: Workspace, file: string): string {
  return path.dirname(locate(workspace, file)).replace(/[/\\]\.[\w-]*plugin$/, '');
}

export function diskReader(workspace: Workspace): ReadFile {
  return (file) => {
    const text = readText(locate(workspace, file), file, LIMITS.configBytes);
    if (text === undefined && statsOf(locate(workspace, file), lstatSync))
      throw new InputError(`${at({ file })} is a link to a file that does not exist.`);
    return text;
  };
}

/** A broken settings file is not ours to report if it has nothing to do with MCP. */
function unlessUnrelated<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrokenFile && !error.has(ABOUT_MCP)) return undefined;
    throw error;
  }
}

/** Those of the project's files that exist here, and that CI will not have. */
function ignoredHere(workspace: Workspace, files: string[]): Set<string> {
  return ignoredFiles(
    workspace.root,
    files.filter((file) => !isUsers(file) && existsSync(locate(workspace, file))),
  );
}

function documentsOf(files: string[], read: ReadFile): Document[] {
  return files.flatMap(
    (file) =>
      unlessUnrelated(() => {
        const text = read(file);
        return text === undefined ? undefined : parseJsonc(text, file);
      }) ?? [],
  );
}

function frontMatterOf(
  files: string[],
  keys: string[],
  read: ReadFile,
): ReturnType<Sources['readFrontMatter']> {
  const trees = [];
  for (const file of files) {
    const text = withLineFeeds(unlessUnrelated(() => read(file)) ?? '');
    const { settings } = splitFrontMatter(text, new Set(keys));
    if (settings.trim() === '') continue;
    try {
      trees.push({ ...parseYaml(settings, file), file });
    } catch {
      // Clients skip such a file too, and the search for references reports it.
    }
  }
  return trees;
}

/** What a client's hooks may read. CI has neither the user's files nor those that git ignores. */
export function sourcesOf(settings: Settings, layers: Layer[], read: ReadFile): Sources {
  const { root, user, io } = settings;
  const readable = (files: string[]): string[] => {
    if (user) return files;
    const ignored = ignoredHere(settings, files);
    return files.filter((file) => !isUsers(file) && !ignored.has(file));
  };
  return {
    root,
    layers: layers.map(({ document }) => document),
    read: (...files) => documentsOf(readable(files), read),
    readFrontMatter: (files, keys) => frontMatterOf(readable(files), keys, read),
    find(glob, sign) {
      if (isUsers(glob) && !user) return [];
      const files = isUsers(glob)
        ? filesAt(io.home, glob.slice(2)).map((file) => `~/${file}`)
        : filesAt(root, glob);
      return files.filter((file) =>
        sign.test(textOrEmpty(locate(settings, file), LIMITS.configBytes)),
      );
    },
  };
}

function layerOf(
  document: Document,
  workspace: Workspace,
  owner?: [ClientProfile, ConfigFile],
): Layer {
  const { root } = workspace;
  const { env } = workspace.io;
  const general = owner?.[1].general ?? false;
  if (!isObject(document.value) && !(general && document.value === undefined)) {
    const state = document.value === undefined ? 'is empty' : 'does not hold an object';
    throw new InputError(
      `${at(document.placeOf([]))} ${state}. A config looks like ${code('{"mcpServers": {"name": {"command": "..."}}}')}.`,
    );
  }
  if (!owner)
    return { document, ...shapeOf(document.value), own: false, general, folder: root, env };
  const [reader, file] = owner;
  // A project's file, such as `app/.mcp.json`, belongs to the folder above its own path.
  const folder = isUsers(file.path)
    ? root
    : path.resolve(root, document.file, ...file.path.split('/').map(() => '..'));
  return {
    document,
    reader,
    maps: file.maps?.(root) ?? reader.dialect.maps,
    own: true,
    bom: bomOf(locate(workspace, document.file)),
    general,
    folder,
    env,
  };
}

function ownLayers(
  profile: ClientProfile,
  files: ConfigFile[],
  workspace: Workspace,
  read: ReadFile,
): Layer[] {
  const layers: Layer[] = [];
  for (const file of files) {
    const text = file.general ? unlessUnrelated(() => read(file.path)) : read(file.path);
    if (text === undefined || (file.general && !ABOUT_MCP.test(text))) continue;
    const layer = layerOf(parseDocument(text, file.path), workspace, [profile, file]);
    layers.push({ ...layer, source: isUsers(file.path) ? file.path : undefined });
  }
  return layers;
}

function viewOf(profile: ClientProfile, found: Layer[], settings: Settings, read: ReadFile): View {
  const { root } = settings;
  const own = found.filter((layer) => layer.own && !isUsers(layer.document.file));
  const folder = own.at(-1)?.folder ?? root;
  const inFolder = (file: string): string => relativeTo(root, path.resolve(folder, file));
  const plugin = profile.plugins?.find({
    ...sourcesOf(settings, found, read),
    // A named config may lie in an ignored folder, such as a build's, along with its manifest.
    ...(isExplicit(settings) && { read: (...files) => documentsOf(files.map(inFolder), read) }),
  });
  // Only a manifest that is itself a source brings the files that it names.
  const named = (own.some(({ general }) => general) ? (plugin?.files ?? []) : [])
    .map((file) => ({ path: inFolder(file) }))
    .filter(
      (file) =>
        file.path.endsWith('.json') && !own.some(({ document }) => document.file === file.path),
    );
  const layers = [...ownLayers(profile, named, settings, read), ...found].map((layer) =>
    plugin && !isUsers(layer.document.file) ? { ...layer, plugin, folder } : layer,
  );
  return { profile, layers };
}

/** Beside the formats of the clients' own files, YAML and the front matter of Markdown. */
function parseNamed(text: string, file: string): Document {
  if (!/\.(ya?ml|md)$/i.test(file)) return parseDocument(text, file);
  const keys = new Set(SERVER_KEYS.map((key) => key.toLowerCase()));
  const whole = withLineFeeds(text);
  const yaml = /\.md$/i.test(file) ? splitFrontMatter(whole, keys).settings : whole;
  const document = parseStrictYaml(yaml, file);
  return { ...document, value: withInlineConfigs(document.value) ?? undefined };
}

function explicitLayer(config: string, workspace: Workspace, read: ReadFile): Layer {
  if (isInline(config))
    return { ...layerOf(parseJsonc(config, INLINE_CONFIG), workspace), source: INLINE_SOURCE };
  // It is not shown, since it may hold a secret.
  if (/"\s*:/.test(config))
    throw new InputError(
      'The inline config must start with `{`. Remove the quotes or the text around it.',
    );
  const given = config.replaceAll(path.sep, '/');
  const file = isUsers(given) ? given : relativeTo(workspace.root, config) || '.';
  const text = read(file);
  if (text === undefined) {
    throw new InputError(
      `The config ${at({ file })} does not exist. Paths start at the project's root.`,
    );
  }
  const owner = ownerOf(locate(workspace, file).replaceAll(path.sep, '/'));
  const isFound = !isUsers(file) && owner?.[0].files.some((own) => own.path === file);
  // A path outside the project differs from machine to machine, so only its last part counts.
  const source = isFound ? undefined : isOutside(file) ? `.../${path.basename(file)}` : file;
  let document = parseNamed(text, file);
  // A manifest may name the file that has its servers.
  const target = owner ? undefined : dig(document.value, ['mcpServers']);
  if (isString(target)) {
    const other = relativeTo(workspace.root, path.resolve(manifestFolder(workspace, file), target));
    const otherText = read(other);
    if (otherText === undefined)
      throw new InputError(`${at({ file })} names ${at({ file: other })}, which does not exist.`);
    document = parseNamed(otherText, other);
  }
  return { ...layerOf(document, workspace, owner), source };
}

/** The server of `command` or `url`. Its words are taken as they are, with no expansion. */
function singleLayer(
  { name, entry }: NonNullable<Settings['single']>,
  { root, io }: Workspace,
): Layer {
  const document = parseJsonc(JSON.stringify({ servers: { [name]: entry } }), INLINE_CONFIG);
  return {
    document,
    reader: profileOf(SPEC),
    maps: [['servers']],
    own: false,
    general: false,
    literal: true,
    source: COMMAND_SOURCE,
    folder: root,
    env: io.env,
  };
}

/** The sources that the settings name. One that is no client's own is a layer of each client's. */
function explicitViews(settings: Settings, read: ReadFile, notes: string[]): View[] {
  const { configs, single, user } = settings;
  const all = single
    ? [singleLayer(single, settings)]
    : configs
        .map((config) => explicitLayer(config, settings, read))
        .flatMap((layer) => withSharers(layer, settings));
  const owners = unique(all.filter(({ own }) => own).map(({ reader }) => reader));
  if (user && owners.length === 0)
    notes.push(`${code('--user')} adds no layer, since no config is at a client's own path.`);
  return (owners.length > 0 ? owners : [profileOf(SPEC)]).map((profile) => {
    const users = ownLayers(
      profile,
      user ? profile.files.filter((file) => isUsers(file.path)) : [],
      settings,
      read,
    );
    return viewOf(
      profile,
      [...users, ...all.filter(({ own, reader }) => !own || reader === profile)],
      settings,
      read,
    );
  });
}

export function isExplicit({ configs, single }: Settings): boolean {
  return configs.length > 0 || single !== undefined;
}

/** Each client's view of the project: the one that the settings name, or all that are found. */
export function findViews(settings: Settings, read: ReadFile, notes: string[]): View[] {
  if (isExplicit(settings)) return explicitViews(settings, read, notes);
  const { user } = settings;
  const ignored = ignoredHere(
    settings,
    PROFILES.flatMap(({ files }) => files.map((file) => file.path)),
  );
  for (const file of ignored) {
    notes.push(
      `${at({ file })} is passed over: git ignores it, so CI will not have it. To read it, name it with ${code('--config')}.`,
    );
  }
  const found = PROFILES.map((profile) => {
    const files = profile.files.filter((file) =>
      isUsers(file.path) ? user : !ignored.has(file.path),
    );
    return ownLayers(profile, files, settings, read);
  });
  const all = found.flat().flatMap((layer) => withSharers(layer, settings));
  return [...groupBy(all, ({ reader }) => reader)].map(([profile, layers]) =>
    viewOf(profile, layers, settings, read),
  );
}
