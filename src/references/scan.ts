import { ignoredFiles } from '../support/git.ts';
import { readProjectFile, resolveInside } from './project-files.ts';
import type { Reference } from './reference.ts';
import { sourcesOf } from './sources.ts';

/** Every spot where the project's agent files may name an MCP tool. It never throws. */
export async function scanReferences(root: string): Promise<Reference[]> {
  const found = new Map<string, Reference[]>();
  for (const source of sourcesOf(root)) {
    // `CLAUDE.md` is often a link to `AGENTS.md`. The file to edit is the link's target.
    const file = resolveInside(root, source.file);
    if (file === undefined || found.has(file)) continue;
    try {
      found.set(file, await source.read({ root, file, text: readProjectFile(root, file) }));
    } catch {
      // A file that does not parse names no tool, and is no reason to stop the run.
    }
  }
  const naming = [...found].flatMap(([file, references]) => (references.length ? [file] : []));
  const ignored = ignoredFiles(root, naming);
  return naming.flatMap((file) => (ignored.has(file) ? [] : (found.get(file) ?? [])));
}
