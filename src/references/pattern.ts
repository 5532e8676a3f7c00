import type { Reference } from '../model/reference.ts';
import { globMatcher } from '../support/glob.ts';
import { branchesOf } from './branches.ts';

/** One name or pattern of a reference. A hook's matcher may hold several. */
export interface Pattern {
  text: string;
  /** What every name that it matches starts with. */
  start: string;
  /** `name` is `start` alone, `open` is `start` and then anything, `narrow` is all else. */
  shape: 'name' | 'open' | 'narrow';
  /** Builds the test, which may throw or never end. An exact name has none. */
  compile?: () => (name: string) => boolean;
  /** It is one of several in its matcher. */
  partial?: boolean;
  /** It is one combination of many, which nobody need have meant to exist. */
  incidental?: boolean;
}

const LIST_OF_NAMES = /^[\w\s,|-]*$/;
const MAX_REGEX_LENGTH = 10_000;

function globPattern(text: string): Pattern {
  const wildcard = text.search(/[*?]/);
  if (wildcard < 0) return { text, start: text, shape: 'name' };
  return {
    text,
    start: text.slice(0, wildcard),
    shape: /^\*+\)?$/.test(text.slice(wildcard)) ? 'open' : 'narrow',
    compile: () => globMatcher(text),
  };
}

function regexPattern(text: string): Pattern {
  const [, literal = '', rest = ''] =
    /^\^?((?:(?:[\w:-]|\\[.-])(?![?*{]))*)(.*)$/s.exec(text) ?? [];
  // The match is not anchored, so only the start that all MCP names have pins it down.
  const start = literal.startsWith('mcp_') ? literal.replaceAll('\\', '') : '';
  const shape = /^\$?$/.test(rest) ? 'name' : /^\.[*+]\$?$/.test(rest) ? 'open' : 'narrow';
  const compile = (): ((name: string) => boolean) => {
    const regex = new RegExp(text);
    return (name) => regex.test(name);
  };
  return { text, start, shape, compile };
}

function isRegex(source: string): boolean {
  try {
    return source.length <= MAX_REGEX_LENGTH && Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

export function patternsOf({ text, syntax }: Reference): Pattern[] {
  if (syntax === undefined) return [globPattern(text)];
  if (syntax === 'matcher' && LIST_OF_NAMES.test(text)) {
    const names = text.match(/[\w-]+/g) ?? [];
    return names.map((name) => ({ ...globPattern(name), partial: names.length > 1 }));
  }
  if (!isRegex(text)) return [];
  // One with a back-reference cannot be taken apart.
  if (/\\[1-9k]/.test(text)) return [{ ...regexPattern(text), start: '', shape: 'narrow' }];
  const branches = branchesOf(text);
  const partial = branches.length > 1;
  // A branch such as `Edit.*` is about built-in tools, whatever else it happens to match. One
  // such as `.*delete.*` is about any tool.
  return branches
    .filter(({ source }) => /mcp_|__|^\^?\.[*+]/.test(source))
    .map(({ source, choices }) => {
      const pattern = regexPattern(source);
      const incidental = choices > 1 || (partial && pattern.shape !== 'name');
      return { ...pattern, partial, incidental };
    });
}

/** Tests a name against a whole reference, with all of its branches. */
export function matcherOf(reference: Reference): (name: string) => boolean {
  const { text, syntax } = reference;
  if (syntax === undefined) return globMatcher(text);
  if (syntax === 'matcher' && LIST_OF_NAMES.test(text)) {
    const names = patternsOf(reference).map(({ start }) => start);
    return (name) => names.includes(name);
  }
  const regex = isRegex(text) ? new RegExp(text) : undefined;
  return (name) => regex?.test(name) ?? false;
}
