import { dig, isArray } from '../support/json.ts';
import { readsPages } from './losses/paging.ts';
import type { ClientProfile } from './profile.ts';

const ENABLED = ['mcp', 'enabled'];

export const gptme: ClientProfile = {
  id: 'gptme',
  title: 'gptme',
  files: [
    { path: '~/.config/gptme/config.toml', general: true },
    { path: 'gptme.toml', general: true },
  ],
  dialect: {
    maps: [['mcp', 'servers']],
    variables: [],
    types: ['*'],
    noSseFallback: true,
    sseByPath: true,
    keys: { env: 'env', headers: 'headers', transport: 'transport', enabled: 'enabled' },
    isList: true,
    enabledBy: ENABLED,
    refuses: { 'top-key': 'unobserved' },
  },
  shapes: [{ at: ['mcp', 'servers'], when: (file) => isArray(dig(file, ['mcp', 'servers'])) }],
  offSwitch({ layers }) {
    const deciding = layers.findLast(({ value }) => dig(value, ENABLED) !== undefined);
    return () => (dig(deciding?.value, ENABLED) === false ? deciding?.placeOf(ENABLED) : undefined);
  },
  spell: (server, tool) => `${server}.${tool}`,
  stops: [readsPages(1)],
};
