import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeLeniently, isOutside, relativeTo, tooLarge } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';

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

/** Unlike a config, prose with a stray byte is still loaded by clients, so decoding is lenient. */
export function readProjectFile(root: string, file: string): string {
  const location = path.join(root, file);
  if (statSync(location).size > LIMITS.referenceBytes) throw tooLarge(file, LIMITS.referenceBytes);
  return withLineFeeds(decodeLeniently(readFileSync(location)));
}

/** The readers know only one kind of line break. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
