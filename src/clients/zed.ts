import { withoutSseFallback } from './dialect.ts';
import { readsPages } from './losses/paging.ts';
import { needsOlderRevision, refusesDefects } from './losses/rules.ts';
import { firstRuleIn } from './permissions.ts';
import type { ClientProfile, Spell } from './profile.ts';
import { itemsIn } from './readers/lists.ts';

const PROJECT_SETTINGS = '.zed/settings.json';
const RULES = { at: ['agent', 'tool_permissions', 'tools'], inKeys: true };

const spell: Spell = (server, tool) => `mcp:${server}:${tool}`;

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
    { path: PROJECT_SETTINGS, general: true },
  ],
  dialect: {
    maps: [['context_servers']],
    variables: [],
    types: ['*'],
    adjust: withoutSseFallback,
    keys: { env: 'env', headers: 'headers', enabled: 'enabled' },
    oauth: { clientId: 'oauth.client_id', clientSecret: 'oauth.client_secret' },
    command: 'object',
    // An entry with nothing to start has the settings of an extension's server.
    normalize: (entry) => (entry.command || entry.url ? entry : undefined),
    refuses: { 'top-key': 'unobserved' },
  },
  shapes: [{ at: ['context_servers'] }],
  // A project's settings have no `agent`: see `ProjectSettingsContent` in Zed's source.
  permissionsIn({ layers }) {
    const rules = layers
      .filter(({ file }) => !`/${file}`.endsWith(`/${PROJECT_SETTINGS}`))
      .flatMap((settings) => itemsIn(settings, [RULES]));
    return firstRuleIn(rules.reverse(), { spell });
  },
  capabilities: {},
  spell,
  collision: { keeps: 'last', by: distinctName },
  stops: [readsPages(1)],
  rules: [needsOlderRevision, refusesDefects('no-name', 'no-input-schema', 'field-type')],
};
