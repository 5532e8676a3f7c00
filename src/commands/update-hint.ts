// What the terminal and the action need in order to say how to update the inventory.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isRuntime } from '../launch/launcher.ts';
import { ownServers } from '../launch/origin.ts';
import { isInline, type Settings } from '../model/settings.ts';
import { workflowTexts } from '../project/workflows.ts';
import { editsOf } from '../references/plan-fix.ts';
import type { Context } from '../report/context.ts';
import { inValue, inWords } from '../sanitize/secrets.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { escapeRegExp } from '../support/text.ts';
import type { Run } from './run.ts';
import type { RawOptions } from '../options/resolve.ts';
import { flagOf, repeatedOptions } from '../options/table.ts';

/** The flags for the servers' source. They may hold a secret, so doubt gives none. */
function sourceFlags({ root, configs, single, io }: Settings, from: string): string[] | undefined {
  const isShared = (file: string): boolean =>
    !isOutside(relativeTo(from, path.resolve(root, file)));
  // This machine's own paths mean nothing on another one.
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
  // An input may be filled from a secret, so only what the repository shows anyway is repeated.
  const committed = workflowTexts(root, io.env).join('\n');
  const isPublic = (word: string): boolean =>
    new RegExp(`(?<![^\\s"'])${escapeRegExp(word)}(?![^\\s"',}])`).test(committed) ||
    (isShared(word) && existsSync(path.resolve(root, word)));
  const unseen = words.filter(
    (word, index) => !(index === 0 && isRuntime(word) && /^\w+$/.test(word)) && !isPublic(word),
  );
  if (unseen.length > 0 || [...inWords(words)].length > 0) return;
  if (!('url' in entry)) return [...named, '--', ...words];
  // A header is never shown, and without it the server may list other tools.
  if (!isPublic(entry.url) || [...inValue('', entry.url)].length > 0 || entry.headers) return;
  return [...named, '--url', entry.url, ...(start ? ['--start', words.join(' ')] : [])];
}

/** The flags with which `update`, run in the folder `from`, has this run's servers and inventory. */
export function updateFlags(
  settings: Settings,
  options: RawOptions,
  from: string,
): string[] | undefined {
  // The command reads the settings file itself.
  const source = settings.namesSource ? sourceFlags(settings, from) : [];
  if (!source || settings.user) return;
  const cwd = relativeTo(from, settings.root);
  const flags = repeatedOptions(options, settings).flatMap(({ row, value }) => [
    flagOf(row),
    value,
  ]);
  return [...(cwd ? ['--cwd', cwd] : []), ...flags, ...source];
}

/** The flags with which `update` would rewrite some of a run's stale references, if any would. */
function fixFlagsFor(
  { project, stale, text }: Run,
  base?: () => string | undefined,
): string[] | undefined {
  const { settings, inventory, baseline } = project;
  if (settings.fix || !stale.some(({ data }) => editsOf(data))) return;
  // Once the inventory is updated, only the base still has the old names.
  const isUpdated = text !== undefined || (baseline?.inventory ?? inventory) !== inventory;
  return isUpdated ? ['--fix', '--against', settings.against ?? base?.() ?? 'HEAD'] : ['--fix'];
}

/** The part of a renderer's context that every entry point has. `base` gives the base branch's git ref. */
export function contextOf(run: Run, base?: () => string | undefined): Context {
  const { settings, inventory, config } = run.project;
  const concerned = new Set(run.report.findings.map(({ server }) => server));
  return {
    command: run.command,
    inventory: settings.inventory,
    against: settings.against,
    isHandPicked: inventory.shape === 'hand-picked',
    fixFlags: fixFlagsFor(run, base),
    ownServers: ownServers(
      config.servers.filter(({ name }) => concerned.has(name)),
      settings.root,
    ),
  };
}
