// Differences that are understood and left in. docs/clients.md lists them as limits. One that is
// gone counts as a disagreement, so that this list stays true.
const HASHED_SERVER = 'It adds a hash to two server names that collide. No tool is lost.';
const BOM = 'It refuses a file that starts with a byte order mark. We read it as a clean one.';

export const KNOWN = {
  'claude-code': {
    'server/modern-null-ttl': 'The loss is not predicted.',
    'server/both-eras-many-pages': 'It takes the newer revision, and we list by the older one.',
    'config/flat-map': 'Outside a plugin it ignores a flat map, and we only warn.',
    'config/plugin-root': 'Outside a plugin it keeps the text, and we only warn.',
  },
  codex: {
    'server/across-dot-first': HASHED_SERVER,
    'server/across-dot-last': HASHED_SERVER,
    'server/across-dash-first': HASHED_SERVER,
    'server/across-dash-last': HASHED_SERVER,
  },
  'gemini-cli': {
    'server/log-lines': 'It loses a server that logs on stdout once connected, and we only warn.',
    'config/bom': BOM,
    'config/number-in-env': 'It loses the server, and we only warn.',
    'config/editor-variables': 'It empties them in `env`. We keep the text, and warn.',
  },
  opencode: {
    'config/number-without-enabled': 'It exits, and we predict the loss of that entry alone.',
    'config/editor-variables':
      'It reads `${env:VAR}` as `$` and the value. We keep the text, and warn.',
  },
  'copilot-cli': { 'config/bom': BOM },
};
