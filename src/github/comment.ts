import { sameLines } from '../commands/base-branch.ts';
import type { Run } from '../commands/command.ts';
import { originOf } from '../config/origin.ts';
import type { Report } from '../report/report.ts';
import { countsAsError, ruleOf } from '../rules/finding.ts';
import { namesOf } from '../support/collections.ts';
import { retrying, type Api } from './api.ts';
import { findComment } from './own-posts.ts';

const OLD_GAPS = 'The gaps that were reported here are';

export interface Comment {
  marker: string;
  markdown: string;
  /** Whether it is worth a new comment. One that is there is always kept true. */
  opens: boolean;
  /** What became of earlier gaps, if none is left. */
  outcome?: string;
}

export function outcomeOf({ status, findings, accepted }: Report): string | undefined {
  if (status !== 'ok' || findings.some(({ severity }) => severity === 'error')) return;
  return accepted ? 'fixed, or accepted below' : 'fixed';
}

/** Warnings and new tools open a comment only where the pull request can have caused them. */
export function deservesComment({ report, project }: Run, root: string): boolean {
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

export function publishComment(
  api: Api,
  pullRequest: number,
  { marker, markdown, opens, outcome }: Comment,
): Promise<void> {
  const { octokit, repo } = api;
  // The search is repeated with the write, since a write that failed may still have been made.
  return retrying(api, async () => {
    const existing = await findComment(api, pullRequest, marker);
    const before = existing?.body ?? '';
    const hadGaps = /^### ❌/m.test(before) || before.includes(OLD_GAPS);
    const remark = hadGaps && outcome ? `\n${OLD_GAPS} ${outcome}.\n` : '';
    const body = `${marker}\n${markdown.replace('\n', `\n${remark}`)}`.trimEnd();
    if (!existing && opens)
      await octokit.rest.issues.createComment({ ...repo, issue_number: pullRequest, body });
    if (existing && !sameLines(before.trimEnd(), body))
      await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body });
  });
}
