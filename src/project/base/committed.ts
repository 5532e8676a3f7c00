// The config of git's `HEAD`, which can show that a server with a new name is the same one.
import path from 'node:path';
import type { Server } from '../../model/server.ts';
import { decodeLeniently, isOutside } from '../../support/files.ts';
import { bytesAt, git } from '../../support/git.ts';
import { loadConfig } from '../config/load.ts';
import type { Setup } from '../load.ts';

/** Undefined if no recorded server has left the config, or if `HEAD` cannot be read. */
export async function committedServers({
  settings,
  inventory,
  config,
}: Setup): Promise<Server[] | undefined> {
  const names = new Set(config.servers.map(({ name }) => name));
  if (names.size === 0 || inventory.entries.every(({ name }) => names.has(name))) return;
  const folder = git(settings.root, 'rev-parse', '--show-prefix');
  if (folder === undefined) return;
  const read = (file: string): string | undefined => {
    const fromTop = path.posix.join(folder, file);
    if (config.files.get(file) === undefined || isOutside(fromTop)) return;
    const bytes = bytesAt(settings.root, 'HEAD', fromTop);
    return bytes && decodeLeniently(bytes);
  };
  // A config that was broken then shows nothing, and is not this run's to report.
  return (await loadConfig(settings, read).catch(() => undefined))?.servers;
}
