import { withoutArguments } from '../model/reference.ts';
import { dig, entriesOf, isArray, isObject, type JsonObject } from '../support/json.ts';
import { code } from '../support/text.ts';
import { skillsIn } from './claude-code.ts';
import * as paging from './losses/paging.ts';
import {
  firstPageProblem,
  isEarlyCacheHint,
  isListForOpenObject,
} from './losses/result-defects.ts';
import * as rules from './losses/rules.ts';
import { firstRuleIn, strictestFirst, type FindRuling } from './permissions.ts';
import type { ClientProfile, Contents, Sources } from './profile.ts';
import {
  itemsIn,
  placeInList,
  roleOf,
  SERVER,
  TOOL_HOOKS,
  type Item,
  type NameList,
} from './readers/lists.ts';
import { childrenOf, stringAt, type Tree } from './readers/tree.ts';

function spell(server: string, tool: string): string {
  const joined = `${server}_${tool}`;
  const name = (joined.startsWith('mcp_') ? joined : `mcp_${joined}`).replace(/[^\w.:-]/g, '_');
  return name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name;
}

const MCP_NAME = /^mcp_(?!_)/;
const BUILT_IN = `google_web_search list_directory read_file read_many_files run_shell_command
  save_memory search_file_content web_fetch write_file write_todos`;

const CHECKS = { includeTools: 'list', excludeTools: 'list', timeout: 'number' } as const;

const TOOL_RULES: NameList[] = [
  { at: ['tools', 'allowed'] },
  { at: ['tools', 'exclude'], role: 'deny' },
  { at: ['allowedTools'] },
  { at: ['excludeTools'], role: 'deny' },
];
const SETTINGS: NameList[] = [
  ...TOOL_RULES,
  { at: [...TOOL_HOOKS, 'matcher'], role: 'hook', syntax: 'regex' },
];

/** It passes a `null` in `env` on as text, and prefers a URL to a command if no `type` decides. */
function normalize({ command, ...entry }: JsonObject): JsonObject {
  const isRemote = entry.type === undefined && (entry.url ?? entry.httpUrl) !== undefined;
  const variables = entriesOf(entry.env).map(([name, value]) => [name, value ?? 'null'] as const);
  return {
    ...entry,
    ...(command !== undefined && !isRemote && { command }),
    ...(isObject(entry.env) && { env: Object.fromEntries(variables) }),
  };
}

/** A policy's rule names tools in full, or a server and its bare tools, or a whole server. */
function policyRules(tree: Tree): Contents {
  const lists = childrenOf(tree, ['rule']).map((rule): NameList => {
    const role = roleOf(dig(tree.value, [...rule, 'decision']));
    const server = stringAt(tree, [...rule, 'mcpName']);
    const isServer = dig(tree.value, [...rule, 'toolName']) === undefined;
    return { at: [...rule, isServer ? 'mcpName' : 'toolName'], role, server, isServer };
  });
  return { lists };
}

/**
 * `tools.exclude` keeps a tool from the model. So does `tools.core`, if no list names that tool.
 * Its only wildcards stand for all tools, all MCP tools, or all of one server's.
 */
function hidingRules({ layers }: Sources): FindRuling | undefined {
  const rulesUnder = (...keys: string[]): Item[] =>
    layers.flatMap((layer) => keys.flatMap((key) => itemsIn(layer, [{ at: ['tools', key] }])));
  const excluded = new Map(rulesUnder('exclude').map(({ text, place }) => [text, place]));
  // A rule that allows a tool for some arguments keeps it too.
  const kept = new Set(
    rulesUnder('core', 'allowed', 'confirmationRequired').map(({ text }) => withoutArguments(text)),
  );
  const core = layers.findLast(({ value }) => isArray(dig(value, ['tools', 'core'])));
  if (excluded.size === 0 && !core) return;
  return (server, tool) => {
    const names = [spell(server, tool), `mcp_${server}_*`, 'mcp_*', '*'];
    const [place] = [...names, tool].flatMap((name) => excluded.get(name)?.() ?? []);
    if (place) return { role: 'deny', hidesTool: true, place };
    if (!core || names.some((name) => kept.has(name))) return;
    const reason = `neither it nor ${code(`mcp_${server}_*`)} is named by ${code('tools.core')}`;
    return { role: 'deny', hidesTool: true, reason, place: core.placeOf(['tools', 'core']) };
  };
}

function permissionsIn(sources: Sources): FindRuling | undefined {
  const hiding = hidingRules(sources);
  const rules = sources.layers
    .flatMap((layer) => itemsIn(layer, TOOL_RULES))
    .filter(({ text, role }) => MCP_NAME.test(text) || (role === 'deny' && text === '*'));
  const onCall = firstRuleIn(strictestFirst(rules), { spell });
  if (!hiding) return onCall;
  return (server, tool) => hiding(server, tool) ?? onCall?.(server, tool);
}

export const geminiCli: ClientProfile = {
  id: 'gemini-cli',
  title: 'Gemini CLI',
  seenOn: '0.61.0',
  files: [
    { path: '~/.gemini/settings.json', general: true },
    { path: '.gemini/settings.json', general: true },
  ],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${VAR}', '$VAR'],
    // In `env` it empties whatever looks like a variable, in its own syntax or not.
    unexpanded: ({ text, field }) => (field === 'env' && text.startsWith('$') ? '' : text),
    emptyIsSet: true,
    // packages/core/src/services/environmentSanitization.ts
    inherits: {
      names: /^(HOME|LOGNAME|PATH|SHELL|USER|LANG|TERM|TMPDIR|GEMINI_CLI_\w+)$/,
      advice: `It keeps back what looks like a secret, and in GitHub Actions nearly all else. Put what the server needs in the entry's ${code('env')}, as ${code('"NAME": "$NAME"')}.`,
    },
    types: ['*'],
    keys: {
      env: 'env',
      cwd: 'cwd',
      headers: 'headers',
      httpUrl: 'httpUrl',
      include: 'includeTools',
      exclude: 'excludeTools',
      startMs: 'timeout',
    },
    oauth: {
      scopes: 'oauth.scopes',
      clientId: 'oauth.clientId',
      clientSecret: 'oauth.clientSecret',
      redirectUri: 'oauth.redirectUri',
      defaultRedirectUri: 'http://localhost:7777/oauth/callback',
    },
    normalize,
    checks: { local: CHECKS, remote: CHECKS },
    refuses: {
      bom: 'file',
      'utf-16': 'file',
      'top-key': 'file',
      'trailing-comma': 'file',
      'field-type': 'unobserved',
      'field-type:env': 'entry',
      'field-type:includeTools': 'entry',
    },
    trusts: (entry) => (dig(entry, ['trust']) === true ? ['trust'] : undefined),
  },
  shapes: [
    {
      at: ['mcpServers'],
      when: (file) => ['allowed', 'excluded'].some((key) => isArray(dig(file, ['mcp', key]))),
    },
  ],
  offSwitch({ layers, read }) {
    const allowing = layers.findLast(({ value }) => {
      const allowed = dig(value, ['mcp', 'allowed']);
      return isArray(allowed) && allowed.length > 0;
    });
    const enablement = read('~/.gemini/mcp-server-enablement.json');
    return (server) => {
      if (allowing && !placeInList([allowing], ['mcp', 'allowed'], server)) {
        return allowing.placeOf(['mcp', 'allowed']);
      }
      const flag = [server.toLowerCase(), 'enabled'];
      return (
        placeInList(layers, ['mcp', 'excluded'], server) ??
        placeInList(layers, ['mcp', 'excluded'], '*') ??
        enablement.find(({ value }) => dig(value, flag) === false)?.placeOf(flag)
      );
    };
  },
  capabilities: { roots: { listChanged: true } },
  listsResources: true,
  trust: {
    runs: /uses:\s*["']?google-github-actions\/run-gemini-cli|\bgemini(-cli(@\S+)?)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--prompt|--yolo)\b|\bgemini -y\b|\|[ \t]*gemini\s/,
    // With `--skip-trust` it runs, but has none of the project's servers.
    grantedBy:
      /GEMINI_CLI_TRUST_WORKSPACE["']?\s*[:=]\s*["']?(true|\$)|trustedFolders|TRUSTED_FOLDERS|folderTrust|(~|HOME\}?"?)\/\.gemini\b/,
    files: ['.gemini/settings.json'],
    advice: `If the checkout is safe, set ${code('GEMINI_CLI_TRUST_WORKSPACE=true')}.`,
  },
  permissionsIn,
  spell,
  collision: { keeps: 'last' },
  defects: {
    'no-name': 'server',
    'no-input-schema': 'server',
    'input-root-type': 'server',
    'input-root-shape': 'server',
    'boolean-property': 'server',
    'property-not-schema': 'server',
    'null-field': 'server',
    'field-type': 'server',
    'output-null': 'server',
    'output-not-object': 'server',
    'output-root-type': 'server',
    'output-root-shape': 'server',
    'empty-name': 'tool',
  },
  stops: [paging.readsPages(1)],
  rules: [
    rules.needsOlderRevision,
    rules.refusesWireDefects(),
    rules.refusesAnswer('reply-to-notification'),
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    // Its copy of the SDK is older than these fields.
    rules.validatesResults(isEarlyCacheHint, isListForOpenObject, ({ field }) =>
      /\.capabilities\.(tasks|extensions)|\.serverInfo\.(description|icons.*theme)/.test(field),
    ),
    paging.refusesNullCursor,
    rules.startsWithin(600),
    // It registers a server's tools only once it has its prompts and resources too.
    rules.refusesWhen(
      ({ listing }) =>
        firstPageProblem(listing, 'prompts') ?? firstPageProblem(listing, 'resources') ?? false,
    ),
  ],
  notation: {
    mcpName: MCP_NAME,
    inProse: /(?<![\w-])mcp_(?!_)[\w-]+/g,
    isAmbiguous: true,
    builtIn: BUILT_IN.split(/\s+/),
  },
  instructions: { name: 'GEMINI.md', imports: true },
  references: [
    ...skillsIn('.gemini'),
    { format: 'settings', path: '.gemini/settings.json', sign: /mcp_/, lists: SETTINGS },
    { format: 'settings', path: '.gemini/policies/*.toml', sign: /mcp/, refine: policyRules },
    {
      format: 'agent',
      path: '.gemini/agents/*.md',
      toolsKey: 'tools',
      sign: /mcp/,
      lists: [{ at: ['tools'], allows: 'selection' }],
    },
    { format: 'prose', path: '.gemini/commands/**/*.toml' },
  ],
  workflow: {
    sign: /mcp_|(in|ex)cludeTools/,
    allow: /^(--)?allowed[-_]?tools$/i,
    deny: /^(--)?disallowed[-_]?tools$/i,
    settings: [
      ...SETTINGS,
      { at: ['mcpServers', SERVER, 'includeTools'] },
      { at: ['mcpServers', SERVER, 'excludeTools'], role: 'deny' },
    ],
    configFile: /\.gemini\/settings\.json/,
  },
};
