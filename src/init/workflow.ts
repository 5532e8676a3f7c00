// The text of the workflow that `init` writes.
import { isNode, parseDocument, stringify } from 'yaml';
import { belongsToRunner } from '../launch/runner-variables.ts';
import type { Server } from '../model/server.ts';
import { isInherited } from '../collect/live/process/environment.ts';
import { isMadeOfWords } from '../sanitize/words.ts';
import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { isObject } from '../support/json.ts';
import { code, escapeRegExp } from '../support/text.ts';
import type { Step } from './steps.ts';

export const WORKFLOW_FILE = '.github/workflows/mcp-rollcall.yml';

const HEAD = `# Fails a pull request that loses an MCP tool. The nightly run keeps an issue on upstream changes.
name: MCP tools

on:
  pull_request:
  merge_group:
  # GitHub stops the schedules of a public repository that has been idle for 60 days.
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:

permissions: {}

# Two runs at once could each post a comment.
concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  mcp-rollcall:
    name: mcp-rollcall
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
      issues: write # for the nightly issue
    steps:
`;

/** One variable of the action's step, and the secret or configuration variable that fills it. */
export interface EnvBinding {
  variable: string;
  context: 'secrets' | 'vars';
  name: string;
}

const SWITCH_OR_NUMBER = /^(true|false|yes|no|on|off|\d{1,5})$/i;
const PLAIN_URL = /^https?:\/\/[a-z\d.-]+(:\d+)?(\/(mcp|sse|api|v\d+))*\/?$/;
const SETTING_NAME =
  /(^|_)(REGION|ZONE|LEVEL|MODE|ENV|ENVIRONMENT|STAGE|LOCALE|TIMEZONE|FORMAT|TOOLSETS?|TRANSPORT)$/i;

/** GitHub prints a configuration variable in the log, and a password may be made of words too. */
function isPlainlyHarmless(name: string, value: string): boolean {
  if (value === '' || !isMadeOfWords(value.replace(/^https?:/, ''))) return false;
  return SWITCH_OR_NUMBER.test(value) || PLAIN_URL.test(value) || SETTING_NAME.test(name);
}

/** Only plain names are bound, since any other would be code inside an expression. */
export function bindingsOf(servers: Server[]): EnvBinding[] {
  const secrets = servers.flatMap((server) => server.secrets);
  // An empty value could take the place of a default.
  const required = servers.flatMap(({ variables, definition }) =>
    [...variables.keys()].filter(
      (name) => !new RegExp(`\\b${escapeRegExp(name)}:-`).test(definition),
    ),
  );
  const values = new Map(servers.flatMap(({ variables }) => [...variables]));
  const isPublic = (name: string): boolean =>
    !secrets.includes(name) && isPlainlyHarmless(name, values.get(name) ?? '');
  const isRunners = (name: string): boolean =>
    belongsToRunner(name) || isInherited(name) || /^(PWD|CI|RUNNER_\w+)$/.test(name);
  return unique([...secrets, ...required])
    .filter((variable) => /^[A-Za-z_]\w*$/.test(variable) && !isRunners(variable))
    .map((variable) => ({
      variable,
      context: isPublic(variable) ? 'vars' : 'secrets',
      // These prefixes are reserved: https://docs.gitea.com/usage/secrets
      // https://docs.github.com/en/actions/security-for-github-actions/security-guides/about-secrets
      name: variable.replace(/^(GITHUB|GITEA)_/i, 'MCP_$&'),
    }));
}

/** One step as an item of `steps:`. Only `bindings` become expressions. */
function stepText(step: Step, bindings: EnvBinding[] = []): string {
  const yaml = (value: unknown): string => stringify(value, { lineWidth: 0, singleQuote: true });
  const text = yaml([step]);
  const [expression] = /.*\$\{\{.*/.exec(text) ?? [];
  if (expression)
    throw new InputError(
      `Nothing was written, since a workflow would take part of ${code(expression.trim())} for an expression. Use a name without \`\${{\`.`,
    );
  // zizmor would have each secret in an environment, which makes every pull request a deployment.
  const env = bindings.map(
    ({ variable, context, name }) =>
      `    ${yaml({ [variable]: `\${{ ${context}.${name} }}` }).trim()}${context === 'secrets' ? ' # zizmor: ignore[secrets-outside-env]' : ''}\n`,
  );
  return [text, ...(env.length > 0 ? ['  env:\n', ...env] : [])]
    .join('')
    .replace(/^(?=.)/gm, '      ');
}

export function stepTexts(setup: Step[], action: Step, bindings: EnvBinding[]): string[] {
  const checkout = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
  return [
    ...unique([checkout, ...setup].map((step) => stepText(step))),
    stepText(action, bindings),
  ];
}

export function workflowText(steps: string[]): string {
  return HEAD + steps.join('');
}

/** The triggers and the steps that an existing workflow lacks, as text to add. */
export function lacksOf(old: string, steps: string[], action = steps.at(-1) ?? ''): string {
  const triggersOf = (text: string): unknown => {
    const node = parseDocument(text).get('on');
    return isNode(node) ? node.toJSON() : node;
  };
  const on = triggersOf(old);
  const events: unknown[] = isObject(on) ? Object.keys(on) : [on].flat();
  const triggers = Object.entries(triggersOf(HEAD) as object).filter(
    ([event]) => !events.includes(event),
  );
  // A step is there even if it was moved to another version.
  const linesOf = (text: string): string[] =>
    text.split('\n').map((line) => line.replace(/^[\s-]+|@.*|\s+$/g, ''));
  const has = new Set(['', ...linesOf(old)]);
  // An older major version of the action cannot read what this one records.
  const uses = new RegExp(`${escapeRegExp(linesOf(action)[0] ?? '')}@(?:\\w+ +# *)?v(\\d+)`);
  const isOlder = Number(uses.exec(old)?.[1]) < Number(uses.exec(action)?.[1] ?? 2);
  return [
    triggers.length > 0 ? stringify({ on: Object.fromEntries(triggers) }, { nullStr: '' }) : '',
    ...steps.filter(
      (step) => (step === action && isOlder) || !linesOf(step).every((line) => has.has(line)),
    ),
  ].join('');
}
