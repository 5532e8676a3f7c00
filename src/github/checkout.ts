import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Env, Io, Workspace } from '../model/io.ts';
import { foldersAbove, relativeTo } from '../support/files.ts';
import { git, isRepository } from '../support/git.ts';

export const GITHUB = 'https://github.com';

/** The server that the job belongs to, which may be Enterprise Server or Gitea. */
export function serverUrlOf(env: Env): string {
  return env.GITHUB_SERVER_URL ?? GITHUB;
}

/** The folder in which the job's steps start. */
export function workspaceOf(io: Io): string {
  return io.env.GITHUB_WORKSPACE || io.cwd;
}

/** The repository's root: the workspace, or the folder in it that a checkout was given. */
export function repositoryRoot({ root, io }: Workspace): string {
  const given = workspaceOf(io);
  const workspace = existsSync(given) ? realpathSync(given) : root;
  const inside = foldersAbove(root).filter((folder) => folder.startsWith(workspace + path.sep));
  return [workspace, ...inside].find(isRepository) ?? workspace;
}

/** Gives a file's path from the repository's root, as GitHub wants it. */
export function repositoryPaths(workspace: Workspace): (file: string) => string {
  const repository = repositoryRoot(workspace);
  return (file) => relativeTo(repository, path.resolve(workspace.root, file));
}

/** A job's own token may not push a workflow, so a commit of the fixes has to leave those out. */
export function canPush(file: string): boolean {
  return !/^\.github\/(workflows|actions)\//.test(file);
}

/** The commit that is checked out where this folder is, if any is. */
export function headOf(folder: string): string | undefined {
  return git(folder, 'rev-parse', 'HEAD');
}

/** Whether the files are those of this commit, with none taken in from another. */
export function isCheckoutOf(root: string, sha: string | undefined): boolean {
  return (
    sha !== undefined &&
    headOf(root) === sha &&
    git(root, 'diff-index', '--cached', '--quiet', 'HEAD') !== undefined
  );
}

/** The base side of the merge that is checked out, which may be newer than the event's `base.sha`. */
export function mergedBase(root: string, headSha: string | undefined): string | undefined {
  const header = git(root, 'cat-file', '-p', 'HEAD')?.split('\n\n')[0] ?? '';
  const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, sha]) => sha);
  return parents.length === 2 && parents[1] === headSha ? parents[0] : undefined;
}
