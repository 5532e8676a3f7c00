import { contextOf, type Run } from '../commands/run.ts';
import type { Io } from '../model/io.ts';
import { jobRedactor } from '../project/workflow-secrets.ts';
import { problemOf, stackOf } from '../sanitize/errors.ts';
import { patchOf } from '../commands/patch.ts';
import { patchText } from '../edit/patch.ts';
import { proposedText } from '../edit/propose.ts';
import { excusedIn, settingsText } from '../init/trial.ts';
import { SETTINGS_FILE } from '../model/settings.ts';
import { renderJson } from '../report/json.ts';
import { footerOf, renderMarkdown } from '../report/markdown.ts';
import { renderSarif } from '../report/sarif.ts';
import { renderText } from '../report/text.ts';
import type { Context } from '../report/context.ts';
import { headingOf } from '../report/heading.ts';
import { lineReader } from '../support/files.ts';
import { sentences } from '../support/text.ts';
import { canPush, repositoryPaths } from './checkout.ts';
import { debugLog } from './debug.ts';
import { rawInputs } from './inputs.ts';
import { checksChange, posts, type Job } from './job.ts';
import { annotate, fail, log, NO_OUTPUTS, setOutputs, writeSummary } from './runner.ts';
import { settingsProposal, SUMMARY_BYTES, withProposal, type Proposal } from './summary.ts';
import { helpUrlOf, howToUpdate, withRealHint } from './update-hint.ts';

// Leaves room for the line about the proposal.
const REPORT_BYTES = SUMMARY_BYTES - 1000;

function proposalOf({
  command,
  project: { settings, inventory },
  drift,
  text,
}: Run): Proposal | undefined {
  const { text: after, differs } =
    command === 'check' ? proposedText(drift) : { text, differs: true };
  if (after === undefined || !differs) return;
  return {
    path: repositoryPaths(settings)(inventory.file),
    before: inventory.document?.text,
    after,
  };
}

/** The `needs` without which the proposed inventory would not pass. */
function proposedSettings(run: Run): string {
  const { settings, redactor } = run.project;
  const needs = excusedIn(run);
  if (needs.size === 0) return '';
  const before = settings.file && redactor.redact(settings.file.text);
  const after = redactor.redact(settingsText(settings, needs));
  const path = repositoryPaths(settings)(SETTINGS_FILE);
  return settingsProposal({ path, before, after });
}

/** Says everything everywhere, and fails the step last. */
export async function publishResult(job: Job, run: Run): Promise<void> {
  const { mode, settings } = job.inputs;
  const { io } = settings;
  const { report } = run;
  const pathOf = repositoryPaths(settings);
  const proposal = proposalOf(run);
  const servers = await patchOf(run, { canPush });
  const patch =
    servers &&
    patchText({ commit: job.event.commit, inventory: pathOf(settings.inventory), servers });
  const { GITHUB_BASE_REF: branch } = io.env;
  const common = contextOf(run, () => (branch ? `origin/${branch}` : job.event.baseRef()));
  const context: Context = {
    ...common,
    inventory: pathOf(settings.inventory),
    helpUrl: report.status === 'gaps' ? helpUrlOf(io) : undefined,
    isScheduled: job.event.name === 'schedule',
    couldSkipUnaffected: checksChange(job) && !settings.onlyAffected && !common.isHandPicked,
    ...(mode === 'check' &&
      howToUpdate(job, run, {
        isProposed: Boolean(proposal),
        fixFlags: common.fixFlags,
        patch: servers,
      })),
  };
  await log(io, renderText(report, context, { whole: true }));
  annotate(report, pathOf);
  setOutputs(io, {
    status: report.status,
    gaps: report.findings.filter(({ gap }) => gap).length,
    changed: report.changed ?? false,
    bump: report.bump ?? '',
    files: {
      report: renderJson(report),
      sarif: renderSarif(report, settings.inventory, lineReader(settings.root), pathOf),
      proposed: proposal?.after,
      patch,
    },
  });
  await writeSummary(io, withProposal(renderMarkdown(report, context, REPORT_BYTES), proposal));
  if (posts(job)) await (await import('./post.ts')).postResult(job, run, context, patch);
  if (report.status === 'gaps') fail(`${headingOf(report, context).line}.`);
}

/** `look` is what came of listing the servers with no inventory, in order to propose one. */
export async function publishProblem(
  io: Io,
  error: unknown,
  job?: Job,
  look?: PromiseSettledResult<Run>,
): Promise<void> {
  const first = look?.status === 'fulfilled' ? look.value : undefined;
  const proposal = first && proposalOf(first);
  const errors = [job ? withRealHint(error, job.inputs, Boolean(proposal)) : error];
  if (look?.status === 'rejected') errors.push(look.reason);
  const inputs = rawInputs(io.env);
  const redactor = jobRedactor(io.env);
  for (const line of errors.flatMap((cause) => stackOf(cause, inputs, redactor)))
    debugLog(io)?.(line);
  const message = sentences(...errors.map((cause) => problemOf(cause, inputs, redactor)));
  const footer = footerOf({ helpUrl: helpUrlOf(io) });
  const markdown = `### ❌ The MCP tools could not be checked\n\nThe step failed: ${message}\n${footer}`;
  const context: Context = { command: 'list', inventory: first?.project.inventory.file ?? '' };
  const found = first && first.report.status === 'gaps' ? first.report : undefined;
  const details = found ? `\n${renderMarkdown(found, context, REPORT_BYTES / 2)}` : '';
  // The fault may be that one of these cannot be written, and the step must fail all the same.
  await Promise.allSettled([
    found && log(io, renderText(found, context, { whole: true })),
    Promise.resolve().then(() =>
      setOutputs(io, { ...NO_OUTPUTS, status: 'error', files: { proposed: proposal?.after } }),
    ),
    writeSummary(
      io,
      withProposal(markdown + details + (first ? proposedSettings(first) : ''), proposal),
    ),
  ]);
  // A comment that is there must not go on showing an old result.
  if (job && posts(job)) await (await import('./post.ts')).postComment(job, markdown);
  fail(message);
}
