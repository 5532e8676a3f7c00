import { InputError } from './errors.ts';
import { BrokenFile } from './files.ts';
import type { JsonPath } from './json.ts';
import { LIMITS } from './limits.ts';
import { at, type Place } from './text.ts';

/** Something that we read past, but that a strict parser would not. */
export interface LaxSyntax {
  kind: 'comment' | 'trailing-comma' | 'repeated-key';
  line: number;
  key?: string;
}

/** A parsed file that knows where its values stand. */
export interface Document {
  file: string;
  text: string;
  /** Undefined for a file with nothing in it. */
  value: unknown;
  /** Where the value at a path stands, or else its nearest ancestor. */
  placeOf: (path: JsonPath) => Place;
  oddities: () => LaxSyntax[];
}

/** Gives the line of an offset. The index is built on first use. */
export function lineFinder(text: string): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
    let low = 0;
    let high = breaks.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** The entry for a path or its nearest ancestor, in a map whose keys are paths as JSON. */
export function nearestEntry(entries: Map<string, number>, path: JsonPath): number | undefined {
  const entry = entries.get(JSON.stringify(path));
  return entry ?? (path.length > 0 ? nearestEntry(entries, path.slice(0, -1)) : undefined);
}

// What copying from a web page or a chat leaves behind, and the eye passes over.
const PASTE_MISTAKES: [RegExp, string][] = [
  [/^\s*```/, 'Remove the Markdown fence.'],
  [/[\u00a0\u200b\u202f]/, 'That line has a no-break or zero-width space. Type it again.'],
  [/[“”]/, 'That line has curly quotes. Use straight ones.'],
  [/"[A-Za-z]:\\[^\\]/, 'Double each backslash in that path.'],
];

/** Where git has marked a merge conflict, if it has. */
export function conflictIn(text: string, file: string): Place | undefined {
  const marker = /^(<{7}|>{7})( |$)/m.exec(text);
  return marker ? { file, line: lineFinder(text)(marker.index) } : undefined;
}

/** The error for text that does not parse. It never quotes the text, which may hold a secret. */
export function syntaxError(text: string, place: Place, syntax: string, problem: string): Error {
  const conflict = conflictIn(text, place.file);
  if (conflict)
    return new BrokenFile(
      `${at(conflict)} has a merge conflict marker. Resolve the conflict.`,
      text,
    );
  const line = text.split(/\r\n?|\n/, place.line).at(-1) ?? '';
  const fix = PASTE_MISTAKES.find(([sign]) => sign.test(line))?.[1] ?? 'Fix that line.';
  return new BrokenFile(`${at(place)} is not valid ${syntax}: ${problem}. ${fix}`, text);
}

export function tooDeep(file: string): InputError {
  return new InputError(`${at({ file })} nests deeper than the limit of ${LIMITS.depth} levels.`);
}
