import type { ConfigProblem } from '../config/problems.ts';
import { InputError } from '../support/errors.ts';
import { ignoredFiles } from '../support/git.ts';
import { code, messageOf } from '../support/text.ts';
import { waitsIn, type Waits } from './headless.ts';
import { readProjectFile, resolveInside } from './project-files.ts';
import type { Reader, Reference } from './reference.ts';
import { sourcesOf } from './sources.ts';

export interface References {
  found: Reference[];
  /** The files that may name tools and could not be read. */
  problems: ConfigProblem[];
  waits?: Waits;
  /** How each file was read. */
  readers: ReadonlyMap<string, Reader>;
}

export const NO_REFERENCES: References = { found: [], problems: [], readers: new Map() };

/** Every spot where the project's agent files may name an MCP tool. It never throws. */
export async function scanReferences(root: string): Promise<References> {
  const byFile = new Map<string, Partial<References>>();
  const readers = new Map<string, Reader>();
  for (const source of sourcesOf(root)) {
    // A client's own instructions are often a link to `AGENTS.md`. The file to edit is the link's target.
    const file = resolveInside(root, source.file);
    if (file === undefined || byFile.has(file)) continue;
    readers.set(file, source.read);
    try {
      const found = await source.read({ root, file, text: readProjectFile(root, file) });
      byFile.set(file, found.length > 0 ? { found } : {});
    } catch (error) {
      const value = error instanceof InputError ? error.message : `${code(messageOf(error))}.`;
      byFile.set(file, { problems: [{ id: 'unreadable', value, place: { file } }] });
    }
  }
  const files = [...byFile].filter(([, { found, problems }]) => found ?? problems);
  const ignored = ignoredFiles(
    root,
    files.map(([file]) => file),
  );
  const shared = files.filter(([file]) => !ignored.has(file)).map(([, read]) => read);
  return {
    found: shared.flatMap(({ found = [] }) => found),
    problems: shared.flatMap(({ problems = [] }) => problems),
    waits: waitsIn(root),
    readers,
  };
}
