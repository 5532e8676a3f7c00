import picomatch from 'picomatch';
import { groupBy, unique } from './collections.ts';
import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { code, plural } from './text.ts';

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

function startOf(glob: string): string {
  return /^[\w:-]*/.exec(glob.normalize())?.[0] ?? '';
}

/** Matches names in any Unicode form, not paths: `*` crosses slashes and dots, and `!` is a letter. */
export function globMatcher(glob: string): (name: string) => boolean {
  const matches = exactMatcher(glob.normalize());
  return (name) => matches(name.normalize());
}

function exactMatcher(glob: string): (name: string) => boolean {
  if (!isGlob(glob)) return (name) => name === glob;
  if (glob.length > LIMITS.globLength) {
    const limit = plural(LIMITS.globLength, 'character');
    throw new InputError(`The glob ${code(glob, 40)} is over the limit of ${limit}.`);
  }
  // Most names differ within the plain start, and then the glob need not even be compiled.
  const start = startOf(glob);
  let matches: picomatch.Matcher | undefined;
  return (name) =>
    name.startsWith(start) &&
    (matches ??= picomatch(glob.replace(/[()]/g, '\\$&'), {
      bash: true,
      dot: true,
      nonegate: true,
      noextglob: true,
    }))(name);
}

/**
 * Gives the index of the first glob that matches a name, or Infinity. With `exactly`, only a glob
 * that is the name itself counts. There may be thousands, so they are looked up by their plain start.
 */
export function firstMatchOf(
  globs: readonly string[],
): (name: string, options?: { exactly: boolean }) => number {
  const all = globs.map((glob, index) => ({ glob, index, matches: globMatcher(glob) }));
  const byStart = groupBy(all, ({ glob }) => startOf(glob));
  const lengths = unique([...byStart.keys()].map(({ length }) => length));
  return (name, options) =>
    lengths.reduce((first, length) => {
      const found = byStart
        .get(name.slice(0, length))
        ?.find(({ glob, matches }) => (options?.exactly ? glob === name : matches(name)));
      return Math.min(first, found?.index ?? Infinity);
    }, Infinity);
}

export function anyGlobMatcher(globs: readonly string[]): (name: string) => boolean {
  const firstMatch = firstMatchOf(globs);
  return (name) => firstMatch(name) < Infinity;
}
