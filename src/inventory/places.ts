import type { Place } from '../model.ts';
import { lineFinder, type Document } from '../support/document.ts';
import { tryJson } from '../support/jsonc.ts';
import type { StoredEntry } from './schema.ts';

const NAME_FIELD = /"name"\s*:\s*("(?:[^"\\]|\\.)*")/g;

/** The offset of each entry's name, under `undefined`, and of each of its tools' names. */
function nameOffsets(text: string, servers: StoredEntry[]): Map<string | undefined, number>[] {
  const fields = text.matchAll(NAME_FIELD);
  const next = (name: string): number | undefined => {
    for (let field = fields.next(); !field.done; field = fields.next()) {
      if (tryJson(field.value[1] ?? '') === name) return field.value.index;
    }
    return undefined;
  };
  return servers.map(({ name, tools }) => {
    const offsets = [[undefined, next(name)], ...tools.map((tool) => [tool.name, next(tool.name)])];
    return new Map(
      offsets.filter(([, offset]) => offset !== undefined) as [string | undefined, number][],
    );
  });
}

/**
 * Where the entries and tools of a full inventory stand. Their names are met in the order of the
 * parsed value, which spares a syntax tree that would be many times the size of a large file.
 */
export function namePlaces(
  { file, text }: Document,
  servers: StoredEntry[],
): (entry: number, tool?: string) => Place {
  const lineAt = lineFinder(text);
  let offsets: ReturnType<typeof nameOffsets> | undefined;
  return (entry, tool) => {
    const own = (offsets ??= nameOffsets(text, servers))[entry];
    return { file, line: lineAt(own?.get(tool) ?? own?.get(undefined) ?? 0) };
  };
}

/** Where a server of a hand-picked list stands, or one of its names. */
export function listPlaces(
  document: Document,
  server: string,
  names: string[],
): (tool?: string) => Place {
  const indexes = new Map<string | undefined, number>(names.map((name, i) => [name, i]));
  return (tool) => {
    const index = indexes.get(tool);
    return document.placeOf(index === undefined ? [server] : [server, index]);
  };
}
