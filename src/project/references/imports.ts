import path from 'node:path';
import { projectText, resolveInside } from './project-files.ts';

const CODE = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]*`/gm;
const IMPORT = /(?<=(?:^|[\s(*])@)[\w./-]*\w/g;
// Source code and data can be imported too, but a name in them is no instruction.
const TEXT_FILE = /^(\.(mdx?|markdown|txt))?$/i;

/** The text files that a file of instructions brings in with `@path`, and those that they do. */
export function importedBy(root: string, first: string): string[] {
  const files = new Set([resolveInside(root, first) ?? []].flat());
  for (const file of files) {
    for (const [name] of projectText(root, file).replace(CODE, '').matchAll(IMPORT)) {
      const target = resolveInside(root, path.resolve(root, path.dirname(file), name));
      if (target !== undefined && TEXT_FILE.test(path.extname(name))) files.add(target);
    }
  }
  return [...files].slice(1);
}
