import { sameLines } from '../commands/base-branch.ts';
import type { Run } from '../commands/command.ts';
import { originOf } from '../config/origin.ts';
import type { Report } from '../report/report.ts';
import { countsAsError, ruleOf } from '../rules/finding.ts';
import { namesOf } from '../support/collections.ts';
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
  const own = namesOf(project.config.servers.filter((one) => originOf(one, root) === 'repository'));
  return (
    accepted !== undefined ||
    findings.some(countsAsError) ||
    findings.some(
      (one) =>
        (one.severity === 'warning' || ruleOf(one).section === 'Added') &&
        (project.baseline?.touched || own.includes(one.server ?? '')),
    )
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
