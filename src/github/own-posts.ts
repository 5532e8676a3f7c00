import { InputError } from '../support/errors.ts';
import { hashOf } from '../support/hash.ts';
import { isObject, type JsonObject } from '../support/json.ts';
import { NAME } from '../support/package.ts';
import { code, messageOf } from '../support/text.ts';
import type { Api } from './api.ts';
import { repositoryPaths } from './checkout.ts';
import type { Inputs } from './inputs.ts';
import { isRefusal, statusOf } from './trouble.ts';

// GitHub refuses more than 65,536 characters. Bytes are never fewer.
export const BODY_BYTES = 60_000;

export interface Post {
  body?: string | null;
  user?: { login: string; type?: string } | null;
}

export function digest(value: unknown): string {
  return hashOf('sha256', JSON.stringify(value)).slice(0, 16);
}

/** The first line of this step's comment or issue. */
export function markerOf({ commentKey, settings }: Inputs): string {
  const { inventory, servers, single, actual } = settings;
  const key = commentKey ?? [
    repositoryPaths(settings)(inventory),
    single ? [] : servers.toSorted(),
    single?.name,
    actual.length > 0,
  ];
  return `<!-- ${NAME}:${digest(key)} -->`;
}

/** A post with what a later run must know of it, as data in a hidden last line. */
export function withState(body: string, state: object): string {
  return `${body.trimEnd()}\n\n<!-- state:${JSON.stringify(state)} -->`;
}

/** Only the last such line counts, since what a server printed may stand above it. */
export function stateOf({ body }: Post): JsonObject {
  const json = [...(body ?? '').matchAll(/^<!-- state:(.*) -->\r?$/gm)].at(-1)?.[1];
  try {
    const state: unknown = JSON.parse(json ?? '{}');
    return isObject(state) ? state : {};
  } catch {
    // Someone has edited the post.
    return {};
  }
}

/** A workflow's own token may not ask who it is, and then it is a bot's. */
async function ownLogin({ octokit }: Api): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (!isRefusal(error) && statusOf(error) !== 401) throw error;
    // Gitea marks no author as a bot, so every run would post again.
    if (messageOf(error).includes('read:user'))
      throw new InputError(
        `the token needs the scope ${code('read:user')}, to know its own posts.`,
      );
    return undefined;
  }
}

/** The first post that starts with the marker and that is ours, and not someone's copy. */
export async function findOwn<T extends Post>(
  api: Api,
  pages: AsyncIterable<{ data: T[] }> | { data: T[] }[],
  marker: string,
  fits: (post: T) => boolean = () => true,
): Promise<T | undefined> {
  let login: Promise<string | undefined> | undefined;
  for await (const { data } of pages) {
    for (const post of data.filter(
      (candidate) => candidate.body?.startsWith(marker) && fits(candidate),
    )) {
      const own = await (login ??= ownLogin(api));
      if (own === undefined ? post.user?.type === 'Bot' : post.user?.login === own) return post;
    }
  }
  return undefined;
}

export function findComment(
  api: Api,
  issue: number,
  marker: string,
): Promise<{ id: number; body?: string } | undefined> {
  const { octokit, repo } = api;
  const pages = octokit.paginate.iterator(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: issue,
    per_page: 100,
  });
  return findOwn(api, pages, marker);
}
