import type { Run } from '../commands/run.ts';
import { ACCEPT_LABEL } from '../model/accept.ts';
import { renderMarkdown } from '../report/markdown.ts';
import type { Context } from '../report/context.ts';
import { code } from '../support/text.ts';
import { createLabel, digestOf, type Offer } from './accept/offer.ts';
import { hasAcceptStep, uploadOf } from './accept/workflows.ts';
import type { Api } from './api.ts';
import { serverUrlOf } from './checkout.ts';
import { publishComment } from './comment.ts';
import { trackDrift } from './issue.ts';
import type { Job } from './job.ts';
import { BODY_BYTES, markerOf } from './own-posts.ts';
import { warn } from './runner.ts';
import { explain, isRefusal, statusOf } from './trouble.ts';

/** Trouble with the API is a warning, and never changes the verdict. */
async function attempt(
  job: Job,
  what: string,
  write: (api: Api) => Promise<void>,
  why: (error: unknown) => string,
): Promise<void> {
  try {
    await write(await job.api());
  } catch (error) {
    warn(`The ${what} could not be written: ${why(error)} The job summary has the result.`);
  }
}

function whyNoComment({ inputs, event }: Job, error: unknown): string {
  const why = explain(error, 'pull-requests: write', inputs.token);
  return event.secretsWithheld && isRefusal(error)
    ? `${why} On runs from forks and Dependabot it is read-only by default.`
    : why;
}

function whyNoIssue({ inputs }: Job, error: unknown): string {
  if (statusOf(error) === 410)
    return `issues are switched off in this repository. Switch them on, or set ${code('issue: false')}.`;
  const why = explain(error, 'issues: write', inputs.token);
  // Gitea has no answer of its own for that.
  return isRefusal(error) ? `${why} Issues must be switched on, too.` : why;
}

export async function postComment(
  job: Job,
  markdown: string,
  shown: { run?: Run; offer?: Offer } = {},
): Promise<void> {
  const { pullRequest } = job.event;
  if (pullRequest === undefined) return;
  await attempt(
    job,
    'pull-request comment',
    (api) => publishComment(api, pullRequest, markerOf(job.inputs), markdown, shown),
    (error) => whyNoComment(job, error),
  );
}

function runUrl({ inputs }: Job): string | undefined {
  const { env } = inputs.settings.io;
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
  return id ? `${serverUrlOf(env)}/${repository}/actions/runs/${id}` : undefined;
}

/** Undefined unless the label would work, and is there to be picked. */
async function offerOf(job: Job, patch: string): Promise<Offer | undefined> {
  const upload = uploadOf(job);
  if (!upload || job.event.isFromFork) return;
  try {
    if (!hasAcceptStep(job)) return;
    await createLabel(await job.api());
    return { ...upload, digest: digestOf(patch) };
  } catch {
    // A token that may not make the label is about to fail on the post, which says what it needs.
    return undefined;
  }
}

/** With the label on offer, nobody needs to download the patch. */
function withLabel(context: Context): Context {
  const { isScheduled, updateCommand, howToUpdate } = context;
  const label = `add the label ${code(ACCEPT_LABEL)}${isScheduled ? ' to get a pull request' : ''}`;
  const otherwise = updateCommand ? 'run the command below' : howToUpdate;
  return { ...context, howToUpdate: `${label}, or ${otherwise}`, acceptCommands: undefined };
}

/** The comment on a pull request, or the tracking issue of a schedule. */
export async function postResult(
  job: Job,
  run: Run,
  ofRun: Context,
  patch?: string,
): Promise<void> {
  const offer = patch === undefined ? undefined : await offerOf(job, patch);
  const context = { ...(offer ? withLabel(ofRun) : ofRun), runUrl: runUrl(job) };
  const markdown = renderMarkdown(run.report, context, BODY_BYTES, "the job's summary");
  await postComment(job, markdown, { run, offer });
  if (job.event.name !== 'schedule') return;
  await attempt(
    job,
    'tracking issue',
    (api) => trackDrift(api, job.inputs, run.report, context, { markdown, offer }),
    (error) => whyNoIssue(job, error),
  );
}
