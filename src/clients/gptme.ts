import { dig, isArray, isString, type JsonObject } from '../support/json.ts';
import { withoutSseFallback } from './dialect.ts';
import { readsPages } from './losses/paging.ts';
import type { ClientProfile } from './profile.ts';

const ENABLED = ['mcp', 'enabled'];

/** A URL with no transport is SSE if its path ends in `/sse`. */
function withTransport(entry: JsonObject): JsonObject {
  const { command, url } = entry;
  const isSse = command === undefined && isString(url) && /\/sse\/?(\?|$)/.test(url);
  return isSse ? { transport: 'sse', ...entry } : entry;
}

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
    adjust: withoutSseFallback,
    normalize: withTransport,
    keys: { env: 'env', headers: 'headers', transport: 'transport', enabled: 'enabled' },
    isList: true,
    faultIn: (file) => (dig(file, ENABLED) === undefined ? ['not-enabled', ENABLED] : undefined),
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
