/** A spot in a file. `file` is relative to the project's root. */
export interface Place {
    file: string;
    line?: number;
}
/** One line in which nothing hides, drives a terminal or reads as a workflow command. */
export declare function visible(text: string): string;
export declare function shorten(text: string, limit: number): string;
/** A run of backticks longer than any in the text. */
export declare function fenceFor(text: string, minLength: number): string;
/** The only way that text from a server or user enters a message: as a Markdown code span. */
export declare function code(text: string, limit?: number): string;
/** The first few of many, and how many more there are. */
export declare function someOf(items: readonly string[], max: number, separator?: string): string;
export declare function codeList(names: readonly string[], max?: number): string;
/** `a, b and c`, with the given last word. */
export declare function series(items: readonly string[], word: 'and' | 'or'): string;
/** Those of the sentences that are there, as one text. */
export declare function sentences(...parts: (string | false | undefined)[]): string;
export declare function capitalized(text: string): string;
export declare function areEmpty(variables: readonly string[]): string;
/** `file:line` as a code span. */
export declare function at({ file, line }: Place): string;
export declare function plural(count: number, one: string, many?: string): string;
/** With thousands separators. `toLocaleString` would load locale data at start-up. */
export declare function grouped(count: number): string;
/** By code unit, so that the order is the same on every machine. */
export declare function byText(a: string, b: string): number;
export declare function byName(a: {
    name: string;
}, b: {
    name: string;
}): number;
export declare function escapeRegExp(text: string): string;
export declare function isHttpUrl(text: string): boolean;
export declare function messageOf(error: unknown): string;
/** Rewrites the code spans of a message, given their content, and the text between them. */
export declare function mapSpans(message: string, span: (content: string) => string, between: (text: string) => string): string;
/** A message from a saved report, with anything that Markdown could act on put into code spans. */
export declare function inert(message: string): string;
