// What a repository's workflows fill from `secrets`. Those values are secret however they look.
import path from 'node:path';
import { inDeclaredSecret, type Secret } from '../sanitize/secrets.ts';
import { namesOf, unique } from '../support/collections.ts';
import { textOrEmpty } from '../support/files.ts';
import { topFolder } from '../support/git.ts';
import { dig, entriesOf, isArray, isString } from '../support/json.ts';
import { LIMITS } from '../support/limits.ts';
import { entriesIn } from '../support/walk.ts';

type Environment = Readonly<Record<string, string | undefined>>;

export interface WorkflowSecrets {
  /** The variables that are empty in a run that is given no secrets. */
  variables: Set<string>;
  /** What the secrets come to in this environment. */
  values: Secret[];
}

/** A variable or input, and the text that the workflow gives it. */
interface Assignment {
  variable: string;
  template: string;
}

const FOLDERS = ['.github/workflows', '.gitea/workflows'];
const LOCAL_USES = /\buses["']?\s*:\s*["']?\.\/([^\s"',}]+)/g;
const EXPRESSION = /\$\{\{(.*?)\}\}/s;
// The job's own token is never withheld, and its input's name already marks it as a secret.
const SECRETS_CONTEXT = /(?<![\w.-])secrets\b(?!\.GITHUB_TOKEN\b)/i;
const SCRIPT_ASSIGNMENT = /\b([A-Za-z_]\w*)=["']?(.*?)["']?\s*>>.*GITHUB_ENV/g;

/** The running workflow's path in the repository. */
export function runningWorkflow(env: Environment): string | undefined {
  return /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}

/**
 * The running workflow, and the local workflows and actions that it uses. Where none is running,
 * those that run this check stand in for it, so that a laptop masks what a runner would.
 */
export function workflowTexts(root: string, env: Environment): string[] {
  const running = runningWorkflow(env);
  const read = (file: string): string => {
    // A checkout that was downloaded as an archive has no `.git`.
    const tops = unique([topFolder(root), env.GITHUB_WORKSPACE ?? root]);
    const texts = tops.map((top) => textOrEmpty(path.join(top, file), LIMITS.referenceBytes));
    return texts.find(Boolean) ?? '';
  };
  const runningCheck = (): string[] =>
    FOLDERS.flatMap((folder) =>
      namesOf(entriesIn(path.join(topFolder(root), folder))).map((name) => `${folder}/${name}`),
    ).filter((file) => /\.ya?ml$/.test(file) && read(file).includes('rollcall'));
  const files = new Set(running ? [running] : runningCheck());
  const texts: string[] = [];
  for (const file of files) {
    const text = read(file);
    texts.push(text);
    for (const [, used = ''] of text.matchAll(LOCAL_USES))
      for (const end of ['', '/action.yml', '/action.yaml']) files.add(used + end);
  }
  return texts.filter(Boolean);
}

function inputVariable(input: string): string {
  return `INPUT_${input.toUpperCase()}`;
}

/** At every level: the workflow, a job, its container, a step, and a script that sets a variable. */
function assignmentsIn(node: unknown): Assignment[] {
  if (isArray(node)) return node.flatMap(assignmentsIn);
  const under = (key: string, variableOf: (name: string) => string): Assignment[] =>
    entriesOf(dig(node, [key])).flatMap(([name, template]) =>
      isString(template) ? { variable: variableOf(name), template } : [],
    );
  const script = dig(node, ['run']);
  const lines = isString(script) ? [...script.matchAll(SCRIPT_ASSIGNMENT)] : [];
  return [
    ...under('env', (name) => name),
    ...under('with', inputVariable),
    ...lines.map(([, variable = '', template = '']) => ({
      variable,
      template: template.replace(/\$\{?([A-Za-z_]\w*)\}?/g, '${{ env.$1 }}'),
    })),
    ...entriesOf(node).flatMap(([, child]) => assignmentsIn(child)),
  ];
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
  env: Environment,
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

export async function workflowSecrets(root: string, env: Environment): Promise<WorkflowSecrets> {
  const texts = workflowTexts(root, env);
  const variables = new Set<string>();
  if (!texts.some((text) => /\$\{\{[^}]*secrets/i.test(text))) return { variables, values: [] };
  const { parseYaml } = await import('./references/read/yaml.ts');
  const assignments = texts.flatMap((text) => {
    try {
      return assignmentsIn(parseYaml(text, '').value);
    } catch {
      // An alias is dangling or circular, so no runner would run this file.
      return [];
    }
  });
  const isSecret = ({ template }: Assignment): boolean =>
    template.split(EXPRESSION).some((part, index) => index % 2 && drawsOnSecret(part, variables));
  // One variable may be filled from another, so repeat until no more are found.
  for (let known = -1; known < variables.size;) {
    known = variables.size;
    for (const { variable } of assignments.filter(isSecret)) variables.add(variable);
  }
  const values = assignments.filter(isSecret).flatMap((own) => [...valuesOf(own, env, variables)]);
  return { variables, values };
}
