import { dig } from '../support/json.ts';
import type { ClientProfile } from './profile.ts';
import { SPEC_RULES } from './spec.ts';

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
    fields: ['env', 'headers', 'transport', 'enabled'],
    refuses: { 'top-key': 'unobserved' },
  },
  switches({ layers }) {
    const deciding = layers.findLast(({ value }) => dig(value, ENABLED) !== undefined);
    return {
      disables: () =>
        dig(deciding?.value, ENABLED) === false ? deciding?.placeOf(ENABLED) : undefined,
    };
  },
  spell: (server, tool) => `${server}.${tool}`,
  rules: SPEC_RULES,
};
