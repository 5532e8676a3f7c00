// Differences that are understood and left in. docs/clients.md lists them as limits. One that is
// gone counts as a disagreement, so that this list stays true.
const HASHED_SERVER = 'It adds a hash to two server names that collide. No tool is lost.';

export const KNOWN = {
  'claude-code': {
    'config/unseen-invalid-settings':
      'It ignores a settings file with a malformed key. We still apply its deny rules.',
  },
  codex: {
    'server/across-dot-first': HASHED_SERVER,
    'server/across-dot-last': HASHED_SERVER,
    'server/across-dash-first': HASHED_SERVER,
    'server/across-dash-last': HASHED_SERVER,
  },
  'gemini-cli': {
    'config/editor-variables': 'It empties them in `env`. We keep the text, and warn.',
    'config/unseen-null-in-env': 'It passes `null` on as that text. We leave the variable out.',
  },
  opencode: {
    'config/editor-variables':
      'It reads `${env:VAR}` as `$` and the value. We keep the text, and warn.',
  },
};
