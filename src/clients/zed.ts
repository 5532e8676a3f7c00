import { readsPages } from './losses/paging.ts';
import type { ClientProfile } from './profile.ts';
import { EACH, SERVER } from './readers/lists.ts';
import { SPEC_RULES } from './spec.ts';

const RULES = { at: ['agent', 'tool_permissions', 'tools'], inKeys: true };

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
    keys: { env: 'env', headers: 'headers', enabled: 'enabled' },
    command: 'object',
    hasExtensions: true,
    refuses: { 'top-key': 'unobserved' },
  },
  shapes: [{ at: ['context_servers'] }],
  approvals: { lists: [RULES], winner: 'last' },
  spell: (server, tool) => `mcp:${server}:${tool}`,
  stops: [readsPages(1)],
  rules: SPEC_RULES,
  references: [
    {
      format: 'settings',
      path: '.zed/settings.json',
      sign: /"agent"/,
      lists: [
        RULES,
        { at: ['agent', 'profiles', EACH, 'context_servers', SERVER, 'tools'], inKeys: true },
      ],
    },
  ],
};
