import type { ClientProfile } from './profile.ts';
import { byDocs, keepsFirstTools } from './rules.ts';
import { SPEC_RULES } from './spec.ts';

export const vscode: ClientProfile = {
  id: 'vscode',
  title: 'VS Code',
  files: [
    { path: '~/.config/Code/User/mcp.json' },
    { path: '~/Library/Application Support/Code/User/mcp.json' },
    { path: '~/AppData/Roaming/Code/User/mcp.json' },
    { path: '.vscode/settings.json', general: true, maps: () => [['mcp', 'servers']] },
    { path: '.vscode/mcp.json' },
  ],
  dialect: {
    maps: [['servers']],
    variables: ['${env:VAR}', '${input:id}', '${workspaceFolder}'],
    types: ['stdio', 'http', 'sse'],
    fields: ['env', 'cwd', 'envFile', 'headers'],
    refuses: { 'top-key': 'unobserved', 'unknown-type': 'unobserved' },
  },
  spell: (server, tool) => `${server}/${tool}`,
  rules: [...SPEC_RULES, byDocs(keepsFirstTools(128))],
};
