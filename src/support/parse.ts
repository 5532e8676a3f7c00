import type { Document } from './document.ts';
import { parseJsonc } from './jsonc.ts';
import { parseToml } from './toml.ts';

/** TOML or JSON, by the file's name. */
export function parseDocument(text: string, file: string): Document {
  return /\.toml$/i.test(file) ? parseToml(text, file) : parseJsonc(text, file);
}
