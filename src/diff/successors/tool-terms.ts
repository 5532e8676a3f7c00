import type { Tool } from '../../model/listing.ts';
import { dig, isObject } from '../../support/json.ts';
import { inputsOf, type Inputs } from './inputs.ts';
import { parsePhrase, verbOf, type Verb } from './verbs.ts';
import { isBoilerplate, textOf, type Tokenizer } from './words.ts';

/** A tool's definition as terms, which are stemmed words: `list_books` gives `list` and `book`. */
export interface ToolTerms extends Inputs {
  name: string;
  description: string;
  inputSchema: unknown;
  /** False where the name is all that is known. */
  defined: boolean;
  /** The terms of the name. */
  words: string[];
  /** The words of the name, less its verb. */
  subject: string[];
  verb?: Verb;
  /** Every verb that its name, its jobs or the opening of its description offer. */
  verbs: Verb[];
  readOnly: unknown;
  /** The terms of the description. */
  prose: Set<string>;
  /** The opening of the description, which outlasts a rewrite of the rest. */
  summary: Set<string>;
}

const MAX_WORDS = 16;
const SUMMARY_TERMS = 10;

export function toolTermsOf(tool: Tool, read: Tokenizer): ToolTerms {
  const description = textOf(tool.description);
  const words = read(textOf(tool.name)).slice(0, MAX_WORDS);
  const prose = read(description).filter((term) => !isBoilerplate(term));
  const inputs = inputsOf(tool.inputSchema, read);
  const named = parsePhrase(words);
  const opening = verbOf(prose[0] ?? '');
  const verb = named.verb ?? opening;
  // In `start_search` and `create_or_update_file`, the second verb is one too.
  const secondVerbs = named.subject.filter(
    (term, at) => at === 0 || prose.slice(0, 2).includes(term),
  );
  // So is each in a description that opens with "Start, stop or delete".
  const firstOther = prose.findIndex((term) => !verbOf(term));
  const moreVerbs = [...secondVerbs, ...prose.slice(0, Math.max(0, firstOther))].map(verbOf);
  const offered = [verb, opening, ...moreVerbs, ...inputs.jobs.map((job) => job.verb)];
  return {
    name: tool.name,
    description,
    inputSchema: tool.inputSchema,
    defined: description !== '' || isObject(tool.inputSchema),
    words,
    subject: named.subject,
    verb,
    verbs: [...new Set(offered)].filter((each) => each !== undefined),
    readOnly: dig(tool, ['annotations', 'readOnlyHint']),
    prose: new Set(prose),
    summary: new Set(prose.slice(0, SUMMARY_TERMS)),
    ...inputs,
  };
}
