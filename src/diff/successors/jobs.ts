import { dig } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { parsePhrase, type Phrase } from './verbs.ts';
import type { Tokenizer } from './words.ts';

/** One value of a parameter that picks what a tool does or acts on, such as `action: "close"`. */
export interface ToolJob extends Phrase {
  parameter: string;
  value: string;
  /** True for a parameter such as `action`, false for one such as `resourceType`. */
  selects: boolean;
}

const SELECTOR =
  /^(?:method|action|operation|op|command|subcommand|mode)s?$|[_-](?:action|operation)$|^(?:action|operation)_?type$/i;
const KIND = /^(?:kind|resource|entity|target|source|scope|include|expand)$|type$/i;
/** An item of a list in prose, such as "1. get_diff - ..." or "- 'add': ...". */
const LISTED_VALUE = /^[ \t]*(?:\d+\.|[-*])[ \t]*['"`]?([\w-]+)['"`]?[ \t]*[-:(]/gm;
/** `created` and `updated_at` are states or sort keys, not commands. */
const PARTICIPLE = /ed(?![a-z])|ED(?![A-Z])/;

export function jobsOf(
  parameter: string,
  values: string[],
  help: string,
  read: Tokenizer,
): ToolJob[] {
  const named = SELECTOR.test(parameter);
  const listed = named ? [...help.matchAll(LISTED_VALUE)].map((match) => match[1] ?? '') : [];
  const phrases = (values.length > 0 ? values : listed).map((value) => {
    const text = value.slice(0, 100);
    return { parameter, value, ...parsePhrase(text, read(text)) };
  });
  const commands = phrases.filter(({ verb, value }) => verb && !PARTICIPLE.test(value));
  const selects = named || commands.length * 2 > phrases.length;
  if (!selects && !KIND.test(parameter)) return [];
  return phrases.filter(({ verb }) => selects || !verb).map((job) => ({ ...job, selects }));
}

/** Jobs that are the keys of an object: `{ "action": { "list_books": { ... } } }`. */
export function nestedJobsOf(
  parameter: string,
  inner: [string, unknown][],
  read: Tokenizer,
): ToolJob[] {
  if (!SELECTOR.test(parameter)) return [];
  const keys = inner.filter(([, schema]) => dig(schema, ['type']) === 'object').map(([key]) => key);
  return jobsOf(parameter, keys, '', read);
}

export function jobEvidence({ parameter, value }: ToolJob): string {
  return `${code(parameter)} has the value ${code(value)}`;
}
