import type { Run } from '../commands/command.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { verdictOf, type Context } from '../report/verdict.ts';
import { code, visible } from '../support/text.ts';
import type { Api } from './api.ts';
import { deservesComment, outcomeOf, publishComment, type Comment } from './comment.ts';
import type { Inputs } from './inputs.ts';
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

async function comment(job: Job, content: Omit<Comment, 'marker'>): Promise<void> {
  const { pullRequest } = job.event;
  if (pullRequest === undefined) return;
  await attempt(
    job,
    'pull-request comment',
    (api) => publishComment(api, pullRequest, { ...content, marker: markerOf(job.inputs) }),
    (error) => whyNoComment(job, error),
  );
}

/** An issue has no list of checks beside it, through which to reach the summary. */
function runLink(): string {
  const {
    GITHUB_SERVER_URL: server = 'https://github.com',
    GITHUB_REPOSITORY: repository,
    GITHUB_RUN_ID: id,
  } = process.env;
  return id ? `\nFound by [this run](${server}/${repository}/actions/runs/${id}).\n` : '';
}

function issueTitle(
  { commentKey, settings: { servers, actual } }: Inputs,
  inventory: string,
): string {
  const which = commentKey ?? [...servers, ...(actual.length > 0 ? ['saved run'] : [])].join(', ');
  return visible(`MCP tools differ from ${inventory}${which ? ` (${which})` : ''}`).slice(0, 200);
}

/** The comment on a pull request, or the tracking issue of a schedule. */
export async function postResult(job: Job, run: Run, context: Context): Promise<void> {
  const { inputs } = job;
  const { report } = run;
  const markdown = renderMarkdown(report, context, BODY_BYTES, "the job's summary");
  const opens = deservesComment(run, inputs.settings.root);
  await comment(job, { markdown, opens, outcome: outcomeOf(report) });
  if (job.event.name !== 'schedule') return;
  const tracking = {
    marker: markerOf(inputs),
    title: issueTitle(inputs, context.inventory),
    verdict: verdictOf(report, context).line,
    markdown: markdown + runLink(),
    report,
  };
  await attempt(
    job,
    'tracking issue',
    (api) => trackDrift(api, tracking),
    (error) => whyNoIssue(job, error),
  );
}

/** Bad input opens no comment, but one that is there must not go on showing an old verdict. */
export function postProblem(job: Job, markdown: string): Promise<void> {
  return comment(job, { markdown, opens: false });
}
