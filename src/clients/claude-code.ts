import { globMatcher } from '../support/glob.ts';
import { dig, isString, stringsOf } from '../support/json.ts';
import * as paging from './paging.ts';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';
import { listed, placeInList } from './switches.ts';

const MANIFEST = '.claude-plugin/plugin.json';
const RESERVED = [
  'workspace',
  'claude-in-chrome',
  'computer-use',
  'Claude Preview',
  'Claude Browser',
];

const clean = (name: string): string => name.replace(/[^\w-]/g, '_');
const spell = (server: string, tool: string): string => `mcp__${clean(server)}__${clean(tool)}`;

export const claudeCode: ClientProfile = {
  id: 'claude-code',
  title: 'Claude Code',
  seenOn: '2.1.328',
  files: [
    { path: '~/.claude.json', general: true },
    { path: MANIFEST, general: true },
    { path: '.mcp.json' },
    { path: '~/.claude.json', general: true, maps: (root) => [['projects', root, 'mcpServers']] },
  ],
  dialect: {
    maps: [['mcpServers'], []],
    variables: ['${VAR}', '${CLAUDE_PLUGIN_ROOT}'],
    keepsUnset: 'everywhere',
    emptyIsSet: true,
    types: ['stdio', 'http', 'streamable-http', 'sse', 'ws'],
    fields: ['env', 'headers', 'headersHelper'],
    refuses: {
      comment: 'file',
      'trailing-comma': 'file',
      'top-key': 'file',
      'field-type': 'entry',
      'unknown-type': 'entry',
      'no-target': 'entry',
      'untyped-url': 'entry',
    },
  },
  plugin({ read }) {
    const manifest = read(MANIFEST)[0]?.value;
    const name = dig(manifest, ['name']);
    return isString(name)
      ? { name, files: stringsOf([dig(manifest, ['mcpServers'])].flat()) }
      : undefined;
  },
  switches({ root, read }) {
    const settings = read(
      '~/.claude/settings.json',
      '.claude/settings.json',
      '.claude/settings.local.json',
    );
    const state = read('~/.claude.json');
    const denyRules = listed(settings, ['permissions', 'deny'])
      .filter(({ text }) => text.startsWith('mcp__'))
      .map((rule) => ({ ...rule, matches: globMatcher(rule.text) }));
    return {
      disables: (server) =>
        placeInList(settings, ['disabledMcpjsonServers'], server) ??
        placeInList(state, ['projects', root, 'disabledMcpServers'], server) ??
        placeInList(state, ['projects', root, 'disabledMcpjsonServers'], server),
      denies: (server, tool) =>
        denyRules
          .find(
            (rule) => rule.text === `mcp__${clean(server)}` || rule.matches(spell(server, tool)),
          )
          ?.place(),
    };
  },
  spell,
  collision: { keeps: 'first' },
  faults: {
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
    rules.refusesQuirks({ but: ['text-before-first-reply'] }),
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    paging.refusesNullCursor,
    paging.refusesOverPages(64),
    rules.dropsLongNames(128),
    rules.startsWithin(30),
    rules.refusesWhen(
      ({ server }) => RESERVED.includes(server.prefix) && "the server's name is reserved",
    ),
  ],
};
