import { isString } from '../../support/json.ts';

const WORD = /[vV]\d+|\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\p{N}+/gu;

const STOP_WORDS = new Set(
  `a an the and or of for to from in on at by with as is are be it its this that these those if
  you your can will not no do does`.split(/\s+/),
);

/** Words that any description may have. In a name they do mean something. */
const BOILERPLATE = new Set(
  `use uses given specific specified optional optionally provided tool mcp description todo tbd
  placeholder something thing operation perform helper utility generic available`
    .split(/\s+/)
    .map(stem),
);

export function isBoilerplate(term: string): boolean {
  return BOILERPLATE.has(term);
}

/** Words that come and go in a name while its job stays. */
const FILLER = new Set(
  'info information details data all one single multiple tool id my resource object entity'
    .split(' ')
    .map(stem),
);

export function isFiller(term: string): boolean {
  return FILLER.has(term);
}

/** The lower-case words of a name or text, in any case or separator style. */
export function split(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** Just enough to make `creates`, `creating` and `create` one term. */
export function stem(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=.{3})(?:ing|ed|e)$/, '');
}

/** A description gives its tool's purpose near the start. */
const MAX_TEXT = 2000;

export function textOf(value: unknown): string {
  return isString(value) ? value.slice(0, MAX_TEXT) : '';
}

export type Tokenizer = (text: string) => string[];

/** Gives the stems of the words that carry meaning. It caches them, as words repeat. */
export function tokenizer(): Tokenizer {
  const known = new Map<string, string>();
  return (text) => {
    const terms: string[] = [];
    for (const word of text.match(WORD) ?? []) {
      let term = known.get(word);
      if (term === undefined) {
        const lower = word.toLowerCase();
        term = STOP_WORDS.has(lower) ? '' : stem(lower);
        known.set(word, term);
      }
      if (term) terms.push(term);
    }
    return terms;
  };
}

/** Whether two terms are one word, or one is the other cut short: `repo` and `repository`. */
export function sameWord(a: string, b: string): boolean {
  if (a === b) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short.length >= 3 && long.startsWith(short) && !isNumber(short);
}

export function isNumber(term: string): boolean {
  return /^\d/.test(term);
}
