import path from 'node:path';
import type { InventoryEntry } from '../../model/inventory.ts';
import type { Tool } from '../../model/listing.ts';
import { common, namesOf, unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { at, code, codeList } from '../../support/text.ts';

/** The name in messages of the file `-`. */
export const STANDARD_INPUT = 'standard input';

/** What can tell whose tools a file has, if the file does not say. */
export interface NameClues {
  file: string;
  entries: InventoryEntry[];
  /** The names given with `--server`. */
  servers: string[];
  /** The file is one of two that the user asked to compare, so they are of one server. */
  isCompared?: boolean;
}

/** Whose `tools` they are. `ownName` is what the server calls itself, which a config need not. */
export function serverNameFor(tools: Tool[], clues: NameClues, ownName?: string): string {
  const { file, entries, servers, isCompared } = clues;
  const known = unique([...namesOf(entries), ...servers]);
  const fileName = file === STANDARD_INPUT ? undefined : path.parse(file).name;
  const ifKnown = (name?: string): string | undefined => known.find((other) => other === name);
  const offered = new Set(namesOf(tools));
  // Another server's file must not pass for a new release, since `update` would overwrite the entry.
  const mayBeRecorded =
    isCompared ||
    offered.size === 0 ||
    entries.some((entry) => entry.tools.some(({ name }) => offered.has(name)));
  const name =
    known.length === 0
      ? (ownName ?? (isCompared ? 'server' : fileName))
      : (ifKnown(fileName) ??
        common(servers) ??
        ifKnown(ownName) ??
        (mayBeRecorded ? common(known) : undefined));
  if (name !== undefined) return name;

  const doubt =
    known.length > 1
      ? `, and there are several: ${codeList(known)}`
      : known.map((only) => `, and has none of the tools of ${code(only)}`).join('');
  const rename = fileName === undefined ? '' : `, or call the file ${code('NAME.json')}`;
  throw new InputError(
    `${at({ file })} does not say which server it lists${doubt}. Give ${code('--server NAME')}${rename}.`,
  );
}
