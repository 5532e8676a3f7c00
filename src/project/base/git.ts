import path from 'node:path';
import type { Settings } from '../../model/settings.ts';
import { InputError } from '../../support/errors.ts';
import { decodeLeniently, isOutside, relativeTo } from '../../support/files.ts';
import { bytesAt, git } from '../../support/git.ts';
import { code, messageOf } from '../../support/text.ts';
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
