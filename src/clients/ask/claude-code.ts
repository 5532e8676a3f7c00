// Claude Code lists its tools in the `init` message, and `/context` gets that with no model request.
import path from 'node:path';
import { withoutArguments } from '../../model/reference.ts';
import type { Document } from '../../support/document.ts';
import { globMatcher } from '../../support/glob.ts';
import {
  dig,
  entriesOf,
  isArray,
  isObject,
  isString,
  type JsonObject,
} from '../../support/json.ts';
import { parseJsonc } from '../../support/jsonc.ts';
import { at, code } from '../../support/text.ts';
import { claudeCode } from '../claude-code.ts';
import { stemOf } from '../names.ts';
import { itemsIn, wordsIn } from '../readers/lists.ts';
import type { Tree } from '../readers/tree.ts';
import { readFlags, type Flags } from './flags.ts';
import {
  copiesOf,
  DUMMY_KEY,
  MODEL_VARIABLE,
  pick,
  unsafe,
  type AgentFilter,
  type AskContext,
  type AskPlan,
  type Recipe,
} from './recipe.ts';

const FLAGS = {
  kept: `--agent= --agents= --add-dir... --allowed-tools,--allowedTools... --tools... --bare --brief
    --disallowed-tools,--disallowedTools... --mcp-config... --strict-mcp-config --plugin-dir=
    --permission-mode= --permission-prompts= --permission-prompt-tool= --setting-sources=
    --dangerously-skip-permissions --allow-dangerously-skip-permissions --restricted --safe-mode`,
  replaced: `-p,--print --model= --fallback-model= --effort= --betas... --settings= --verbose
    --output-format= --input-format= --json-schema= --include-partial-messages --include-hook-events
    --replay-user-messages --forward-subagent-text -d,--debug= --debug-file= --max-turns=
    --max-budget-usd= --system-prompt= --system-prompt-file= --append-system-prompt= --no-chrome
    --append-system-prompt-file= --exclude-dynamic-system-prompt-sections --autocompact= -n,--name=
    --session-id= --no-session-persistence --disable-slash-commands`,
};
const OWN_ARGS = '-p /context --output-format stream-json --verbose --no-session-persistence';

const AGENTS = 'agents/**/*.md';
const PROJECT_SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];
/** Those of the user's settings that decide which tools it has. */
const TOOL_SETTINGS = [
  'permissions',
  'agent',
  'enableAllProjectMcpServers',
  'enabledMcpjsonServers',
  'disabledMcpjsonServers',
  'allowedMcpServers',
  'deniedMcpServers',
];
// An administrator's settings outrank even `--settings`.
const MANAGED_SETTINGS = [
  '/etc/claude-code',
  '/Library/Application Support/ClaudeCode',
  'C:/Program Files/ClaudeCode',
].map((folder) => `${folder}/managed-settings.json`);
/** The settings that name a command which gives a credential. */
const HELPERS = [
  'apiKeyHelper',
  'awsAuthRefresh',
  'awsCredentialExport',
  'gcpAuthRefresh',
  'otelHeadersHelper',
  'proxyAuthHelper',
];
const ENDPOINT_VARIABLE =
  /^ANTHROPIC_.*(URL|SOCKET)$|^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC)/;

function readAll({ read }: AskContext, files: string[]): Document[] {
  return files.map(read).flatMap((document) => document ?? []);
}

const userFolder = ({ env }: AskContext): string => env.CLAUDE_CONFIG_DIR ?? '~/.claude';

const variablesIn = ({ value }: Document): [string, unknown][] => entriesOf(dig(value, ['env']));

/** The first setting that names an endpoint, a key helper, or one of the further keys. */
function diversionIn(settings: Document[], keys: string[] = []): string | undefined {
  return settings.flatMap((document) => {
    const variables = variablesIn(document)
      .filter(
        ([name, value]) => ENDPOINT_VARIABLE.test(name) && !/^(|0|false)$/.test(String(value)),
      )
      .map(([name]) => ['env', name]);
    const commands = [...HELPERS, ...keys].filter((key) => dig(document.value, [key]));
    return [...variables, ...commands.map((key) => [key])].map(
      (setting) => `${at(document.placeOf(setting))} sets ${code(setting.join('.'))}`,
    );
  })[0];
}

/** Another program cannot be given `--settings`, and may be built on the Claude Agent SDK. */
export function refuseClaudeGateway(context: AskContext, root: string): void {
  const files = PROJECT_SETTINGS.flatMap((file) => [file, path.join(root, file)]);
  const diversion = diversionIn(readAll(context, files));
  if (diversion)
    throw unsafe(
      `${diversion}, which an agent on an SDK may obey in place of the stand-in. Move that setting to your own ${code('~/.claude/settings.json')}.`,
    );
}

function covers(rule: string, server: string, tool: string): boolean {
  const { spell } = claudeCode;
  return rule === stemOf(spell, server) || globMatcher(rule)(spell(server, tool));
}

function agentOf(context: AskContext, flags: Flags, settings: Document[]): AgentFilter | undefined {
  const named = flags.valuesOf('--agent')?.at(-1);
  const name = named ?? settings.map(({ value }) => dig(value, ['agent'])).findLast(isString);
  if (name === undefined) return;
  const inline = (flags.valuesOf('--agents') ?? []).flatMap((given) => {
    const document = parseJsonc(context.text(given) || given, '--agents');
    return dig(document.value, [name]) ? { ...document, value: dig(document.value, [name]) } : [];
  });
  const files = ['.claude', userFolder(context)].flatMap((folder) =>
    context.find(`${folder}/${AGENTS}`, /^name:/m),
  );
  const inFiles = context.readFrontMatter(files, ['name', 'tools']);
  const inFile = inFiles.find(({ value }) => dig(value, ['name']) === name);
  const tree: Tree | undefined = inline.at(-1) ?? inFile;
  const tools = dig(tree?.value, ['tools']);
  if (!tools) return;
  const rules = wordsIn([tools].flat().filter(isString).join(', ')).map(({ word }) => word);
  return {
    name,
    place: tree === inFile ? inFile?.placeOf(['tools']) : undefined,
    isNamed: named !== undefined,
    leavesOut: (server, tool) =>
      !rules.some((rule) => covers(withoutArguments(rule), server, tool)),
  };
}

/** It skips an MCP rule that has arguments, so a tool that only such a rule allows cannot be called. */
function refusedCalls(flags: Flags, settings: Document[]): AskPlan['refusesCall'] {
  const mode =
    flags.valuesOf('--permission-mode')?.at(-1) ??
    settings.map(({ value }) => dig(value, ['permissions', 'defaultMode'])).findLast(isString);
  const asksElsewhere = ['--dangerously-skip-permissions', '--permission-prompt-tool'];
  if (mode === 'bypassPermissions' || mode === 'auto' || asksElsewhere.some(flags.valuesOf)) return;
  const inFlags = (flags.valuesOf('--allowedTools') ?? []).flatMap(
    (list) => list.match(/[^\s,(]+(\([^)]*\))?/g) ?? [],
  );
  const rules = [
    ...settings.flatMap((document) => itemsIn(document, [{ at: ['permissions', 'allow'] }])),
    ...inFlags.map((text) => ({ text, place: () => undefined })),
  ];
  return (server, tool) => {
    const own = rules.filter(({ text }) => covers(withoutArguments(text), server, tool));
    const [first] = own;
    if (!first || own.some(({ text }) => text === withoutArguments(text))) return;
    const reason = `Claude Code would refuse the call, since it skips the rule ${code(first.text)} for its parentheses`;
    return { reason, place: first.place() };
  };
}

/** The user's MCP servers and folder trust. Older keys would be moved into the project's settings. */
function userState({ read, env, folders }: AskContext): string {
  const { value } = read(`${env.CLAUDE_CONFIG_DIR ?? '~'}/.claude.json`) ?? {};
  const keys = ['mcpServers', 'disabledMcpServers', 'hasTrustDialogAccepted'];
  const projects = entriesOf(dig(value, ['projects']))
    .filter(([folder]) => folders.includes(path.resolve(folder)))
    .map(([folder, state]) => [folder, pick(state, keys)] as const);
  return JSON.stringify({ ...pick(value, ['mcpServers']), projects: Object.fromEntries(projects) });
}

function toolSettingsIn(document: Document): JsonObject {
  const waits = variablesIn(document).filter(([name]) =>
    /^(CLAUDE_CODE_)?MCP_.*(TIMEOUT|WAIT)/.test(name),
  );
  return { ...pick(document.value, TOOL_SETTINGS), env: Object.fromEntries(waits) };
}

/** As it merges two layers of settings: objects by key, and lists end to end. */
function layered(lower: unknown, upper: unknown): unknown {
  if (isArray(lower) && isArray(upper)) return [...lower, ...upper];
  if (!isObject(lower) || !isObject(upper)) return upper;
  const merged = entriesOf(upper).map(([key, value]) => [key, layered(lower[key], value)] as const);
  return { ...lower, ...Object.fromEntries(merged) };
}

function plan(context: AskContext): AskPlan {
  const { args, url, folders, text } = context;
  const flags = readFlags(args, FLAGS);
  const managed = diversionIn(readAll(context, MANAGED_SETTINGS), ['hooks', 'policyHelper']);
  if (managed) throw unsafe(`${managed}, and no flag outranks an administrator's settings.`);

  // It drops a whole settings file for one malformed key, so the user's own stay out of ours. They
  // go into the scratch home.
  const given = flags.valuesOf('--settings')?.at(-1);
  const sources = flags.valuesOf('--setting-sources')?.at(-1) ?? 'user';
  if (given !== undefined && !sources.includes('user'))
    throw unsafe(
      `${code('--settings')} can be asked only with ${code('user')} in ${code('--setting-sources')}.`,
    );
  const fromFlag = given === undefined ? [] : [parseJsonc(text(given) || given, '--settings')];
  const user = readAll(
    context,
    sources.includes('user') ? [`${userFolder(context)}/settings.json`] : [],
  );
  const settings = [...user, ...readAll(context, PROJECT_SETTINGS), ...fromFlag];
  const inHome = [...user.map(toolSettingsIn), ...fromFlag.map(({ value }) => value)];
  const above = folders.flatMap((folder) =>
    PROJECT_SETTINGS.map((file) => path.join(folder, file)),
  );

  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: DUMMY_KEY,
    ENABLE_TOOL_SEARCH: 'false',
    CLAUDE_CODE_ENABLE_TELEMETRY: '0',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  // A project's `env` outranks the process's, and only `--settings` outranks that.
  const emptied = [...readAll(context, above), ...fromFlag]
    .flatMap(variablesIn)
    .filter(([name]) => MODEL_VARIABLE.test(name))
    .map(([name]) => name);
  const blank = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, '']));
  const own = {
    disableAllHooks: true,
    // A project's own command named `context` takes the built-in one's place.
    disableSkillShellExecution: true,
    ...blank(HELPERS),
    env: { ...blank(emptied), ...env },
  };
  const [hiding] = ['--bare', '--strict-mcp-config', '--safe-mode'].filter(flags.valuesOf);
  return {
    args: [...OWN_ARGS.split(' '), ...flags.kept, '--settings', JSON.stringify(own)],
    env,
    home: {
      '.claude.json': userState(context),
      '.claude/settings.json': JSON.stringify(inHome.reduce(layered, {})),
      ...copiesOf(context, { from: userFolder(context), to: '.claude', glob: AGENTS }),
    },
    agent: agentOf(context, flags, settings),
    explain: (_server, tool) =>
      !tool && hiding && `With ${code(hiding)} it does not read the project's servers.`,
    refusesCall: refusedCalls(flags, settings),
  };
}

export const recipe: Recipe = {
  client: claudeCode.id,
  plan,
  refusal: /Invalid MCP configuration|--agent .* not found/,
  report: /"subtype":\s*"init"/,
};
