import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeLeniently, relativeTo } from '../support/files.ts';

const MOST_BYTES = 8 * 1024 * 1024;

/** Where a path really leads, if that is a regular file of a sane size inside the project. */
export function resolveInside(root: string, file: string): string | undefined {
  try {
    const real = realpathSync.native(path.resolve(root, file));
    const stats = statSync(real);
    const relative = relativeTo(realpathSync.native(root), real);
    const outside = relative.startsWith('../') || path.isAbsolute(relative);
    return stats.isFile() && stats.size <= MOST_BYTES && !outside ? relative : undefined;
  } catch {
    return undefined;
  }
}

/** Unlike a config, prose with a stray byte is still loaded by clients, so decoding is lenient. */
export function readProjectFile(root: string, file: string): string {
  return decodeLeniently(readFileSync(path.join(root, file))).replace(/\r\n?/g, '\n');
}
