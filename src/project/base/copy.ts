// The base's files in a temporary folder, in which the control starts a server.
import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../model/settings.ts';
import { isFile, mover, textOrEmpty } from '../../support/files.ts';
import { git } from '../../support/git.ts';
import { code } from '../../support/text.ts';
import type { BaseBranch } from './read.ts';
import { asNoCopy, NoCopy, withScratchRepository, type Git } from './scratch-repository.ts';

export interface BaseCopy {
  top: string;
  /** The same text, with every path into the checkout leading into the copy. */
  relocate: (text: string) => string;
  /** The opposite, for what a server in the copy has printed. */
  restore: (text: string) => string;
}

function submodulesIn(listing = ''): string[] {
  return listing.split('\0').filter((entry) => entry.startsWith('160000 '));
}

/** Submodules need credentials of their own, so the checkout lends those that the change leaves alone. */
async function lendSubmodules(top: string, copy: string, run: Git): Promise<void> {
  const listing = ['ls-files', '--stage', '-z'];
  const here = submodulesIn(git(top, ...listing));
  for (const entry of submodulesIn(await run(listing))) {
    const folder = entry.slice(entry.indexOf('\t') + 1);
    if (!here.includes(entry)) throw new NoCopy(`The change moves the submodule ${code(folder)}.`);
    const filter = (source: string): boolean => path.basename(source) !== '.git';
    if (fs.existsSync(path.join(top, folder)))
      fs.cpSync(path.join(top, folder), path.join(copy, folder), {
        recursive: true,
        verbatimSymlinks: true,
        filter,
      });
  }
}

/** Reads the copy in place of the checkout. */
export function readerOf({
  relocate,
}: BaseCopy): (location: string) => Promise<string | undefined> {
  return async (location) =>
    isFile(relocate(location)) ? textOrEmpty(relocate(location)) : undefined;
}

/** Lends a copy of the base to `work`. Throws `NoCopy` where there can be none. */
export async function withBaseCopy<T>(
  base: BaseBranch,
  settings: Settings,
  work: (copy: BaseCopy) => Promise<T>,
): Promise<T> {
  const ref = base.ref();
  if (ref === undefined) throw new NoCopy('The event names no base.');
  return withScratchRepository(base, settings, async ({ top, run, checkOut }) => {
    await checkOut(ref).catch(asNoCopy(settings));
    if (isFile(path.join(top, '.gitmodules')))
      await lendSubmodules(base.top, top, run).catch(asNoCopy(settings));
    return work({ top, relocate: mover(base.top, top), restore: mover(top, base.top) });
  });
}
