// `mode: accept`, the one mode that writes to the repository. It starts no server.
import fs from 'node:fs';
import path from 'node:path';
import { contextOf } from '../../commands/update-hint.ts';
import { parsePatch, patchTextAt, type Patch } from '../../edit/patch.ts';
import { artifactOf, PATCH_FILE, updateBranchOf } from '../../model/accept.ts';
import type { Io } from '../../model/io.ts';
import { ENTRY_OPTIONS } from '../../options/table.ts';
import { NoCopy, withScratch, type Scratch } from '../../project/base/copy.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { problemOf } from '../../sanitize/errors.ts';
import { InputError } from '../../support/errors.ts';
import { textOrEmpty } from '../../support/files.ts';
import { NAME } from '../../support/package.ts';
import { code, sentences } from '../../support/text.ts';
import { connect, type Api } from '../api.ts';
import { tokenFor } from '../base.ts';
import { headOf, repositoryRoot, workspaceOf } from '../checkout.ts';
import { readEvent } from '../event.ts';
import { rawInputs, textOf } from '../inputs.ts';
import { readJob, type Job } from '../job.ts';
import { BODY_BYTES, stateOf, withState } from '../own-posts.ts';
import { publishResult } from '../publish.ts';
import { fail, log, setOutputs, warn, writeSummary } from '../runner.ts';
import { explain } from '../trouble.ts';
import { downloadPatch } from './artifact.ts';
import { commitPatch, compareTip, push, tipOf, type Applied } from './commit.ts';
import { digestOf, offerIn, postsOfChecks, removeLabel } from './offer.ts';
import { keepPullRequest } from './pull-request.ts';
import { ask, labelledIn, requestOf, type PullRequest, type Request } from './request.ts';
import { inventoryPath } from './workflows.ts';

const MOVED =
  'The branch has moved since the check. Add the label again once the new check has finished.';
const APPROVAL = 'GitHub may ask you to approve the new run of the check.';
const NO_REBASE = 'The bot that opened this pull request will no longer rebase it.';

const NO_OUTPUTS = { gaps: 0, changed: false, bump: '', files: {} } as const;

/** A check's comment or issue. */
interface Shown {
  id: number;
  body?: string | null;
}

/** Where the steps of one job, each for another project, note the commit that they have pushed. */
function pushedFile({ env }: Io): string | undefined {
  return env.RUNNER_TEMP && path.join(env.RUNNER_TEMP, `${NAME}-pushed`);
}

/** What checks have posted where the label was added. */
async function shownAt({ pull, issue }: Request, api: Api): Promise<Shown[]> {
  const { issues } = api.octokit.rest;
  if (pull)
    return ask(
      api,
      { what: 'The comments could not be read', permission: 'pull-requests: write' },
      async () =>
        postsOfChecks(
          api,
          await api.octokit.paginate(issues.listComments, {
            ...api.repo,
            issue_number: pull.number,
            per_page: 100,
          }),
        ),
    );
  if (issue === undefined) return [];
  const own = await ask(
    api,
    { what: 'The issue could not be read', permission: 'issues: write' },
    async () => postsOfChecks(api, [(await issues.get({ ...api.repo, issue_number: issue })).data]),
  );
  if (own.length === 0)
    throw new InputError('This is not the issue that the scheduled check keeps.');
  return own;
}

/** The patch of the input, or else the one that is on offer. It must be what the check saw and showed. */
async function patchFor(job: Job, request: Request, shown: Shown | undefined): Promise<Patch> {
  const { patch: file, settings } = job.inputs;
  const offer = shown && offerIn(shown);
  const text = file
    ? patchTextAt(settings.root, file)
    : offer && (await downloadPatch(await job.api(), offer, request, settings.io.env));
  if (text === undefined)
    throw new InputError(
      request.sender
        ? 'No finished check offers anything to accept here.'
        : `On ${code(job.event.name)}, ${code('mode: accept')} needs the input ${code('patch')}.`,
    );
  const patch = parsePatch(text, file ?? PATCH_FILE);
  if (request.pull && patch.commit !== request.pull.head) throw new InputError(MOVED);
  if (offer && offer.digest !== digestOf(text))
    throw new InputError('The patch is not the one that the check has shown. Run the check again.');
  return patch;
}

function markdownOf({ job, run }: Applied, outcome: string): string {
  const context = { ...contextOf(run), inventory: inventoryPath(job), fixFlags: undefined };
  const markdown = renderMarkdown(run.report, context, BODY_BYTES - 2000);
  return markdown.replace('\n', () => `\n\n${outcome}\n`);
}

async function commitOnBranch(
  scratch: Scratch,
  job: Job,
  { pull, patch, body }: { pull: PullRequest; patch: Patch; body: string },
): Promise<Applied & { outcome: string }> {
  const file = pushedFile(job.inputs.settings.io);
  const parent = (file && textOrEmpty(file)) || pull.head;
  if ((await tipOf(scratch, pull.branch)) !== parent) throw new InputError(MOVED);
  const applied = await commitPatch(scratch, job, { patch, parent, body });
  if (!applied.commit)
    return { ...applied, outcome: 'The branch has all of this already, so nothing was pushed.' };
  await push(scratch, pull.branch, parent);
  if (file) fs.writeFileSync(file, applied.commit);
  return {
    ...applied,
    outcome: sentences(`Accepted in ${applied.commit}.`, APPROVAL, pull.isByBot && NO_REBASE),
  };
}

async function proposeOnOwnBranch(
  scratch: Scratch,
  job: Job,
  { patch, body }: { patch: Patch; body: string },
): Promise<Applied & { outcome: string }> {
  const { root, io } = job.inputs.settings;
  const base = io.env.GITHUB_REF_NAME || job.event.payload.repository?.default_branch;
  const parent = job.event.commit ?? headOf(root);
  if (!base || !parent) throw new InputError('The event names no branch.');
  const applied = await commitPatch(scratch, job, { patch, parent, body });
  if (!applied.commit)
    return { ...applied, outcome: `${code(base)} has all of this already, so nothing was pushed.` };

  const branch = updateBranchOf(inventoryPath(job));
  const tip = await tipOf(scratch, branch);
  const old = tip === undefined ? undefined : await compareTip(scratch, tip);
  if (old && !old.isOurs)
    throw new InputError(
      `Someone has committed to ${code(branch)}. Merge or delete that branch first.`,
    );
  if (!old?.isSame) await push(scratch, branch, tip);
  const proposal = { branch, base, body: markdownOf(applied, `${body} ${APPROVAL}`) };
  const link = await keepPullRequest(await job.api(), proposal, io.env);
  return { ...applied, outcome: `Accepted on the branch ${code(branch)}. ${link}` };
}

/** Trouble with the API is a warning here, since the outcome stands. */
function orWarn(what: string, write: Promise<unknown>): Promise<unknown> {
  return write.catch((error: unknown) =>
    warn(`${what}: ${explain(error, 'pull-requests: write` or `issues: write', undefined)}`),
  );
}

/** A pull request's comment no longer holds, and is replaced. Anything else gets a new comment. */
function reply(api: Api, number: number, markdown: string, replaced?: Shown): Promise<unknown> {
  const { issues } = api.octokit.rest;
  const marker = replaced?.body?.split('\n')[0];
  // The state that ends a post must be ours, and it no longer has an offer.
  const body = replaced
    ? withState(`${marker}\n${markdown}`, { ...stateOf(replaced), offer: undefined })
    : markdown;
  return orWarn(
    'The comment could not be written',
    replaced
      ? issues.updateComment({ ...api.repo, comment_id: replaced.id, body })
      : issues.createComment({ ...api.repo, issue_number: number, body }),
  );
}

async function acceptRequest(job: Job): Promise<void> {
  const { inputs } = job;
  const { settings } = inputs;
  const api = await job.api();
  const request = await requestOf(job.event, api);
  const { pull, issue, sender } = request;

  const posts = await shownAt(request, api);
  const shown = posts.find((post) => offerIn(post)?.artifact === artifactOf(inventoryPath(job)));
  const isForOthers = posts.some(offerIn) || textOrEmpty(pushedFile(settings.io) ?? '') !== '';
  if (!shown && !inputs.patch && isForOthers) {
    setOutputs(settings.io, { ...NO_OUTPUTS, status: 'ok' });
    return log(settings.io, 'The label is for another project of this repository.');
  }
  const patch = await patchFor(job, request, shown);
  const body = sender
    ? `Accepted by ${sender}, with a label.`
    : 'The servers now offer other tools or definitions.';

  const source = {
    top: repositoryRoot(settings),
    tokenFor: (origin: string) => tokenFor(origin, inputs),
  };
  await withScratch(source, settings, async (scratch) => {
    const applied = pull
      ? await commitOnBranch(scratch, job, { pull, patch, body })
      : await proposeOnOwnBranch(scratch, job, { patch, body });
    const markdown = markdownOf(applied, applied.outcome);
    if (pull) await reply(api, pull.number, markdown, shown);
    if (issue !== undefined) await reply(api, issue, markdown);
    await log(settings.io, applied.outcome);
    // The commit is pushed, so a fault from here on must not read as a refusal.
    await publishResult(applied.job, applied.run)
      .then(() => writeSummary(settings.io, markdown))
      .catch((error: unknown) => fail(problemOf(error, [], settings.io.env)));
  });
}

export async function main(io: Io): Promise<void> {
  // Read apart from the job, so that the label comes off even if the settings cannot be read.
  const labelled = labelledIn(readEvent({ root: workspaceOf(io), io }));
  const token = textOf(ENTRY_OPTIONS.token, io.env);
  const api = token === undefined ? undefined : connect(token, io.env);
  try {
    await acceptRequest(readJob(io));
  } catch (error) {
    const known = error instanceof NoCopy ? new InputError(error.message) : error;
    const problem = problemOf(known, rawInputs(io.env), io.env);
    const markdown = `### ❌ Nothing was accepted\n\n${problem}\n`;
    fail(`Nothing was accepted. ${problem}`);
    await Promise.allSettled([
      Promise.resolve().then(() => setOutputs(io, { ...NO_OUTPUTS, status: 'error' })),
      writeSummary(io, markdown),
      api && labelled !== undefined && reply(api, labelled, markdown),
    ]);
  }
  if (api && labelled !== undefined)
    await orWarn('The label could not be removed', removeLabel(api, labelled));
}
