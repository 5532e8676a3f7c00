/** A spot in a file. `file` is relative to the project's root. */
export interface Place {
  file: string;
  line?: number;
}

// Controls, format characters, and the fillers and selectors that draw nothing.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

function escaped(character: string): string {
  return character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** One line in which nothing hides, drives a terminal or reads as a workflow command. */
export function visible(text: string): string {
  return text
    .replace(INVISIBLE, escaped)
    .replaceAll('##[', `##${escaped('[')}`)
    .replace(/^(\s*:):/, `$1${escaped(':')}`);
}

export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A run of backticks longer than any in the text. */
export function fenceFor(text: string, minLength: number): string {
  let length = minLength;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}

/** The only way that text from a server or user enters a message: as a Markdown code span. */
export function code(text: string, limit = 200): string {
  // Markdown parsers disagree on whether a backslash before a pipe ends a table cell.
  const shown = visible(shorten(text, limit)).replaceAll('\\|', `${escaped('\\')}|`) || '""';
  const fence = fenceFor(shown, 1);
  return fence.length > 1 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}

/** The first few of many, and how many more there are. */
export function someOf(items: readonly string[], max: number, separator = ', '): string {
  const shown = items.slice(0, max).join(separator);
  return items.length > max ? `${shown} and ${plural(items.length - max, 'more', 'more')}` : shown;
}

export function codeList(names: readonly string[], max = 5): string {
  return someOf(
    names.map((name, index) => (index < max ? code(name) : name)),
    max,
  );
}

/** `a, b and c`, with the given last word. */
export function series(items: readonly string[], word: 'and' | 'or'): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`
    : (items[0] ?? '');
}

/** Those of the sentences that are there, as one text. */
export function sentences(...parts: (string | false | undefined)[]): string {
  // One that ends in a quotation has no full stop of its own, and needs one before the next.
  const closed = (part: string): string =>
    /[^.!?…` ] ?`+$/.test(part.slice(-20)) ? `${part}.` : part;
  const given = parts.flatMap((part) => part || []);
  return [...given.slice(0, -1).map(closed), ...given.slice(-1)].join(' ');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function areEmpty(variables: readonly string[]): string {
  return `${codeList(variables)} ${variables.length > 1 ? 'are' : 'is'} empty`;
}

/** `file:line` as a code span. */
export function at({ file, line }: Place): string {
  return code(line === undefined ? file : `${file}:${line}`, 500);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** With thousands separators. `toLocaleString` would load locale data at start-up. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** By code unit, so that the order is the same on every machine. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return byText(a.name, b.name);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function isHttpUrl(text: string): boolean {
  return /^\s*https?:\/\//i.test(text) && URL.canParse(text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Rewrites the code spans of a message, given their content, and the text between them. */
export function mapSpans(
  message: string,
  span: (content: string) => string,
  between: (text: string) => string,
): string {
  return message
    .split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s)
    .map((part, i, parts) => {
      if (i % 3 === 0) return between(part);
      return i % 3 === 1 ? '' : span(parts[i - 1] === '`' ? part : part.replace(/^ (.*) $/s, '$1'));
    })
    .join('');
}

/** A message from a saved report, with anything that Markdown could act on put into code spans. */
export function inert(message: string): string {
  const isPlain = (text: string): boolean =>
    !/[`@#<[\]\\*_~&$|]|:\/\/|www\.|GH-\d|[\da-f]{7}/i.test(text);
  const quote = (text: string): string => code(text, 5000);
  return mapSpans(shorten(message, 5000), quote, (text) =>
    isPlain(text) ? visible(text) : ` ${quote(text)} `,
  );
}
