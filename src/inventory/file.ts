import path from 'node:path';
import { InputError } from '../model.ts';

import { readText } from '../support/files.ts';

import { at, code } from '../support/text.ts';

/** There is no inventory to check against, which the action answers with a proposal. */
export class NoInventory extends InputError {
  constructor(problem: string) {
    super(`${problem} Run ${code('update')}, and commit the file.`);
  }
}

export function readInventoryText(root: string, file: string): string | undefined {
  return readText(path.resolve(root, file), file);
}

export function requireInventoryText(root: string, file: string): string {
  const text = readInventoryText(root, file);
  if (text !== undefined) return text;
  throw new NoInventory(`There is no inventory ${at({ file })}.`);
}
