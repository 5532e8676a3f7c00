import path from 'node:path';
import { InputError } from '../../support/errors.ts';
import { decodeLeniently, isOutside } from '../../support/files.ts';
import { bytesAt, git } from '../../support/git.ts';
import { code, messageOf } from '../../support/text.ts';
import type { BaseBranch } from './read.ts';

/** The files at the git ref of `--against`, in the place of a pull request's base branch. */
export function baseAtRef(root: string, ref: string): BaseBranch {
  const folder = git(root, 'rev-parse', '--show-prefix');
  if (folder === undefined)
    throw new InputError(`${code('against')} needs git, and a project in a git repository.`);
  const commit = git(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  if (commit === undefined || !/^\w+$/.test(commit))
    throw new InputError(
      `The git ref ${code(ref)} is unknown here. Correct it, or fetch it with ${code('git fetch')}.`,
    );
  const fromTop = (file: string): string => path.posix.join(folder, file);
  const isInRepository = (file: string): boolean =>
    !path.isAbsolute(file) && !isOutside(fromTop(file));
  return {
    read: async (file) => {
      const bytes = isInRepository(file) ? bytesAt(root, commit, fromTop(file)) : undefined;
      return bytes && decodeLeniently(bytes);
    },
    isInRepository,
    workflowText: () => undefined,
    explain: (error) => `${code(messageOf(error))}.`,
    // A server that a flag names is in no commit, so it is the same on both sides.
    sameWorkflow: async () => true,
    secretsWithheld: false,
  };
}
