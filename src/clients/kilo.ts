import { opencode } from './opencode.ts';
import type { ClientProfile, ConfigFile } from './profile.ts';
import { SPEC_RULES } from './spec.ts';

const configsIn = (folder: string): ConfigFile[] =>
  ['kilo.json', 'kilo.jsonc'].map((name) => ({
    path: folder + name,
    general: true,
    maps: () => [['mcp']],
  }));

// Its older file is in Roo Code's format and its newer ones are in opencode's, so both are read:
// https://kilo.ai/docs/automate/mcp/using-in-kilo-code
export const kilo: ClientProfile = {
  id: 'kilo',
  title: 'Kilo Code',
  files: [
    ...configsIn('~/.config/kilo/'),
    { path: '.kilocode/mcp.json' },
    ...configsIn(''),
    ...configsIn('.kilo/'),
  ],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}', '{env:VAR}'],
    types: ['*'],
    keys: 'any',
    refuses: { 'top-key': 'unobserved' },
  },
  mergesFields: true,
  permissions: opencode.permissions,
  approvals: opencode.approvals,
  spell: (server, tool) => `${server}_${tool}`,
  rules: SPEC_RULES,
};
