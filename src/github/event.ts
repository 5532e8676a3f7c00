import path from 'node:path';
import * as z from 'zod/v4';
import type { Env, Workspace } from '../model/io.ts';
import { isInline, type Settings } from '../model/settings.ts';
import { InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { tryJson } from '../support/jsonc.ts';
import { code } from '../support/text.ts';
import { headOf, isCheckoutOf, mergedBase } from './checkout.ts';

const DEPENDABOT = 'dependabot[bot]';
// These hold secrets, and a workflow can point them at a stranger's code.
const POINTABLE = ['issue_comment', 'workflow_run'];

const user = z.object({ login: z.string().optional(), type: z.string().optional() }).nullish();
const branch = z
  .object({
    sha: z.string().optional(),
    ref: z.string().optional(),
    repo: z.object({ full_name: z.string().optional(), fork: z.boolean().optional() }).nullish(),
  })
  .optional();

const payload = z.object({
  number: z.number().optional(),
  action: z.string().optional(),
  label: z.object({ name: z.string() }).nullish(),
  issue: z.object({ number: z.number(), state: z.string().optional() }).nullish(),
  sender: user,
  merge_group: z.object({ base_sha: z.string().optional() }).nullish(),
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
  pull_request: z
    .object({
      number: z.number().optional(),
      state: z.string().optional(),
      user,
      base: branch,
      head: branch,
    })
    .nullish(),
});

type Payload = z.infer<typeof payload>;

export interface Event {
  name: string;
  pullRequest?: number;
  /** It is about a change that is not merged yet. */
  isChange: boolean;
  /** The commit or branch to compare with, if the event has one. */
  baseRef: () => string | undefined;
  secretsWithheld: boolean;
  /** The commit that the event is about: for a pull request its head, and not the merge. */
  commit?: string;
  isFromFork: boolean;
  payload: Payload;
}

function isFromFork({ pull_request: pull }: Payload, env: Env): boolean {
  const repo = pull?.head?.repo;
  // A deleted fork has no repository.
  if (repo === null) return true;
  const own = pull?.base?.repo?.full_name ?? env.GITHUB_REPOSITORY;
  return repo?.full_name === undefined ? repo?.fork === true : repo.full_name !== own;
}

export function readEvent({ root, io: { env } }: Workspace): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: file, GITHUB_ACTOR: actor } = env;
  const event =
    payload.safeParse(tryJson((file && readText(file, 'the event file')) || '{}')).data ?? {};
  const pull = name.startsWith('pull_request') ? event.pull_request : undefined;
  const byDependabot = [actor, (event.sender ?? pull?.user)?.login].includes(DEPENDABOT);
  const isBotPush = name === 'push' && byDependabot;
  return {
    name,
    isChange: Boolean(pull) || name === 'merge_group',
    pullRequest: pull ? (pull.number ?? event.number) : undefined,
    commit: pull?.head?.sha ?? env.GITHUB_SHA,
    isFromFork: Boolean(pull) && isFromFork(event, env),
    payload: event,
    baseRef: () =>
      pull
        ? (mergedBase(root, pull.head?.sha) ?? pull.base?.sha ?? pull.base?.ref)
        : (event.merge_group?.base_sha ??
          (name === 'merge_group' ? undefined : event.repository?.default_branch)),
    secretsWithheld:
      isBotPush ||
      (Boolean(pull) && name !== 'pull_request_target' && (byDependabot || isFromFork(event, env))),
  };
}

/** A config may lie in a second checkout, inside or beside the project's. */
function isOwnCommit({ root, configs, io }: Settings): boolean {
  const sha = io.env.GITHUB_SHA;
  const files = configs.filter((config) => !isInline(config));
  const folders = files.map((config) => path.dirname(path.resolve(root, config)));
  return isCheckoutOf(root, sha) && folders.every((folder) => (headOf(folder) ?? sha) === sha);
}

/** A config is code, so it is never run where a stranger's could meet the repository's secrets. */
export function refuseUnsafeEvent({ name }: Event, settings: Settings): void {
  if (settings.actual.length > 0) return;
  const instead = `Use ${code('pull_request')}, or give this step only ${code('actual')}, which starts nothing.`;
  if (name === 'pull_request_target') {
    throw new InputError(
      `Nothing was started: on ${code(name)}, this would either check the base branch and miss the pull request, or run the pull request's commands with the repository's secrets. ${instead}`,
    );
  }
  if (POINTABLE.includes(name) && !isOwnCommit(settings)) {
    throw new InputError(
      `Nothing was started: ${code(name)} runs with the repository's secrets, and the checkout is not ${code('GITHUB_SHA')}, so its config may be a stranger's code. ${instead}`,
    );
  }
}
