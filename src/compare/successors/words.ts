const WORD = /[vV]\d+|\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\p{N}+/gu;

const GRAMMAR = new Set(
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

/** The lower-case words of a name or text, in any case or separator style. */
export function split(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** Just enough to make `creates`, `creating` and `create` one term. */
export function stem(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=.{3})(?:ing|ed|e)$/, '');
}

export type Reader = (text: string) => string[];

/** Gives the stems of the words that carry meaning. It remembers, as servers repeat themselves. */
export function termReader(): Reader {
  const known = new Map<string, string>();
  return (text) => {
    const terms: string[] = [];
    for (const word of text.match(WORD) ?? []) {
      let term = known.get(word);
      if (term === undefined) {
        const lower = word.toLowerCase();
        term = GRAMMAR.has(lower) ? '' : stem(lower);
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
