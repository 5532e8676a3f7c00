import { readsPages, refusesNullCursor } from './losses/paging.ts';
import { needsOlderRevision, refusesDefects } from './losses/rules.ts';
import type { ClientProfile } from './profile.ts';

// https://github.com/RooCodeInc/Roo-Code/blob/cb83656/src/utils/mcp-name.ts
function clean(name: string): string {
  const kept = name
    .replace(/\s+/g, '_')
    .replace(/[^\w-]/g, '')
    .replace(/-+/g, '-');
  return kept.replace(/^[\d-]/, '_$&') || '_unnamed';
}

// It asks for one page, and version 1.12 of the TypeScript SDK takes or refuses that as a whole:
// https://github.com/RooCodeInc/Roo-Code/blob/cb83656/src/services/mcp/McpHub.ts
export const roo: ClientProfile = {
  id: 'roo',
  title: 'Roo Code',
  files: [{ path: '.roo/mcp.json' }],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}'],
    unexpanded: ({ text }) => text,
    types: ['stdio', 'sse', 'streamable-http'],
    keys: {
      env: 'env',
      cwd: 'cwd',
      headers: 'headers',
      disabled: 'disabled',
      exclude: 'disabledTools',
      approve: 'alwaysAllow',
    },
    refuses: {
      bom: 'unobserved',
      'utf-16': 'unobserved',
      comment: 'unobserved',
      'trailing-comma': 'unobserved',
      'top-key': 'unobserved',
      'field-type': 'unobserved',
      'unknown-type': 'unobserved',
      'untyped-url': 'unobserved',
    },
  },
  capabilities: {},
  spell: (server, tool) => `mcp--${clean(server)}--${clean(tool)}`.slice(0, 64),
  collision: { keeps: 'first' },
  stops: [readsPages(1)],
  rules: [
    needsOlderRevision,
    refusesNullCursor,
    refusesDefects('no-name', 'null-field', 'field-type'),
    refusesDefects('no-input-schema', 'input-root-type', 'input-root-shape'),
    refusesDefects('output-null', 'output-not-object', 'output-root-type'),
  ],
};
