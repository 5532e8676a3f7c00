import { readdirSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { namesOf } from './collections.ts';
import { byName } from './text.ts';

interface WalkOptions {
  /** The names of the folders to stay out of. */
  skip?: RegExp[];
  /** A folder that has one of these is a project of its own, and is left out. */
  projectMarkers?: string[];
  /** Links can make a loop, which only the limits end. */
  followLinks?: boolean;
  maxDepth?: number;
  maxFolders?: number;
  maxEntries?: number;
  /** The only folders to enter, as they are yielded. */
  only?: ReadonlySet<string>;
  /** Called when `maxFolders` or `maxEntries` leaves a folder out. */
  onLimit?: () => void;
}

/** Empty for what is absent, unreadable or no folder. */
export function entriesIn(location: string): Dirent[] {
  try {
    return readdirSync(location, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** `top` and the folders below it, nearest first. `folder` is empty for `top`, and else like `a/b/`. */
export function* walk(
  top: string,
  options: WalkOptions,
): Generator<{ folder: string; names: string[] }> {
  const { skip = [], projectMarkers = [], followLinks, only, onLimit } = options;
  const { maxDepth = Infinity, maxFolders = Infinity, maxEntries = Infinity } = options;
  const mayEnter = (entry: Dirent): boolean =>
    (followLinks ? !entry.isFile() : entry.isDirectory()) &&
    !skip.some((pattern) => pattern.test(entry.name));
  const queue = [{ folder: '', depth: 0 }];
  let entryCount = 0;
  for (const { folder, depth } of queue) {
    if (entryCount > maxEntries) return onLimit?.();
    const entries = entriesIn(path.join(top, folder));
    entryCount += entries.length;
    const names = namesOf(entries);
    if (depth > 0 && projectMarkers.some((marker) => names.includes(marker))) continue;
    yield { folder, names };
    if (depth === maxDepth) continue;
    for (const { name } of entries.filter(mayEnter).sort(byName)) {
      const next = `${folder}${name}/`;
      if (only && !only.has(next)) continue;
      if (queue.length < maxFolders) queue.push({ folder: next, depth: depth + 1 });
      else onLimit?.();
    }
  }
}
