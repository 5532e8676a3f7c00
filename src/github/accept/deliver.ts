// Where an accepted patch goes: onto a pull request's branch, or into a pull request of its own.
import fs from 'node:fs';
import path from 'node:path';
import { contextOf } from '../../commands/run.ts';
import type { Patch } from '../../edit/patch.ts';
import { updateBranchOf } from '../../model/accept.ts';
import type { Io } from '../../model/io.ts';
import type { ScratchRepository } from '../../project/base/scratch-repository.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { InputError } from '../../support/errors.ts';
import { textOrEmpty } from '../../support/files.ts';
import { NAME } from '../../support/package.ts';
import { code, sentences } from '../../support/text.ts';
import { headOf } from '../checkout.ts';
import type { Job } from '../job.ts';
import { BODY_BYTES } from '../own-posts.ts';
import { commitPatch, compareTip, push, tipOf, type Applied } from './commit.ts';
import { keepPullRequest } from './pull-request.ts';
import { MOVED, type PullRequest } from './request.ts';
import { inventoryPath } from './workflows.ts';

const OUTCOME_BYTES = 2000;
const APPROVAL = 'GitHub may ask you to approve the new run of the check.';
const NO_REBASE = 'The bot that opened this pull request will no longer rebase it.';

interface Delivered extends Applied {
  /** Where the commit is now, in a few sentences. */
  outcome: string;
}

/** Where the steps of one job, each for another project, note the commit that they have pushed. */
function pushedFile({ env }: Io): string | undefined {
  return env.RUNNER_TEMP && path.join(env.RUNNER_TEMP, `${NAME}-pushed`);
}

export function pushedEarlier(io: Io): string | undefined {
  const file = pushedFile(io);
  return (file && textOrEmpty(file)) || undefined;
}

/** The report, with the outcome under its heading. */
export function markdownOf({ job, run }: Applied, outcome: string): string {
  const context = { ...contextOf(run), inventory: inventoryPath(job), fixFlags: undefined };
  const markdown = renderMarkdown(run.report, context, BODY_BYTES - OUTCOME_BYTES);
  return markdown.replace('\n', () => `\n\n${outcome}\n`);
}

export async function commitOnBranch(
  scratch: ScratchRepository,
  job: Job,
  { pull, patch, body }: { pull: PullRequest; patch: Patch; body: string },
): Promise<Delivered> {
  const { io } = job.inputs.settings;
  const parent = pushedEarlier(io) ?? pull.head;
  if ((await tipOf(scratch, pull.branch)) !== parent) throw new InputError(MOVED);
  const applied = await commitPatch(scratch, job, { patch, parent, body });
  if (!applied.commit)
    return { ...applied, outcome: 'The branch has all of this already, so nothing was pushed.' };
  await push(scratch, pull.branch, parent);
  const file = pushedFile(io);
  if (file) fs.writeFileSync(file, applied.commit);
  return {
    ...applied,
    outcome: sentences(`Accepted in ${applied.commit}.`, APPROVAL, pull.isByBot && NO_REBASE),
  };
}

export async function proposeOnOwnBranch(
  scratch: ScratchRepository,
  job: Job,
  { patch, body }: { patch: Patch; body: string },
): Promise<Delivered> {
  const { root, io } = job.inputs.settings;
  const base = io.env.GITHUB_REF_NAME || job.event.payload.repository?.default_branch;
  const parent = job.event.commit ?? headOf(root);
  if (!base || !parent) throw new InputError('The event names no branch.');
  const applied = await commitPatch(scratch, job, { patch, parent, body });
  if (!applied.commit)
    return { ...applied, outcome: `${code(base)} has all of this already, so nothing was pushed.` };

  const branch = updateBranchOf(inventoryPath(job));
  const tip = await tipOf(scratch, branch);
  const old = tip === undefined ? undefined : await compareTip(scratch, tip);
  if (old && !old.isOurs)
    throw new InputError(
      `Someone has committed to ${code(branch)}. Merge or delete that branch first.`,
    );
  if (!old?.isSame) await push(scratch, branch, tip);
  const proposal = { branch, base, body: markdownOf(applied, `${body} ${APPROVAL}`) };
  const link = await keepPullRequest(await job.api(), proposal, io.env);
  return { ...applied, outcome: `Accepted on the branch ${code(branch)}. ${link}` };
}
