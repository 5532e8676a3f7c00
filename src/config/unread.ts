// Servers that a project defines and that a run does not see.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../clients/index.ts';
import { DEFAULT_INVENTORY } from '../model/settings.ts';
import { decodeLeniently, isFile } from '../support/files.ts';
import { ignoredFiles } from '../support/git.ts';
import { dig, entriesOf } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { at, code, codeList } from '../support/text.ts';
import type { Config } from './load.ts';

const NO_PACKAGE =
  /^(\..*|node_modules|vendor|dist|build|target|venv|tests?|_*(fixtures?|testdata|examples?|templates?)_*)$/;
const MAX_DEPTH = 3;
const MAX_FOLDERS = 500;

/** A file that cannot be read is not ours to report, since no run needs it. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function textOf(root: string, file: string): string {
  const location = path.join(root, file);
  return (isFile(location) && attempt(() => decodeLeniently(readFileSync(location)))) || '';
}

function misplacedServers(root: string): { file: string; note: string }[] {
  return PROFILES.flatMap(({ title, misplaced }) =>
    (misplaced?.files ?? []).flatMap((file) => {
      const value = tryJson(textOf(root, file));
      const names = entriesOf(dig(value, ['mcpServers']) ?? dig(value, ['servers']));
      const note = `${title} reads no servers from ${at({ file })}, so it does not have ${codeList(names.map(([name]) => name))} from there. Move them to ${code(misplaced?.home ?? '')}.`;
      return names.length > 0 ? { file, note } : [];
    }),
  );
}

/** The configs in folders below the root that have no inventory of their own. */
function nestedConfigs(root: string): { file: string; note: string }[] {
  const configs = PROFILES.flatMap(({ files }) => files);
  const found: { file: string; note: string }[] = [];
  const queue = ['.'];
  for (const folder of queue) {
    const entries = attempt(() => readdirSync(path.join(root, folder), { withFileTypes: true }));
    const has = (file: string): boolean =>
      entries?.some(({ name }) => name === file.split('/')[0]) === true;
    if (folder !== '.' && (has(DEFAULT_INVENTORY) || has('.git'))) continue;
    for (const config of folder === '.' ? [] : configs.filter((one) => has(one.path))) {
      const file = `${folder}/${config.path}`;
      const note = `${at({ file })} is not read, since it belongs to a project of its own. To check that one, run ${code('init')} in ${code(folder)}.`;
      if ((config.general ? /mcp_?servers/i : /\S/).test(textOf(root, file)))
        found.push({ file, note });
    }
    if (folder.split('/').length >= MAX_DEPTH) continue;
    for (const entry of entries ?? []) {
      if (entry.isDirectory() && !NO_PACKAGE.test(entry.name) && queue.length < MAX_FOLDERS)
        queue.push(path.posix.join(folder, entry.name));
    }
  }
  return found;
}

export function unreadNotes(root: string, { servers }: Config): string[] {
  const found = [...misplacedServers(root), ...nestedConfigs(root)].filter(
    ({ file }) => !servers.some(({ place }) => place?.file === file),
  );
  const ignored = ignoredFiles(
    root,
    found.map(({ file }) => file),
  );
  return found.filter(({ file }) => !ignored.has(file)).map(({ note }) => note);
}
