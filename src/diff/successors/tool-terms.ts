import type { Tool } from '../../model/listing.ts';
import { dig, isObject } from '../../support/json.ts';
import { inputsOf, type InputTerms } from './inputs.ts';
import { parsePhrase, verbOf, type Phrase, type Verb } from './verbs.ts';
import { isBoilerplate, textOf, type Tokenizer } from './words.ts';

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

const MAX_WORDS = 16;
const SUMMARY_TERMS = 10;

export function toolTermsOf(tool: Tool, read: Tokenizer): ToolTerms {
  const description = textOf(tool.description);
  const name = textOf(tool.name);
  const named = parsePhrase(name, read(name).slice(0, MAX_WORDS));
  const prose = read(description).filter((term) => !isBoilerplate(term));
  // A description may open with several, as in "Start, stop or delete".
  const firstOther = prose.findIndex((term) => !verbOf(term));
  const opening = prose.slice(0, firstOther < 0 ? undefined : firstOther).map(verbOf);
  // In `start_search` and `create_or_update_file`, the second verb is one too.
  const offered = [named.verb, ...opening, verbOf(named.subject[0] ?? '')];
  // "Gets all books" does not mean that `list_books` can fetch one.
  const lists = named.verb === 'list' || named.verb === 'search';
  return {
    name: tool.name,
    description,
    definition: tool,
    defined: description !== '' || isObject(tool.inputSchema),
    ...named,
    verb: named.verb ?? opening[0],
    verbs: [...new Set(offered)]
      .filter((verb) => verb !== undefined)
      .filter((verb) => !lists || verb !== 'get'),
    readOnly: dig(tool, ['annotations', 'readOnlyHint']),
    prose: new Set(prose),
    summary: new Set(prose.slice(0, SUMMARY_TERMS)),
    ...inputsOf(tool.inputSchema, read),
  };
}
