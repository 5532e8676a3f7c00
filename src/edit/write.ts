// The only place where a command changes a project's files.
import path from 'node:path';
import { InputError } from '../support/errors.ts';
import { readText, tooLarge } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { at, code } from '../support/text.ts';
import { writeTexts } from '../support/write.ts';

export interface FileEdit {
  /** From the project's root. */
  file: string;
  /** The text that the edit was made from. Undefined for a new file. */
  before?: string;
  after: string;
}

/** Writes all of the files or none, and never over what someone has saved in the meantime. */
export function writeEdits(root: string, edits: FileEdit[]): void {
  const writes = edits.map(({ file, before, after }) => {
    if (Buffer.byteLength(after) > LIMITS.fileBytes) throw tooLarge(file, LIMITS.fileBytes);
    const location = path.resolve(root, file);
    if (readText(location, file) === before) return { location, file, text: after };
    throw new InputError(
      `${at({ file })} was edited while the servers were listed, so it was not written. Run ${code('update')} again.`,
    );
  });
  writeTexts(writes);
}
