// The texts by which a secret is recognised.
import { unique } from '../support/collections.ts';
import { decodingsOf } from './decode.ts';
import { describesItself, isMadeOfWords, isWord } from './words.ts';

/** No run of this many characters of a secret is left in a diagnostic. */
export const FRAGMENT = 8;
/** Nor is a run of this many left in a definition, where a chance match would do more harm. */
export const PIECE = 10;
const COMMON_WORD = /password|postgres|database|localhost|production|development/gi;

/** A weak secret may occur by chance, as `neo4j` does in `read_neo4j_cypher`. */
export function isWeak(secret: string): boolean {
  return /^\w{0,5}$/.test(secret) || isMadeOfWords(secret);
}

/** The ways in which a secret may stand in a text once that is decoded. */
export function plainForms(secret: string): string[] {
  return unique([
    // Where a secret has `%41` or `\n` in it, decoding the text changes that too.
    ...decodingsOf(secret).map(({ text }) => text),
    JSON.stringify(secret).slice(1, -1),
    // Escaped UTF-8 is read byte by byte.
    Buffer.from(secret).toString('latin1'),
    secret.replaceAll(' ', '+'),
    secret.replace(/\s/g, ''),
  ]);
}

/** Hex and base64. Base64 depends on where the secret starts, so each of three offsets has a form. */
export function encodedForms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const shifted = [0, 1, 2].map((offset) => {
    const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return text.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  });
  const base64 = [bytes.toString('base64'), ...shifted];
  const urlSafe = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
  return unique([...base64, ...urlSafe, bytes.toString('hex')]).filter(
    ({ length }) => length >= FRAGMENT,
  );
}

/** The length of what comes before the random part: `github_pat_`, or the user of `user:token`. */
export function publicPrefixLength(secret: string): number {
  let length = 0;
  for (const { 0: part, index } of secret.slice(0, 64).matchAll(/([A-Za-z\d]+)[-_.:@]/gy)) {
    if (!isWord(part.slice(0, -1))) break;
    const prefix = secret.slice(0, index + part.length);
    const isVendors = !/[A-Z]|\d{4}/.test(prefix) && secret.length - prefix.length >= 12;
    if (isVendors || prefix.endsWith(':') || describesItself(prefix)) length = prefix.length;
  }
  return length;
}

/** The long words in a secret, in lower case. Alone, each is only a word. */
export function wordsOf(secret: string): string[] {
  const parts = secret.split(/[^A-Za-z\d]+/).filter(isWord);
  return [...parts.flatMap((part) => part.split(/\d+/)), ...(secret.match(COMMON_WORD) ?? [])]
    .filter((word) => word.length >= FRAGMENT - 2 && word !== secret)
    .map((word) => word.toLowerCase());
}

/** Every run of `size` characters. */
export function fragmentsOf(text: string, size = FRAGMENT): string[] {
  return Array.from({ length: text.length - size + 1 }, (_, i) => text.slice(i, i + size));
}

/**
 * The runs of `PIECE` characters that no text has by chance. Those are the ones from a key's random
 * part, and not from its vendor's prefix, its words, a URL's host or a filler such as `xxxx`.
 */
export function randomPiecesOf(secret: string): string[] {
  if (isWeak(secret)) return [];
  const blank = ({ length }: string): string => ' '.repeat(length);
  // A group of a UUID may be short enough to pass for a word.
  const isPlainWord = (part: string): boolean =>
    isWord(part) && /[g-z]/i.test(part) && /[a-z]{3}/i.test(part);
  const random = secret
    .replace(/^\w+:\/\/[\w.-]+(?![^/]*@)/, blank)
    // Every JSON Web Token of one algorithm has the same header.
    .replace(/^eyJ[\w-]+(?=\.)/, blank)
    .replace(/[A-Za-z\d]+/g, (part) => (isPlainWord(part) ? blank(part) : part));
  return fragmentsOf(random, PIECE).flatMap((piece, index) => {
    const characters = piece.replace(/[^A-Za-z\d]/g, '');
    const isRandom = characters.length >= FRAGMENT && new Set(characters).size >= PIECE / 2;
    return isRandom ? secret.slice(index, index + PIECE) : [];
  });
}
