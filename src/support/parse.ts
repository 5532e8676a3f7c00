import type { Document } from './document.ts';
import { parseJsonc } from './jsonc.ts';

/** TOML or JSON, by the file's name. */
export async function parseDocument(text: string, file: string): Promise<Document> {
  if (!/\.toml$/i.test(file)) return parseJsonc(text, file);
  return (await import('./toml.ts')).parseToml(text, file);
}
