import type { ClientProfile } from './profile.ts';
import { spec } from './spec.ts';

// https://www.jetbrains.com/help/junie/model-context-protocol-mcp.html
export const junie: ClientProfile = {
  id: 'junie',
  title: 'Junie',
  files: [
    { path: '~/.junie/mcp/mcp.json' },
    // An empty one defines no server, and is no reason to stop.
    { path: '.junie/mcp/mcp.json', general: true },
  ],
  dialect: {
    maps: [['mcpServers']],
    variables: [],
    types: ['*'],
    keys: { env: 'env', headers: 'headers', enabled: 'enabled', disabled: 'disabled' },
    refuses: { 'top-key': 'unobserved' },
  },
  spell: spec.spell,
  references: [{ format: 'prose', path: '.junie/guidelines.md' }],
};
