import { readdirSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../clients/index.ts';
import { globMatcher, isGlob } from '../support/glob.ts';
import { byName } from '../support/text.ts';

const SET_ASIDE =
  /^[._]*(node_modules|vendor(ed)?|third[_-]?party|archive[ds]?|backups?|deprecated|old)$/i;
const NOT_SOURCE =
  /^(\..*|dist|build|out|target|coverage|venv|site-packages|bower_components|Pods|deps|externals?|_*(fixtures?|testdata|examples?|samples?|templates?)_*)$/;
// Such a folder is a project of its own, with servers of its own.
const OTHER_PROJECT = new Set([
  '.git',
  ...PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers),
]);
const MAX_DEPTH = 6;
const MAX_AGENT_FOLDERS = 2000;
const ENTRIES_PER_FOLDER = 20;

/** Empty for what is absent, unreadable or no folder. */
export function entriesIn(root: string, folder: string): Dirent[] {
  try {
    return readdirSync(path.join(root, folder), { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The files that match a glob of a client's profile. A plain path need not exist. */
export function filesAt(root: string, glob: string): string[] {
  if (!isGlob(glob)) return [glob];
  const folders = path.posix.dirname(glob).split('/');
  const top = folders.filter((folder) => !isGlob(folder));
  const depth = folders.includes('**') ? MAX_DEPTH : folders.length - top.length;
  const fits = globMatcher(path.posix.basename(glob));
  const files: string[] = [];
  const queue = [{ folder: top.join('/'), left: depth }];
  for (const { folder, left } of queue) {
    for (const entry of entriesIn(root, folder).sort(byName)) {
      const file = `${folder}/${entry.name}`;
      if (fits(entry.name)) files.push(file);
      else if (left > 0 && !entry.isFile() && !SET_ASIDE.test(entry.name)) {
        // Links are followed, since skills are shared that way. The bounds end any loop.
        if (queue.length < MAX_AGENT_FOLDERS) queue.push({ folder: file, left: left - 1 });
      }
    }
  }
  return files;
}

/** Files with one of the names, nearest the root first, for as long as `maxFolders` lasts. */
export function nestedFiles(root: string, names: Set<string>, maxFolders: number): string[] {
  const files: string[] = [];
  const queue = [''];
  let entriesLeft = maxFolders * ENTRIES_PER_FOLDER;
  for (const folder of queue) {
    if (entriesLeft < 0) break;
    const entries = entriesIn(root, folder);
    entriesLeft -= entries.length;
    if (folder && entries.some(({ name }) => OTHER_PROJECT.has(name))) continue;
    const wanted = entries.filter((entry) => entry.isDirectory() || names.has(entry.name));
    for (const { name } of wanted.sort(byName)) {
      if (names.has(name)) files.push(folder + name);
      else if (queue.length < maxFolders && !SET_ASIDE.test(name) && !NOT_SOURCE.test(name)) {
        queue.push(`${folder}${name}/`);
      }
    }
  }
  return files;
}
