// What a repository's workflows fill from `secrets`. Those values are secret however they look.
import type { Env } from '../model/io.ts';
import type { Redactor } from '../sanitize/redact.ts';
import { environmentRedactor } from '../sanitize/run-secrets.ts';
import { inDeclaredSecret, type Secret } from '../sanitize/secrets.ts';
import { entriesOf, isString } from '../support/json.ts';
import { workflowMembers, workflowTexts, type Workflows } from './workflows.ts';

export interface WorkflowSecrets {
  /** The variables that are filled from `secrets`. */
  variables: Set<string>;
  /** Those that are filled from `vars`, which a run with no secrets is not given either. */
  fromVars: string[];
  /** What the secrets come to in this environment. */
  values: Secret[];
}

/** A variable or input, and the text that the workflow gives it. */
interface Assignment {
  variable: string;
  template: string;
}

const EXPRESSION = /\$\{\{(.*?)\}\}/s;
// The job's own token is never withheld, and its input's name already marks it as a secret.
const SECRETS_CONTEXT = /(?<![\w.-])secrets\b(?!\.GITHUB_TOKEN\b)/i;
const FROM_VARS = /\$\{\{[^}]*(?<![\w.-])vars\s*[.[]/i;
const SCRIPT_ASSIGNMENT = /\b([A-Za-z_]\w*)=["']?(.*?)["']?\s*>>.*GITHUB_ENV/g;

function inputVariable(input: string): string {
  return `INPUT_${input.toUpperCase()}`;
}

/** At every level: the workflow, a job, its container, a step, and a script that sets a variable. */
function assignmentsIn([key, value]: Workflows[number]): Assignment[] {
  if (key === 'run' && isString(value))
    return [...value.matchAll(SCRIPT_ASSIGNMENT)].map(([, variable = '', template = '']) => ({
      variable,
      template: template.replace(/\$\{?([A-Za-z_]\w*)\}?/g, '${{ env.$1 }}'),
    }));
  if (key !== 'env' && key !== 'with') return [];
  return entriesOf(value).flatMap(([name, template]) =>
    isString(template) ? { variable: key === 'env' ? name : inputVariable(name), template } : [],
  );
}

/** Whether an expression draws on a secret, directly or through one of these variables. */
function drawsOnSecret(expression: string, filled: ReadonlySet<string>): boolean {
  const used = expression.matchAll(/\b(env|inputs)(?:\.|\[')([\w-]+)/g);
  return (
    SECRETS_CONTEXT.test(expression) ||
    [...used].some(([, context, name = '']) =>
      filled.has(context === 'env' ? name : inputVariable(name)),
    )
  );
}

/** Each expression of a template, with the part of `value` that it came to. Undefined if they differ. */
function aligned(template: string, value: string): [string, string][] | undefined {
  const [head = '', ...rest] = template.trim().split(EXPRESSION);
  if (!value.startsWith(head)) return;
  const parts: [expression: string, text: string][] = [];
  let start = head.length;
  for (let index = 0; index < rest.length; index += 2) {
    const literal = rest[index + 1] ?? '';
    const isLast = index === rest.length - 2;
    const end = isLast ? value.lastIndexOf(literal) : value.indexOf(literal, start);
    if (end < start) return;
    parts.push([rest[index] ?? '', value.slice(start, end)]);
    start = end + literal.length;
  }
  return parts;
}

function* valuesOf(
  { variable, template }: Assignment,
  env: Env,
  filled: ReadonlySet<string>,
): Generator<Secret, void> {
  const value = env[variable]?.trim();
  if (!value) return;
  // Where two expressions touch, nothing shows where the first one ends.
  const parts = aligned(template.replace(/\}\}\$\{\{/g, ' '), value);
  // Another step's input may have the same name.
  if (!parts && !variable.startsWith('INPUT_')) yield* inDeclaredSecret(value);
  for (const [expression, text] of parts ?? [])
    if (drawsOnSecret(expression, filled)) yield* inDeclaredSecret(text);
}

export function workflowSecrets(texts: string[], env: Env): WorkflowSecrets {
  const variables = new Set<string>();
  if (!texts.some((text) => /\$\{\{[^}]*(secrets|vars)/i.test(text)))
    return { variables, fromVars: [], values: [] };
  const assignments = workflowMembers(texts).flatMap(assignmentsIn);
  const isSecret = ({ template }: Assignment): boolean =>
    template.split(EXPRESSION).some((part, index) => index % 2 && drawsOnSecret(part, variables));
  // One variable may be filled from another, so repeat until no more are found.
  for (let known = -1; known < variables.size;) {
    known = variables.size;
    for (const { variable } of assignments.filter(isSecret)) variables.add(variable);
  }
  const values = assignments
    .filter(isSecret)
    .flatMap((assignment) => [...valuesOf(assignment, env, variables)]);
  const fromVars = assignments
    .filter(({ template }) => FROM_VARS.test(template))
    .map(({ variable }) => variable);
  return { variables, fromVars, values };
}

/** For an error, which may come before the project's setup is read. */
export function addJobSecrets(redactor: Redactor, root: string, env: Env): void {
  redactor.add(workflowSecrets(workflowTexts(root, env), env).values);
}

/** For an entry point's error, which may come before even the project's folder is known. */
export function jobRedactor(env: Env): Redactor {
  const redactor = environmentRedactor(env);
  if (env.GITHUB_WORKSPACE) addJobSecrets(redactor, env.GITHUB_WORKSPACE, env);
  return redactor;
}
