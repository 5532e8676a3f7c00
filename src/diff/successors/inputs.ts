import { dig, entriesOf, isArray, isObject, isString, stringsOf } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { jobsOf, nestedJobsOf, type Job } from './jobs.ts';
import { textOf, type Reader } from './words.ts';

/** What a tool takes, as terms. */
export interface Inputs {
  /** At any depth, as a merge often wraps the old parameters in an object or a list. */
  parameters: Set<string>;
  /** The required parameters, less those that pick a job. */
  required: string[];
  /** From the names, descriptions and values of the parameters. */
  details: Set<string>;
  jobs: Job[];
}

// These keep the cost of one tool bounded.
const MOST_PARAMETERS = 200;
const MOST_VALUES = 100;
const MOST_JOBS = 300;
const MOST_BRANCHES = 50;
const LOCAL_REFERENCE = /^#\/(\$defs|definitions)\/([^/]+)$/;

/** A schema together with its items and branches, and what those refer to. */
function partsOf(schema: unknown, root: unknown): unknown[] {
  const parts = [schema];
  for (const part of parts) {
    if (!isObject(part) || parts.length > MOST_BRANCHES) continue;
    const path = isString(part.$ref) ? LOCAL_REFERENCE.exec(part.$ref)?.slice(1) : undefined;
    const target = path && dig(root, path);
    if (target && !parts.includes(target)) parts.push(target);
    if (part.items) parts.push(part.items);
    for (const branches of [part.anyOf, part.oneOf, part.allOf]) {
      if (isArray(branches)) parts.push(...branches.slice(0, MOST_BRANCHES));
    }
  }
  return parts;
}

function propertiesOf(parts: unknown[]): [string, unknown][] {
  const properties: [string, unknown][] = [];
  for (const part of parts) {
    if (!isObject(part) || !part.properties) continue;
    const own = entriesOf(part.properties).sort(([a], [b]) => byText(a, b));
    properties.push(...own.slice(0, MOST_PARAMETERS));
  }
  return properties;
}

function valuesOf(parts: unknown[]): string[] {
  const values: string[] = [];
  for (const part of parts) {
    if (!isObject(part)) continue;
    if (isArray(part.enum)) values.push(...stringsOf(part.enum.slice(0, MOST_VALUES)));
    if (isString(part.const)) values.push(part.const);
  }
  return values.slice(0, MOST_VALUES);
}

export function inputsOf(root: unknown, read: Reader): Inputs {
  const [parameters, details] = [new Set<string>(), new Set<string>()];
  const jobs: Job[] = [];
  const keyOf = (name: string): string => read(name).join('') || name;
  const queue = propertiesOf(partsOf(root, root)).slice(0, MOST_PARAMETERS);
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
    const inner = queue.length < MOST_PARAMETERS ? propertiesOf(parts) : [];
    if (inner.length === 0) continue;
    jobs.push(...nestedJobsOf(name, inner, read));
    queue.push(...inner.slice(0, MOST_PARAMETERS - queue.length));
  }
  jobs.splice(MOST_JOBS);
  const required = stringsOf(dig(root, ['required']))
    .slice(0, MOST_PARAMETERS)
    .filter((name) => !jobs.some(({ parameter }) => parameter === name))
    .map(keyOf)
    .sort(byText);
  return { parameters, required, details, jobs };
}
