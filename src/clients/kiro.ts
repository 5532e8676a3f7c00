import type { ClientProfile, DropRule } from './profile.ts';
import { byDocs, dropsLongNames } from './rules.ts';
import { SPEC_RULES } from './spec.ts';

// Its docs also forbid hyphens in names, but real settings approve such tools, so that is no rule.
const needsDescriptions: DropRule = ({ listing }) =>
  listing.tools
    .filter(({ description }) => !description)
    .map(({ name }) => ({ tool: name, lost: [name], reason: 'it has no description' }));

export const kiro: ClientProfile = {
  id: 'kiro',
  title: 'Kiro',
  files: [{ path: '~/.kiro/settings/mcp.json' }, { path: '.kiro/settings/mcp.json' }],
  dialect: {
    maps: [['mcpServers'], ['powers', 'mcpServers']],
    variables: ['${VAR}'],
    types: ['*'],
    fields: ['env', 'cwd', 'headers', 'disabled', 'disabledTools'],
    refuses: { 'top-key': 'unobserved' },
  },
  spell: (server, tool) => `@${server}/${tool}`,
  rules: [...SPEC_RULES, byDocs(dropsLongNames(64)), byDocs(needsDescriptions)],
};
