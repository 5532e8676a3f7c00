import { type ToolJob } from './jobs.js';
import { type Tokenizer } from './words.js';
/** What a tool takes, as terms. */
export interface InputTerms {
    /** At any depth, as a merge often wraps the old parameters in an object or a list. */
    parameters: Set<string>;
    /** The required parameters, less those that pick a job. */
    required: string[];
    /** From the names, descriptions and values of the parameters. */
    details: Set<string>;
    jobs: ToolJob[];
}
export declare function inputsOf(root: unknown, read: Tokenizer): InputTerms;
