// Applies a patch to a fresh copy of one commit, and pushes the result. The job's own checkout is
// left alone, so nothing that its config, its hooks or an earlier step put there can run or be committed.
import fs from 'node:fs';
import path from 'node:path';
import { accept } from '../../commands/accept.ts';
import { execute, type Run } from '../../commands/run.ts';
import type { Patch } from '../../edit/patch.ts';
import { resolveSettings } from '../../options/resolve.ts';
import { gitProblem, type ScratchRepository } from '../../project/base/scratch-repository.ts';
import { isPlainPath } from '../../project/references/project-files.ts';
import { InputError } from '../../support/errors.ts';
import { at, code } from '../../support/text.ts';
import { baseBranchOf } from '../base.ts';
import { canPush, repositoryPaths } from '../checkout.ts';
import type { Job } from '../job.ts';
import { MOVED } from './request.ts';

export const SUBJECT = 'Update the MCP inventory';
// The address by which GitHub knows the commits of a job.
const BOT = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};
const IDENTITY = {
  GIT_AUTHOR_NAME: BOT.name,
  GIT_AUTHOR_EMAIL: BOT.email,
  GIT_COMMITTER_NAME: BOT.name,
  GIT_COMMITTER_EMAIL: BOT.email,
};

export interface Applied {
  /** The same job, with the copy as its checkout. */
  job: Job;
  run: Run;
  /** Undefined where the patch changed nothing. */
  commit?: string;
}

function failing(what: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`${what}. ${gitProblem(error)}`);
  };
}

function jobIn(top: string, job: Job): Job {
  const { options, settings } = job.inputs;
  const inventory = repositoryPaths(settings)(settings.inventory);
  if (!isPlainPath(top, inventory) || !canPush(inventory))
    throw new InputError(
      `${at({ file: inventory })} is behind a link, or where a job may not push.`,
    );
  const cwd = path.join(top, repositoryPaths(settings)('.'));
  const io = { ...settings.io, env: { ...settings.io.env, GITHUB_WORKSPACE: top } };
  const own = resolveSettings({ ...options, cwd, inventory: settings.inventory }, io);
  return { ...job, inputs: { ...job.inputs, settings: own } };
}

/** Commits the patch on top of `parent`. `body` is that of the commit's message. */
export async function commitPatch(
  { top, run: git, checkOut }: ScratchRepository,
  given: Job,
  { patch, parent, body }: { patch: Patch; parent: string; body: string },
): Promise<Applied> {
  // The repository's `.gitattributes` could pick any filter that this machine has.
  fs.mkdirSync(path.join(top, '.git/info'), { recursive: true });
  fs.writeFileSync(path.join(top, '.git/info/attributes'), '* -filter\n');
  await checkOut(parent).catch(failing(`The commit ${code(parent)} could not be fetched`));

  const job = jobIn(top, given);
  const { settings } = job.inputs;
  const pathOf = repositoryPaths(settings);
  const run = await execute((scope) => accept(scope, patch, { onlyPatched: true }), settings, {
    base: baseBranchOf(job),
    canPush: (file) => canPush(pathOf(file)),
  });
  if (run.written.length === 0) return { job, run };

  const commit = async (): Promise<string> => {
    await git(['--literal-pathspecs', 'add', '--force', '--', ...run.written.map(pathOf)]);
    await git(
      ['commit', '--quiet', '--no-gpg-sign', '--message', SUBJECT, '--message', body],
      IDENTITY,
    );
    return (await git(['rev-parse', 'HEAD'])).trim();
  };
  return { job, run, commit: await commit().catch(failing('The commit could not be made')) };
}

/** The commit that a branch of `origin` is at, or undefined if there is no such branch. */
export async function tipOf(
  { remote }: ScratchRepository,
  branch: string,
): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const listing = await remote(['ls-remote', 'origin', ref]).catch(
    failing(`${code('origin')} could not be read`),
  );
  return listing
    .split('\n')
    .map((line) => line.split('\t'))
    .find(([, name]) => name === ref)?.[0];
}

/** Whether a branch's last commit is one that we made and nobody has amended, and whether it has the tree and the parent of `HEAD`. */
export async function compareTip(
  { run, fetch }: ScratchRepository,
  tip: string,
): Promise<{ isOurs: boolean; isSame: boolean }> {
  await fetch(tip).catch(failing(`The commit ${code(tip)} could not be fetched`));
  // Unlike `git log`, this shows the parents of a shallow commit.
  const theirs = await run(['cat-file', 'commit', tip]);
  const ours = await run(['cat-file', 'commit', 'HEAD']);
  const contentOf = (commit: string): string => commit.slice(0, commit.indexOf('\nauthor '));
  const [header = '', subject] = theirs.split('\n\n');
  const isByBot = ['author', 'committer'].every((role) =>
    header.includes(`\n${role} ${BOT.name} <${BOT.email}>`),
  );
  return { isOurs: isByBot && subject === SUBJECT, isSame: contentOf(theirs) === contentOf(ours) };
}

/** Pushes only if the branch is still at `tip`, or still absent. */
export async function push(
  scratch: ScratchRepository,
  branch: string,
  tip?: string,
): Promise<void> {
  const ref = `refs/heads/${branch}`;
  const lease = `--force-with-lease=${ref}:${tip ?? ''}`;
  try {
    await scratch.remote(['push', '--quiet', lease, 'origin', `HEAD:${ref}`]);
  } catch (error) {
    if ((await tipOf(scratch, branch)) !== tip) throw new InputError(MOVED);
    failing(
      `${code(branch)} did not take the push. The token needs ${code('contents: write')}, and the branch's rules must let it push. Or run the command in the check's summary`,
    )(error);
  }
}
