import { type Phrase } from './verbs.js';
import type { Tokenizer } from './words.js';
/** One value of a parameter that picks what a tool does or acts on, such as `action: "close"`. */
export interface ToolJob extends Phrase {
    parameter: string;
    value: string;
    /** True for a parameter such as `action`, false for one such as `resourceType`. */
    selects: boolean;
}
export declare function jobsOf(parameter: string, values: string[], help: string, read: Tokenizer): ToolJob[];
/** Jobs that are the keys of an object: `{ "action": { "list_books": { ... } } }`. */
export declare function nestedJobsOf(parameter: string, inner: [string, unknown][], read: Tokenizer): ToolJob[];
export declare function jobEvidence({ parameter, value }: ToolJob): string;
