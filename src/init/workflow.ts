// The text of the workflow that `init` writes.
import { parse, stringify } from 'yaml';
import { belongsToRunner } from '../launch/runner-variables.ts';
import type { Server } from '../model/server.ts';
import { isInherited } from '../collect/live/process/environment.ts';
import { isMadeOfWords } from '../sanitize/words.ts';
import { defined, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { code, escapeRegExp } from '../support/text.ts';
import { CHECKOUT, SUBMODULES, type SetupStep, type Step } from './steps.ts';

export const WORKFLOW_FILE = '.github/workflows/mcp-rollcall.yml';
export const TIMEOUT_MINUTES = 20;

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
    timeout-minutes: ${TIMEOUT_MINUTES}
    permissions:
      contents: read
      pull-requests: write # for the comment
      issues: write # for the nightly issue
    steps:
`;

/** One variable of the action's step, and what fills it. */
export interface EnvBinding {
  variable: string;
  context: 'secrets' | 'vars' | 'github';
  name: string;
}

// https://docs.github.com/en/actions/reference/workflows-and-actions/variables#default-environment-variables
const SET_BY_RUNNER =
  /^(PWD|CI|RUNNER_\w+|GITHUB_(WORKSPACE|REPOSITORY(_OWNER)?(_ID)?|SHA|(BASE_|HEAD_)?REF|REF_(NAME|TYPE)|ACTIONS|ACTOR(_ID)?|(API|GRAPHQL|SERVER)_URL|EVENT_(NAME|PATH)|JOB|RUN_(ID|NUMBER|ATTEMPT)|WORKFLOW))$/;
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
export function bindingsOf(servers: Server[], top: string): EnvBinding[] {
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
    belongsToRunner(name) || isInherited(name) || SET_BY_RUNNER.test(name);
  return unique([...secrets, ...required])
    .filter((variable) => /^[A-Za-z_]\w*$/.test(variable) && !isRunners(variable))
    .map((variable): EnvBinding => {
      if (values.get(variable) === top) return { variable, context: 'github', name: 'workspace' };
      // These prefixes are reserved: https://docs.gitea.com/usage/secrets
      // https://docs.github.com/en/actions/security-for-github-actions/security-guides/about-secrets
      const name = variable.replace(/^(GITHUB|GITEA)_/i, 'MCP_$&');
      return { variable, context: isPublic(variable) ? 'vars' : 'secrets', name };
    });
}

/** One step as an item of `steps:`. Only `bindings` become expressions. */
export function stepText(
  { toolchain: _toolchain, standIn: _standIn, ...step }: SetupStep,
  bindings: EnvBinding[] = [],
  { forZizmor = false } = {},
): string {
  const yaml = (value: unknown): string => stringify(value, { lineWidth: 0, singleQuote: true });
  const text = yaml([defined(step)]);
  const [expression] = /.*\$\{\{.*/.exec(text) ?? [];
  if (expression)
    throw new InputError(
      `Nothing was written, since a workflow would take part of ${code(expression.trim())} for an expression. Use a name without \`\${{\`.`,
    );
  const env = bindings.map(({ variable, context, name }) => {
    const comment =
      forZizmor && context === 'secrets' ? ' # zizmor: ignore[secrets-outside-env]' : '';
    return `    ${yaml({ [variable]: `\${{ ${context}.${name} }}` }).trim()}${comment}\n`;
  });
  return [text, ...(env.length > 0 ? ['  env:\n', ...env] : [])]
    .join('')
    .replace(/^(?=.)/gm, '      ');
}

/** A checkout, the set-up and the action. */
export function stepTexts(
  setup: SetupStep[],
  action: Step,
  bindings: EnvBinding[],
  options?: { forZizmor: boolean },
): string[] {
  const steps = setup.includes(SUBMODULES) ? setup : [CHECKOUT, ...setup];
  return [...steps.map((step) => stepText(step)), stepText(action, bindings, options)];
}

export function workflowText(steps: string[]): string {
  return HEAD + steps.join('');
}

/** Our triggers that are not among these events, as text to add. */
export function lackingTriggers(events: string[]): string {
  const { on } = parse(HEAD) as { on: object };
  const lacking = Object.entries(on).filter(([event]) => !events.includes(event));
  return lacking.length > 0 ? stringify({ on: Object.fromEntries(lacking) }, { nullStr: '' }) : '';
}
