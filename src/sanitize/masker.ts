import {
  encodedForms,
  FRAGMENT,
  fragmentsOf,
  isWeak,
  plainForms,
  publicPrefixLength,
  wordsOf,
} from './forms.ts';
import { alphanumeric, alphanumericReading, readingsOf, type Reading } from './readings.ts';
import { StringSet, type Range } from './string-set.ts';
import { PLACEHOLDER_WORD } from './words.ts';

/** A longer secret is covered by its fragments, which keeps the number of lengths to look up small. */
const MAX_WHOLE = 80;

/** Whether a range goes on into a longer word or identifier, in the original text too. */
function isInsideName({ text, origins }: Reading, [start, end]: Range): boolean {
  const { starts, ends } = origins();
  const touches = (index: number): boolean => ends[index - 1] === starts[index];
  return (
    (/\w-?$/.test(text.slice(Math.max(0, start - 2), start)) && touches(start)) ||
    (/^-?\w/.test(text.slice(end, end + 2)) && touches(end))
  );
}

/** Marks in `hidden` the characters of the original text that a range of a reading came from. */
function mark(hidden: Uint8Array, original: string, reading: Reading, [start, end]: Range): void {
  const { starts, ends } = reading.origins();
  for (let i = start; i < end; i++) {
    const own = starts[i] ?? 0;
    const gap = i > start ? (ends[i - 1] ?? 0) : own;
    // What splits a secret goes with it, unless it ends a line or a Markdown code span.
    const keepsGap = gap < own && /[\r\n`]/.test(original.slice(gap, own));
    hidden.fill(1, keepsGap ? own : Math.min(gap, own), ends[i]);
  }
}

/** Replaces secrets in text: every fragment of them, or only their whole values. */
export class Masker {
  readonly #byFragments: boolean;
  /** Masked wherever they occur. */
  readonly #strong = new StringSet();
  /** Masked unless they are part of a longer name. */
  readonly #weak = new StringSet();
  /** Looked for in a text's letters and digits. */
  readonly #alphanumeric = new StringSet();
  /** The words of weak secrets, and those secrets themselves. */
  readonly #words = new Set<string>();
  readonly #weakSecrets = new Set<string>();

  constructor(unit: 'fragments' | 'whole values') {
    this.#byFragments = unit === 'fragments';
  }

  /** A secret that is `weak` is left alone inside a longer name. */
  add(secret: string, weak = isWeak(secret)): void {
    for (const form of plainForms(secret)) {
      if (weak) this.#addWeak(form);
      else this.#addStrong(form, publicPrefixLength(form), wordsOf(form));
    }
    for (const form of encodedForms(secret)) this.#addStrong(form, 0, []);
  }

  #addWeak(form: string): void {
    this.#weak.add(form);
    this.#weakSecrets.add(form);
    // `YOUR_GITHUB_TOKEN` has no random part, and `GITHUB_TOKEN` must stay readable.
    if (!this.#byFragments || PLACEHOLDER_WORD.test(form)) return;
    for (const fragment of fragmentsOf(form)) this.#weak.add(fragment);
    for (const word of wordsOf(form)) this.#words.add(word);
  }

  #addStrong(form: string, prefix: number, words: string[]): void {
    if (!this.#byFragments) return this.#strong.add(form);
    this.#strong.add(form.slice(0, prefix > 0 ? prefix + FRAGMENT : 0));
    this.#strong.add(form.slice(0, MAX_WHOLE));
    const wordFragments = new Set(words.flatMap((word) => [...fragmentsOf(` ${word} `)]));
    const addFragments = (set: StringSet, text: string): void => {
      for (const fragment of fragmentsOf(text))
        if (!words[0] || !wordFragments.has(fragment.toLowerCase().replace(/[^a-z\d]/g, ' ')))
          set.add(fragment);
    };
    addFragments(this.#strong, form.slice(Math.max(0, prefix - FRAGMENT / 2)));
    addFragments(this.#alphanumeric, alphanumeric(form.slice(prefix)));
  }

  #isOnlyWord(found: string): boolean {
    const word = found.replace(/^[\W_]|[\W_]$/g, '').toLowerCase();
    return this.#words.has(word) && !this.#weakSecrets.has(found);
  }

  *#find(text: string): Generator<[Reading, Range], void> {
    for (const reading of readingsOf(text, this.#byFragments)) {
      for (const range of this.#strong.rangesIn(reading.text)) yield [reading, range];
      for (const range of this.#weak.rangesIn(reading.text)) {
        if (!isInsideName(reading, range) && !this.#isOnlyWord(reading.text.slice(...range)))
          yield [reading, range];
      }
      if (!this.#byFragments) continue;
      const letters = alphanumericReading(reading);
      for (const range of this.#alphanumeric.rangesIn(letters.text)) yield [letters, range];
    }
  }

  mask(text: string, mask: string): string {
    let hidden: Uint8Array | undefined;
    for (const [reading, range] of this.#find(text))
      mark((hidden ??= new Uint8Array(text.length + 1)), text, reading, range);
    if (!hidden) return text;
    let [result, shown] = ['', 0];
    for (let start = hidden.indexOf(1); start >= 0; start = hidden.indexOf(1, shown)) {
      result += text.slice(shown, start) + mask;
      shown = hidden.indexOf(0, start);
    }
    return result + text.slice(shown);
  }
}
