import { skillsIn } from './claude-code.ts';
import { dropsEach, dropsLongNames } from './losses/rules.ts';
import type { ClientProfile, ReferenceFile } from './profile.ts';
import { TOOL_HOOKS, type NameList } from './readers/lists.ts';
import { childrenOf, keyOf } from './readers/tree.ts';

// Its docs also forbid hyphens in names, but real settings approve such tools, so that is no rule.
const needsDescriptions = dropsEach(({ description }) => !description && 'it has no description');

const AGENT: NameList[] = [
  { at: ['tools'], allows: 'selection' },
  { at: ['allowedTools'] },
  { at: ['toolAliases'], inKeys: true, allows: 'selection' },
  { at: ['toolsSettings'], inKeys: true },
  { at: [...TOOL_HOOKS, 'matcher'], role: 'hook' },
];
const JSON_AGENTS = {
  format: 'settings',
  sign: /@/,
  lists: AGENT,
  refine: (tree) => ({ ownServers: childrenOf(tree, ['mcpServers']).map(keyOf) }),
} satisfies Partial<ReferenceFile>;

export const kiro: ClientProfile = {
  id: 'kiro',
  title: 'Kiro',
  files: [{ path: '~/.kiro/settings/mcp.json' }, { path: '.kiro/settings/mcp.json' }],
  dialect: {
    maps: [['mcpServers'], ['powers', 'mcpServers']],
    variables: ['${VAR}'],
    types: ['*'],
    keys: {
      env: 'env',
      cwd: 'cwd',
      headers: 'headers',
      disabled: 'disabled',
      exclude: 'disabledTools',
      approve: 'autoApprove',
    },
    oauth: {
      scopes: ['oauth.oauthScopes', 'oauthScopes'],
      clientId: 'oauth.clientId',
      clientSecret: 'oauth.clientSecret',
      redirectUri: 'oauth.redirectUri',
    },
    refuses: { 'top-key': 'unobserved' },
  },
  spell: (server, tool) => `@${server}/${tool}`,
  rules: [dropsLongNames(64), needsDescriptions],
  notation: { mcpName: /^@/, inCodeSpan: /(?<=`)@[\w./-]+(?=`)/g },
  references: [
    ...skillsIn('.kiro'),
    { ...JSON_AGENTS, path: '.kiro/agents/*.json' },
    { ...JSON_AGENTS, path: '.amazonq/cli-agents/*.json' },
    { format: 'agent', path: '.kiro/agents/*.md', sign: /@|mcp/, lists: AGENT },
    { format: 'prose', path: '.kiro/steering/*.md' },
  ],
};
