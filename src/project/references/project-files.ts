import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import {
  decodeLeniently,
  isOutside,
  relativeTo,
  statsOf,
  textOrEmpty,
  tooLarge,
} from '../../support/files.ts';
import { globMatcher, isGlob } from '../../support/glob.ts';
import { LIMITS } from '../../support/limits.ts';
import { walk } from '../../support/walk.ts';

/** The folders of what is another's, or is no longer in use. */
export const SET_ASIDE =
  /^[._]*(node_modules|vendor(ed)?|third[_-]?party|archive[ds]?|backups?|deprecated|old)$/i;

/** The files that match a glob of a client's profile. A plain path need not exist. */
export function filesAt(root: string, glob: string): string[] {
  if (!isGlob(glob)) return [glob];
  const parts = path.posix.dirname(glob).split('/');
  const top = parts.filter((part) => !isGlob(part)).join('/');
  const fits = globMatcher(path.posix.basename(glob));
  const folders = walk(path.resolve(root, top), {
    skip: [SET_ASIDE],
    // Skills are often shared by symbolic links.
    followLinks: true,
    maxDepth: parts.includes('**') ? 6 : parts.filter(isGlob).length,
    maxFolders: 2000,
  });
  return [...folders].flatMap(({ folder, names }) =>
    names
      .filter(fits)
      .sort()
      .map((name) => `${top}/${folder}${name}`),
  );
}

/** Where a path really leads, if that is a regular file inside the project. */
export function resolveInside(root: string, file: string): string | undefined {
  try {
    const real = realpathSync.native(path.resolve(root, file));
    const stats = statSync(real);
    const relative = relativeTo(realpathSync.native(root), real);
    return stats.isFile() && !isOutside(relative) ? relative : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a path lies in the project, with no link on the way. Nothing need be there yet. */
export function isPlainPath(root: string, file: string): boolean {
  const parts = relativeTo(root, file).split('/');
  const isLink = (_part: string, index: number): boolean =>
    statsOf(path.join(root, ...parts.slice(0, index + 1)), lstatSync)?.isSymbolicLink() === true;
  return !isOutside(relativeTo(root, file)) && !parts.includes('.git') && !parts.some(isLink);
}

/** Unlike a config, prose with a stray byte is still loaded by clients, so decoding is lenient. */
export function readProjectFile(root: string, file: string): string {
  const location = path.join(root, file);
  if (statSync(location).size > LIMITS.referenceBytes) throw tooLarge(file, LIMITS.referenceBytes);
  return withLineFeeds(decodeLeniently(readFileSync(location)));
}

/** Empty for a file that is outside the project or cannot be read. The scan reports the latter. */
export function projectText(root: string, file: string): string {
  const real = resolveInside(root, file);
  return real ? withLineFeeds(textOrEmpty(path.join(root, real), LIMITS.referenceBytes)) : '';
}

/** The readers know only one kind of line break. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
