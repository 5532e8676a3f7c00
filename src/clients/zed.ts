import type { ClientProfile } from './profile.ts';
import { SPEC_RULES } from './spec.ts';

export const zed: ClientProfile = {
  id: 'zed',
  title: 'Zed',
  files: [
    { path: '~/.config/zed/settings.json', general: true },
    { path: '.zed/settings.json', general: true },
  ],
  dialect: {
    maps: [['context_servers']],
    variables: [],
    types: ['*'],
    noSseFallback: true,
    fields: ['env', 'headers', 'command.path', 'enabled', 'settings'],
    refuses: { 'top-key': 'unobserved' },
  },
  spell: (server, tool) => `mcp:${server}:${tool}`,
  rules: SPEC_RULES,
};
