import { SPEC } from '../model/server.ts';
import type { ClientProfile, DropRule } from './profile.ts';
import { needsKnownRevision, needsToolsCapability } from './rules.ts';

/** What the specification asks of a whole server. Clients that were not observed get these too. */
export const SPEC_RULES: DropRule[] = [needsToolsCapability, needsKnownRevision].map(
  (rule) => (offer) => rule(offer).map((drop) => ({ ...drop, basis: 'spec' })),
);

/** For a source that is no client's own: reads every dialect's fields, and refuses nothing. */
export const spec: ClientProfile = {
  id: SPEC,
  title: 'A client that follows the specification',
  files: [],
  dialect: {
    maps: [['mcpServers'], []],
    variables: [
      '${VAR}',
      '${env:VAR}',
      '${input:id}',
      '${workspaceFolder}',
      '${CLAUDE_PLUGIN_ROOT}',
    ],
    types: ['*'],
    fields: ['*'],
  },
  spell: (server, tool) => `${server}/${tool}`,
  rules: SPEC_RULES,
};
