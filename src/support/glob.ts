import picomatch from 'picomatch';

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

/** Matches names, not paths: `*` crosses slashes and dots, and a leading `!` is a letter. */
export function globMatcher(glob: string): (name: string) => boolean {
  if (!isGlob(glob)) return (name) => name === glob;
  const matches = picomatch(glob, { bash: true, dot: true, nonegate: true, noextglob: true });
  return (name) => matches(name);
}

export function anyGlobMatcher(globs: readonly string[]): (name: string) => boolean {
  const matchers = globs.map(globMatcher);
  return (name) => matchers.some((matches) => matches(name));
}
