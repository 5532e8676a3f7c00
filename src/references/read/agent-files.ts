import { dig, isArray } from '../../support/json.ts';
import { withOwnServers, type Reference } from '../reference.ts';
import { partFrontMatter } from './front-matter.ts';
import { prose } from './prose.ts';
import { rulesAt } from './rules.ts';
import * as settings from './settings.ts';
import { childrenOf, keyOf, stringAt, type Reader, type Tree } from './tree.ts';

const SETTING_KEY =
  /^((dis)?allowed-?tools|tools(Settings)?|toolAliases|hooks|permission|mcp[-_]?servers|target)$/i;
const CLOUD_AGENT_SERVERS = ['github', 'playwright'];

/** The servers that the front matter defines. A mere name in a list is one of the project's. */
function ownServersOf(tree: Tree): string[] {
  const defined = ['mcpServers', 'mcp-servers', 'mcp_servers'].flatMap((key) =>
    (isArray(dig(tree.value, [key])) ? childrenOf(tree, [key]) : [[key]]).flatMap((map) => [
      ...childrenOf(tree, map).map(keyOf),
      stringAt(tree, [...map, 'name']) ?? [],
    ]),
  );
  const inCloud = stringAt(tree, ['target']) === 'github-copilot';
  return [...defined.flat(), ...(inCloud ? CLOUD_AGENT_SERVERS : [])];
}

/** Front matter without the `sign` cannot name an MCP tool, and is not parsed. */
function agentFile(
  clients: readonly string[],
  sign: RegExp,
  extract: (tree: Tree) => Reference[],
): Reader {
  return async (source) => {
    const parts = partFrontMatter(source.text, SETTING_KEY);
    const inProse = prose(clients)({ ...source, text: parts.rest });
    if (!sign.test(parts.settings)) return inProse;
    const tree = (await import('./yaml.ts')).parseYaml(parts.settings, source.file);
    return withOwnServers([...extract(tree), ...inProse], ownServersOf(tree));
  };
}

/** An agent, command or skill in Claude Code's format, which other clients' skills share. */
export function claude(clients: readonly string[]): Reader {
  return agentFile(clients, /mcp/, (tree) => [
    ...['tools', 'allowed-tools', 'allowedTools'].flatMap((key) =>
      rulesAt(tree, [key], clients, 'allow'),
    ),
    ...['disallowedTools', 'disallowed-tools'].flatMap((key) =>
      rulesAt(tree, [key], clients, 'deny'),
    ),
    ...settings.claude(tree),
  ]);
}

export function copilot(client: 'vscode' | 'copilot-cli'): Reader {
  return agentFile([client], /\S/, (tree) => {
    const reader = stringAt(tree, ['target']) === 'vscode' ? 'vscode' : client;
    return rulesAt(tree, ['tools'], [reader], 'allow');
  });
}

export const gemini = agentFile(['gemini-cli'], /mcp/, (tree) =>
  rulesAt(tree, ['tools'], ['gemini-cli'], 'allow'),
);
export const kiro = agentFile(['kiro'], /@|mcp/, settings.kiro);
export const opencode = agentFile(['opencode'], /[_*]/, settings.opencode);
