// Finds the patch that a check has shown where the label was added.
import { parsePatch, patchTextAt, type Patch } from '../../edit/patch.ts';
import { PATCH_FILE } from '../../model/accept.ts';
import { InputError } from '../../support/errors.ts';
import { code } from '../../support/text.ts';
import type { Api } from '../api.ts';
import type { Job } from '../job.ts';
import { downloadPatch } from './artifact.ts';
import { digestOf, offerIn, postsOfChecks } from './offer.ts';
import { callApi, MOVED, type AcceptRequest } from './request.ts';

/** A check's comment or issue. */
export interface CheckPost {
  id: number;
  body?: string | null;
}

/** What checks have posted where the label was added. */
export async function checkPostsAt({ pull, issue }: AcceptRequest, api: Api): Promise<CheckPost[]> {
  const { issues } = api.octokit.rest;
  if (pull)
    return callApi(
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
  const own = await callApi(
    api,
    { what: 'The issue could not be read', permission: 'issues: write' },
    async () => postsOfChecks(api, [(await issues.get({ ...api.repo, issue_number: issue })).data]),
  );
  if (own.length === 0)
    throw new InputError('This is not the issue that the scheduled check keeps.');
  return own;
}

/** The patch of the input, or else the one that is on offer. It must be what the check saw and showed. */
export async function patchFor(
  job: Job,
  request: AcceptRequest,
  post: CheckPost | undefined,
): Promise<Patch> {
  const { patch: file, settings } = job.inputs;
  const offer = post && offerIn(post);
  const text = file
    ? patchTextAt(settings.root, file)
    : offer && (await downloadPatch(await job.api(), offer, request, settings.io.env));
  if (text === undefined)
    throw new InputError(
      request.sender
        ? `No finished check offers anything to accept here. If one is running, add the label again once its comment offers it. Otherwise do what the check's summary says: the label cannot mend a failed server, write the first inventory or edit a hand-picked list.`
        : `On ${code(job.event.name)}, ${code('mode: accept')} needs the input ${code('patch')}.`,
    );
  const patch = parsePatch(text, file ?? PATCH_FILE);
  if (request.pull && patch.commit !== request.pull.head) throw new InputError(MOVED);
  if (offer && offer.digest !== digestOf(text))
    throw new InputError('The patch is not the one that the check has shown. Run the check again.');
  return patch;
}
