import { randomUUID } from 'node:crypto';
import type { Report } from '../report/report.ts';
import { verdictOf, type Context } from '../report/context.ts';
import { countsAsError, isFailure, ruleOf, type Finding } from '../rules/finding.ts';
import { subjectKey } from '../rules/rule.ts';
import type { Env } from '../model/io.ts';
import { unique } from '../support/collections.ts';
import { NAME } from '../support/package.ts';
import { visible } from '../support/text.ts';
import { retrying, type Api } from './api.ts';
import type { Inputs } from './inputs.ts';
import { digest, findComment, findOwn, markerOf } from './own-posts.ts';

// Keeps the hidden line within the room that a body has left.
const MAX_NAMED = 200;

function isDrift(finding: Finding): boolean {
  const { change, section, isProminent = false } = ruleOf(finding);
  return countsAsError(finding) || isProminent || change === 'edit' || section === 'Added';
}

/** Whether a server that the issue names could not be checked, so that its drift may still stand. */
function hasUncheckedServer(body: string, { findings }: Report): boolean {
  const named = /^<!-- servers:(.*) -->/m.exec(body)?.[1];
  return findings
    .filter((one) => ruleOf(one).leavesUnjudged && one.severity !== 'notice')
    .filter((one) => !ruleOf(one).isStillCompared?.(one.data))
    .some(({ server = '' }) => named?.includes(digest(server)) ?? true);
}

/** A finding without what varies from run to run, such as a server's last words. */
function essenceOf(finding: Finding): unknown[] {
  const { rule, to, toServer, lost, clients, data } = finding;
  return [rule, subjectKey(finding), to, toServer, lost, clients, !isFailure(finding) && data];
}

/** An issue has no list of checks beside it, through which to reach the summary. */
function runLink(env: Env): string {
  const {
    GITHUB_SERVER_URL: server = 'https://github.com',
    GITHUB_REPOSITORY: repository,
    GITHUB_RUN_ID: id,
  } = env;
  return id ? `\nFound by [this run](${server}/${repository}/actions/runs/${id}).\n` : '';
}

function issueTitle(
  { commentKey, settings: { servers, actual } }: Inputs,
  inventory: string,
): string {
  const which = commentKey ?? [...servers, ...(actual.length > 0 ? ['saved run'] : [])].join(', ');
  return visible(`MCP tools differ from ${inventory}${which ? ` (${which})` : ''}`).slice(0, 200);
}

function findIssue(
  api: Api,
  marker: string,
): Promise<{ number: number; body?: string | null } | undefined> {
  const { octokit, repo } = api;
  const pages = octokit.paginate.iterator(octokit.rest.issues.listForRepo, {
    ...repo,
    state: 'open',
    per_page: 100,
  });
  return findOwn(api, pages, marker, (issue) => !issue.pull_request);
}

/** An edit notifies nobody, and a comment does. */
function notify(api: Api, issue: number, text: string): Promise<void> {
  const marker = `<!-- ${NAME} note ${randomUUID()} -->`;
  return retrying(api, async (attempt) => {
    if (attempt > 1 && (await findComment(api, issue, marker))) return;
    await api.octokit.rest.issues.createComment({
      ...api.repo,
      issue_number: issue,
      body: `${marker}\n${text}`,
    });
  });
}

/** Opens, edits or closes the one issue that tracks what scheduled runs find. */
export async function trackDrift(
  api: Api,
  inputs: Inputs,
  report: Report,
  context: Context,
  markdown: string,
): Promise<void> {
  const { octokit, repo } = api;
  const [marker, title] = [markerOf(inputs), issueTitle(inputs, context.inventory)];
  const drift = report.findings.filter(isDrift);
  const state = `<!-- findings:${digest(drift.map(essenceOf))} -->`;
  const names = unique(drift.map(({ server }) => digest(server ?? '')));
  const body = `${marker}\n${state}\n<!-- servers:${names.slice(0, MAX_NAMED).join()} -->\n${markdown}${runLink(inputs.settings.io.env)}`;
  const issue = await retrying(api, async () => {
    const found = await findIssue(api, marker);
    if (!found && drift.length > 0) await octokit.rest.issues.create({ ...repo, title, body });
    return found;
  });
  if (!issue || issue.body?.includes(state)) return;
  const edit = (
    fields: { body: string } | { state: 'closed'; state_reason: 'completed' },
  ): Promise<unknown> =>
    retrying(api, () =>
      octokit.rest.issues.update({ ...repo, issue_number: issue.number, ...fields }),
    );
  if (drift.length > 0) {
    await edit({ body });
    await notify(
      api,
      issue.number,
      `The findings have changed. ${verdictOf(report, context).line}. The description above is current.`,
    );
  } else if (!hasUncheckedServer(issue.body ?? '', report)) {
    await edit({ state: 'closed', state_reason: 'completed' });
    await notify(api, issue.number, 'The tools agree with the inventory again.');
  }
}
