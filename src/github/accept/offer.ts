// A comment or an issue that offers the label names the patch that it shows, in its hidden state.
// So the label accepts that patch and no other, whatever else a run has uploaded.
import * as z from 'zod/v4';
import { ACCEPT_LABEL } from '../../model/accept.ts';
import { hashOf } from '../../support/hash.ts';
import { NAME } from '../../support/package.ts';
import { retrying, type Api } from '../api.ts';
import { findOwn, stateOf, type Post } from '../own-posts.ts';
import { allowing } from '../trouble.ts';

const MARKER_START = `<!-- ${NAME}:`;
const JOB_TOKEN_LOGIN = 'github-actions[bot]';

const offer = z.object({ artifact: z.string(), run: z.number(), digest: z.string() });

export type Offer = z.infer<typeof offer>;

export function digestOf(patch: string): string {
  return hashOf('sha256', patch);
}

export function offerIn(post: Post): Offer | undefined {
  return offer.safeParse(stateOf(post).offer).data;
}

/** Those that a check wrote, with its job's own token or with the one that this step has. */
export async function postsOfChecks<T extends Post>(api: Api, posts: T[]): Promise<T[]> {
  const own: T[] = [];
  for (const post of posts.filter(({ body }) => body?.startsWith(MARKER_START))) {
    if (
      post.user?.login === JOB_TOKEN_LOGIN ||
      (await findOwn(api, [{ data: [post] }], MARKER_START))
    )
      own.push(post);
  }
  return own;
}

/** So that the label is in the list from which a person picks. */
export function createLabel(api: Api): Promise<void> {
  const { octokit, repo } = api;
  // Gitea would make a second label of the same name, and can be asked only for all of them.
  return retrying(api, async () => {
    const labels = await octokit.paginate(octokit.rest.issues.listLabelsForRepo, {
      ...repo,
      per_page: 100,
    });
    if (labels.some(({ name }) => name === ACCEPT_LABEL)) return;
    const description = 'Commit the MCP changes that the check shows';
    await octokit.rest.issues
      .createLabel({ ...repo, name: ACCEPT_LABEL, color: '0e8a16', description })
      // Another run was faster.
      .catch(allowing(422));
  });
}

export function removeLabel(api: Api, number: number): Promise<void> {
  return retrying(api, async () => {
    await api.octokit.rest.issues
      .removeLabel({ ...api.repo, issue_number: number, name: ACCEPT_LABEL })
      // An earlier step has removed it.
      .catch(allowing(404));
  });
}
