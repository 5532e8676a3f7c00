import { dig } from '../../support/json.ts';
import { withOwnServers, type Reference } from '../reference.ts';
import { bareRulesAt, hookMatchers, roleOf, rulesAt, switchesAt, toolHooks } from './rules.ts';
import { childrenOf, keyOf, stringAt, stringsAt, type Tree } from './tree.ts';

const CLAUDE = ['claude-code'];
const GEMINI = ['gemini-cli'];
const KIRO = ['kiro'];

export function claude(tree: Tree): Reference[] {
  return [
    ...(['allow', 'ask', 'deny'] as const).flatMap((role) =>
      rulesAt(tree, ['permissions', role], CLAUDE, role),
    ),
    ...hookMatchers(tree, CLAUDE, 'matcher'),
    ...toolHooks(tree)
      .flatMap((group) => childrenOf(tree, [...group, 'hooks']))
      .flatMap((handler) => rulesAt(tree, [...handler, 'if'], CLAUDE, 'hook')),
  ];
}

export function codex(tree: Tree): Reference[] {
  return childrenOf(tree, ['mcp_servers']).flatMap((entry) =>
    switchesAt(tree, [...entry, 'tools'], { clients: ['codex'], server: keyOf(entry) }),
  );
}

/** Whether Codex keeps a dash in the name that it gives to hooks is not known, so both pass. */
export function codexHooks(tree: Tree): Reference[] {
  return hookMatchers(tree, ['codex', ...CLAUDE], 'regex');
}

export function gemini(tree: Tree): Reference[] {
  return [
    ...rulesAt(tree, ['tools', 'allowed'], GEMINI, 'allow'),
    ...rulesAt(tree, ['tools', 'exclude'], GEMINI, 'deny'),
    ...rulesAt(tree, ['allowedTools'], GEMINI, 'allow'),
    ...rulesAt(tree, ['excludeTools'], GEMINI, 'deny'),
    ...hookMatchers(tree, GEMINI, 'regex'),
  ];
}

export function geminiPolicy(tree: Tree): Reference[] {
  return childrenOf(tree, ['rule']).flatMap((rule) => {
    const role = roleOf(dig(tree.value, [...rule, 'decision']));
    const server = stringAt(tree, [...rule, 'mcpName']);
    const tools = [...rule, 'toolName'];
    if (server === undefined) return rulesAt(tree, tools, GEMINI, role);
    const scope = { clients: GEMINI, server, role };
    if (dig(tree.value, tools) !== undefined) return bareRulesAt(tree, tools, scope);
    return [{ ...scope, text: '*', place: tree.placeOf([...rule, 'mcpName']) }];
  });
}

/** The same keys serve in `opencode.json`, in each of its agents, and in an agent's file. */
export function opencode(tree: Tree): Reference[] {
  return [[], ...childrenOf(tree, ['agent']), ...childrenOf(tree, ['mode'])].flatMap((owner) =>
    ['tools', 'permission'].flatMap((key) =>
      switchesAt(tree, [...owner, key], { clients: ['opencode'] }),
    ),
  );
}

export function cursor(tree: Tree): Reference[] {
  return (['allow', 'deny'] as const).flatMap((role) =>
    stringsAt(tree, ['permissions', role])
      .filter(({ text }) => /^Mcp\([^\s(),]+\)$/.test(text))
      .map(({ text, path }) => ({ text, clients: ['cursor'], role, place: tree.placeOf(path) })),
  );
}

export function zed(tree: Tree): Reference[] {
  const clients = ['zed'];
  return [
    ...switchesAt(tree, ['agent', 'tool_permissions', 'tools'], { clients }),
    ...childrenOf(tree, ['agent', 'profiles'])
      .flatMap((profile) => childrenOf(tree, [...profile, 'context_servers']))
      .flatMap((entry) => switchesAt(tree, [...entry, 'tools'], { clients, server: keyOf(entry) })),
  ];
}

export function kiro(tree: Tree): Reference[] {
  const references = [
    ...['tools', 'allowedTools'].flatMap((key) => rulesAt(tree, [key], KIRO, 'allow')),
    ...['toolAliases', 'toolsSettings'].flatMap((key) =>
      switchesAt(tree, [key], { clients: KIRO }),
    ),
    ...toolHooks(tree).flatMap((hook) => rulesAt(tree, [...hook, 'matcher'], KIRO, 'hook')),
  ];
  return withOwnServers(references, childrenOf(tree, ['mcpServers']).map(keyOf));
}
