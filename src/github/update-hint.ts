import path from 'node:path';
import { join } from 'shlex';
import type { Run } from '../commands/run.ts';
import { updateFlags } from '../commands/update-hint.ts';
import type { Io } from '../model/io.ts';
import { InventoryError } from '../project/inventory/read.ts';
import type { Context } from '../report/context.ts';
import { InputError } from '../support/errors.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { code } from '../support/text.ts';
import { repositoryRoot } from './checkout.ts';
import type { Inputs } from './inputs.ts';

const FROM_SUMMARY = "take the proposed inventory from the job's summary";

/** How to run this very version of the CLI with nothing installed. */
function launcher(repository: string, io: Io): string[] | undefined {
  const {
    GITHUB_ACTION_REPOSITORY: source,
    GITHUB_ACTION_REF: ref,
    GITHUB_SERVER_URL: server = 'https://github.com',
  } = io.env;
  const spec = server === 'https://github.com' ? `github:${source}` : `git+${server}/${source}.git`;
  // npm 12 refuses a git source without this flag, which older versions pass over.
  if (source) return ['npx', '--allow-git=root', ref ? `${spec}#${ref}` : spec];
  const cli = relativeTo(repository, path.join(path.dirname(io.program), 'cli.js'));
  return isOutside(cli) ? undefined : ['node', cli];
}

/** The command that does, from the repository's root, what this step would in `mode: update`. */
function updateCommand({ settings, options }: Inputs, fixFlags: string[] = []): string | undefined {
  const repository = repositoryRoot(settings);
  const program = launcher(repository, settings.io);
  const flags = updateFlags(settings, options, repository);
  return program && flags && join([...program, 'update', ...fixFlags, ...flags]);
}

/** The two easiest of the ways that are open. `run` is the clause that gives a command. */
function waysToUpdate(run: string | undefined, isProposed: boolean): string {
  const byAction = !run && `run the action with ${code('mode: update')}`;
  return [run, isProposed && FROM_SUMMARY, byAction].filter(Boolean).slice(0, 2).join(', or ');
}

/** Tells an action's user how to update the inventory. */
export function howToUpdate(
  inputs: Inputs,
  { drift }: Run,
  isProposed: boolean,
  fixFlags?: string[],
): Pick<Context, 'howToUpdate' | 'updateCommand'> {
  // The job that saved the listing named its own servers, with inputs that this one cannot know.
  const isUnknown =
    isProposed &&
    drift.surveys.some(({ origin, onlyClients }) => origin === 'saved' && onlyClients);
  const command = isUnknown ? undefined : updateCommand(inputs, fixFlags);
  // The proposed inventory alone would leave the old names where they are.
  const offersProposal = isProposed && !fixFlags;
  const ways = waysToUpdate(command && 'run the command below', offersProposal);
  const withFix = fixFlags && !command ? ` and ${code('fix: true')}` : '';
  return { howToUpdate: ways + (offersProposal ? ',' : withFix), updateCommand: command };
}

/** "Run `update`" is no command to an action's user, so this puts a real one in its place. */
export function withRealHint(error: unknown, inputs: Inputs, isProposed: boolean): unknown {
  if (!(error instanceof InventoryError)) return error;
  const command = updateCommand(inputs);
  const ways = waysToUpdate(command && `run ${code(command, 2000)}`, isProposed);
  return new InputError(error.messageWith(ways));
}
