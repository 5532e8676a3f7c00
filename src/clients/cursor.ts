import type { ClientProfile } from './profile.ts';
import { SPEC_RULES } from './spec.ts';

export const cursor: ClientProfile = {
  id: 'cursor',
  title: 'Cursor',
  files: [{ path: '~/.cursor/mcp.json' }, { path: '.cursor/mcp.json' }],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}'],
    types: ['*'],
    fields: ['env', 'envFile', 'headers'],
    refuses: { 'top-key': 'unobserved' },
  },
  spell: (server, tool) => `${server}:${tool}`,
  rules: SPEC_RULES,
};
