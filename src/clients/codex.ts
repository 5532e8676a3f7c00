import { isTool } from '../model/listing.ts';
import { InputError } from '../support/errors.ts';
import { hashOf } from '../support/hash.ts';
import { dig, entriesOf, isArray, isObject, isString } from '../support/json.ts';
import { at, code, escapeRegExp } from '../support/text.ts';
import { PREFIXED_NAME, skillsIn } from './claude-code.ts';
import { withoutSseFallback } from './dialect.ts';
import { compactsSchema } from './losses/codex-schema.ts';
import * as paging from './losses/paging.ts';
import * as rules from './losses/rules.ts';
import type { ClientProfile, LoggedRun, LoggedServer } from './profile.ts';
import { SERVER, TOOL_HOOKS } from './readers/lists.ts';

const NAME_LIMIT = 128;

const RUNS = /uses:\s*["']?openai\/codex-action|\bcodex(@\S+)?\s([^;&|\n]*\s)?e(xec)?\s/;

const CHECKS = {
  enabled: 'flag',
  required: 'flag',
  startup_timeout_sec: 'number',
  startup_timeout_ms: 'number',
  tool_timeout_sec: 'number',
  enabled_tools: 'list',
  disabled_tools: 'list',
  bearer_token: 'absent',
} as const;

const clean = (name: string): string => name.replace(/[^A-Za-z0-9_]/gu, '_') || '_';
const plain = (server: string, tool: string): string => `mcp__${clean(server)}__${clean(tool)}`;

function hashed(server: string, tool: string): string {
  const identity = [server, server, '', tool, tool].join('\0');
  const suffix = `_${hashOf('sha1', identity).slice(0, 12)}`;
  return plain(server, tool).slice(0, NAME_LIMIT - suffix.length) + suffix;
}

function serverIn(item: unknown): LoggedServer[] {
  if (!isObject(item) || !isString(item.name) || !item.tools) return [];
  const { name, toolsError: error, authStatus } = item;
  const tools = entriesOf(item.tools).map(([key, tool]) =>
    isTool(tool) ? tool : { ...(tool as object), name: key },
  );
  if (tools.length === 0 && authStatus === 'notLoggedIn') return [{ name, status: authStatus }];
  return [
    error && isString(error)
      ? { name, status: 'failed', error }
      : { name, status: 'connected', tools },
  ];
}

/** The replies to `mcpServerStatus/list`, among any other messages. A last page ends a run. */
function readStatusPages(messages: unknown[], file: string): LoggedRun[] {
  const pages = messages
    .map((message) => dig(message, ['result']) ?? message)
    .filter(isObject)
    .flatMap(({ data, nextCursor }) => {
      const servers = isArray(data) ? data.flatMap(serverIn) : [];
      return isArray(data) && servers.length === data.length ? [{ servers, nextCursor }] : [];
    });
  // `{"data": []}` is more likely a map of servers, of which one is called `data`.
  if (pages.every(({ servers, nextCursor }) => servers.length === 0 && nextCursor === undefined))
    return [];
  if (isString(pages.at(-1)?.nextCursor))
    throw new InputError(
      `${at({ file })} still has a \`nextCursor\`, so its list of servers is incomplete. Save every page.`,
    );
  const seen: LoggedServer[] = [];
  return pages.flatMap(({ servers, nextCursor }) => {
    seen.push(...servers);
    return isString(nextCursor) ? [] : [{ servers: seen.splice(0) }];
  });
}

export const codex: ClientProfile = {
  id: 'codex',
  title: 'Codex',
  seenOn: '0.169.0',
  files: [
    { path: '~/.codex/config.toml', general: true },
    { path: '.codex/config.toml', general: true },
  ],
  dialect: {
    maps: [['mcp_servers']],
    variables: [],
    variableAdvice: `Name the variable in ${code('env_vars')}, or for a URL in ${code('bearer_token_env_var')} or ${code('env_http_headers')}.`,
    // `DEFAULT_ENV_VARS` in codex-rs/rmcp-client/src/utils.rs
    inherits: {
      names: /^(HOME|LOGNAME|PATH|SHELL|USER|LANG|LC_ALL|TERM|TMPDIR|TZ)$/,
      advice: `Name what it needs in the entry's ${code('env_vars')}.`,
    },
    types: ['*'],
    adjust: withoutSseFallback,
    keys: {
      env: 'env',
      cwd: 'cwd',
      envNames: 'env_vars',
      headers: 'http_headers',
      headerVariables: 'env_http_headers',
      bearerVariable: 'bearer_token_env_var',
      enabled: 'enabled',
      include: 'enabled_tools',
      exclude: 'disabled_tools',
      toolSettings: 'tools',
      startSeconds: 'startup_timeout_sec',
      startMs: 'startup_timeout_ms',
    },
    oauth: {
      scopes: 'scopes',
      clientId: 'oauth.client_id',
      redirectUri: 'oauth.callback_url',
      port: 'oauth.callback_port',
    },
    checks: {
      local: {
        ...CHECKS,
        env_vars: 'list',
        cwd: 'text',
        url: 'absent',
        bearer_token_env_var: 'absent',
        http_headers: 'absent',
        env_http_headers: 'absent',
      },
      remote: {
        ...CHECKS,
        scopes: 'list',
        args: 'absent',
        env: 'absent',
        env_vars: 'absent',
        cwd: 'absent',
      },
    },
    refuses: { 'utf-16': 'file', 'top-key': 'file', 'field-type': 'file', 'no-target': 'file' },
    trusts(entry, tool) {
      const paths = [['tools', tool, 'approval_mode'], ['default_tools_approval_mode']];
      const path = paths.find((setting) => dig(entry, setting) !== undefined);
      return path && dig(entry, path) === 'approve' ? path : undefined;
    },
  },
  shapes: [{ at: ['mcp_servers'] }],
  mergesFields: true,
  capabilities: { experimental: { 'codex/auth-change': {} }, elicitation: { form: {}, url: {} } },
  headless: {
    seconds: 1,
    runs: RUNS,
    waitIn(text, server) {
      const required = `"required":true|\\.["']?${escapeRegExp(server)}["']?\\.required\\s*=\\s*true`;
      const [, ms] = /mcp_optional_startup_grace_ms["']?\s*=\s*([\d_]+)/.exec(text) ?? [];
      if (ms === '0' || new RegExp(required).test(text)) return Infinity;
      return ms === undefined ? undefined : Number(ms.replaceAll('_', ''));
    },
    settingsFile: '.codex/config.toml',
    advice: 'mcp_optional_startup_grace_ms = 0',
  },
  trust: {
    runs: RUNS,
    // It takes the quotes in `-c projects."/a".trust_level` for a part of the path.
    grantedBy:
      /\s--trust(?![\w-])|trust_level(?<!(-c|--config)[ =]["']?projects\.\\?".*)|CODEX_HOME|codex-home|(~|HOME\}?"?)\/\.codex\b|\bmcp add\b|mcp_servers\S*\.(command|url)|\[mcp_servers/,
    files: ['.codex/config.toml'],
    advice: `If the checkout is safe, pass ${code('--trust')}.`,
  },
  spell: (server, tool) =>
    plain(server, tool).length > NAME_LIMIT ? hashed(server, tool) : plain(server, tool),
  spellOnCollision: hashed,
  defects: {
    'no-name': 'server',
    'no-input-schema': 'server',
    'field-type': 'server',
    'output-not-object': 'server',
    'icon-theme': 'server',
    'unreadable-schema': 'tool',
    'app-only': 'tool',
  },
  rules: [
    rules.refusesWhen(
      ({ server }) =>
        /[^\w:@/.-]/.test(server.name) &&
        `it starts only servers whose names are made of ${code('A-Za-z0-9_:@/.-')}`,
    ),
    rules.needsOlderRevision,
    rules.refusesWireDefects({ but: ['log-while-listing', 'extra-key'] }),
    rules.validatesResults(({ isNull, field }) => isNull || field.includes('.capabilities.tasks')),
    rules.refusesAnswer('no-message-in-200'),
    rules.parsesStrictly,
    paging.refusesEmptyLastCursor,
    paging.refusesRepeatedCursor,
    paging.refusesOverPages(100),
    rules.refusesOverTools(2048),
    rules.startsWithin(30),
    rules.neverListsAgain,
  ],
  cuts: { schema: compactsSchema },
  notation: { inProse: PREFIXED_NAME },
  references: [
    ...skillsIn('.agents'),
    ...skillsIn('.codex'),
    {
      format: 'settings',
      path: '.codex/config.toml',
      sign: /\btools\b/,
      lists: [{ at: ['mcp_servers', SERVER, 'tools'], inKeys: true }],
    },
    {
      format: 'settings',
      path: '.codex/agents/*.toml',
      hasProse: true,
      lists: [
        { at: ['mcp_servers', SERVER, 'tools'], inKeys: true },
        { at: ['mcp_servers', SERVER, 'enabled_tools'], allows: 'selection' },
        { at: ['mcp_servers', SERVER, 'disabled_tools'], role: 'deny' },
      ],
      refine: ({ value }) => ({
        ownServers: entriesOf(dig(value, ['mcp_servers']))
          .filter(([, entry]) => dig(entry, ['command']) ?? dig(entry, ['url']))
          .map(([name]) => name),
      }),
    },
    {
      format: 'settings',
      path: '.codex/hooks.json',
      sign: /mcp_/,
      lists: [{ at: [...TOOL_HOOKS, 'matcher'], role: 'hook', syntax: 'regex' }],
      // Whether it keeps a dash in the name that it gives to hooks is not known, so both pass.
      clients: ['codex', 'claude-code'],
    },
  ],
  runLog: {
    description: '`mcpServerStatus/list` reply',
    sign: /"data"/,
    vital: /"result":\s*\{\s*"data"|"(toolsError|authStatus)"|"data":\s*\[\s*\{\s*"name"/,
    read: readStatusPages,
  },
};
