// Who asks for what. Nothing is read from the repository before this has passed.
import { ACCEPT_LABEL } from '../../model/accept.ts';
import { InputError } from '../../support/errors.ts';
import { code } from '../../support/text.ts';
import { retrying, type Api } from '../api.ts';
import type { Event } from '../event.ts';
import { explain } from '../trouble.ts';

const UNATTENDED = ['schedule', 'workflow_dispatch'];
// The API counts the role `maintain` as `write`, and `triage`, which may label, as `read`. Gitea has `owner`.
const MAY_WRITE = ['write', 'admin', 'owner'];

export const MOVED =
  'The branch has moved since the check. Add the label again once the new check has finished.';

export interface PullRequest {
  number: number;
  branch: string;
  head: string;
  isByBot: boolean;
}

/** With neither a pull request nor an issue, the workflow itself asks. */
export interface AcceptRequest {
  pull?: PullRequest;
  issue?: number;
  /** Who added the label. */
  sender?: string;
}

/** The pull request or issue that has just got the label, if that is the event. */
export function labelledIn({ name, payload, pullRequest }: Event): number | undefined {
  if (payload.action !== 'labeled' || payload.label?.name !== ACCEPT_LABEL) return;
  return name === 'issues' ? payload.issue?.number : pullRequest;
}

/** Calls the API, and gives a failure as a refusal. `what` is a clause such as "the run could not be read". */
export async function callApi<T>(
  api: Api,
  { what, permission }: { what: string; permission: string },
  call: () => Promise<T>,
): Promise<T> {
  try {
    return await retrying(api, call);
  } catch (error) {
    throw new InputError(`${what}: ${explain(error, permission)}`);
  }
}

async function requireWriter(api: Api, username: string): Promise<void> {
  const need = {
    what: `What ${code(username)} may do could not be read`,
    permission: 'metadata: read',
  };
  const { data } = await callApi(api, need, () =>
    api.octokit.rest.repos.getCollaboratorPermissionLevel({ ...api.repo, username }),
  );
  if (!MAY_WRITE.includes(data.permission))
    throw new InputError(
      `${code(username)} may not write to this repository. Someone who may has to add the label.`,
    );
}

function pullRequestOf({ payload, isFromFork }: Event, number: number): PullRequest {
  const { head, user } = payload.pull_request ?? {};
  if (isFromFork)
    throw new InputError(
      `The branch is a fork's, to which this job cannot push. The check's summary has the commands that accept the change on your machine.`,
    );
  if (!head?.ref || !head.sha) throw new InputError('The event names no branch.');
  return { number, branch: head.ref, head: head.sha, isByBot: user?.type === 'Bot' };
}

export async function requestOf(event: Event, api: Api): Promise<AcceptRequest> {
  if (UNATTENDED.includes(event.name)) return {};
  const number = labelledIn(event);
  const sender = event.payload.sender?.login;
  if (number === undefined || !sender || !['pull_request', 'issues'].includes(event.name))
    throw new InputError(
      `${code('mode: accept')} runs only when the label ${code(ACCEPT_LABEL)} is added, on ${code('pull_request')} or ${code('issues')}, and on ${code('schedule')} and ${code('workflow_dispatch')}.`,
    );
  const { issue, pull_request: pull } = event.payload;
  if ((pull ?? issue)?.state === 'closed')
    throw new InputError(`This ${pull ? 'pull request' : 'issue'} is closed.`);
  const subject =
    event.name === 'issues' ? { issue: number } : { pull: pullRequestOf(event, number) };
  await requireWriter(api, sender);
  return { ...subject, sender };
}
