import { readsPages } from './losses/paging.ts';
import type { ClientProfile } from './profile.ts';
import { SPEC_RULES } from './spec.ts';

export const roo: ClientProfile = {
  id: 'roo',
  title: 'Roo Code',
  files: [{ path: '.roo/mcp.json' }],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}'],
    keepsUnset: 'everywhere',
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
      comment: 'unobserved',
      'trailing-comma': 'unobserved',
      'top-key': 'unobserved',
      'field-type': 'unobserved',
      'unknown-type': 'unobserved',
      'untyped-url': 'unobserved',
    },
  },
  spell: (server, tool) => `mcp--${server}--${tool}`.slice(0, 64),
  stops: [readsPages(1)],
  rules: SPEC_RULES,
};
