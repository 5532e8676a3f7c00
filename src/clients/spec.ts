import { SPEC } from '../model/server.ts';
import { amend, needsKnownRevision, needsToolsCapability, type LossRule } from './losses/rules.ts';
import type { ClientProfile } from './profile.ts';

/** What the specification asks of a whole server. Clients that were not observed get these too. */
export const SPEC_RULES: LossRule[] = [needsToolsCapability, needsKnownRevision].map((rule) =>
  amend(rule, { basis: 'spec' }),
);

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
  rules: SPEC_RULES,
};
