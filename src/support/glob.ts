import picomatch from 'picomatch';
import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { code, plural } from './text.ts';

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

/** Matches names, not paths: `*` crosses slashes and dots, and a leading `!` is a letter. */
export function globMatcher(glob: string): (name: string) => boolean {
  if (!isGlob(glob)) return (name) => name === glob;
  if (glob.length > LIMITS.globLength) {
    const limit = plural(LIMITS.globLength, 'character');
    throw new InputError(`The glob ${code(glob, 40)} is over the limit of ${limit}.`);
  }
  // Most names differ within the plain start, and then the glob need not even be compiled.
  const start = /^[\w:-]*/.exec(glob)?.[0] ?? '';
  let matches: picomatch.Matcher | undefined;
  return (name) =>
    name.startsWith(start) &&
    (matches ??= picomatch(glob, { bash: true, dot: true, nonegate: true, noextglob: true }))(name);
}

export function anyGlobMatcher(globs: readonly string[]): (name: string) => boolean {
  const matchers = globs.map(globMatcher);
  return (name) => matchers.some((matches) => matches(name));
}
