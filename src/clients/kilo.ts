import type { DefectKind } from './losses/defect-kinds.ts';
import { refusesDefects } from './losses/rules.ts';
import { defaultAgentRulings } from './opencode-agents.ts';
import { opencode } from './opencode.ts';
import type { ClientProfile, ConfigFile } from './profile.ts';

const configsIn = (...folders: string[]): ConfigFile[] =>
  folders
    .flatMap((folder) => [`${folder}kilo.jsonc`, `${folder}kilo.json`])
    .map((path) => ({ path, general: true, maps: () => [['mcp']] }));

// It is built on opencode, and reads its older files, in Roo Code's format, as the lowest layers:
// https://github.com/Kilo-Org/kilocode/blob/002186d/packages/opencode/src/config/config.ts
// https://github.com/Kilo-Org/kilocode/blob/11f3481/packages/opencode/src/kilocode/mcp-migrator.ts
export const kilo: ClientProfile = {
  id: 'kilo',
  title: 'Kilo Code',
  files: [
    { path: '.kilocode/mcp.json' },
    { path: '.kilo/mcp.json' },
    ...configsIn('~/.config/kilo/', '', '.kilocode/', '.kilo/'),
  ],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}', '{env:VAR}'],
    types: ['*'],
    keys: 'any',
    // The older files' `disabled` and the newer files' `enabled` are one switch.
    normalize: (entry) => (entry.enabled === true ? { disabled: false, ...entry } : entry),
    refuses: { 'top-key': 'unobserved' },
  },
  mergesFields: true,
  permissionsIn: (sources) => defaultAgentRulings(sources, [], opencode.spell),
  // https://github.com/Kilo-Org/kilocode/blob/04bfcc4/packages/opencode/src/mcp/catalog.ts
  spell: opencode.spell,
  collision: opencode.collision,
  rules: [
    ...(opencode.rules ?? []),
    refusesDefects(...(Object.keys(opencode.defects ?? {}) as DefectKind[])),
  ],
};
