import { sameLines } from '../project/base/read.ts';
import type { Run } from '../commands/run.ts';
import { originOf } from '../launch/origin.ts';
import type { Report } from '../report/report.ts';
import { countsAsError, ruleOf } from '../rules/finding.ts';
import { retrying, type Api } from './api.ts';
import { findComment } from './own-posts.ts';

const OLD_GAPS = 'The gaps that were reported here are';

/** What became of earlier gaps, if none is left. */
function outcomeOf({ status, findings, accepted }: Report): string | undefined {
  if (status !== 'ok' || findings.some(({ severity }) => severity === 'error')) return;
  return accepted ? 'fixed, or accepted below' : 'fixed';
}

/** Warnings and new tools open a comment only where the pull request can have caused them. */
function deservesComment({ report, project }: Run): boolean {
  const { root } = project.settings;
  const { findings, accepted } = report;
  if (accepted !== undefined || findings.some(countsAsError)) return true;
  const news = findings.filter(
    (one) => one.severity === 'warning' || ruleOf(one).section === 'Added',
  );
  if (project.baseline?.touched) return news.length > 0;
  const named = new Set(news.map(({ server }) => server ?? ''));
  return project.config.servers.some(
    (one) => named.has(one.name) && originOf(one, root) === 'repository',
  );
}

/** A comment that is there is always kept true. With no `run`, as after bad input, none is opened. */
export function publishComment(
  api: Api,
  pullRequest: number,
  marker: string,
  markdown: string,
  run?: Run,
): Promise<void> {
  const { octokit, repo } = api;
  const outcome = run && outcomeOf(run.report);
  // The search is repeated with the write, since a write that failed may still have been made.
  return retrying(api, async () => {
    const existing = await findComment(api, pullRequest, marker);
    const before = existing?.body ?? '';
    const hadGaps = /^### ❌/m.test(before) || before.includes(OLD_GAPS);
    const remark = hadGaps && outcome ? `\n${OLD_GAPS} ${outcome}.\n` : '';
    const body = `${marker}\n${markdown.replace('\n', `\n${remark}`)}`.trimEnd();
    if (!existing && run && deservesComment(run))
      await octokit.rest.issues.createComment({ ...repo, issue_number: pullRequest, body });
    if (existing && !sameLines(before.trimEnd(), body))
      await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body });
  });
}
