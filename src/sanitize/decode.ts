// Undoes what printing does to a secret: escapes, colour codes and line wrapping.

/** Replaces the text from `start` to `end` with at most one character. */
type Splice = [start: number, end: number, replacement: string];

/** For each code unit of a decoded text, where it starts and ends in the original text. */
interface Origins {
  starts: Uint32Array;
  ends: Uint32Array;
}

/** A text with some of its encoding undone. Its origins are worked out only once a secret is found in it. */
export interface Decoded {
  text: string;
  origins: () => Origins;
}

/** Enough for a URL inside JSON inside JSON, quoted in one of our messages. */
const MAX_LAYERS = 4;
const MAX_LINE_PREFIX = 200;

// JSON, JavaScript, Python and shell escapes; URL encoding; HTML entities; a shell's quoted quote.
const ESCAPE =
  /'\\''|'"'"'|\\(?:u\{(\p{AHex}{1,6})\}|u(\p{AHex}{4})|U(\p{AHex}{8})|x(\p{AHex}{2})|([0-3][0-7]{2})|([^A-Za-z\d\n]|[nrte]))|%(\p{AHex}{2})|&(?:#[xX](\p{AHex}{1,6})|#(\d{1,7})|([a-z]{2,6}));/gu;
const NAMED_ESCAPES = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', e: '\x1b' }).concat(
    Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }),
  ),
);
// oxlint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;:?]{0,40}[A-Za-z]/g;
/** Padding and the sides of a box. */
const BORDER = /[ \t|\u2500-\u259f]/;
const NOT_ALPHANUMERIC = /[^A-Za-z\d]+/g;

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

function originsAfter(source: Decoded, edits: Splice[], length: number): Origins {
  const from = source.origins();
  const starts = new Uint32Array(length);
  const ends = new Uint32Array(length);
  let read = 0;
  let written = 0;
  const copyUpTo = (end: number): void => {
    for (; read < end; read++, written++) {
      starts[written] = from.starts[read] ?? 0;
      ends[written] = from.ends[read] ?? 0;
    }
  };
  for (const [start, end, replacement] of edits) {
    copyUpTo(start);
    starts.fill(from.starts[start] ?? 0, written, written + replacement.length);
    ends.fill(from.ends[end - 1] ?? 0, written, written + replacement.length);
    read = end;
    written += replacement.length;
  }
  copyUpTo(source.text.length);
  return { starts, ends };
}

function edited(source: Decoded, edits: Splice[]): Decoded {
  let text = '';
  let read = 0;
  for (const [start, end, replacement] of edits) {
    text += source.text.slice(read, start) + replacement;
    read = end;
  }
  text += source.text.slice(read);
  return { text, origins: once(() => originsAfter(source, edits, text.length)) };
}

function removals(text: string, pattern: RegExp): Splice[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => [
    index,
    index + found.length,
    '',
  ]);
}

function colours(text: string): Splice[] {
  return text.includes('\x1b') ? removals(text, COLOUR) : [];
}

function unescaped(match: RegExpMatchArray): string {
  const [, braced, short, long, byte, octal, plain, percent, entity, decimal, name] = match;
  const hex = braced ?? short ?? long ?? byte ?? percent ?? entity;
  const digits = hex ?? octal ?? decimal;
  if (digits) return String.fromCodePoint(parseInt(digits, hex ? 16 : octal ? 8 : 10) % 0x110000);
  return NAMED_ESCAPES.get(plain ?? name ?? '') ?? plain ?? (name ? '' : "'");
}

function escapes(text: string): Splice[] {
  if (!/[\\%&]|'"'/.test(text)) return [];
  return Array.from(text.matchAll(ESCAPE), (match) => [
    match.index,
    match.index + match[0].length,
    unescaped(match),
  ]);
}

/** The length of a logger's prefix: what two lines both start with, apart from their digits. */
function sharedPrefix(text: string, previous: number, line: number): number {
  let length = 0;
  for (let i = 0; i < MAX_LINE_PREFIX; i++) {
    const a = text.charAt(previous + i);
    const b = text.charAt(line + i);
    if (b === '' || b === '\n' || b === '\r' || (a !== b && !/^\d\d$/.test(a + b))) break;
    if (' \t]>:'.includes(b)) length = i + 1;
  }
  return length;
}

/** Each line break, with the borders around it and the next line's prefix. */
function lineBreaks(text: string): Splice[] {
  if (!text.includes('\n') && !text.includes('\r')) return [];
  const edits: Splice[] = [];
  let previous = 0;
  let done = 0;
  for (const { 0: found, index } of text.matchAll(/[\r\n]+/g)) {
    const line = index + found.length;
    let start = index;
    let end = line + sharedPrefix(text, previous, line);
    while (start > done && BORDER.test(text.charAt(start - 1))) start--;
    while (BORDER.test(text.charAt(end))) end++;
    edits.push([start, end, '']);
    previous = line;
    done = end;
  }
  return edits;
}

/** The text as it is, and again after each layer of escapes, and of wrapping if `unwrap`, is removed. */
export function decodingsOf(text: string, { unwrap = false } = {}): Decoded[] {
  let decoded: Decoded = {
    text,
    origins: once(() => {
      const offsets = new Uint32Array(text.length + 1).map((_, i) => i);
      return { starts: offsets, ends: offsets.subarray(1) };
    }),
  };
  const layers = [decoded];
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const count = layers.length;
    for (const step of unwrap ? [colours, lineBreaks, escapes] : [escapes]) {
      const edits = step(decoded.text);
      if (edits.length > 0) layers.push((decoded = edited(decoded, edits)));
    }
    if (layers.length === count) break;
  }
  return layers;
}

export function alphanumeric(text: string): string {
  return text.replace(NOT_ALPHANUMERIC, '').toLowerCase();
}

/** Letters and digits alone, so that a secret is found whatever it is split by. */
export function onlyAlphanumeric(source: Decoded): Decoded {
  const text = alphanumeric(source.text);
  return {
    text,
    origins: once(() => originsAfter(source, removals(source.text, NOT_ALPHANUMERIC), text.length)),
  };
}
