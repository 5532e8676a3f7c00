import { domainToASCII } from 'node:url';
import { code } from '../support/text.ts';
import { skillsIn } from './claude-code.ts';
import * as paging from './losses/paging.ts';
import * as rules from './losses/rules.ts';
import type { ClientProfile } from './profile.ts';
import { placeInList } from './readers/lists.ts';
import { spotsOf, type Spot } from './readers/tree.ts';
import { CLOUD_SERVERS, EDITOR_AGENT, EDITOR_NOTATION, toolSetOf, vscode } from './vscode.ts';

function clean(name: string): string {
  const dashed = name.replace(/[^\w\u{80}-\u{10ffff}-]/gu, '-');
  return /[^ -~]/.test(dashed) ? domainToASCII(dashed) || dashed : dashed;
}

const uncut = (server: string, tool: string): string => `${clean(server)}-${clean(tool)}`;

const CHECKS = { tools: 'list', excludeTools: 'list', disabled: 'flag', timeout: 'count' } as const;

const BUILT_IN_RULE = /^(shell|write|read|url|memory|github|github-mcp-server)(\(|$)/;

/** The rules in a flag's value, such as `docs(search)` and `docs`. */
function rulesIn(text: string): Spot[] {
  return spotsOf(text, /[^\s,()]+(\([^()]*\))?/g).filter(
    ({ word }) => /^[\w./-]+(\([\w.-]+\))?$/.test(word) && !BUILT_IN_RULE.test(word),
  );
}

export const copilotCli: ClientProfile = {
  id: 'copilot-cli',
  title: 'Copilot CLI',
  seenOn: '1.0.102',
  files: [
    { path: '~/.copilot/mcp-config.json' },
    { path: '.github/mcp.json', unless: '.mcp.json' },
  ],
  dialect: {
    maps: [['mcpServers'], []],
    variables: ['${VAR}', '$VAR'],
    unexpanded: ({ text }) => text,
    emptyIsSet: true,
    types: ['local', 'stdio', 'http', 'streamable-http', 'sse'],
    keys: {
      env: 'env',
      cwd: 'cwd',
      headers: 'headers',
      disabled: 'disabled',
      include: 'tools',
      exclude: 'excludeTools',
    },
    oauth: { clientId: 'oauthClientId' },
    includeAll: '*',
    checks: {
      local: { ...CHECKS, args: 'list', env: 'map', cwd: 'text' },
      remote: { ...CHECKS, headers: 'map' },
    },
    refuses: {
      bom: 'file',
      'utf-16': 'file',
      comment: 'file',
      'trailing-comma': 'file',
      'top-key': 'file',
      'field-type': 'entry',
      'unknown-type': 'entry',
      'no-target': 'entry',
    },
  },
  offSwitch({ read }) {
    const settings = read('~/.copilot/settings.json');
    return (server) => placeInList(settings, ['disabledMcpServers'], server);
  },
  capabilities: { sampling: {}, elicitation: { form: {}, url: {} } },
  trust: {
    runs: /\bcopilot(@\S+)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--prompt)\b/,
    // The flag `--allow-all` does not trust the folder, though the variable does.
    grantedBy:
      /(PROMPT_MODE_WORKSPACE_MCP|COPILOT_ALLOW_ALL)["']?\s*[:=]\s*["']?(true|\$)|trusted_?folders|mcp-config|\bmcp add\b/i,
    files: ['.mcp.json', '.github/mcp.json'],
    advice: `If the checkout is safe, set ${code('GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP=true')}.`,
  },
  spell: (server, tool) => uncut(server, tool).slice(0, 64),
  // Names that only the cut makes alike are numbered, and kept.
  collision: { keeps: 'last', by: uncut },
  defects: {},
  rules: [
    rules.refusesWireDefects({
      but: ['text-before-first-reply', 'log-while-listing', 'extra-key', 'null-error'],
    }),
    rules.validatesResults(
      ({ isNull, field }) => isNull || field.includes('.capabilities.tasks'),
      ({ field }, { modern }) => !modern && field.startsWith('tools/list'),
    ),
    rules.refusesAnswer('text-in-200'),
    rules.parsesStrictly,
    paging.refusesEmptyLastCursor,
    paging.refusesRepeatedCursor,
    paging.refusesOverPages(1000),
    rules.startsWithin(60),
  ],
  // Its agent files are shared with VS Code, and use that notation.
  notation: {
    spell: (server, tool) => `${server}/${tool}`,
    alsoSpells: vscode.spell,
    inCodeSpan: EDITOR_NOTATION.inCodeSpan,
    alias: (server, clients) => (clients.includes(vscode.id) ? toolSetOf(server) : server),
    takesBareNames: true,
    alsoReads: ['vscode', 'claude-code'],
    builtIn: [...EDITOR_NOTATION.builtIn, ...CLOUD_SERVERS],
    sharedServers: [...EDITOR_NOTATION.sharedServers, ...CLOUD_SERVERS],
  },
  otherNotation: {
    spell: (server, tool) => `${server}(${tool})`,
    namesIn: rulesIn,
    alsoReads: ['claude-code'],
  },
  references: [...skillsIn('.github'), { ...EDITOR_AGENT, path: '.github/agents/*.md' }],
  workflow: {
    sign: /--(allow|deny)-tool/,
    allow: /^--allow-tool$/,
    deny: /^--deny-tool$/,
    config: /^--additional-mcp-config$/,
    configFile: /mcp-config\.json/,
  },
};
