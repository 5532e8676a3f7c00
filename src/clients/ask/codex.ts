// Codex is given a provider of our own on the command line, which outranks every config file.
import path from 'node:path';
import { dig, entriesOf, isArray, isObject } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { readFlags } from './flags.ts';
import {
  DUMMY_KEY,
  pick,
  PROMPT,
  unsafe,
  type AskContext,
  type AskPlan,
  type Recipe,
} from './recipe.ts';

const FLAGS = {
  kept: `-c,--config= --enable= --disable= --strict-config -s,--sandbox= -C,--cd= --add-dir= --trust
    --full-auto --approve-for-me --yolo,--dangerously-bypass-approvals-and-sandbox --ignore-rules
    --ignore-user-config`,
  replaced: `-m,--model= -i,--image... --json --color= -o,--output-last-message= --output-schema=
    --ephemeral --skip-git-repo-check -a,--ask-for-approval= --search --dangerously-bypass-hook-trust`,
};
// With a model that it knows, the request has only the servers' names, and the tools come later.
const OWN_ARGS = 'exec --json --ephemeral --skip-git-repo-check --disable hooks -m stand-in';
const USER_KEYS = ['mcp_servers', 'mcp_optional_startup_grace_ms', 'projects'];
const OUR_SETTINGS = /^\W*(model_provider|profile|notify|otel|(features\W+)?(codex_)?hooks)/;

function tomlValue(value: unknown): string {
  if (isArray(value)) return `[${value.map(tomlValue).join(', ')}]`;
  return isObject(value) ? `{ ${assignments(value).join(', ')} }` : JSON.stringify(value);
}

function assignments(table: unknown): string[] {
  return entriesOf(table)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)} = ${tomlValue(value)}`);
}

export const tomlText = (table: unknown): string => `${assignments(table).join('\n')}\n`;

function plan({ args, url, folders, env, read }: AskContext): AskPlan {
  const flags = readFlags(args, FLAGS);
  const clash = ['--config', '--enable']
    .flatMap((flag) => flags.valuesOf(flag) ?? [])
    .find((setting) => OUR_SETTINGS.test(setting));
  if (clash)
    throw unsafe(
      `the setting ${code(clash.replace(/=.*/s, ''))} could lead Codex past the stand-in. Leave it out of ${code('ask')}.`,
    );
  // Tables are merged across layers, so ours has a name that no file can have.
  const provider = `stand-in-${new URL(url).port}`;
  const overrides = {
    model_provider: provider,
    [`model_providers.${provider}`]: {
      name: 'stand-in',
      base_url: `${url}/v1`,
      env_key: 'OPENAI_API_KEY',
      wire_api: 'responses',
    },
    notify: [],
    otel: { exporter: 'none', trace_exporter: 'none', metrics_exporter: 'none' },
    'analytics.enabled': false,
    'features.plugins': false,
    check_for_update_on_startup: false,
  };
  const user = read(`${env.CODEX_HOME ?? '~/.codex'}/config.toml`)?.value;
  const isTrusted =
    flags.valuesOf('--trust') ??
    entriesOf(dig(user, ['projects'])).some(
      ([folder, project]) =>
        folders.includes(path.resolve(folder)) && dig(project, ['trust_level']) === 'trusted',
    );
  return {
    args: [
      ...OWN_ARGS.split(' '),
      ...flags.kept,
      ...Object.entries(overrides).flatMap(([key, value]) => ['-c', `${key}=${tomlValue(value)}`]),
      PROMPT,
    ],
    env: { OPENAI_API_KEY: DUMMY_KEY },
    home: { '.codex/config.toml': tomlText(pick(user, USER_KEYS)) },
    explain: ({ source }) =>
      !isTrusted &&
      source === undefined &&
      `Codex ignores the config of a project that it does not trust. Give it ${code('--trust')}, or set the project's ${code('trust_level')} in ${code('~/.codex/config.toml')}.`,
  };
}

export const recipe: Recipe = {
  client: 'codex',
  plan,
  refusal: /^Error\b.*\bconfig|required MCP servers? failed/i,
};
