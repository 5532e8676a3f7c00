// The rules of the agent that opencode starts with. See `config/config.ts`, `agent/agent.ts` and
// `permission/index.ts` in https://github.com/anomalyco/opencode/tree/dev/packages/opencode/src
import { unique } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { firstMatchOf } from '../support/glob.ts';
import { dig, entriesOf, isObject, isString, type JsonPath } from '../support/json.ts';
import { escapeRegExp, type Place } from '../support/text.ts';
import type { FindRuling, Ruling } from './permissions.ts';
import type { Sources, Spell } from './profile.ts';
import { childrenOf, keyOf, stringAt, type Tree } from './readers/tree.ts';

/** An object in a file that has `tools` and `permission`: the file's top level, or an agent. */
interface RuleBlock {
  tree: Tree;
  path: JsonPath;
}

interface AgentBlock extends RuleBlock {
  name: string;
  /** It is in the older form, a mode. That is always a primary agent. */
  isMode: boolean;
}

/** `glob` is for the tool's name, and `pattern` for its input. */
interface AgentRule {
  glob: string;
  pattern: string;
  role: Ruling['role'];
  place: () => Place;
}

const PRIMARY_AGENTS = ['build', 'plan'];
const AGENT_FOLDERS = ['agent', 'agents', 'mode', 'modes'];
const AGENT_KEYS = ['name', 'mode', 'hidden', 'disable', 'tools', 'permission'];

function roleOf(action: unknown): Ruling['role'] {
  if (action === false || action === 'deny') return 'deny';
  return action === 'ask' ? 'ask' : 'allow';
}

/** Merges as the config's layers do: a key keeps its first position, and takes its last value. */
function mergedRules(maps: RuleBlock[]): AgentRule[] {
  const byGlob = new Map<string, { isNested: boolean; rules: Map<string, AgentRule> }>();
  for (const { tree, path } of maps) {
    // One action in place of the map is for every tool.
    const isForAll = isString(dig(tree.value, path));
    for (const entry of isForAll ? [path] : childrenOf(tree, path)) {
      const glob = isForAll ? '*' : keyOf(entry);
      const isNested = isObject(dig(tree.value, entry));
      const lower = byGlob.get(glob);
      const rules = isNested && lower?.isNested ? lower.rules : new Map<string, AgentRule>();
      for (const action of isNested ? childrenOf(tree, entry) : [entry]) {
        const pattern = isNested ? keyOf(action) : '*';
        const role = roleOf(dig(tree.value, action));
        rules.set(pattern, { glob, pattern, role, place: () => tree.placeOf(action) });
      }
      byGlob.set(glob, { isNested, rules });
    }
  }
  return [...byGlob.values()].flatMap(({ rules }) => [...rules.values()]);
}

function under(key: string, { tree, path }: RuleBlock): RuleBlock {
  return { tree, path: [...path, key] };
}

function agentsIn(tree: Tree, key: 'agent' | 'mode'): AgentBlock[] {
  return entriesOf(dig(tree.value, [key])).map(([name]) => ({
    tree,
    path: [key, name],
    name,
    isMode: key === 'mode',
  }));
}

/** The Markdown agents in a config folder that may have one of these names, or else all of them. */
function agentFiles(folder: string, sources: Sources, names?: string[]): AgentBlock[] {
  // An agent is called after its file, unless its front matter gives a name.
  const sign = names
    ? new RegExp(`^name:\\s*["']?(${names.map(escapeRegExp).join('|')})["']?(\\s|$)`, 'm')
    : /^\s*---/;
  const agents: AgentBlock[] = [];
  for (const kind of AGENT_FOLDERS) {
    const top = `${folder}${kind}/`;
    const isMode = kind.startsWith('mode');
    const files = unique([
      ...(names ?? []).map((name) => `${top}${name}.md`),
      ...sources.find(`${top}${isMode ? '' : '**/'}*.md`, sign),
    ]);
    for (const tree of sources.readFrontMatter(files, AGENT_KEYS)) {
      const name = stringAt(tree, ['name']) ?? tree.file.slice(top.length, -'.md'.length);
      agents.push({ tree, path: [], name, isMode });
    }
  }
  return agents;
}

function canStart(blocks: AgentBlock[]): boolean {
  const valueOf = (key: string): unknown =>
    blocks
      .map(({ tree, path, isMode }) =>
        key === 'mode' && isMode ? 'primary' : dig(tree.value, [...path, key]),
      )
      .findLast((value) => value !== undefined);
  return (
    valueOf('disable') !== true && valueOf('hidden') !== true && valueOf('mode') !== 'subagent'
  );
}

function rulingsOf(all: AgentRule[], spell: Spell): FindRuling | undefined {
  // `*` and `?` are its only wildcards, so no other sign can match a tool's name.
  const rules = all.filter(({ glob }) => /^[\w*?-]+$/.test(glob)).reverse();
  if (rules.length === 0) return;
  const finderOf = (candidates: AgentRule[]) => {
    const firstMatch = firstMatchOf(candidates.map(({ glob }) => glob));
    return (name: string): AgentRule | undefined => candidates[firstMatch(name)];
  };
  const forName = finderOf(rules);
  // An MCP tool asks for the pattern `*`, whatever its input is.
  const forCall = finderOf(rules.filter(({ pattern }) => pattern === '*'));
  return (server, tool) => {
    const name = spell(server, tool);
    const rule = forCall(name);
    if (!rule) return;
    const hidesTool = rule.role === 'deny' && rule === forName(name);
    return { role: rule.role, place: rule.place(), isExact: rule.glob === name, hidesTool };
  };
}

/** `layout` has the config files and the folders of agents, such as `.opencode/`, lowest first. */
export function defaultAgentRulings(
  sources: Sources,
  layout: string[],
  spell: Spell,
): FindRuling | undefined {
  const isFolder = (path: string): boolean => path.endsWith('/');
  // A file with rules and no servers is no layer, and still counts.
  const configAt = (path: string): Document | Document[] =>
    sources.layers.find(({ file }) => file === path) ?? sources.read(path);
  const parts = [
    ...layout.flatMap<string | Document>((path) => (isFolder(path) ? path : configAt(path))),
    ...sources.layers.filter(({ file }) => !layout.includes(file)),
  ];
  const configs = parts.filter((part) => typeof part !== 'string');
  const chosen = configs.map((tree) => stringAt(tree, ['default_agent'])).findLast(isString);

  const firstThatStarts = (names?: string[]): AgentBlock[] | undefined => {
    const found = parts.map((part) =>
      isString(part) ? agentFiles(part, sources, names) : agentsIn(part, 'agent'),
    );
    const blocks = [...found.flat(), ...configs.flatMap((tree) => agentsIn(tree, 'mode'))];
    return (names ?? unique(blocks.map(({ name }) => name)))
      .map((name) => blocks.filter((block) => block.name === name))
      .find(canStart);
  };
  let agent: AgentBlock[] | undefined;
  for (const name of chosen === undefined ? PRIMARY_AGENTS : [chosen])
    agent ??= firstThatStarts([name]);
  if (chosen === undefined) agent ??= firstThatStarts();

  // `tools` is the older form of `permission`. An agent's is converted before files are merged.
  const keys = ['tools', 'permission'];
  const shared = keys.flatMap((key) => configs.map((tree) => ({ tree, path: [key] })));
  const own = (agent ?? []).flatMap((block) => keys.map((key) => under(key, block)));
  return rulingsOf([...mergedRules(shared), ...mergedRules(own)], spell);
}
