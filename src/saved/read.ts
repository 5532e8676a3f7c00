import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

import { asObserved } from '../compare/accepted.ts';
import type { InventoryEntry } from '../inventory/inventory.ts';
import { inventoryOf } from '../inventory/read.ts';
import { InputError } from '../model.ts';
import type { Settings } from '../settings.ts';
import { unique } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { decodeText, readText, tooLarge } from '../support/files.ts';
import { dig, isArray } from '../support/json.ts';
import { parseJsonc, tryJson } from '../support/jsonc.ts';
import { LIMITS } from '../support/limits.ts';
import { at, code } from '../support/text.ts';
import { fromClaudeRun, fromCodexStatus } from './agent-runs.ts';
import { joinSaved } from './join.ts';
import { fromReport, fromServerMap } from './listings.ts';
import type { Saved } from './saved.ts';
import { fromNameList } from './spelled-names.ts';

const SHAPES = `These shapes are read: a list of names like ${code('mcp__server__tool')}; ${code('{"server": ["tool"]}')}; ${code('{"server": {"tools": [...]}}')}; an inventory; the JSON report of ${code('list')}; Claude Code's ${code('stream-json')} output, with its ${code('init')} message; Codex's ${code('mcpServerStatus/list')} reply.`;

export function isFullInventory(value: unknown): boolean {
  return typeof dig(value, ['version']) === 'number' && dig(value, ['findings']) === undefined;
}

/** What a saved value says, whichever of the known shapes it has. */
export function savedOf(
  document: Document,
  entries: InventoryEntry[],
  clients: string[] = [],
): Saved {
  const { value, file } = document;
  if (isFullInventory(value))
    return { observations: inventoryOf(document).entries.map(asObserved) };
  const messages = isArray(value) ? value : [value];
  const codex = fromCodexStatus(messages);
  if (codex?.unfinished) {
    throw new InputError(
      `${at({ file })} still has a ${code('nextCursor')}, so its list of servers is incomplete. Save every page.`,
    );
  }
  const saved =
    fromReport(value, clients) ??
    fromClaudeRun(messages, entries) ??
    codex ??
    fromNameList(value, entries, clients[0]) ??
    fromServerMap(value, clients);
  if (saved) return saved;
  throw new InputError(
    `${at({ file })} is ${value === undefined ? 'empty' : 'in no known shape'}. ${SHAPES}`,
  );
}

/** One JSON value, one on each line, or bare names. */
export function parseSaved(text: string, file: string): Document {
  const whole = tryJson(text);
  if (whole !== undefined) return parseJsonc(text, file, whole);
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  // A run's output may have other lines in it, and may be cut short.
  const messages = lines.filter(
    (line) => line.startsWith('{') && /"init"|"data"/.test(line) && tryJson(line) !== undefined,
  );
  if (messages.length > 0) return parseJsonc(`[${messages.join(',')}]`, file);
  const names = text.split(/[\s,]+/).filter(Boolean);
  if (!/["{[]/.test(text) && names.some((name) => name.startsWith('mcp_')))
    return parseJsonc(JSON.stringify(names), file);
  try {
    return parseJsonc(text, file);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} ${SHAPES}`) : error;
  }
}

async function standardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > LIMITS.fileBytes) throw tooLarge('-', LIMITS.fileBytes);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), '-');
}

/** A file's text, and its name in messages. */
export async function readSavedText(
  root: string,
  file: string,
): Promise<[text: string, name: string]> {
  const text = file === '-' ? await standardInput() : readText(path.resolve(root, file), file);
  if (text === undefined) throw new InputError(`${at({ file })} does not exist.`);
  return [text, file === '-' ? 'standard input' : file];
}

/** A folder stands for the JSON files in it, as a download of a matrix's artifacts leaves them. */
function filesIn(root: string, file: string): string[] {
  const location = path.resolve(root, file);
  if (file === '-' || !existsSync(location) || !statSync(location).isDirectory()) return [file];
  const files = readdirSync(location, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.jsonl?$/.test(name),
  );
  if (files.length === 0)
    throw new InputError(`The folder ${at({ file })} has no JSON file in it.`);
  return files.sort().map((name) => path.join(file, name));
}

export async function readSaved(
  { root, actual, clients }: Settings,
  entries: InventoryEntry[],
): Promise<Saved> {
  const files = unique(actual.flatMap((file) => filesIn(root, file)));
  const texts = await Promise.all(files.map((file) => readSavedText(root, file)));
  return joinSaved(texts.map((text) => savedOf(parseSaved(...text), entries, clients)));
}
