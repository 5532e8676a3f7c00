// Earlier versions of the project, from the user's own git repository.
import path from 'node:path';
import type { Server } from '../../model/server.ts';
import type { Settings } from '../../model/settings.ts';
import { InputError, unlessBroken } from '../../support/errors.ts';
import { decodeLeniently, isOutside, relativeTo } from '../../support/files.ts';
import { bytesAt, git } from '../../support/git.ts';
import { code, messageOf } from '../../support/text.ts';
import { loadConfig } from '../config/load.ts';
import type { Setup } from '../load.ts';
import type { BaseBranch } from './read.ts';

function commitOf(ref: string, { root, onlyAffected }: Settings): string {
  const commit = git(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  if (commit === undefined || !/^\w+$/.test(commit))
    throw new InputError(
      `The git ref ${code(ref)} is unknown here. Correct it, or fetch it with ${code('git fetch')}.`,
    );
  if (!onlyAffected) return commit;
  // A runner checks a merge, in which what the ref has gained since is no part of the change.
  const fork = git(root, 'merge-base', commit, 'HEAD');
  if (fork !== undefined) return fork;
  throw new InputError(
    `${code(ref)} and ${code('HEAD')} have no common commit here. In a shallow clone, run ${code('git fetch --unshallow')}.`,
  );
}

/** The files at the git ref of `--against`, in the place of a pull request's base branch. */
export function baseAtRef(ref: string, settings: Settings): BaseBranch {
  const { root } = settings;
  const up = git(root, 'rev-parse', '--show-cdup');
  if (up === undefined)
    throw new InputError(`${code('against')} needs git, and a project in a git repository.`);
  const top = path.resolve(root, up);
  const commit = commitOf(ref, settings);
  return {
    top,
    ref: () => commit,
    read: async (location) => {
      const file = relativeTo(top, location);
      const bytes = isOutside(file) ? undefined : bytesAt(root, commit, file);
      return bytes && decodeLeniently(bytes);
    },
    explain: (error) => `${code(messageOf(error))}.`,
    secretsWithheld: false,
  };
}

/**
 * The servers of `HEAD`, which can show that a server with a new name is the same one. Undefined if
 * no recorded server has left the config, or if `HEAD` cannot be read.
 */
export function committedServers({ settings, inventory, config }: Setup): Server[] | undefined {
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
  return unlessBroken(() => loadConfig(settings, read))?.servers;
}
