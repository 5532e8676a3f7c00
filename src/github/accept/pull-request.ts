// The one pull request for what scheduled runs find.
import type { Env } from '../../model/io.ts';
import { retrying, type Api } from '../api.ts';
import { serverUrlOf } from '../checkout.ts';
import { warn } from '../runner.ts';
import { explain } from '../trouble.ts';
import { SUBJECT } from './commit.ts';

interface Proposal {
  branch: string;
  base: string;
  body: string;
}

/** Opens or refreshes it, and gives a sentence that leads to it. */
export async function keepPullRequest(
  api: Api,
  { branch, base, body }: Proposal,
  env: Env,
): Promise<string> {
  const { octokit, repo } = api;
  const { pulls } = octokit.rest;
  const slug = `${repo.owner}/${repo.repo}`;
  try {
    // The search is repeated with the write, since a write that failed may still have been made.
    const { data } = await retrying(api, async () => {
      // Gitea passes over `head`, and a fork may have a branch of the same name.
      const open = await octokit.paginate(pulls.list, {
        ...repo,
        state: 'open',
        head: `${repo.owner}:${branch}`,
        per_page: 100,
      });
      const existing = open.find(
        ({ head }) => head.ref === branch && head.repo?.full_name === slug,
      );
      return existing
        ? pulls.update({ ...repo, pull_number: existing.number, body })
        : pulls.create({ ...repo, head: branch, base, title: SUBJECT, body });
    });
    return `It is in [pull request ${data.number}](${data.html_url}).`;
  } catch (error) {
    const range = [base, branch]
      .map((name) => name.split('/').map(encodeURIComponent).join('/'))
      .join('...');
    const link = `${serverUrlOf(env)}/${slug}/compare/${range}?expand=1`;
    const why = explain(error, 'pull-requests: write');
    warn(
      `The pull request could not be opened: ${why} The repository's settings must also let GitHub Actions create one. To open it yourself: ${link}`,
    );
    return `This job could not open its pull request, so [open it yourself](${link}).`;
  }
}
