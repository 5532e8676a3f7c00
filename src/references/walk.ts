import { readdirSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { byName } from '../support/text.ts';

const SET_ASIDE =
  /^[._]*(node_modules|vendor(ed)?|third[_-]?party|archive[ds]?|backups?|deprecated|old)$/i;
const NOT_SOURCE =
  /^(\..*|dist|build|out|target|coverage|venv|site-packages|bower_components|Pods|deps|externals?|_*(fixtures?|testdata|examples?|samples?|templates?)_*)$/;
// Such a folder is a project of its own, with servers of its own.
const OTHER_PROJECT = new Set(['.git', '.mcp.json', '.claude-plugin']);
const MOST_AGENT_FOLDERS = 2000;
const ENTRIES_PER_FOLDER = 20;

/** Empty for what is absent, unreadable or no folder. */
export function entriesIn(root: string, folder: string): Dirent[] {
  try {
    return readdirSync(path.join(root, folder), { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The files with a fitting name in a client's own folder, down to `depth` folders below it. */
export function filesUnder(root: string, top: string, name: RegExp, depth: number): string[] {
  const files: string[] = [];
  const queue = [{ folder: top, left: depth }];
  for (const { folder, left } of queue) {
    for (const entry of entriesIn(root, folder).sort(byName)) {
      const file = `${folder}/${entry.name}`;
      if (name.test(entry.name)) files.push(file);
      else if (left > 0 && !entry.isFile() && !SET_ASIDE.test(entry.name)) {
        // Links are followed, since skills are shared that way. The bounds end any loop.
        if (queue.length < MOST_AGENT_FOLDERS) queue.push({ folder: file, left: left - 1 });
      }
    }
  }
  return files;
}

/** Files with one of the names, nearest the root first, for as long as `mostFolders` lasts. */
export function nestedFiles(root: string, names: Set<string>, mostFolders: number): string[] {
  const files: string[] = [];
  const queue = [''];
  let entriesLeft = mostFolders * ENTRIES_PER_FOLDER;
  for (const folder of queue) {
    if (entriesLeft < 0) break;
    const entries = entriesIn(root, folder);
    entriesLeft -= entries.length;
    if (folder && entries.some(({ name }) => OTHER_PROJECT.has(name))) continue;
    const wanted = entries.filter((entry) => entry.isDirectory() || names.has(entry.name));
    for (const { name } of wanted.sort(byName)) {
      if (names.has(name)) files.push(folder + name);
      else if (queue.length < mostFolders && !SET_ASIDE.test(name) && !NOT_SOURCE.test(name)) {
        queue.push(`${folder}${name}/`);
      }
    }
  }
  return files;
}
