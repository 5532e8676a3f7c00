import type { Tool } from '../../model.ts';
import { dig, entriesOf, isArray, isObject, isString, stringsOf } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { parsePhrase, verbOf, type Verb } from './verbs.ts';
import type { Reader } from './words.ts';

/** One value of a parameter that picks what a tool does. */
export interface Job {
  parameter: string;
  value: string;
  verb?: Verb;
  subject: string[];
}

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
const MOST_NESTING = 3;

const SELECTOR = /^(?:method|action|operation|op|command|subcommand|mode)$|[_-]action$/i;
const KIND = /^(?:type|kind|resource|entity|target)$|type$/i;
/** An item of a list in prose, such as "1. get_diff - ..." or "- 'add': ...". */
const LISTED_VALUE = /^[ \t]*(?:\d+\.|[-*])[ \t]*['"`]?([\w-]+)['"`]?[ \t]*[-:(]/gm;

function textOf(value: unknown): string {
  return isString(value) ? value.slice(0, MOST_TEXT) : '';
}

function branchesOf(schema: unknown): unknown[] {
  if (!isObject(schema)) return [];
  return [schema.anyOf, schema.oneOf, schema.allOf].filter(isArray).flat();
}

function parametersOf(schema: unknown, levels: number): [string, unknown][] {
  if (levels === 0 || !isObject(schema)) return [];
  const own = entriesOf(schema.properties).sort(([a], [b]) => byText(a, b));
  const inner = [...branchesOf(schema), schema.items, ...own.map(([, value]) => value)];
  return [...own, ...inner.flatMap((child) => parametersOf(child, levels - 1))];
}

function valuesOf(schema: unknown): string[] {
  return [schema, dig(schema, ['items']), ...branchesOf(schema)]
    .flatMap((part) => (isObject(part) ? [...stringsOf(part.enum), part.const] : []))
    .filter(isString)
    .slice(0, MOST_VALUES);
}

function jobsOf(parameter: string, values: string[], help: string, read: Reader): Job[] {
  const selects = SELECTOR.test(parameter);
  const listed = selects ? [...help.matchAll(LISTED_VALUE)].map((match) => match[1] ?? '') : [];
  const jobs = (values.length > 0 ? values : listed).map((value) => ({
    parameter,
    value,
    ...parsePhrase(read(textOf(value)).slice(0, MOST_WORDS)),
  }));
  const mostlyVerbs = jobs.filter(({ verb }) => verb).length * 2 > jobs.length;
  if (selects || mostlyVerbs) return jobs;
  return KIND.test(parameter) ? jobs.filter(({ verb }) => !verb) : [];
}

export function profileOf(tool: Tool, read: Reader): Profile {
  const description = textOf(tool.description);
  const words = read(textOf(tool.name)).slice(0, MOST_WORDS);
  const prose = read(description);
  const parameters = new Set<string>();
  const details = new Set<string>();
  const jobs: Job[] = [];
  for (const [name, schema] of parametersOf(tool.inputSchema, MOST_NESTING).slice(
    0,
    MOST_PARAMETERS,
  )) {
    const help = textOf(dig(schema, ['description']));
    const values = valuesOf(schema);
    parameters.add(read(name).join('') || name);
    for (const term of read(textOf(`${name} ${values.join(' ')} ${help}`))) details.add(term);
    jobs.push(...jobsOf(name, values, help, read));
  }
  const named = parsePhrase(words);
  const opening = verbOf(prose[0] ?? '');
  const verb = named.verb ?? opening;
  const offered = [verb, opening, ...jobs.map((job) => job.verb)];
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
    parameters,
    details,
    jobs,
  };
}
