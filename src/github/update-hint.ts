import { existsSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import type { Run } from '../commands/command.ts';
import { InventoryError } from '../inventory/read.ts';
import { DEFAULT_INVENTORY, isInline, type Settings } from '../model/settings.ts';
import { BY_HAND, hasLossForGood } from '../report/next-steps.ts';
import type { Context } from '../report/verdict.ts';
import { inValue, inWords } from '../sanitize/secrets.ts';
import { InputError } from '../support/errors.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { code } from '../support/text.ts';
import { repositoryRoot } from './checkout.ts';
import type { Inputs } from './inputs.ts';

const FROM_SUMMARY = "take the proposed inventory from the job's summary";
const HARMLESS_WORD =
  /^(--?[a-z][a-z-]*|[a-z][a-z-]{0,14}\d?|\d{1,5}|(@[a-z\d-]+\/)?[a-z][a-z\d.-]*@[\w.^~-]+|@[a-z\d-]+\/[a-z\d.-]+)$/;

/** How to run this very version of the CLI with nothing installed. */
function launcher(repository: string): string[] | undefined {
  const {
    GITHUB_ACTION_REPOSITORY: source,
    GITHUB_ACTION_REF: ref,
    GITHUB_SERVER_URL: server = 'https://github.com',
  } = process.env;
  const spec = server === 'https://github.com' ? `github:${source}` : `git+${server}/${source}.git`;
  // npm 12 refuses a git source without this flag, which older versions pass over.
  if (source) return ['npx', '--allow-git=root', ref ? `${spec}#${ref}` : spec];
  const cli = relativeTo(repository, path.join(path.dirname(process.argv[1] ?? '.'), 'cli.js'));
  return isOutside(cli) ? undefined : ['node', cli];
}

/** The flags for the servers' source. A workflow may have put a secret in them, so doubt gives none. */
function sourceFlags(
  { root, configs, single }: Settings,
  repository: string,
): string[] | undefined {
  const isShared = (file: string): boolean =>
    !isOutside(relativeTo(repository, path.resolve(root, file)));
  // The runner's own paths mean nothing on another machine.
  const portable = (word: string): string =>
    path.isAbsolute(word) && isShared(word) ? `./${relativeTo(root, word)}` : word;
  if (!single)
    return configs.every((config) => !isInline(config) && isShared(config))
      ? configs.flatMap((config) => ['--config', portable(config)])
      : undefined;
  const { name, entry, start } = single;
  const named = name === 'server' ? [] : ['--name', name];
  const given = 'url' in entry ? (start?.split(' ') ?? []) : [entry.command, ...entry.args];
  const words = given.map(portable);
  const isHarmless = words.every(
    (word) => HARMLESS_WORD.test(word) || existsSync(path.resolve(root, word)),
  );
  if (!isHarmless || [...inWords(words)].length > 0) return;
  if (!('url' in entry)) return [...named, '--', ...words];
  const isPlainUrl =
    /^https?:\/\/[\w.:-]+(\/[a-z\d]{0,8})*$/.test(entry.url) &&
    [...inValue('', entry.url)].length === 0;
  // A header is never shown, and without it the server may list other tools.
  if (!isPlainUrl || entry.headers) return;
  return [...named, '--url', entry.url, ...(start ? ['--start', words.join(' ')] : [])];
}

/** The command that does, from the repository's root, what this step would in `mode: update`. */
function updateCommand({ settings, options }: Inputs, fixFlags: string[] = []): string | undefined {
  const { root, inventory, single, servers, clients, passEnv } = settings;
  const repository = repositoryRoot(root);
  // The command reads the settings file itself.
  const source = settings.namesSource ? sourceFlags(settings, repository) : [];
  const program = launcher(repository);
  if (!program || !source) return;
  const values = {
    cwd: relativeTo(repository, root),
    inventory: inventory === DEFAULT_INVENTORY ? '' : inventory,
    server: single ? '' : servers.join(),
    client: options.client ? clients.join() : '',
    'pass-env': options.passEnv ? passEnv.join() : '',
    timeout: String(options.timeout ?? ''),
    settle: String(options.settle ?? ''),
  };
  const flags = Object.entries(values).flatMap(([flag, value]) =>
    value ? [`--${flag}`, value] : [],
  );
  return join([...program, 'update', ...fixFlags, ...flags, ...source]);
}

/** `run` is the clause that gives a command, if one is known. */
function waysToUpdate(run: string | undefined, isProposed: boolean): string {
  const byAction = `run the action with ${code('mode: update')}`;
  if (!isProposed) return run ?? byAction;
  return run ? `${run}, or ${FROM_SUMMARY}` : `${FROM_SUMMARY}, or ${byAction}`;
}

/** Tells an action's user how to update the inventory. */
export function howToUpdate(
  inputs: Inputs,
  run: Run,
  isProposed: boolean,
  fixFlags?: string[],
): Pick<Context, 'howToUpdate' | 'updateCommand'> {
  const { report, project, comparison } = run;
  if (
    project.inventory.shape === 'hand-picked' &&
    (hasLossForGood(report) || !(isProposed || fixFlags))
  )
    return { howToUpdate: BY_HAND };
  // The job that saved the listing named its own servers, with inputs that this one cannot know.
  const isUnknown =
    isProposed &&
    comparison.surveys.some(({ origin, onlyClients }) => origin === 'saved' && onlyClients);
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
