// Entries that spell out where this checkout is. No other machine has it there.
import path from 'node:path';
import type { FileEdit } from '../edit/write.ts';
import { parseLaunch } from '../launch/launcher.ts';
import { processOf, type Server } from '../model/server.ts';
import type { Setup } from '../project/load.ts';
import { groupBy } from '../support/collections.ts';
import { pathPattern, relativeTo } from '../support/files.ts';
import { dig, mapStrings } from '../support/json.ts';
import { escapeRegExp } from '../support/text.ts';

/** One text of an entry, as it is and as it should be. They are alike in a URL, which has no other form. */
export interface AbsolutePath {
  absolute: string;
  relative: string;
}

/** The text with its paths into `top` starting at `from`. With `./`, no launcher takes one for a package. */
export function relativeIn(text: string, top: string, from: string): string {
  const paths = new RegExp(`(?<!/)${pathPattern(top).source}([\\\\/][^\\s:;,"'&|]*)?`, 'g');
  return text.replace(paths, (location) => {
    const relative = relativeTo(from, location) || '.';
    return /^\.\.?(\/|$)/.test(relative) ? relative : `./${relative}`;
  });
}

export function absolutePathsOf(server: Server, { settings }: Setup, top: string): AbsolutePath[] {
  const { root, serverSettings, single } = settings;
  const launch = processOf(server.launch);
  // The workflow's input is written relative anyway.
  if (!launch || single) return [];
  const entry: unknown = JSON.parse(server.definition);
  const { invocations, words } = parseLaunch(launch);
  const directory = words.includes('--directory') ? invocations.at(-1)?.directory : undefined;
  const baseOf = (text: string): string => {
    if (text === dig(entry, ['cwd'])) return root;
    return directory && path.resolve(text) !== directory ? directory : launch.cwd;
  };
  const found: AbsolutePath[] = [];
  mapStrings([entry, serverSettings.get(server.name)], (text) => {
    if (pathPattern(top).test(text))
      found.push({ absolute: text, relative: relativeIn(text, top, baseOf(text)) });
    return text;
  });
  return found;
}

/** Replaces the first whole string of this value in an entry, in JSON's quotes or in TOML's. */
function respelled(
  text: string,
  { name, place }: Server,
  { absolute, relative }: AbsolutePath,
): string {
  const line = text.split('\n', (place?.line ?? 1) - 1).join('\n').length;
  const start = Math.max(line, text.indexOf(name, line));
  const spellings = [JSON.stringify(absolute), `'${absolute}'`].map(escapeRegExp).join('|');
  const rest = text.slice(start).replace(new RegExp(spellings), () => JSON.stringify(relative));
  return text.slice(0, start) + rest;
}

/** The edits of `init --fix`. They leave the rest of each file as it is. */
export function pathEdits(setup: Setup, top: string): FileEdit[] {
  const { servers, files } = setup.config;
  return [...groupBy(servers, ({ place }) => place?.file)].flatMap(([file, all]) => {
    const before = file && files.get(file);
    if (!before) return [];
    let after = before;
    // Several clients may read one entry.
    for (const [server] of groupBy(all, ({ name }) => name).values())
      for (const found of absolutePathsOf(server, setup, top))
        after = respelled(after, server, found);
    return after === before ? [] : { file, before, after };
  });
}
