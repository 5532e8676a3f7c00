import type { Tool } from '../../model/listing.js';
import { type InputTerms } from './inputs.js';
import { type Phrase, type Verb } from './verbs.js';
import { type Tokenizer } from './words.js';
/** A tool's definition as terms, which are stemmed words: `list_books` gives `list` and `book`. */
export interface ToolTerms extends InputTerms, Phrase {
    name: string;
    description: string;
    definition: Tool;
    /** False where the name is all that is known. */
    defined: boolean;
    /** Every verb that its name or the opening of its description offers. */
    verbs: Verb[];
    readOnly: unknown;
    /** The terms of the description. */
    prose: Set<string>;
    /** The opening of the description, which outlasts a rewrite of the rest. */
    summary: Set<string>;
}
export declare function toolTermsOf(tool: Tool, read: Tokenizer): ToolTerms;
