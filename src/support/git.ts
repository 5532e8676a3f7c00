import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { foldersAbove } from './files.ts';

// In a `container:` job another user owns the checkout, and git refuses such a repository because
// its config can name programs to run. We only read, and switch off the one hook that reading runs.
// https://git-scm.com/docs/git-config#Documentation/git-config.txt-safedirectory
const CONFIG = ['-c', 'safe.directory=*', '-c', 'core.fsmonitor=false'];

function run(cwd: string, args: string[], input?: string): { status: number; stdout: string } {
  const { status, stdout } = spawnSync('git', [...CONFIG, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status: status ?? -1, stdout: stdout ?? '' };
}

/** What a git command prints. Undefined if it fails, or if git is not installed. */
export function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = run(cwd, args);
  return status === 0 ? stdout.trim() : undefined;
}

export function isRepository(folder: string): boolean {
  return existsSync(path.join(folder, '.git'));
}

/** The root of the repository that a folder is in, or else that folder itself. */
export function topFolder(start: string): string {
  return foldersAbove(start).find(isRepository) ?? start;
}

/** A file in a commit, by its path from the repository's root. Undefined if it is not there. */
export function bytesAt(cwd: string, commit: string, file: string): Buffer | undefined {
  // https://git-scm.com/docs/git-cat-file#_batch_output
  const { status, stdout } = spawnSync(
    'git',
    [...CONFIG, 'cat-file', '--batch=%(objecttype)', '--follow-symlinks'],
    { cwd, input: `${commit}:${file}\n`, maxBuffer: Infinity },
  );
  if (status !== 0) throw new Error(`git cannot read ${file}`);
  const header = 'blob\n';
  return stdout.indexOf(header) === 0 ? stdout.subarray(header.length, -1) : undefined;
}

function checkIgnore(cwd: string, files: string[]): string[] {
  const { status, stdout } = run(cwd, ['check-ignore', '-z', '--stdin'], files.join('\0'));
  // One path behind a link, in a submodule or outside the repository makes git give up on the rest.
  const gaveUp = status > 1 && files.length > 1 && git(cwd, 'rev-parse') !== undefined;
  return gaveUp
    ? files.flatMap((file) => checkIgnore(cwd, [file]))
    : stdout.split('\0').filter(Boolean);
}

/** A file such as `settings.local.json` is one person's own until it is committed. */
function untrackedLocalFiles(cwd: string, files: string[]): string[] {
  const local = files.filter((file) => file.includes('.local.'));
  if (local.length === 0) return [];
  const { stdout } = run(cwd, [
    '--literal-pathspecs',
    'ls-files',
    '-z',
    '--others',
    '--',
    ...local,
  ]);
  return stdout.split('\0').filter(Boolean);
}

/** Those of a project's files that git ignores and does not track, so that CI will not have them. */
export function ignoredFiles(root: string, files: string[]): Set<string> {
  // Starting git only to hear that there is no repository takes several milliseconds.
  if (files.length === 0 || !foldersAbove(root).some(isRepository)) return new Set();
  const ignored = [...checkIgnore(root, files), ...untrackedLocalFiles(root, files)];
  // A project inside an ignored folder of another repository is not part of that repository.
  const isOutsider =
    ignored.length > 0 &&
    !isRepository(root) &&
    checkIgnore(path.dirname(root), [path.basename(root)]).length > 0;
  return new Set(isOutsider ? [] : ignored);
}
