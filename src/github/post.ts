import type { Run } from '../check.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { verdictOf, type Context } from '../report/verdict.ts';
import { code, messageOf, visible } from '../support/text.ts';
import { rateLimitWaitMs, statusOf, type Api } from './api.ts';
import { deservesComment, publishComment, type Comment } from './comment.ts';
import type { Inputs } from './inputs.ts';
import { trackDrift } from './issue.ts';
import type { Job } from './job.ts';
import { BODY_BYTES, markerOf } from './own-posts.ts';
import { warn } from './runner.ts';

/** Trouble with the API is a warning, and never changes the verdict. */
async function attempt(
  job: Job,
  what: string,
  permission: string,
  write: (api: Api) => Promise<void>,
): Promise<void> {
  try {
    await write(await job.api());
  } catch (error) {
    const status = statusOf(error) ?? 0;
    const refused = [401, 403, 404].includes(status) && rateLimitWaitMs(error) === undefined;
    const fork = job.event.secretsWithheld
      ? ' On runs from forks and Dependabot it is read-only by default.'
      : '';
    const said = code(messageOf(error).replaceAll(job.inputs.token ?? '\0', '***'));
    const why =
      status === 410
        ? `issues are switched off in this repository. Switch them on, or set ${code('issue: false')}.`
        : refused
          ? `the token needs ${code(permission)}.${fork}`
          : `${said}.`;
    warn(`The ${what} could not be written: ${why} The job summary has the result.`);
  }
}

async function comment(job: Job, content: Omit<Comment, 'marker'>): Promise<void> {
  const {
    event: { pullRequest },
    inputs,
  } = job;
  if (pullRequest === undefined) return;
  await attempt(job, 'pull-request comment', 'pull-requests: write', (api) =>
    publishComment(api, pullRequest, { ...content, marker: markerOf(inputs) }),
  );
}

function issueTitle({ commentKey, settings: { servers } }: Inputs, inventory: string): string {
  const which = commentKey ?? servers.join(', ');
  return visible(`MCP tools differ from ${inventory}${which ? ` (${which})` : ''}`).slice(0, 200);
}

/** The comment on a pull request, or the tracking issue of a schedule. */
export async function postResult(job: Job, run: Run, context: Context): Promise<void> {
  const { inputs } = job;
  const { report } = run;
  const markdown = renderMarkdown(report, context, BODY_BYTES);
  const clean =
    report.status === 'ok' && report.findings.every(({ severity }) => severity !== 'error');
  await comment(job, { markdown, clean, opens: deservesComment(run, inputs.settings.root) });
  if (job.event.name !== 'schedule') return;
  const tracking = {
    marker: markerOf(inputs),
    title: issueTitle(inputs, context.inventory),
    verdict: verdictOf(report, context).line,
    markdown,
    report,
  };
  await attempt(job, 'tracking issue', 'issues: write', (api) => trackDrift(api, tracking));
}

/** Bad input opens no comment, but one that is there must not go on showing an old verdict. */
export function postProblem(job: Job, markdown: string): Promise<void> {
  return comment(job, { markdown, clean: false, opens: false });
}
