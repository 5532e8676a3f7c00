import { dig, entriesOf, type JsonObject } from '../support/json.ts';
import { skillsIn } from './claude-code.ts';
import * as paging from './losses/paging.ts';
import { isEarlyCacheHint, isListForOpenObject } from './losses/result-defects.ts';
import type { LossRule } from './losses/rules.ts';
import * as rules from './losses/rules.ts';
import { defaultAgentRulings } from './opencode-agents.ts';
import type { ClientProfile, ProblemCost, ReferenceFile, Spell } from './profile.ts';
import { EACH, type NameList } from './readers/lists.ts';

const BUILT_IN = `apply_patch bash codesearch doom_loop edit external_directory glob grep list lsp
  patch plan_enter plan_exit question read skill task todoread todowrite webfetch websearch write`;
const CHECKS = { enabled: 'flag', timeout: 'count-or-object' } as const;
const TYPES = ['local', 'remote'];

const TOOLS: NameList = { at: ['tools'], inKeys: true };
const PERMISSION: NameList = { at: ['permission'], inKeys: true };
// The same keys serve in `opencode.json`, in each of its agents, and in an agent's file.
const AGENT = [TOOLS, PERMISSION];
const SETTINGS = AGENT.flatMap((list) => [
  list,
  { ...list, at: [/^(agent|mode)$/, EACH, ...list.at] },
]);

const configsIn = (...folders: string[]): string[] =>
  folders.flatMap((folder) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]);

const USERS = '~/.config/opencode/';
const LAYOUT = [...configsIn(USERS, ''), USERS, ...configsIn('.opencode/'), '.opencode/'];

const spell: Spell = (server, tool) => `${server}_${tool}`.replace(/[^\w-]/g, '_');

/** A faulty entry costs the whole file, unless it passes for a mere on-off switch. */
const costOfEntry = (entry?: JsonObject): ProblemCost =>
  typeof entry?.enabled === 'boolean' ? 'entry' : 'file';

// After a malformed `outputSchema` it lists again and ignores them all, so it compiles none.
const compilesOutputSchemas: LossRule = ({ defects }) => {
  if (defects.some(({ kind }) => kind.startsWith('output-'))) return [];
  return defects
    .filter(({ kind }) => kind === 'uncompilable-output')
    .map(({ tool, reason, breaksSpec }) => ({ tool, lost: 'all', reason, breaksSpec }));
};

export const opencode: ClientProfile = {
  id: 'opencode',
  title: 'opencode',
  seenOn: '1.18.33',
  files: configsIn(USERS, '', '.opencode/').map((path) => ({
    path,
    general: true,
  })),
  dialect: {
    maps: [['mcp', 'servers'], ['mcp']],
    variables: ['{env:VAR}'],
    types: TYPES,
    keys: {
      env: 'environment',
      cwd: 'cwd',
      headers: 'headers',
      enabled: 'enabled',
      disabled: 'disabled',
      startMs: 'timeout',
    },
    oauth: {
      scopes: 'oauth.scope',
      clientId: 'oauth.clientId',
      clientSecret: 'oauth.clientSecret',
      redirectUri: 'oauth.redirectUri',
      port: 'oauth.callbackPort',
      defaultRedirectUri: 'http://127.0.0.1:19876/mcp/oauth/callback',
    },
    checks: {
      local: { ...CHECKS, environment: 'map', cwd: 'text' },
      remote: { ...CHECKS, headers: 'map', oauth: 'object-or-false' },
    },
    command: 'list',
    normalize: (entry) => (entry.enabled === true ? { ...entry, disabled: false } : entry),
    // It finds its own syntax inside `${env:VAR}`, and leaves the dollar sign.
    unexpanded: ({ text, expand }) =>
      text.startsWith('${env:') ? `$${expand(text.slice(1))}` : undefined,
    refuses: {
      'utf-16': 'file',
      'top-key': 'file',
      'field-type': costOfEntry,
      'unknown-type': costOfEntry,
      'untyped-url': costOfEntry,
      'untyped-command': costOfEntry,
      'no-target': costOfEntry,
    },
  },
  mergesFields: true,
  shapes: [
    {
      at: ['mcp', 'servers'],
      when: (file) =>
        entriesOf(dig(file, ['mcp', 'servers'])).some(([, entry]) =>
          TYPES.includes(String(dig(entry, ['type']))),
        ),
    },
    { at: ['mcp'] },
  ],
  permissionsIn: (sources) => defaultAgentRulings(sources, LAYOUT, spell),
  capabilities: { roots: {} },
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
    'icon-theme': 'server',
    'bad-execution': 'server',
  },
  rules: [
    rules.needsOlderRevision,
    rules.refusesWireDefects({ but: ['log-while-listing'] }),
    compilesOutputSchemas,
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    rules.validatesResults(isEarlyCacheHint, isListForOpenObject),
    paging.refusesNullCursor,
    paging.refusesEmptyLastCursor,
    paging.refusesRepeatedCursor,
    paging.refusesOverPages(1000),
    rules.startsWithin(30),
  ],
  notation: { builtIn: BUILT_IN.split(/\s+/), inCodeSpan: /(?<=`)[A-Za-z\d-]+_[\w-]+(?=`)/g },
  references: [
    ...skillsIn('.opencode'),
    ...configsIn('', '.opencode/').map((path): ReferenceFile => ({
      format: 'settings',
      path,
      sign: /tools|permission/,
      lists: SETTINGS,
    })),
    ...['agent', 'agents', 'mode', 'modes', 'command', 'commands'].map((folder): ReferenceFile => ({
      format: 'agent',
      path: `.opencode/${folder}/**/*.md`,
      sign: /[_*]/,
      lists: AGENT,
    })),
  ],
};
