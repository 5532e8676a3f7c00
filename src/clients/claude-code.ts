import path from 'node:path';
import type { Document } from '../support/document.ts';
import { InputError } from '../support/errors.ts';
import {
  canonical,
  dig,
  isArray,
  isObject,
  isString,
  isStrings,
  listAt,
  stringsOf,
  type JsonObject,
  type JsonPath,
} from '../support/json.ts';
import { at, grouped } from '../support/text.ts';
import * as paging from './losses/paging.ts';
import { isEarlyCacheHint } from './losses/result-defects.ts';
import * as rules from './losses/rules.ts';
import { firstRuleIn, strictestFirst, type FindRuling } from './permissions.ts';
import type {
  ClientProfile,
  LoggedRun,
  LoggedServer,
  Plugins,
  ReferenceFile,
  Sources,
  Spell,
} from './profile.ts';
import {
  EACH,
  itemsIn,
  placeInList,
  TOOL_HOOKS,
  wordsIn,
  type Item,
  type NameList,
} from './readers/lists.ts';
import { blockedAt } from './server-policy.ts';

const ID = 'claude-code';
const MANIFEST = '.claude-plugin/plugin.json';
const RESERVED = [
  'workspace',
  'claude-in-chrome',
  'computer-use',
  'Claude Preview',
  'Claude Browser',
];

const MAX_TEXT = 4096;

const cutsText = (text: unknown): string | false =>
  isString(text) &&
  text.length > MAX_TEXT &&
  `it keeps the first ${grouped(MAX_TEXT)} of ${grouped(text.length)} characters`;

const clean = (name: string): string => name.replace(/[^\w-]/g, '_');
const spell: Spell = (server, tool) => `mcp__${clean(server)}__${clean(tool)}`;

const SETTINGS_FILES = [
  '~/.claude/settings.json',
  '.claude/settings.json',
  '.claude/settings.local.json',
];
const ACTION_SERVERS = 'github github_ci github_comment github_file_ops github_inline_comment';

/** Finds a name like `mcp__docs__search` in prose. */
export const PREFIXED_NAME = /(?<![\w-])mcp__[\w-]*/g;

const PERMISSIONS = (['allow', 'ask', 'deny'] as const).map((role) => ({
  at: ['permissions', role],
  role,
}));
const HOOKS: NameList[] = [
  { at: [...TOOL_HOOKS, 'matcher'], role: 'hook', syntax: 'matcher', clients: ['claude-code'] },
  { at: [...TOOL_HOOKS, 'hooks', EACH, 'if'], role: 'hook', clients: ['claude-code'] },
];
const SERVER_LISTS: NameList[] = [
  { at: ['enabledMcpjsonServers'], isServer: true, allows: 'server' },
  { at: ['allowedMcpServers', EACH, 'serverName'], isServer: true, allows: 'server' },
  { at: ['disabledMcpjsonServers'], isServer: true, role: 'deny' },
  { at: ['deniedMcpServers', EACH, 'serverName'], isServer: true, role: 'deny' },
];
// It passes over a key that it does not know, such as one that is spelled like its flag.
const UNREAD_LISTS = (
  [
    ['allow', /^(allow|auto_?approve|always_?allow)/i],
    ['ask', /^ask/i],
    ['deny', /^(den[iy]|disallow|block)/i],
  ] as const
).flatMap(([role, key]): NameList[] =>
  [[key], ['permissions', new RegExp(`^(?!${role}$)${key.source}`, 'i')]].map((at) => ({
    at,
    role,
    instead: `permissions.${role}`,
  })),
);
const SETTINGS = {
  format: 'settings',
  sign: /mcp[_*:]|edMcp(json)?Servers|"\*\w/,
  lists: [...PERMISSIONS, ...UNREAD_LISTS, ...SERVER_LISTS, ...HOOKS],
} satisfies Partial<ReferenceFile>;
const AGENT_RULES: NameList[] = [
  ...['allowed-tools', 'allowedTools'].map((key) => ({ at: [key] })),
  ...['disallowedTools', 'disallowed-tools'].map((key): NameList => ({ at: [key], role: 'deny' })),
  ...HOOKS,
];
const AGENT = {
  format: 'agent',
  sign: /mcp/,
  lists: [{ at: ['tools'], allows: 'selection' }, ...AGENT_RULES],
  refineKeys: ['permissionMode'],
  // In these modes no person is asked, so to list a tool is to grant it.
  refine: ({ value }) =>
    ['auto', 'bypassPermissions'].includes(String(dig(value, ['permissionMode'])))
      ? { lists: [{ at: ['tools'] }, ...AGENT_RULES] }
      : {},
} satisfies Partial<ReferenceFile>;

const SKILL_FILES: ReferenceFile[] = [
  { ...AGENT, path: 'skills/*/SKILL.md' },
  { format: 'prose', path: 'skills/**/*.md' },
];

/** Other clients' skills share this format, and are often written for Claude Code or Codex. */
export function skillsIn(folder: string): ReferenceFile[] {
  const clients = ['claude-code', 'codex'];
  return SKILL_FILES.map((kind) => ({ ...kind, path: `${folder}/${kind.path}`, clients }));
}

/** A subagent does not read the key by which a skill or a command allows tools. */
function asSubagent(lists: NameList[]): NameList[] {
  return lists.map((list) =>
    String(list.at[0]).startsWith('allowed') ? { ...list, instead: 'tools' } : list,
  );
}

const AGENT_FILES: ReferenceFile[] = [
  {
    ...AGENT,
    path: 'agents/**/*.md',
    toolsKey: 'tools',
    refine: (tree) => ({ lists: asSubagent(AGENT.refine(tree).lists ?? AGENT.lists) }),
  },
  { ...AGENT, path: 'commands/**/*.md' },
  ...SKILL_FILES,
];
const PLUGIN_FILES = [
  ...[MANIFEST, 'hooks/hooks.json'].map((path) => ({ ...SETTINGS, path })),
  ...AGENT_FILES,
];

const MODES = ['acceptEdits', 'auto', 'bypassPermissions', 'default', 'dontAsk', 'manual', 'plan'];

/** It ignores a whole settings file for one malformed key. Only `permissions` is checked here. */
function isUsable({ value }: Document): boolean {
  const mode = dig(value, ['permissions', 'defaultMode']);
  const hasLists = PERMISSIONS.map((list) => dig(value, list.at)).every(
    (rules) => rules === undefined || isArray(rules),
  );
  return hasLists && (mode === undefined || MODES.some((known) => known === mode));
}

/** A glob that allows or selects tools must spell out their server. */
const skipsGrant = (rule: string): boolean => rule.includes('*') && !/^mcp__[^*]+__/.test(rule);

/** Whether it applies a rule to MCP tools: https://code.claude.com/docs/en/permissions */
function appliesToMcp({ text, role }: Item): boolean {
  // `*` is its only wildcard, and it skips an MCP rule that has arguments.
  if (!/^[\w*-]+$/.test(text) || !/^mcp__|\*/.test(text)) return false;
  if (role === 'allow') return !skipsGrant(text);
  // It takes `mcp*` for a built-in tool's name with the wrong case, and skips it.
  return text.includes('_') || !/^[a-z]/.test(text);
}

function permissionsIn({ read }: Sources): FindRuling | undefined {
  const rules = read(...SETTINGS_FILES)
    .filter(isUsable)
    .flatMap((settings) => itemsIn(settings, PERMISSIONS))
    .filter(appliesToMcp);
  const spellServer = (server: string): string => `mcp__${clean(server)}`;
  return firstRuleIn(strictestFirst(rules), { spell, spellServer, denialHidesTool: true });
}

function itemsAt(messages: unknown[], path: JsonPath): unknown[] {
  return messages.flatMap((message) => listAt(message, ...path));
}

function callsIn(messages: unknown[]): LoggedRun['calls'] {
  const blocks = itemsAt(messages, ['message', 'content']).filter(isObject);
  const missed = new Set(
    blocks
      .filter((block) => block.is_error === true && /No such tool/i.test(canonical(block.content)))
      .map((block) => block.tool_use_id),
  );
  return blocks.flatMap(({ type, id, name }) =>
    type === 'tool_use' && isString(name) ? { name, found: !missed.has(id) } : [],
  );
}

/** A call that the log breaks off after has no result. */
function resultsIn(messages: unknown[]): LoggedRun['results'] {
  const blocks = itemsAt(messages, ['message', 'content']).filter(isObject);
  const names = new Map(blocks.map(({ id, name }) => [id, name]));
  return blocks.flatMap(({ type, tool_use_id: id, is_error: isError, content }) => {
    const name = names.get(id);
    if (type !== 'tool_result' || !isString(name)) return [];
    const texts = [content].flat().map((part) => dig(part, ['text']) ?? part);
    return { name, error: isError === true ? stringsOf(texts).join(' ') : undefined };
  });
}

function serversOf({ mcp_servers: listed = [] }: JsonObject): LoggedServer[] | undefined {
  if (!isArray(listed)) return;
  const servers = listed
    .filter(isObject)
    .flatMap(({ name, status }) =>
      isString(name) && isString(status)
        ? [{ name: name.replace(/^plugin:[^:]+:/, ''), prefix: name, status }]
        : [],
    );
  return servers.length === listed.length ? servers : undefined;
}

const isInit = ({ type, subtype }: JsonObject): boolean => type === 'system' && subtype === 'init';

/** One session of `stream-json` output. It has a further `init` each time that it is resumed. */
function readSession(messages: JsonObject[], file: string): LoggedRun[] {
  const results = resultsIn(messages);
  return messages.filter(isInit).map((init) => {
    const { tools } = init;
    const servers = serversOf(init);
    if (!servers || !isStrings(tools))
      throw new InputError(
        `${at({ file })} has a \`stream-json\` \`init\` message whose tools or servers cannot be read.`,
      );
    const later = messages.slice(messages.indexOf(init) + 1);
    const connected = later
      .filter(isInit)
      .flatMap((message) => serversOf(message) ?? [])
      .flatMap(({ prefix, status }) => (status === 'connected' ? prefix : []));
    const denied = itemsAt(later, ['permission_denials']).map((denial) =>
      dig(denial, ['tool_name']),
    );
    return {
      servers: servers.map((server) => ({
        ...server,
        connectedLater: connected.includes(server.prefix),
      })),
      offered: tools,
      calls: callsIn(later),
      results,
      denied: stringsOf(denied),
    };
  });
}

/** Several runs may have been appended to one log. */
function readSessions(messages: unknown[], file: string): LoggedRun[] {
  const sessions: JsonObject[][] = [[]];
  for (const message of messages.filter(isObject)) {
    const id = message.session_id;
    const own = sessions.find(([first]) => id !== undefined && first?.session_id === id);
    if (message.subtype === 'init' && !own) sessions.push([message]);
    else (own ?? sessions.at(-1))?.push(message);
  }
  return sessions.flatMap((session) => readSession(session, file));
}

const PLUGIN_ROOT = 'CLAUDE_PLUGIN_ROOT';
const PROJECT_DIR = 'CLAUDE_PROJECT_DIR';

const plugins: Plugins = {
  find({ read }) {
    // A marketplace may describe the plugin in its own folder, which then needs no manifest.
    const manifest =
      read(MANIFEST)[0]?.value ??
      itemsAt([read('.claude-plugin/marketplace.json')[0]?.value], ['plugins']).find((plugin) =>
        ['.', './'].includes(String(dig(plugin, ['source']))),
      );
    const name = dig(manifest, ['name']);
    if (!isString(name)) return;
    const files = stringsOf([dig(manifest, ['mcpServers'])].flat()).map((file) =>
      file.replace(`\${${PLUGIN_ROOT}}`, '.'),
    );
    return {
      name,
      files,
      prefix: (server) => `plugin:${name}:${server}`,
      rootVariable: PLUGIN_ROOT,
    };
  },
  // A plugin's name may hold underscores too, so the longest server name that fits is taken.
  serverOf: (prefix, servers) =>
    servers
      .filter((server) => /^plugin_./.test(prefix) && prefix.endsWith(`_${clean(server)}`))
      .sort((a, b) => b.length - a.length)[0],
  variables: { project: PROJECT_DIR },
  folderOf(variable, { root, home, folder, plugin, owner, isNamed }) {
    if (variable === PROJECT_DIR) return owner && !plugin ? {} : { folder: root };
    if (variable === 'CLAUDE_PLUGIN_DATA')
      return { folder: path.join(home, '.claude/plugins/data', plugin?.name ?? 'plugin') };
    if (variable !== PLUGIN_ROOT) return {};
    if (plugin || owner !== ID) return { folder };
    // A plugin need not have a manifest, so a file in another folder may well be one's.
    return { folder: isNamed ? folder : undefined, needsPlugin: true };
  },
};

export const claudeCode: ClientProfile = {
  id: ID,
  title: 'Claude Code',
  seenOn: '2.1.328',
  files: [
    { path: '~/.claude.json', general: true },
    { path: MANIFEST, general: true },
    {
      path: '.mcp.json',
      mistakenFor: ['mcp', '.mcp', 'mcp-servers', 'mcp_servers', 'settings', 'settings.local'].map(
        (name) => `.claude/${name}.json`,
      ),
    },
    { path: '~/.claude.json', general: true, maps: (root) => [['projects', root, 'mcpServers']] },
  ],
  dialect: {
    maps: [['mcpServers'], []],
    variables: ['${VAR}', 'plugin'],
    unexpanded: ({ text }) => text,
    emptyIsSet: true,
    ruleAdvice: 'Its rules on tools belong under `permissions` in `.claude/settings.json`.',
    types: ['stdio', 'http', 'streamable-http', 'sse', 'ws'],
    keys: { env: 'env', headers: 'headers', headersHelper: 'headersHelper' },
    oauth: {
      scopes: 'oauth.scopes',
      clientId: 'oauth.clientId',
      port: 'oauth.callbackPort',
      defaultRedirectUri: 'http://localhost/callback',
    },
    checks: {
      local: { args: 'list', env: 'map', timeout: 'count', alwaysLoad: 'flag' },
      remote: { headers: 'map', headersHelper: 'text', oauth: 'object', timeout: 'count' },
    },
    refuses: {
      comment: 'file',
      'trailing-comma': 'file',
      'utf-16': 'file',
      'top-key': 'file',
      'flat-map': 'file',
      'field-type': 'entry',
      'unknown-type': 'entry',
      'no-target': 'entry',
      'untyped-url': 'entry',
    },
  },
  plugins,
  offSwitch({ root, read }) {
    const settings = read(...SETTINGS_FILES).filter(isUsable);
    const state = read('~/.claude.json');
    return (server, target) =>
      blockedAt(settings, server, target) ??
      placeInList(settings, ['disabledMcpjsonServers'], server) ??
      placeInList(state, ['projects', root, 'disabledMcpServers'], server) ??
      placeInList(state, ['projects', root, 'disabledMcpjsonServers'], server);
  },
  permissionsIn,
  strictestRuleWins: true,
  capabilities: { roots: { listChanged: true }, elicitation: { form: {}, url: {} } },
  headless: {
    seconds: 2,
    runs: /uses:\s*["']?anthropics\/claude-code(-base)?-action|\bclaude(-code\S*)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--print)\b/,
    waitIn(text) {
      // The variable must be in the environment. In a project's settings it comes too late.
      const all = text.matchAll(/CLAUDE_CODE_MCP_STARTUP_WAIT_MS["']?\s*[:=]\s*["']?(\$|\d+)/g);
      const ms = [...all].at(-1)?.[1];
      // It waits for the servers of a config that is named.
      const isNamed = /--mcp-config[ =]["']?(\$\{\{[^}]*\}\})?\S*\.mcp\.json/.test(text);
      return isNamed || ms === '$' ? Infinity : Number(ms) || undefined;
    },
    advice: 'CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000',
  },
  spell,
  collision: { keeps: 'first' },
  defects: {
    'no-name': 'server',
    'no-input-schema': 'server',
    'input-root-type': 'server',
    'input-root-shape': 'server',
    'null-field': 'server',
    'field-type': 'server',
    'icon-theme': 'server',
    'bad-execution': 'server',
    'output-null': 'server',
    'output-not-object': 'server',
    'invalid-schema': 'tool',
    'odd-property-name': 'tool',
    'app-only': 'tool',
    'bad-header': 'tool',
  },
  stops: [
    paging.stopsAtRepeatedCursor,
    paging.inOlderRevisions(paging.stopsAtEmptyCursor),
    paging.inOlderRevisions(paging.readsPages(20)),
  ],
  rules: [
    // Its first request is a probe, whose reply it can do without.
    rules.refusesWireDefects({ but: ['text-before-first-reply', 'log-while-listing'] }),
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    rules.validatesResults(isEarlyCacheHint),
    paging.refusesNullCursor,
    paging.refusesOverPages(64),
    rules.dropsLongNames(128),
    rules.startsWithin(30),
    rules.refusesWhen(
      ({ server }) => RESERVED.includes(server.prefix) && "the server's name is reserved",
    ),
  ],
  cuts: {
    description({ description }) {
      const cut = cutsText(description);
      return cut && `${cut}, or up to 16,384 where the model loads the tool by tool search`;
    },
    instructions: cutsText,
  },
  notation: {
    mcpName: /^mcp__/,
    namesIn: wordsIn,
    inProse: PREFIXED_NAME,
    refusesArguments: true,
    skipsGrant,
  },
  instructions: { name: 'CLAUDE.md', imports: true },
  projectMarkers: ['.mcp.json', '.claude-plugin'],
  references: [
    { ...SETTINGS, path: '.claude/settings.json' },
    { ...SETTINGS, path: '.claude/settings.local.json' },
    { format: 'prose', path: '.claude/CLAUDE.md', imports: true },
    { format: 'prose', path: '.claude/rules/**/*.md' },
    ...AGENT_FILES.map((kind) => ({ ...kind, path: `.claude/${kind.path}` })),
    ...PLUGIN_FILES.map((kind) => ({ ...kind, onlyWith: '.claude-plugin', inPlugin: true })),
  ],
  workflow: {
    sign: SETTINGS.sign,
    allow: /^(--)?allowed[-_]?tools$/i,
    deny: /^(--)?disallowed[-_]?tools$/i,
    prompt: /^((direct_|override_)?prompt|custom_instructions|--(append-)?system-prompt)$/,
    config: /^(mcp_config|--mcp-config)$/,
    settings: SETTINGS.lists,
    configFile: /\.mcp\.json/,
    // Any other action or workflow that takes these inputs most likely hands them on to this one's.
    actionServers: (uses) => (/base-action|gemini/.test(uses) ? [] : ACTION_SERVERS.split(' ')),
  },
  runLog: {
    description: '`stream-json` output, with its `init` message',
    sign: /"(init|tool_use|tool_result|is_error|permission_denials)"/,
    vital:
      /"subtype":\s*"init"|"type":\s*"result"|"(mcp_servers|permission_denials)":\s*\[|"[^"\n]{0,40}No such tool/,
    read: readSessions,
  },
};
