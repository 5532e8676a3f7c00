// `mode: accept`, the one mode that writes to the repository. It starts no server.
import { artifactOf } from '../../model/accept.ts';
import type { Io } from '../../model/io.ts';
import { ENTRY_OPTIONS } from '../../options/table.ts';
import { NoCopy, withScratchRepository } from '../../project/base/scratch-repository.ts';
import { jobRedactor } from '../../project/workflow-secrets.ts';
import { problemOf } from '../../sanitize/errors.ts';
import { InputError } from '../../support/errors.ts';
import { connect, type Api } from '../api.ts';
import { tokenFor } from '../base.ts';
import { repositoryRoot, workspaceOf } from '../checkout.ts';
import { readEvent } from '../event.ts';
import { rawInputs, textOf } from '../inputs.ts';
import { readJob, type Job } from '../job.ts';
import { stateOf, withState } from '../own-posts.ts';
import { publishResult } from '../publish.ts';
import { fail, log, NO_OUTPUTS, setOutputs, warn, writeSummary } from '../runner.ts';
import { explain } from '../trouble.ts';
import { commitOnBranch, markdownOf, proposeOnOwnBranch, pushedEarlier } from './deliver.ts';
import { offerIn, removeLabel } from './offer.ts';
import { labelledIn, requestOf } from './request.ts';
import { checkPostsAt, patchFor, type CheckPost } from './offered-patch.ts';
import { inventoryPath } from './workflows.ts';

/** Trouble with the API is a warning here, since the outcome stands. */
function orWarn(what: string, write: Promise<unknown>): Promise<unknown> {
  return write.catch((error: unknown) =>
    warn(`${what}: ${explain(error, 'issues: write, pull-requests: write')}`),
  );
}

/** A pull request's comment no longer holds, and is replaced. Anything else gets a new comment. */
function reply(api: Api, number: number, markdown: string, replaced?: CheckPost): Promise<unknown> {
  const { issues } = api.octokit.rest;
  const marker = replaced?.body?.split('\n')[0];
  // The state that ends a post must be ours, and it no longer has an offer.
  const body = replaced
    ? withState(`${marker}\n${markdown}`, { ...stateOf(replaced), offer: undefined })
    : markdown;
  return orWarn(
    'The comment could not be written',
    replaced
      ? issues.updateComment({ ...api.repo, comment_id: replaced.id, body })
      : issues.createComment({ ...api.repo, issue_number: number, body }),
  );
}

async function acceptAndReply(job: Job): Promise<void> {
  const { inputs } = job;
  const { settings } = inputs;
  const api = await job.api();
  const request = await requestOf(job.event, api);
  const { pull, issue, sender } = request;

  const posts = await checkPostsAt(request, api);
  const checkPost = posts.find(
    (post) => offerIn(post)?.artifact === artifactOf(inventoryPath(job)),
  );
  // Each project of a repository has a step here, and one label starts them all.
  const isForOthers = posts.some(offerIn) || pushedEarlier(settings.io) !== undefined;
  if (!checkPost && !inputs.patch && isForOthers) {
    setOutputs(settings.io, { ...NO_OUTPUTS, status: 'ok' });
    return log(settings.io, 'The label is for another project of this repository.');
  }
  const patch = await patchFor(job, request, checkPost);
  const body = sender
    ? `Accepted by ${sender}, with a label.`
    : 'The servers now offer other tools or definitions.';

  const source = {
    top: repositoryRoot(settings),
    tokenFor: (origin: string) => tokenFor(origin, inputs),
  };
  await withScratchRepository(source, settings, async (scratch) => {
    const applied = pull
      ? await commitOnBranch(scratch, job, { pull, patch, body })
      : await proposeOnOwnBranch(scratch, job, { patch, body });
    const markdown = markdownOf(applied, applied.outcome);
    if (pull) await reply(api, pull.number, markdown, checkPost);
    if (issue !== undefined) await reply(api, issue, markdown);
    await log(settings.io, applied.outcome);
    // The commit is pushed, so a fault from here on must not read as a refusal.
    await publishResult(applied.job, applied.run)
      .then(() => writeSummary(settings.io, markdown))
      .catch((error: unknown) => fail(problemOf(error, [], jobRedactor(settings.io.env))));
  });
}

export async function main(io: Io): Promise<void> {
  // Read apart from the job, so that the label comes off even if the settings cannot be read.
  const labelled = labelledIn(readEvent({ root: workspaceOf(io), io }));
  const token = textOf(ENTRY_OPTIONS.token, io.env);
  const api = token === undefined ? undefined : connect(token, io.env);
  try {
    await acceptAndReply(readJob(io));
  } catch (error) {
    const known = error instanceof NoCopy ? new InputError(error.message) : error;
    const problem = problemOf(known, rawInputs(io.env), jobRedactor(io.env));
    const markdown = `### ❌ Nothing was accepted\n\n${problem}\n`;
    fail(`Nothing was accepted. ${problem}`);
    await Promise.allSettled([
      Promise.resolve().then(() => setOutputs(io, { ...NO_OUTPUTS, status: 'error' })),
      writeSummary(io, markdown),
      api && labelled !== undefined && reply(api, labelled, markdown),
    ]);
  }
  if (api && labelled !== undefined)
    await orWarn('The label could not be removed', removeLabel(api, labelled));
}
