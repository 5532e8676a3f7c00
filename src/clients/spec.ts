import { SPEC } from '../model/server.ts';
import type { ClientProfile } from './profile.ts';

/** For a source that is no client's own: reads every dialect's fields, and refuses nothing. */
export const spec: ClientProfile = {
  id: SPEC,
  title: 'A client that follows the specification',
  files: [],
  dialect: {
    maps: [['mcpServers'], []],
    variables: ['${VAR}', '${env:VAR}', '${input:id}', '${workspaceFolder}', 'plugin'],
    types: ['*'],
    keys: 'any',
  },
  spell: (server, tool) => `${server}/${tool}`,
};
