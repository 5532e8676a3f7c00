import { skillsIn } from './claude-code.ts';
import type { ClientProfile } from './profile.ts';
import { spotsOf } from './readers/tree.ts';
import { SPEC_RULES } from './spec.ts';

const RULES = (['allow', 'deny'] as const).map((role) => ({ at: ['permissions', role], role }));

export const cursor: ClientProfile = {
  id: 'cursor',
  title: 'Cursor',
  files: [{ path: '~/.cursor/mcp.json' }, { path: '.cursor/mcp.json' }],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}'],
    types: ['*'],
    keys: { env: 'env', envFile: 'envFile', headers: 'headers' },
    refuses: { 'top-key': 'unobserved' },
  },
  approvals: { files: ['.cursor/cli.json'], lists: RULES, winner: 'strictest' },
  spell: (server, tool) => `${server}:${tool}`,
  rules: SPEC_RULES,
  notation: {
    spell: (server, tool) => `Mcp(${server}:${tool})`,
    namesIn: (text) => spotsOf(text, /^Mcp\([^\s(),]+\)$/g),
  },
  references: [
    ...skillsIn('.cursor'),
    { format: 'prose', path: '.cursor/rules/**/*.{md,mdc}' },
    {
      format: 'settings',
      path: '.cursor/cli.json',
      sign: /Mcp\(/,
      lists: RULES,
    },
  ],
};
