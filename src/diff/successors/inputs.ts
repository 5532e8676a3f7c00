import { refPath } from '../../support/json-ref.ts';
import { dig, entriesOf, isArray, isObject, isString, stringsOf } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { jobsOf, nestedJobsOf, type ToolJob } from './jobs.ts';
import { textOf, type Tokenizer } from './words.ts';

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

// These keep the cost of one tool bounded.
const MAX_PARAMETERS = 200;
const MAX_VALUES = 100;
const MAX_JOBS = 300;
const MAX_BRANCHES = 50;

/** A schema together with its items and branches, and the definitions that those refer to. */
function partsOf(schema: unknown, root: unknown): unknown[] {
  const parts = [schema];
  for (const part of parts) {
    if (!isObject(part) || parts.length > MAX_BRANCHES) continue;
    const path = refPath(part.$ref) ?? [];
    const isDefinition = path.length === 2 && (path[0] === '$defs' || path[0] === 'definitions');
    const target = isDefinition && dig(root, path);
    if (target && !parts.includes(target)) parts.push(target);
    if (part.items) parts.push(part.items);
    for (const branches of [part.anyOf, part.oneOf, part.allOf]) {
      if (isArray(branches)) parts.push(...branches.slice(0, MAX_BRANCHES));
    }
  }
  return parts;
}

function propertiesOf(parts: unknown[]): [string, unknown][] {
  const properties: [string, unknown][] = [];
  for (const part of parts) {
    if (!isObject(part) || !part.properties) continue;
    const own = entriesOf(part.properties).sort(([a], [b]) => byText(a, b));
    properties.push(...own.slice(0, MAX_PARAMETERS));
  }
  return properties;
}

function valuesOf(parts: unknown[]): string[] {
  const values: string[] = [];
  for (const part of parts) {
    if (!isObject(part)) continue;
    if (isArray(part.enum)) values.push(...stringsOf(part.enum.slice(0, MAX_VALUES)));
    if (isString(part.const)) values.push(part.const);
  }
  return values.slice(0, MAX_VALUES);
}

export function inputsOf(root: unknown, read: Tokenizer): InputTerms {
  const parameters = new Set<string>();
  const details = new Set<string>();
  const jobs: ToolJob[] = [];
  const keyOf = (name: string): string => read(name).join('') || name;
  const queue = propertiesOf(partsOf(root, root)).slice(0, MAX_PARAMETERS);
  const outermost = queue.length;
  for (const [at, [name, schema]] of queue.entries()) {
    const parts = partsOf(schema, root);
    const values = valuesOf(parts);
    const help = textOf(dig(schema, ['description']));
    parameters.add(keyOf(name));
    for (const term of read(textOf(`${name} ${values.join(' ')} ${help}`))) details.add(term);
    const own = jobsOf(name, values, help, read);
    // The `type` of a nested object is about that object, not about the tool.
    jobs.push(...(at < outermost ? own : own.filter(({ selects }) => selects)));
    const inner = queue.length < MAX_PARAMETERS ? propertiesOf(parts) : [];
    if (inner.length === 0) continue;
    jobs.push(...nestedJobsOf(name, inner, read));
    queue.push(...inner.slice(0, MAX_PARAMETERS - queue.length));
  }
  jobs.splice(MAX_JOBS);
  const required = stringsOf(dig(root, ['required']))
    .slice(0, MAX_PARAMETERS)
    .filter((name) => !jobs.some(({ parameter }) => parameter === name))
    .map(keyOf)
    .sort(byText);
  return { parameters, required, details, jobs };
}
