import type { Spot } from '../../../clients/readers/tree.ts';

/** One value of a command-line flag. `word` is without its outer quotes. */
export interface FlagValue extends Spot {
  flag: string;
}

// A shell's splitter gives no offsets, and refuses a whole script for one odd quote.
const TOKEN = /#.*|\\\n|[\n;|&<>]|(?:"(?:\\.|\\\n|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>])+/g;

/** Every flag's values. In a script, unlike in a list of arguments, a line ends the command. */
export function flagValues(text: string, isScript: boolean): FlagValue[] {
  const values: FlagValue[] = [];
  let flag: string | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith('#') || token === '\\\n' || (token === '\n' && !isScript)) continue;
    const [opening = '', name] = /^(-[\w-]+)=?|^[\n;|&<>]/.exec(token) ?? [];
    if (opening) flag = name;
    const value = token.slice(opening.length);
    if (flag === undefined || value === '') continue;
    const word = value.replace(/^(["'])(.*)\1$/s, '$2');
    values.push({ flag, word, from: index + opening.length });
  }
  return values;
}
