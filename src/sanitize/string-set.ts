/** A stretch of a text, without its end. */
export type Range = [start: number, end: number];

/** No string in a set is shorter than this. */
const HEAD = 4;

/** A hash of the `HEAD` characters at `index`, small enough for V8 to keep it unboxed. */
function headAt(text: string, index: number): number {
  let hash = 0;
  for (let i = index; i < index + HEAD; i++) hash = (hash * 131 + text.charCodeAt(i)) & 0x3fffffff;
  return hash;
}

/** Finds any number of strings in one pass: each position costs one look-up for each length. */
export class StringSet {
  readonly #strings = new Set<string>();
  readonly #lengthsByHead = new Map<number, number[]>();

  add(texts: string[]): void {
    for (const text of texts.filter(({ length }) => length >= HEAD)) {
      this.#strings.add(text);
      const head = headAt(text, 0);
      const lengths = this.#lengthsByHead.get(head) ?? [];
      if (!lengths.includes(text.length)) this.#lengthsByHead.set(head, [...lengths, text.length]);
    }
  }

  /** Where the strings occur. Occurrences that overlap are joined. */
  rangesIn(text: string): Range[] {
    const ranges: Range[] = [];
    if (this.#strings.size === 0) return ranges;
    for (let start = 0; start + HEAD <= text.length; start++) {
      const lengths = this.#lengthsByHead.get(headAt(text, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text.length || !this.#strings.has(text.slice(start, end))) continue;
        const last = ranges.at(-1);
        if (last && start < last[1]) last[1] = Math.max(last[1], end);
        else ranges.push([start, end]);
      }
    }
    return ranges;
  }
}
