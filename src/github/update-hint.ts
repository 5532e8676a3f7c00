import { existsSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { inValue, inWords } from '../discovery/secrets.ts';
import { DEFAULT_INVENTORY, type Settings } from '../settings.ts';
import { relativeTo } from '../support/files.ts';
import { code } from '../support/text.ts';
import { repositoryRoot } from './checkout.ts';
import type { Inputs } from './inputs.ts';

const FROM_SUMMARY = "take the proposed inventory from this job's summary";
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
  if (source) return ['npx', ref ? `${spec}#${ref}` : spec];
  const cli = relativeTo(repository, path.join(path.dirname(process.argv[1] ?? '.'), 'cli.js'));
  return cli.startsWith('../') ? undefined : ['node', cli];
}

/** The flags for the servers' source. A workflow may have put a secret in them, so doubt gives none. */
function sourceFlags({ root, configs, single }: Settings): string[] | undefined {
  if (!single)
    return configs.some((config) => config.trimStart().startsWith('{'))
      ? undefined
      : configs.flatMap((config) => ['--config', config]);
  const { name, entry } = single;
  const named = name === 'server' ? [] : ['--name', name];
  if ('url' in entry)
    return /^https?:\/\/[\w.:-]+(\/[a-z\d]{0,8})*$/.test(entry.url) &&
      [...inValue('', entry.url)].length === 0
      ? [...named, '--url', entry.url]
      : undefined;
  const words = [entry.command, ...entry.args];
  const isHarmless = words.every(
    (word) => HARMLESS_WORD.test(word) || existsSync(path.resolve(root, word)),
  );
  return isHarmless && [...inWords(words)].length === 0 ? [...named, '--', ...words] : undefined;
}

/** A clause that tells an action's user how to update the inventory. */
export function howToUpdate({ settings, options }: Inputs): string {
  const { root, inventory, servers, clients, passEnv } = settings;
  const repository = repositoryRoot(root);
  const [program, source] = [launcher(repository), sourceFlags(settings)];
  if (!program || !source) return `${FROM_SUMMARY}, or run this step with ${code('mode: update')},`;
  const values = {
    cwd: relativeTo(repository, root),
    inventory: inventory === DEFAULT_INVENTORY ? '' : inventory,
    server: servers.join(),
    client: clients.join(),
    'pass-env': passEnv.join(),
    timeout: String(options.timeout ?? ''),
    settle: String(options.settle ?? ''),
  };
  const flags = Object.entries(values).flatMap(([flag, value]) =>
    value ? [`--${flag}`, value] : [],
  );
  const run = `run ${code(join([...program, 'update', ...flags, ...source]), 2000)}`;
  return settings.actual.length > 0 ? run : `${run}, or ${FROM_SUMMARY},`;
}
