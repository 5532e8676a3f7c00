// Differences that are understood and left in. docs/internals/clients.md lists them. One that is
// gone counts as a disagreement, so that this list stays true.
const HASHED_SERVER = 'It adds a hash to two server names that collide. No tool is lost.';

export const KNOWN = {
  'claude-code': {
    'config/deny-beside-bad-model':
      'It ignores a settings file with any malformed key. We check only `permissions`.',
  },
  codex: {
    'server/across-dot-first': HASHED_SERVER,
    'server/across-dot-last': HASHED_SERVER,
    'server/across-dash-first': HASHED_SERVER,
    'server/across-dash-last': HASHED_SERVER,
  },
};
