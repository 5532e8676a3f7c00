import { InputError, type Place } from '../model.ts';
import type { JsonPath } from './json.ts';
import { LIMITS } from './limits.ts';
import { at } from './text.ts';

/** Something that we read past, but that a strict parser would not. */
export interface Oddity {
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
  placeOf(path: JsonPath): Place;
  oddities(): Oddity[];
}

/** Gives the line of an offset. The index is built on first use. */
export function lineFinder(text: string): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** The error for text that does not parse. It never quotes the text, which may hold a secret. */
export function syntaxError(text: string, place: Place, syntax: string, problem: string): Error {
  const conflict = /^(<{7}|>{7})( |$)/m.exec(text);
  if (conflict) {
    const marker = at({ file: place.file, line: lineFinder(text)(conflict.index) });
    return new InputError(`${marker} has a merge conflict marker. Resolve the conflict.`);
  }
  return new InputError(`${at(place)} is not valid ${syntax}: ${problem}. Fix that line.`);
}

export function tooDeep(file: string): InputError {
  return new InputError(`${at({ file })} nests deeper than the limit of ${LIMITS.depth} levels.`);
}
