export declare function isBoilerplate(term: string): boolean;
export declare function isFiller(term: string): boolean;
/** The lower-case words of a name or text, in any case or separator style. */
export declare function split(text: string): string[];
/** Just enough to make `creates`, `creating` and `create` one term. */
export declare function stem(word: string): string;
export declare function textOf(value: unknown): string;
export type Tokenizer = (text: string) => string[];
/** Gives the stems of the words that carry meaning. It caches them, as words repeat. */
export declare function tokenizer(): Tokenizer;
/** Whether two terms are one word, or one is the other cut short: `repo` and `repository`. */
export declare function sameWord(a: string, b: string): boolean;
export declare function isNumber(term: string): boolean;
