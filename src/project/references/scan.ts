import { PROFILES } from '../../clients/index.ts';
import type { ConfigProblem } from '../config/problems.ts';
import type { Reference } from '../../model/reference.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { ignoredFiles } from '../../support/git.ts';
import { code, messageOf, type Place } from '../../support/text.ts';
import { waitsIn, type Waits } from './headless.ts';
import { projectText, readProjectFile, resolveInside, withLineFeeds } from './project-files.ts';
import type { Reader } from './read/names.ts';
import { sourcesOf } from './sources.ts';

export interface References {
  found: Reference[];
  /** Those that only hold back a fix: in the files that git does not have, or that cannot be parsed. */
  unshared: Reference[];
  /** The files that may name tools and could not be read. */
  problems: ConfigProblem[];
  waits?: Waits;
  /** How each file was read. */
  readers: ReadonlyMap<string, Reader>;
}

export const NO_REFERENCES: References = {
  found: [],
  unshared: [],
  problems: [],
  readers: new Map(),
};

/** A file that cannot be parsed may guard any name in it, as a hook's script may. */
function possibleGuard(root: string, place: Place): Reference {
  const clients = PROFILES.map(({ id }) => id);
  return { text: '*', role: 'hook', clients, place, readCode: () => projectText(root, place.file) };
}

/** Every spot where the project's agent files may name an MCP tool. `edited` has the texts that are not written yet. It never throws. */
export function scanReferences(
  root: string,
  edited?: (file: string) => string | undefined,
): References {
  const lists: Reference[][] = [];
  const problems: (ConfigProblem & { place: Place })[] = [];
  const readers = new Map<string, Reader>();
  for (const source of sourcesOf(root)) {
    // A client's own instructions are often a link to `AGENTS.md`. The file to edit is the link's target.
    const file = resolveInside(root, source.file);
    if (file === undefined || readers.has(file)) continue;
    readers.set(file, source.read);
    try {
      const unsaved = edited?.(file);
      const text = unsaved === undefined ? readProjectFile(root, file) : withLineFeeds(unsaved);
      lists.push(source.read({ root, file, text }));
    } catch (error) {
      const value = error instanceof InputError ? error.message : `${code(messageOf(error))}.`;
      problems.push({ id: 'unreadable', value, place: { file } });
    }
  }
  const found = lists.flat();
  const ignored = ignoredFiles(
    root,
    unique([...found, ...problems].map(({ place }) => place.file)),
  );
  const isShared = ({ place }: { place: Place }): boolean => !ignored.has(place.file);
  return {
    found: found.filter(isShared),
    unshared: [
      ...found.filter((reference) => !isShared(reference)),
      ...problems.map(({ place }) => possibleGuard(root, place)),
    ],
    problems: problems.filter(isShared),
    waits: waitsIn(root),
    readers,
  };
}
