import { readsPages } from './losses/paging.ts';
import { needsOlderRevision, refusesDefects } from './losses/rules.ts';
import type { ClientProfile } from './profile.ts';
import { EACH, SERVER } from './readers/lists.ts';

const RULES = { at: ['agent', 'tool_permissions', 'tools'], inKeys: true };

// The model sees a tool's own name, cut to 64. Where two are alike, their servers' names go before
// them if there is room: https://github.com/zed-industries/zed/blob/000e783/crates/agent/src/thread.rs
const distinctName = (server: string, tool: string): string =>
  tool.length > 62 ? tool.slice(0, 64) : `${server}:${tool}`;

// It asks for one page, and parses that as a whole:
// https://github.com/zed-industries/zed/blob/0040008/crates/agent/src/tools/context_server_registry.rs
// https://github.com/zed-industries/zed/blob/09ac402/crates/context_server/src/types.rs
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
    oauth: { clientId: 'oauth.client_id', clientSecret: 'oauth.client_secret' },
    command: 'object',
    hasExtensions: true,
    refuses: { 'top-key': 'unobserved' },
  },
  shapes: [{ at: ['context_servers'] }],
  approvals: { lists: [RULES], winner: 'last' },
  spell: (server, tool) => `mcp:${server}:${tool}`,
  collision: { keeps: 'last', by: distinctName },
  stops: [readsPages(1)],
  rules: [needsOlderRevision, refusesDefects('no-name', 'no-input-schema', 'field-type')],
  references: [
    {
      format: 'settings',
      path: '.zed/settings.json',
      sign: /"agent"/,
      lists: [
        RULES,
        {
          at: ['agent', 'profiles', EACH, 'context_servers', SERVER, 'tools'],
          inKeys: true,
          allows: 'selection',
        },
      ],
    },
  ],
};
