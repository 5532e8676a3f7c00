import type { Tool } from '../../model.ts';
import { dig, entriesOf, isArray, isObject, isString, stringsOf } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { jobsOf, type Job } from './jobs.ts';
import { parsePhrase, verbOf, type Verb } from './verbs.ts';
import { isBoilerplate, type Reader } from './words.ts';

/** What a tool says about itself, as terms. */
export interface Profile {
  name: string;
  description: string;
  inputSchema: unknown;
  /** False where the name is all that is known. */
  defined: boolean;
  words: string[];
  /** The words of the name, less its verb. */
  subject: string[];
  verb?: Verb;
  /** Every verb that its name, its jobs or the opening of its description offer. */
  verbs: Verb[];
  readOnly: unknown;
  prose: Set<string>;
  /** The opening of the description, which outlasts a rewrite of the rest. */
  summary: Set<string>;
  parameters: Set<string>;
  /** From the names, descriptions and values of the parameters. */
  details: Set<string>;
  jobs: Job[];
}

// What a tool is for stands near the start; these keep the cost of one tool bounded.
const MOST_TEXT = 2000;
const MOST_WORDS = 16;
const MOST_PARAMETERS = 100;
const MOST_VALUES = 100;
const SUMMARY_TERMS = 10;

function textOf(value: unknown): string {
  return isString(value) ? value.slice(0, MOST_TEXT) : '';
}

function branchesOf(schema: unknown): unknown[] {
  if (!isObject(schema)) return [];
  return [schema.anyOf, schema.oneOf, schema.allOf].filter(isArray).flat();
}

function parametersOf(schema: unknown): [string, unknown][] {
  return [schema, ...branchesOf(schema)]
    .flatMap((part) => entriesOf(dig(part, ['properties'])))
    .sort(([a], [b]) => byText(a, b))
    .slice(0, MOST_PARAMETERS);
}

function valuesOf(schema: unknown): string[] {
  return [schema, dig(schema, ['items']), ...branchesOf(schema)]
    .flatMap((part) => (isObject(part) ? [...stringsOf(part.enum), part.const] : []))
    .filter(isString)
    .slice(0, MOST_VALUES);
}

export function profileOf(tool: Tool, read: Reader): Profile {
  const description = textOf(tool.description);
  const words = read(textOf(tool.name)).slice(0, MOST_WORDS);
  const prose = read(description).filter((term) => !isBoilerplate(term));
  const parameters = new Set<string>();
  const details = new Set<string>();
  const jobs: Job[] = [];
  const note = (name: string, schema: unknown): [values: string[], help: string] => {
    const help = textOf(dig(schema, ['description']));
    const values = valuesOf(schema);
    parameters.add(read(name).join('') || name);
    for (const term of read(textOf(`${name} ${values.join(' ')} ${help}`))) details.add(term);
    return [values, help];
  };
  for (const [name, schema] of parametersOf(tool.inputSchema)) {
    jobs.push(...jobsOf(name, ...note(name, schema), read));
    // A merge often wraps the old parameters in an object or a list.
    for (const inner of parametersOf(dig(schema, ['items']) ?? schema)) note(...inner);
  }
  const named = parsePhrase(words);
  const opening = verbOf(prose[0] ?? '');
  const verb = named.verb ?? opening;
  // In `start_search` and `create_or_update_file`, the second verb is one too.
  const secondVerbs = named.subject.filter(
    (term, at) => at === 0 || prose.slice(0, 2).includes(term),
  );
  const offered = [verb, opening, ...secondVerbs.map(verbOf), ...jobs.map((job) => job.verb)];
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
    parameters,
    details,
    jobs,
  };
}
