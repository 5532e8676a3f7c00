import path from 'node:path';
import { join } from 'shlex';
import type { Run } from '../commands/run.ts';
import type { ServerPatch } from '../edit/patch.ts';
import { PATCH_FILE } from '../model/accept.ts';
import type { Io } from '../model/io.ts';
import { isSavedListing } from '../model/snapshot.ts';
import { updateFlags } from '../options/update-flags.ts';
import { InventoryError } from '../project/inventory/read.ts';
import { editsOf } from '../references/plan-fix.ts';
import type { Context } from '../report/context.ts';
import { namesOf, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { code } from '../support/text.ts';
import { uploadOf } from './accept/workflows.ts';
import { GITHUB, repositoryRoot, serverUrlOf } from './checkout.ts';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';

const FROM_SUMMARY = "take the proposed inventory from the job's summary";

/** How to run this very version of the CLI with nothing installed. */
function launcher(repository: string, io: Io): string[] | undefined {
  const { GITHUB_ACTION_REPOSITORY: source, GITHUB_ACTION_REF: ref } = io.env;
  const server = serverUrlOf(io.env);
  const spec = server === GITHUB ? `github:${source}` : `git+${server}/${source}.git`;
  // npm 12 refuses a git source without this flag, which older versions pass over.
  if (source) return ['npx', '--allow-git=root', ref ? `${spec}#${ref}` : spec];
  const cli = relativeTo(repository, path.join(path.dirname(io.program), 'cli.js'));
  return isOutside(cli) ? undefined : ['node', cli];
}

/** "My check is red" in this very version. A local action has no repository to link to. */
export function helpUrlOf({ env }: Io): string | undefined {
  const { GITHUB_ACTION_REPOSITORY: source, GITHUB_ACTION_REF: ref } = env;
  if (!source) return;
  // A ref may have parentheses, which would end a Markdown link.
  const version = encodeURI(ref || 'HEAD').replace(
    /[()#]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return `${serverUrlOf(env)}/${source}/blob/${version}/docs/guides/red-check.md`;
}

/** A command of the CLI that has this step's inputs, to be run from the repository's root. */
function commandLine({ settings, options }: Inputs, words: string[]): string | undefined {
  const repository = repositoryRoot(settings);
  const program = launcher(repository, settings.io);
  const flags = updateFlags(settings, options, repository);
  return program && flags && join([...program, ...words, ...flags]);
}

/** Those that the change is about. Any other may have drifted, or need a secret that the reader lacks. */
function serversInQuestion({ project, drift, stale }: Run, patch: ServerPatch[]): string[] {
  const changed = unique([
    ...namesOf(patch),
    ...stale.filter(({ data }) => editsOf(data)).map(({ server }) => server),
  ]);
  const upstream = namesOf(drift.matches.filter(({ snapshot }) => snapshot?.upstream));
  const own = changed.filter((name) => !upstream.includes(name));
  const names = own.length > 0 ? own : changed;
  const all = unique(namesOf([...project.config.servers, ...project.inventory.entries])).filter(
    (name) => drift.selection.includes(name),
  );
  const fitsFlag = (name: string): boolean => all.includes(name) && /^\w([^,\r\n]*\S)?$/.test(name);
  return names.every(fitsFlag) && names.length < all.length ? names.sort() : [];
}

function forServers(inputs: Inputs, servers: string[]): Inputs {
  if (servers.length === 0) return inputs;
  return {
    ...inputs,
    options: { ...inputs.options, server: servers },
    settings: { ...inputs.settings, servers },
  };
}

/** Undefined where the workflow does not upload the patch. */
function acceptCommands(job: Job, fixFlags: string[] = []): string[] | undefined {
  const upload = uploadOf(job);
  if (!upload) return;
  const { settings, options } = job.inputs;
  const { GITHUB_REPOSITORY: slug } = settings.io.env;
  const server = serverUrlOf(settings.io.env);
  // In a fork's clone, `gh` would look for the run in the fork.
  const repository = server === GITHUB ? `${slug}` : `${new URL(server).host}/${slug}`;
  // Outside the checkout, so that it is not committed.
  const folder = `/tmp/${upload.artifact}-${upload.run}`;
  const accept = commandLine(
    {
      ...job.inputs,
      options: { inventory: options.inventory },
      settings: { ...settings, single: undefined },
    },
    ['accept', `${folder}/${PATCH_FILE}`, ...fixFlags.filter((flag) => flag !== '--fix')],
  );
  const download = ['gh', 'run', 'download', String(upload.run)];
  const flags = ['--repo', repository, '--name', upload.artifact, '--dir', folder];
  return accept ? [join([...download, ...flags]), accept] : undefined;
}

/** The two easiest of the ways that are open. `run` is the clause that gives a command. */
function waysToUpdate(run: string | undefined, isProposed: boolean): string {
  const byAction = !run && `run the action with ${code('mode: update')}`;
  return [run, isProposed && FROM_SUMMARY, byAction].filter(Boolean).slice(0, 2).join(', or ');
}

/** Tells an action's user how to update the inventory. */
export function howToUpdate(
  job: Job,
  run: Run,
  {
    isProposed,
    fixFlags,
    patch,
  }: { isProposed: boolean; fixFlags?: string[]; patch?: ServerPatch[] },
): Pick<Context, 'howToUpdate' | 'updateCommand' | 'acceptCommands'> {
  // The job that saved the listing named its own servers, with inputs that this one cannot know.
  const isUnknown =
    isProposed &&
    run.drift.surveys.some(
      (survey) => (survey.origin === 'saved' && survey.onlyClients) || isSavedListing(survey),
    );
  const inputs = forServers(job.inputs, patch ? serversInQuestion(run, patch) : []);
  const command = isUnknown ? undefined : commandLine(inputs, ['update', ...(fixFlags ?? [])]);
  // The proposed inventory alone would leave the old names where they are.
  const offersProposal = isProposed && !fixFlags;
  const ways = waysToUpdate(command && 'run the command below', offersProposal);
  const withFix = fixFlags && !command ? ` and ${code('fix: true')}` : '';
  return {
    howToUpdate: ways + (offersProposal ? ',' : withFix),
    updateCommand: command,
    acceptCommands: patch && acceptCommands(job, fixFlags),
  };
}

/** "Run `update`" is no command to an action's user, so this puts a real one in its place. */
export function withRealHint(error: unknown, inputs: Inputs, isProposed: boolean): unknown {
  if (!(error instanceof InventoryError)) return error;
  const command = commandLine(inputs, ['update']);
  const ways = waysToUpdate(command && `run ${code(command, 2000)}`, isProposed);
  return new InputError(error.messageWith(ways));
}
