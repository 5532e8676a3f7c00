// Servers that a project defines and that a run does not see.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../../clients/index.ts';
import { DEFAULT_INVENTORY, type Settings } from '../../model/settings.ts';
import { unique } from '../../support/collections.ts';
import { textOrEmpty } from '../../support/files.ts';
import { git, ignoredFiles } from '../../support/git.ts';
import { dig, entriesOf } from '../../support/json.ts';
import { leadingJson } from '../../support/jsonc.ts';
import { at, code, codeList, plural } from '../../support/text.ts';
import { walk } from '../../support/walk.ts';
import { frontMatterIn } from '../references/read/front-matter.ts';
import type { Config } from './load.ts';
import { registryServer } from './registry.ts';
import { hasTarget, inlineConfigsIn, serverMapsIn } from './server-maps.ts';
import { ownerOf, shapeOf } from './shapes.ts';

const WALKED_FOLDERS = 200;
const MAX_FILES = 1000;
const MAX_BYTES = 1024 * 1024;
const MAX_NOTES = 10;

const NOT_IN_USE =
  /^[._]*(git|cache|node_modules|vendor(ed)?|third[_-]?party|dist|build|target|venv|archived?|backups?|(.*[_-])?(docs?|documentation|tests?|e2e|fixtures?|testdata|snapshots?|mocks?|examples?|samples?|demos?|templates?))_*$/i;
const SAMPLE_NAME = /(^|[._-])(example|sample|template|schema|test|fixture|lock)s?[._-]/i;
const SAMPLE_TEXT = /path[/\\_]+to[/\\_]/i;

const CONFIG_FILES = PROFILES.flatMap(({ files }) => files.map((file) => file.path));
const FORMATS = ['*.json', '*.jsonc', '*.yaml', '*.yml', '*.toml', '*agents/*.md'];
const FORMAT = /\.(jsonc?|ya?ml|toml)$|(^|\/)agents\/.*\.md$/;
// Clients look at the root, in a dot folder, or in a file that is named for the purpose.
const USUAL_PLACE =
  /^[^/]*$|(^|\/)(\.[^/]+\/([^/]+\/){0,2}|agents\/|[^/]*(mcp|plugin|extension|opencode|kilo|gptme))[^/]*$/i;

// Parsers for these would slow the start, and a note needs only the sign of a server.
const YAML_SERVERS = /^([ -]*)[\w."']*mcp[-_]?servers["']?:(.*(?:\n(?:\1[ -].*)?$)*)/gim;
const TOML_SERVERS = /^(\[+|)mcp[_.]servers\b(.*(?:\n(?!\[).*)*)/gm;
const TARGET = /(?<![\w#-]|# )(command|url|httpUrl)["']?\s*[:=]/;

/** The files that may hold servers. A large project is not walked, since git has a list. */
function candidatesIn(root: string): { files: string[]; tracked: string[] } {
  const folders = [...walk(root, { skip: [NOT_IN_USE], maxFolders: WALKED_FOLDERS })];
  const nearest = folders.flatMap(({ folder, names }) =>
    names.filter((name) => /\.(jsonc?|ya?ml|toml|md)$/.test(name)).map((name) => folder + name),
  );
  const listed = folders.length < WALKED_FOLDERS ? '' : git(root, 'ls-files', '-z', ...FORMATS);
  const tracked = (listed ?? '').split('\0');
  const all = [...nearest, ...tracked];
  const files = unique(all.filter((file) => USUAL_PLACE.test(file) && FORMAT.test(file)))
    .filter((file) => !SAMPLE_NAME.test(path.posix.basename(file)))
    .filter((file) => !foldersOf(file).some((folder) => NOT_IN_USE.test(path.basename(folder))))
    .slice(0, MAX_FILES);
  return { files, tracked };
}

/** `a` and `a/b`, for `a/b/c.json`. */
function foldersOf(file: string): string[] {
  return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}

function hasServers(file: string, text: string): boolean {
  if (/\.jsonc?$/.test(file)) {
    // `servers` alone is a key of API descriptions and deployments too.
    const isNamed = /mcp/i.test(file) || ownerOf(file) !== undefined;
    if (!isNamed && !/mcp|context_servers/i.test(text)) return false;
    const value = leadingJson(text);
    const maps = shapeOf(value).maps.filter((map) => isNamed || /mcp|context/i.test(map.join()));
    return (
      serverMapsIn(value).length > 0 ||
      maps.some((map) => entriesOf(dig(value, map)).some(([, entry]) => hasTarget(entry))) ||
      (file.endsWith('server.json') && registryServer(value, {}) !== undefined)
    );
  }
  const settings = file.endsWith('.md') ? frontMatterIn(text) : text;
  const blocks = settings.matchAll(file.endsWith('.toml') ? TOML_SERVERS : YAML_SERVERS);
  return (
    [...blocks].some(({ 2: block = '' }) => TARGET.test(block)) ||
    serverMapsIn(inlineConfigsIn(settings.replace(/^\s*#.*/gm, ''))).length > 0
  );
}

function noteOn(file: string): string {
  for (const { title, files } of PROFILES) {
    const home = files.find(({ mistakenFor }) => mistakenFor?.includes(file));
    if (home)
      return `${title} reads no servers from ${at({ file })}. Move them to ${code(home.path)}.`;
  }
  const own = CONFIG_FILES.find((config) => file.endsWith(`/${config}`));
  const folder = own && file.slice(0, -own.length - 1);
  if (folder && !path.basename(folder).startsWith('.'))
    return `${at({ file })} is not read, since it belongs to a project of its own. To check that one, run ${code('init')} in ${code(folder)}.`;
  return `${at({ file })} has servers, and is not read. To check them, run ${code('update')} and then ${code('check')} with ${code(`--config ${file}`)} and an ${code('--inventory')} of their own.`;
}

export function unreadNotes({ root, namesSource, configs }: Settings, config: Config): string[] {
  if (namesSource || configs.length > 0) return [];
  const read = new Set([
    ...CONFIG_FILES,
    ...config.servers
      .flatMap(({ place, hides }) => [place ?? [], hides?.all ?? []].flat())
      .map(({ file }) => file),
  ]);
  const isCheckedApart = (folder: string): boolean =>
    [DEFAULT_INVENTORY, '.git'].some((marker) => existsSync(path.join(root, folder, marker)));
  const { files, tracked } = candidatesIn(root);
  const found = files.filter((file) => {
    if (read.has(file)) return false;
    const text = textOrEmpty(path.join(root, file), MAX_BYTES).replace(/\r\n?/g, '\n');
    return (
      hasServers(file, text) && !SAMPLE_TEXT.test(text) && !foldersOf(file).some(isCheckedApart)
    );
  });
  const ignored = ignoredFiles(
    root,
    found.filter((file) => !tracked.includes(file)),
  );
  const unread = found.filter((file) => !ignored.has(file)).sort();
  const rest = unread.slice(MAX_NOTES);
  const more = `Servers are not read from ${plural(rest.length, 'more file')}: ${codeList(rest)}.`;
  return [...unread.slice(0, MAX_NOTES).map(noteOn), ...(rest.length > 0 ? [more] : [])];
}
