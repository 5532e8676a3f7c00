import { decodeLeniently } from '../support/files.ts';
import { retrying, type Api } from './api.ts';
import { allowing } from './trouble.ts';

/** A file's text at a commit, or undefined. JSON first and the blob second, which Gitea takes too. */
export function readAt(api: Api, path: string, ref: string): Promise<string | undefined> {
  const { octokit, repo } = api;
  return retrying(api, async () => {
    const response = await octokit.rest.repos
      .getContent({ ...repo, path, ref })
      .catch(allowing(404));
    const file = response?.data;
    if (!file || Array.isArray(file) || file.type !== 'file') return undefined;
    const { content } =
      file.encoding === 'base64'
        ? file
        : (await octokit.rest.git.getBlob({ ...repo, file_sha: file.sha })).data;
    // Bytes that are not text only make it differ. They are no reason to give up on the base.
    return decodeLeniently(Buffer.from(content, 'base64'));
  });
}
