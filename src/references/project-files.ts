import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { relativeTo } from '../support/files.ts';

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
  const bytes = readFileSync(path.join(root, file));
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes).replace(/\r\n?/g, '\n');
}

/** Leaves out what git ignores, which CI will not have. Outside a repository, that is nothing. */
export async function withoutIgnored(root: string, files: string[]): Promise<string[]> {
  if (files.length === 0) return files;
  const { execFile } = await import('node:child_process');
  const output = await new Promise<string>((resolve) => {
    const args = ['-c', 'core.fsmonitor=false', 'check-ignore', '-z', '--stdin'];
    const git = execFile('git', args, { cwd: root, timeout: 10_000 }, (_error, stdout) =>
      resolve(stdout),
    );
    git.stdin?.on('error', () => {}).end(['.', ...files].join('\0'));
  }).catch(() => '');
  const ignored = new Set(output.split('\0'));
  // A project that lies in an ignored folder of another repository is not part of that one.
  return ignored.has('.') ? files : files.filter((file) => !ignored.has(file));
}
