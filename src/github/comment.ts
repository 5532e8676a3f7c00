import { sameLines } from '../project/base/read.ts';
import type { Run } from '../commands/run.ts';
import { originOf } from '../launch/origin.ts';
import type { Report } from '../report/report.ts';
import { countsAsError, ruleOf } from '../rules/finding.ts';
import type { Offer } from './accept/offer.ts';
import { retrying, type Api } from './api.ts';
import { findComment, stateOf, withState } from './own-posts.ts';

/** Says what became of earlier gaps, if none is left. */
function remarkOnOldGaps({ status, findings, accepted }: Report): string {
  if (status !== 'ok' || findings.some(({ severity }) => severity === 'error')) return '';
  return `\nThe gaps that were reported here are fixed${accepted ? ', or accepted below' : ''}.\n`;
}

/** Warnings and new tools open a comment only where the pull request can have caused them. */
function deservesComment({ report, project }: Run): boolean {
  const { root } = project.settings;
  const { findings, accepted } = report;
  if (accepted !== undefined || findings.some(countsAsError)) return true;
  const news = findings.filter(
    (finding) => finding.severity === 'warning' || ruleOf(finding).section === 'Added',
  );
  if (project.baseline?.touched) return news.length > 0;
  const named = new Set(news.map(({ server }) => server ?? ''));
  return project.config.servers.some(
    (server) => named.has(server.name) && originOf(server, root) === 'repository',
  );
}

/** A comment that is there is always kept true. With no `run`, as after bad input, none is opened. */
export function publishComment(
  api: Api,
  pullRequest: number,
  marker: string,
  markdown: string,
  { run, offer }: { run?: Run; offer?: Offer },
): Promise<void> {
  const { octokit, repo } = api;
  // The search is repeated with the write, since a write that failed may still have been made.
  return retrying(api, async () => {
    const existing = await findComment(api, pullRequest, marker);
    const before = existing?.body ?? '';
    const hadGaps = existing !== undefined && stateOf(existing).hadGaps === true;
    const remark = hadGaps && run ? remarkOnOldGaps(run.report) : '';
    const body = withState(`${marker}\n${markdown.replace('\n', `\n${remark}`)}`, {
      hadGaps: hadGaps || run?.report.status === 'gaps',
      offer,
    });
    if (!existing && run && deservesComment(run))
      await octokit.rest.issues.createComment({ ...repo, issue_number: pullRequest, body });
    if (existing && !sameLines(before.trimEnd(), body))
      await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body });
  });
}
