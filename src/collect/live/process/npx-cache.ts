import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseLaunch } from '../../../launch/launcher.ts';
import type { Env } from '../../../model/io.ts';
import type { StdioLaunch } from '../../../model/server.ts';
import { hashOf } from '../../../support/hash.ts';

const FOLDER = /(?:[A-Z]:)?[\\/][^'"\n:]*[\\/]_npx[\\/][\da-f]{16}/;
const FILE_ERROR = /^npm .*\b(ENOTEMPTY|ENOENT|EEXIST|EJSONPARSE)\b.*_npx/;
const MISSING_MODULE = /Cannot find (module|package)/;

/**
 * The folder in which npx installs a launch's packages. For its name, see
 * https://github.com/npm/cli/blob/latest/workspaces/libnpmexec/lib/index.js
 */
export function npxFolderOf(launch: StdioLaunch, inherited: Env): string | undefined {
  const packages = parseLaunch(launch).launchers.find(({ tool }) => tool === 'npm')?.packages;
  if (!packages) return;
  const env = { ...inherited, ...launch.env };
  const standard =
    process.platform === 'win32' ? `${env.LOCALAPPDATA}/npm-cache` : `${env.HOME}/.npm`;
  const cache = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? standard;
  const hash = hashOf('sha512', packages.toSorted().join('\n'));
  return path.resolve(launch.cwd, cache, '_npx', hash.slice(0, 16));
}

/** That folder, if it holds an unfinished install. npm 11 waits in silence for the lock in it. */
export function unfinishedNpxFolder(launch: StdioLaunch, inherited: Env): string | undefined {
  const folder = npxFolderOf(launch, inherited);
  const has = (name: string): boolean =>
    folder !== undefined && existsSync(path.join(folder, name));
  return has('concurrency.lock') || (has('node_modules') && !has('package.json'))
    ? folder
    : undefined;
}

/** The folder in npx's cache that a server's output shows to have missing or leftover files. */
export function damagedNpxFolder(lines: string[]): string | undefined {
  // A missing module is followed by the files that asked for it.
  const at = lines.findLastIndex((line) => FILE_ERROR.test(line) || MISSING_MODULE.test(line));
  return at < 0 ? undefined : FOLDER.exec(lines.slice(at, at + 3).join('\n'))?.[0];
}
