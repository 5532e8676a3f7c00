// Estimates the count of OpenAI's `o200k_base` without its vocabulary. That tokenizer first cuts
// text into words, groups of three digits and runs of punctuation, and most pieces are one token.
// docs/figures.md says how the costs were fitted.
import { hasDefinition, type Tool } from './listing.ts';

const COST = { word: 1.01, marks: 1.31, backslash: 0.39, cjk: 0.78, letter: 0.3 };

const CLASSES = ['other', 'lower', 'upper', 'digit', 'space', 'mark'] as const;
type Class = (typeof CLASSES)[number];

function classOf(unit: number): Class {
  if (unit >= 0x61 && unit <= 0x7a) return 'lower';
  if (unit >= 0x41 && unit <= 0x5a) return 'upper';
  if (unit >= 0x30 && unit <= 0x39) return 'digit';
  return unit <= 0x20 ? 'space' : 'mark';
}

/** By its block: alphabets, symbols, CJK. An emoji is two code units, and costs a token for each. */
function costBeyondAscii(unit: number): number {
  if (unit < 0x2000) return COST.letter;
  return unit >= 0x3000 && unit < 0xd800 ? COST.cjk : 1;
}

/** What an ASCII character adds, after two of these classes. */
function costOf(earlier: Class | undefined, previous: Class | undefined, unit: number): number {
  const current = classOf(unit);
  const starts = current !== previous;
  const isSecond = !starts && earlier !== current;
  if (current === 'space') return isSecond ? 1 : 0;
  if (current === 'digit') return starts ? 1 : isSecond ? 0 : 1 / 3;
  if (current === 'mark') return (starts ? COST.marks : 0) + (unit === 0x5c ? COST.backslash : 0);
  if (!starts || previous === 'upper') return 0;
  // A word takes one mark before it along, as in `_name`.
  return COST.word - (previous === 'mark' && earlier !== 'mark' ? COST.marks : 0);
}

// Every check counts, megabytes at worst, so each cost is worked out once and then looked up.
const ASCII = 128;
const UNKNOWN = -1000;
const CLASS_OF = Uint8Array.from({ length: ASCII }, (_, unit) => CLASSES.indexOf(classOf(unit)));
const KNOWN = new Int16Array(CLASSES.length ** 2 * ASCII).fill(UNKNOWN);

/** Counts a text that comes in parts, which is quicker than one string of megabytes. */
class Counter {
  /** Whole hundredths add up to the same in any order of the tools, which fractions do not. */
  #hundredths = 0;
  /** The classes of the last two characters. */
  #earlier = 0;
  #previous = 0;

  get tokens(): number {
    return Math.round(this.#hundredths / 100);
  }

  add(text: string): this {
    let sum = 0;
    let earlier = this.#earlier;
    let previous = this.#previous;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit >= ASCII) {
        sum += Math.round(100 * costBeyondAscii(unit));
        previous = 0;
        continue;
      }
      const cell = (earlier * CLASSES.length + previous) * ASCII + unit;
      if (KNOWN[cell] === UNKNOWN)
        KNOWN[cell] = Math.round(100 * costOf(CLASSES[earlier], CLASSES[previous], unit));
      sum += KNOWN[cell] ?? 0;
      earlier = previous;
      previous = CLASS_OF[unit] ?? 0;
    }
    this.#hundredths += sum;
    this.#earlier = earlier;
    this.#previous = previous;
    return this;
  }
}

function sentOf({ name, description, inputSchema }: Tool): string {
  return JSON.stringify({ name, description, inputSchema });
}

/** About what one tool's definition costs in a model's context. */
export function estimateToolTokens(tool: Tool): number {
  return new Counter().add(sentOf(tool)).tokens;
}

// A budget asks once for each client, and the report asks again. No list is changed in place.
const estimates = new WeakMap<readonly Tool[], { instructions: string; tokens: number }>();

/** About what a server's definitions and instructions cost in a model's context. */
export function estimateTokens({
  tools,
  instructions = '',
}: {
  tools: readonly Tool[];
  instructions?: string;
}): number | undefined {
  if (!tools.some(hasDefinition)) return;
  const known = estimates.get(tools);
  if (known?.instructions === instructions) return known.tokens;
  const counter = new Counter();
  for (const [index, tool] of tools.entries())
    counter.add(index === 0 ? '[' : ',').add(sentOf(tool));
  const { tokens } = counter.add(']').add(instructions);
  estimates.set(tools, { instructions, tokens });
  return tokens;
}
