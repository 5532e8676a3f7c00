import path from 'node:path';
import { listed } from '../clients/switches.ts';
import { readText } from '../support/files.ts';
import { parseJsonc } from '../support/jsonc.ts';
import type { Reference } from './reference.ts';

/** Every spot where the project's agent files may name an MCP tool. It never throws. */
export async function scanReferences(root: string): Promise<Reference[]> {
  const file = '.claude/settings.json';
  try {
    const settings = parseJsonc(readText(path.join(root, file), file) ?? '', file);
    return ['allow', 'ask', 'deny']
      .flatMap((list) => listed([settings], ['permissions', list]))
      .map(({ text, place }) => ({ client: 'claude-code', text, place: place() }));
  } catch {
    return [];
  }
}
