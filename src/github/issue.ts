import { randomUUID } from 'node:crypto';
import type { Report } from '../report/report.ts';
import type { Context } from '../report/context.ts';
import { headingOf, isOutage } from '../report/heading.ts';
import { countsAsError, isFailure, ruleOf, type Finding } from '../rules/finding.ts';
import { subjectKey } from '../rules/rule.ts';
import { unique } from '../support/collections.ts';
import { isArray, sameJson } from '../support/json.ts';
import { NAME } from '../support/package.ts';
import { shorten, visible } from '../support/text.ts';
import type { Offer } from './accept/offer.ts';
import { retrying, type Api } from './api.ts';
import type { Inputs } from './inputs.ts';
import { digest, findComment, findOwn, markerOf, stateOf, withState } from './own-posts.ts';

// Keeps the hidden line within the room that a body has left.
const MAX_NAMED = 200;
const REOPEN_WITHIN_MS = 14 * 24 * 60 * 60 * 1000;

interface Issue {
  number: number;
  state: string;
  body?: string | null;
  closed_at?: string | null;
  closed_by?: { login: string } | null;
  user?: { login: string } | null;
}

interface Edit {
  title?: string;
  body: string;
  state: 'open' | 'closed';
  state_reason?: 'completed';
}

/** The digests of the servers that an issue is about, unless its state is lost. */
function serversIn(issue: Issue): unknown[] | undefined {
  const { servers } = stateOf(issue);
  return isArray(servers) ? servers : undefined;
}

function isDrift(finding: Finding): boolean {
  const { change, section, isProminent = false } = ruleOf(finding);
  return countsAsError(finding) || isProminent || change === 'edit' || section === 'Added';
}

/** Whether a server that the issue names could not be checked, so that its drift may still stand. */
function hasUncheckedServer(issue: Issue, { findings }: Report): boolean {
  const named = serversIn(issue);
  return findings
    .filter((finding) => ruleOf(finding).leavesUnjudged && finding.severity !== 'notice')
    .filter((finding) => !ruleOf(finding).isStillCompared?.(finding.data))
    .some(({ server = '' }) => named?.includes(digest(server)) ?? true);
}

/** A finding without what varies from run to run, such as a server's last words. */
function essenceOf(finding: Finding): unknown[] {
  const { rule, to, toServer, lost, clients, data } = finding;
  return [rule, subjectKey(finding), to, toServer, lost, clients, !isFailure(finding) && data];
}

/** The heading, and what tells this step's issue from those of other steps. */
function issueTitle({ commentKey, settings: { servers, actual } }: Inputs, line: string): string {
  const which = commentKey ?? [...servers, ...(actual.length > 0 ? ['saved run'] : [])].join(', ');
  return shorten(line, 170) + shorten(visible(which && ` (${which})`), 80);
}

function findIssue(
  api: Api,
  marker: string,
  query: { state: 'open' | 'closed'; since?: string },
  fits: (issue: Issue) => boolean = () => true,
): Promise<Issue | undefined> {
  const { octokit, repo } = api;
  const pages = octokit.paginate.iterator(octokit.rest.issues.listForRepo, {
    ...repo,
    ...query,
    per_page: 100,
  });
  return findOwn(api, pages, marker, (issue) => !issue.pull_request && fits(issue));
}

/** An issue on these servers that the action closed lately, so that a flaky server has only one. */
function findResolved(api: Api, marker: string, servers: string[]): Promise<Issue | undefined> {
  const since = Date.now() - REOPEN_WITHIN_MS;
  const query = { state: 'closed', since: new Date(since).toISOString() } as const;
  return findIssue(api, marker, query, (issue) => {
    const { closed_at: closedAt, user, closed_by: closer } = issue;
    return (
      stateOf(issue).isResolved === true &&
      (closer ?? user)?.login === user?.login &&
      Date.parse(closedAt ?? '') >= since &&
      servers.every((server) => serversIn(issue)?.includes(server))
    );
  });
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

/** Opens, reopens, edits or closes the one issue that tracks what scheduled runs find. */
export async function trackDrift(
  api: Api,
  inputs: Inputs,
  report: Report,
  context: Context,
  { markdown, offer }: { markdown: string; offer?: Offer },
): Promise<void> {
  const { octokit, repo } = api;
  const marker = markerOf(inputs);
  const { line } = headingOf(report, context);
  const title = issueTitle(inputs, line);
  const drift = report.findings.filter(isDrift);
  const state = {
    findings: digest(drift.map(essenceOf)),
    servers: unique(drift.map(({ server }) => digest(server ?? ''))).slice(0, MAX_NAMED),
    isOutage: isOutage(drift),
    offer,
  };
  const body = withState(`${marker}\n${markdown}`, state);
  const issue = await retrying(api, async () => {
    const open = await findIssue(api, marker, { state: 'open' });
    if (open || drift.length === 0) return open;
    const resolved = await findResolved(api, marker, state.servers);
    if (!resolved) await octokit.rest.issues.create({ ...repo, title, body });
    return resolved;
  });
  if (!issue) return;
  const before = stateOf(issue);
  const edit = (fields: Edit): Promise<unknown> =>
    retrying(api, () =>
      octokit.rest.issues.update({ ...repo, issue_number: issue.number, ...fields }),
    );
  if (drift.length > 0) {
    const isKnown = before.findings === state.findings && !before.isResolved;
    // The label takes the patch of the last run, since an older one's artifact expires.
    if (!isKnown || !sameJson(before.offer, offer))
      await edit({ ...(!isKnown && { title }), body, state: 'open' });
    if (isKnown) return;
    const lead = issue.state === 'closed' ? 'Reopened' : 'The findings have changed';
    await notify(api, issue.number, `${lead}. ${line}. The description above is current.`);
  } else if (!hasUncheckedServer(issue, report)) {
    const resolved = withState(issue.body ?? marker, {
      ...before,
      offer: undefined,
      isResolved: true,
    });
    await edit({ body: resolved, state: 'closed', state_reason: 'completed' });
    const lead = before.isOutage ? 'The outage is over. ' : '';
    await notify(api, issue.number, `${lead}The tools agree with the inventory again.`);
  }
}
