// Finds secrets in each decoding of a text, and masks the original characters behind them.
import { alphanumeric, decodingsOf, onlyAlphanumeric, type Decoded } from './decode.ts';
import {
  encodedForms,
  FRAGMENT,
  fragmentsOf,
  isWeak,
  PIECE,
  plainForms,
  publicPrefixLength,
  randomPiecesOf,
  wordsOf,
} from './forms.ts';
import { MASK } from './placeholders.ts';
import type { Secret } from './secrets.ts';
import { StringSet, type Range } from './string-set.ts';
import { describesItself } from './words.ts';

/** A longer secret is covered by its fragments, which keeps the number of lengths to look up small. */
const MAX_WHOLE = 80;
const MAX_PASSES = 5;

export type Masker = (text: string) => string;
type Occurrence = [Decoded, Range];

/** Whether a range goes on into a longer word or identifier, in the original text too. */
function isInsideName({ text, origins }: Decoded, [start, end]: Range): boolean {
  const { starts, ends } = origins();
  const touches = (index: number): boolean => ends[index - 1] === starts[index];
  return (
    (/\w-?$/.test(text.slice(Math.max(0, start - 2), start)) && touches(start)) ||
    (/^-?\w/.test(text.slice(end, end + 2)) && touches(end))
  );
}

/** Marks in `hidden` the characters of the original text that a match came from. */
function mark(hidden: Uint8Array, original: string, decoded: Decoded, [start, end]: Range): void {
  const { starts, ends } = decoded.origins();
  for (let i = start; i < end; i++) {
    const own = starts[i] ?? 0;
    const gap = i > start ? (ends[i - 1] ?? 0) : own;
    // What splits a secret goes with it, unless it ends a line or a Markdown code span.
    const keepsGap = gap < own && /[\r\n`]/.test(original.slice(gap, own));
    hidden.fill(1, keepsGap ? own : Math.min(gap, own), ends[i]);
  }
}

/** Replaces each stretch of `text` that the matches came from with `mask`. */
function masked(text: string, matches: Iterable<Occurrence>, mask: string): string {
  let hidden: Uint8Array | undefined;
  for (const [decoded, range] of matches)
    mark((hidden ??= new Uint8Array(text.length + 1)), text, decoded, range);
  if (!hidden) return text;
  let result = '';
  let shown = 0;
  for (let start = hidden.indexOf(1); start >= 0; start = hidden.indexOf(1, shown)) {
    result += text.slice(shown, start) + mask;
    shown = hidden.indexOf(0, start);
  }
  return result + text.slice(shown);
}

/** A strong secret matches anywhere. A weak one does not match inside a longer name. */
function* occurrencesIn(
  decoded: Decoded,
  strong: StringSet,
  weak: StringSet,
  isExempt?: (found: string) => boolean,
): Generator<Occurrence, void> {
  for (const range of strong.rangesIn(decoded.text)) yield [decoded, range];
  for (const range of weak.rangesIn(decoded.text))
    if (!isInsideName(decoded, range) && !isExempt?.(decoded.text.slice(...range)))
      yield [decoded, range];
}

/** Each stretch of a secret that has a random piece in it, together with the prefix or words beside that. */
function* piecesIn(
  decoded: Decoded,
  pieces: StringSet,
  random: StringSet,
): Generator<Occurrence, void> {
  for (const range of pieces.rangesIn(decoded.text))
    if (random.rangesIn(decoded.text.slice(...range)).length > 0) yield [decoded, range];
}

/** For definitions, which must not change because they share a word or a prefix with a secret. */
export function wholeValueMasker(secrets: Secret[], mask: string): Masker {
  if (secrets.length === 0) return (text) => text;
  const strong = new StringSet();
  const weak = new StringSet();
  const pieces = new StringSet();
  const random = new StringSet();
  for (const { value, kind } of secrets) {
    if (kind === 'word') continue;
    if (kind !== 'setting') {
      pieces.add(fragmentsOf(value, PIECE));
      random.add(randomPiecesOf(value));
    }
    (kind !== 'setting' && isWeak(value) ? weak : strong).add(plainForms(value));
    strong.add(encodedForms(value));
  }
  return (text) => {
    const matches = decodingsOf(text).flatMap((decoded) => [
      ...occurrencesIn(decoded, strong, weak),
      ...piecesIn(decoded, pieces, random),
    ]);
    return masked(text, matches, mask);
  };
}

/** For diagnostics, in which a secret may be cut, wrapped or split. Linear in the text. */
export function fragmentMasker(secrets: Secret[]): Masker {
  if (secrets.length === 0) return (text) => text;
  const strong = new StringSet();
  const weak = new StringSet();
  const letters = new StringSet();
  const weakForms = new Set<string>();
  const weakWords = new Set<string>();

  function addWeak(form: string): void {
    weak.add([form]);
    weakForms.add(form);
    // `YOUR_GITHUB_TOKEN` has no random part, and `GITHUB_TOKEN` must stay readable.
    if (describesItself(form)) return;
    weak.add(fragmentsOf(form));
    for (const word of wordsOf(form)) weakWords.add(word);
  }

  /** A public prefix such as `github_pat_`, and the given words, stay readable by themselves. */
  function addStrong(form: string, prefix = 0, words: string[] = []): void {
    const ofWords = new Set(words.flatMap((word) => fragmentsOf(` ${word} `)));
    const isRandom = (fragment: string): boolean =>
      ofWords.size === 0 || !ofWords.has(fragment.toLowerCase().replace(/[^a-z\d]/g, ' '));
    if (prefix > 0) strong.add([form.slice(0, prefix + FRAGMENT)]);
    strong.add([form.slice(0, MAX_WHOLE)]);
    strong.add(fragmentsOf(form.slice(Math.max(0, prefix - FRAGMENT / 2))).filter(isRandom));
    letters.add(fragmentsOf(alphanumeric(form.slice(prefix))).filter(isRandom));
  }

  for (const { value } of secrets) {
    for (const form of plainForms(value)) {
      if (isWeak(value)) addWeak(form);
      else addStrong(form, publicPrefixLength(form), wordsOf(form));
    }
    for (const form of encodedForms(value)) addStrong(form);
  }

  const isOnlyWord = (found: string): boolean =>
    weakWords.has(found.replace(/^[\W_]|[\W_]$/g, '').toLowerCase()) && !weakForms.has(found);

  function* find(text: string): Generator<Occurrence, void> {
    for (const decoded of decodingsOf(text, { unwrap: true })) {
      yield* occurrencesIn(decoded, strong, weak, isOnlyWord);
      const bare = onlyAlphanumeric(decoded);
      for (const range of letters.rangesIn(bare.text)) yield [bare, range];
    }
  }

  return (text) => {
    // Masking can expose a weak secret that was joined to another, so repeat until nothing changes.
    for (let pass = 0, before; pass < MAX_PASSES && text !== before; pass++)
      [before, text] = [text, masked(text, find(text), MASK)];
    return text;
  };
}
