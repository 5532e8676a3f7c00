import { join } from 'shlex';
import { COMMAND_SOURCE } from '../model/server.ts';
import type { Logins } from '../collect/live/transport.ts';
import { NAME } from '../support/package.ts';

/** The tokens that `login` has stored. Only the CLI passes this hook. */
export const storedLogins: Logins = {
  accessToken: async (...args) => (await import('../collect/oauth/tokens.ts')).accessToken(...args),
  // The URL is not repeated, since it may hold a secret.
  commandFor: ({ name, source }) =>
    join([NAME, 'login', ...(source === COMMAND_SOURCE ? ['--url', 'URL'] : ['--server', name])]),
};
