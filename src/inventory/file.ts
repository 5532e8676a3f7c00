import path from 'node:path';
import { InputError } from '../model.ts';
import type { Document } from '../support/document.ts';
import { readText } from '../support/files.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { at, code } from '../support/text.ts';

/** There is no inventory to check against, which the action answers with a proposal. */
export class NoInventory extends InputError {
  constructor(problem: string) {
    super(`${problem} Run ${code('update')}, and commit the file.`);
  }
}

/** The inventory's file, parsed but not yet validated. */
export function readDocument(root: string, file: string): Document | undefined {
  const text = readText(path.resolve(root, file), file);
  return text === undefined ? undefined : parseJsonc(text, file);
}

export function requireDocument(root: string, file: string): Document {
  const document = readDocument(root, file);
  if (document) return document;
  throw new NoInventory(`There is no inventory ${at({ file })}.`);
}
