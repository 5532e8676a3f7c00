// The way back from a run's settings to flags, for a hint on how to update its inventory.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isRuntime } from '../launch/launcher.ts';
import { isInline, startWordsOf, type Settings } from '../model/settings.ts';
import { workflowTexts } from '../project/workflows.ts';
import { inValue, inWords } from '../sanitize/secrets.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { escapeRegExp } from '../support/text.ts';
import type { RawOptions } from './resolve.ts';
import { flagOf, repeatedOptions } from './table.ts';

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
  const words = startWordsOf(single).map(portable);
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
