// Estimates the count of OpenAI's `o200k_base` without its vocabulary. That tokenizer first cuts
// text into words, groups of three digits and runs of punctuation, and most pieces are one token.
// docs/figures.md says how the costs were fitted.
import { hasDefinition, type Tool } from './listing.ts';

const COST = { word: 1.01, marks: 1.31, backslash: 0.39, cjk: 0.78, letter: 0.3 };

const CLASSES = ['other', 'lower', 'upper', 'digit', 'space', 'mark'] as const;
type Class = (typeof CLASSES)[number];

function classOf(byte: number): Class {
  if (byte >= 0x61 && byte <= 0x7a) return 'lower';
  if (byte >= 0x41 && byte <= 0x5a) return 'upper';
  if (byte >= 0x30 && byte <= 0x39) return 'digit';
  return byte <= 0x20 ? 'space' : byte < 0x80 ? 'mark' : 'other';
}

/** The first byte of a character in UTF-8 tells its block: alphabets, symbols, CJK, emoji. */
function costBeyondAscii(byte: number): number {
  if (byte < 0xc0) return 0;
  if (byte < 0xe2) return COST.letter;
  if (byte >= 0xf0) return 2;
  return byte >= 0xe3 && byte <= 0xed ? COST.cjk : 1;
}

/** What a byte adds, after two of these classes. */
function costOf(earlier: Class | undefined, previous: Class | undefined, byte: number): number {
  const current = classOf(byte);
  const starts = current !== previous;
  const isSecond = !starts && earlier !== current;
  if (current === 'other') return costBeyondAscii(byte);
  if (current === 'space') return isSecond ? 1 : 0;
  if (current === 'digit') return starts ? 1 : isSecond ? 0 : 1 / 3;
  if (current === 'mark') return (starts ? COST.marks : 0) + (byte === 0x5c ? COST.backslash : 0);
  if (!starts || previous === 'upper') return 0;
  // A word takes one mark before it along, as in `_name`.
  return COST.word - (previous === 'mark' && earlier !== 'mark' ? COST.marks : 0);
}

// Every check counts, megabytes at worst, so each cost is worked out once and then looked up.
const CLASS_OF = Uint8Array.from({ length: 256 }, (_, byte) => CLASSES.indexOf(classOf(byte)));
const KNOWN = new Float64Array(CLASSES.length ** 2 * 256).fill(NaN);

/** Whole hundredths add up to the same in any order of the tools, which fractions do not. */
function hundredthsIn(text: string): number {
  const bytes = Buffer.from(text);
  let sum = 0;
  for (let at = 0, earlier = 0, previous = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const cell = (earlier * CLASSES.length + previous) * 256 + byte;
    if (Number.isNaN(KNOWN[cell]))
      KNOWN[cell] = Math.round(100 * costOf(CLASSES[earlier], CLASSES[previous], byte));
    sum += KNOWN[cell] ?? 0;
    earlier = previous;
    previous = CLASS_OF[byte] ?? 0;
  }
  return sum;
}

function sentOf({ name, description, inputSchema }: Tool): unknown {
  return { name, description, inputSchema };
}

/** About what one tool's definition costs in a model's context. */
export function estimateToolTokens(tool: Tool): number {
  return Math.round(hundredthsIn(JSON.stringify(sentOf(tool))) / 100);
}

/** About what a server's definitions and instructions cost in a model's context. */
export function estimateTokens({
  tools,
  instructions = '',
}: {
  tools: Tool[];
  instructions?: string;
}): number | undefined {
  if (!tools.some(hasDefinition)) return;
  return Math.round(hundredthsIn(JSON.stringify(tools.map(sentOf)) + instructions) / 100);
}
