import { dig, entriesOf, stringsOf, type JsonObject } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { Resolver } from '../changes/resolver.ts';
import { jobsOf, nestedJobsOf, type Job } from './jobs.ts';
import { termsOf, textOf } from './words.ts';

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
const MAX_PARAMETERS = 200;
const MAX_VALUES = 100;
const MAX_JOBS = 300;
const MAX_BRANCHES = 50;

/** A schema together with its items and branches, and all that those refer to. */
function partsOf(schema: unknown, resolver: Resolver): JsonObject[] {
  const parts = new Set(resolver.parts([schema]));
  for (const { items, anyOf, oneOf } of parts) {
    if (parts.size > MAX_BRANCHES) break;
    const inner = [items, anyOf, oneOf].flat().slice(0, MAX_BRANCHES);
    for (const part of resolver.parts(inner)) parts.add(part);
  }
  return [...parts];
}

function propertiesOf(parts: JsonObject[]): [string, unknown][] {
  return parts.flatMap((part) => entriesOf(part.properties).sort(([a], [b]) => byText(a, b)));
}

export function inputsOf(root: unknown): Inputs {
  const [parameters, details] = [new Set<string>(), new Set<string>()];
  const jobs: Job[] = [];
  const resolver = new Resolver(root);
  const keyOf = (name: string): string => termsOf(name).join('') || name;
  const queue = propertiesOf(partsOf(root, resolver)).slice(0, MAX_PARAMETERS);
  const outermost = queue.length;
  for (const [at, [name, schema]] of queue.entries()) {
    const parts = partsOf(schema, resolver);
    const values = stringsOf(parts.flatMap((part) => part.enum ?? part.const)).slice(0, MAX_VALUES);
    const help = textOf(dig(schema, ['description']));
    parameters.add(keyOf(name));
    for (const term of termsOf(textOf(`${name} ${values.join(' ')} ${help}`))) details.add(term);
    const own = jobsOf(name, values, help);
    // The `type` of a nested object is about that object, not about the tool.
    jobs.push(...(at < outermost ? own : own.filter(({ selects }) => selects)));
    const inner = queue.length < MAX_PARAMETERS ? propertiesOf(parts).slice(0, MAX_PARAMETERS) : [];
    jobs.push(...nestedJobsOf(name, inner));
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
