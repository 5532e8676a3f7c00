import { code } from '../support/text.ts';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';

const NAME_LIMIT = 128;

const clean = (name: string): string => name.replace(/[^A-Za-z0-9_]/gu, '_') || '_';
const plain = (server: string, tool: string): string => `mcp__${clean(server)}__${clean(tool)}`;

function hashed(server: string, tool: string): string {
  // Loaded here, since few runs need it and every run would wait for it.
  const { createHash } = process.getBuiltinModule('node:crypto');
  const identity = [server, server, '', tool, tool].join('\0');
  const suffix = `_${createHash('sha1').update(identity).digest('hex').slice(0, 12)}`;
  return plain(server, tool).slice(0, NAME_LIMIT - suffix.length) + suffix;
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
    types: ['*'],
    noSseFallback: true,
    fields: [
      'env',
      'cwd',
      'env_vars',
      'http_headers',
      'env_http_headers',
      'bearer_token_env_var',
      'enabled',
      'enabled_tools',
      'disabled_tools',
      'startup_timeout_sec',
      'startup_timeout_ms',
    ],
    refuses: { 'top-key': 'file', 'field-type': 'file', 'no-target': 'file' },
  },
  mergesFields: true,
  spell: (server, tool) =>
    plain(server, tool).length > NAME_LIMIT ? hashed(server, tool) : plain(server, tool),
  spellOnCollision: hashed,
  faults: {
    'no-name': 'server',
    'no-input-schema': 'server',
    'field-type': 'server',
    'output-not-object': 'server',
    'required-flag': 'tool',
    'app-only': 'tool',
  },
  rules: [
    rules.refusesWhen(
      ({ server }) =>
        /[^!-~]/.test(server.name) &&
        'it does not start a server whose name has a space or a letter outside ASCII',
    ),
    rules.needsOlderRevision,
    rules.refusesEmptyLastCursor,
    rules.refusesRepeatedCursor,
    rules.refusesOverPages(100),
    rules.refusesOverTools(2048),
    rules.startsWithin(30),
    rules.neverListsAgain,
  ],
};
