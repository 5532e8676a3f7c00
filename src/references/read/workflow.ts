import { dig, type JsonPath } from '../../support/json.ts';
import { COPILOT_FLAG, withOwnServers, type Reference, type Role } from '../reference.ts';
import { embeddedJson, literalAt } from './embedded.ts';
import { flagValues, type FlagValue } from './flags.ts';
import { proseIn } from './prose.ts';
import { bareRulesAt, mayNameMcpTool, namesIn } from './rules.ts';
import * as settings from './settings.ts';
import { CLAUDE_ACTION_SERVERS, serversInConfig, serversSetUp } from './step-servers.ts';
import { childrenOf, keyOf, stringAt, type Reader, type Tree } from './tree.ts';

/** An input of a step, or the value of a flag in one of its strings. */
interface Option extends FlagValue {
  path: JsonPath;
}

const MAY_NAME_TOOLS = /mcp_|--(allow|deny)-tool|(in|ex)cludeTools/;
const TOOL_LIST = /^(--)?(dis)?allowed[-_]?tools$/i;
const COPILOT_RULE = /^--(allow|deny)-tool$/;
const SERVER_CONFIG = /^(mcp_config|--mcp-config|--additional-mcp-config)$/;
const SETTINGS = /^(--)?settings$/;
const PROMPT = /^((direct_|override_)?prompt|custom_instructions|--(append-)?system-prompt)$/;
const COPILOT_PERMISSION = /^(shell|write|read|url|memory|github|github-mcp-server)(\(|$)/;

function optionsOf(tree: Tree, step: JsonPath): Option[] {
  const flagsAt = (path: JsonPath, isScript: boolean): Option[] =>
    flagValues(literalAt(tree, path), isScript).map((value) => ({ ...value, path }));
  const inputs = childrenOf(tree, [...step, 'with']).flatMap((path) =>
    keyOf(path).endsWith('args')
      ? flagsAt(path, false)
      : [{ flag: keyOf(path), word: literalAt(tree, path), from: 0, path }],
  );
  return [...inputs, ...flagsAt([...step, 'run'], true)].filter(({ word }) => word !== '');
}

/** The entries of embedded Gemini settings that say how to start their server. */
function definedIn(json: Tree): string[] {
  const hasTarget = (entry: JsonPath): boolean =>
    ['command', 'url', 'httpUrl'].some((key) => dig(json.value, [...entry, key]) !== undefined);
  return childrenOf(json, ['mcpServers']).filter(hasTarget).map(keyOf);
}

function inSettings(json: Tree): Reference[] {
  const filters = childrenOf(json, ['mcpServers']).flatMap((entry) => {
    const scope = { clients: ['gemini-cli'], server: keyOf(entry) };
    return [
      ...bareRulesAt(json, [...entry, 'includeTools'], { ...scope, role: 'allow' }),
      ...bareRulesAt(json, [...entry, 'excludeTools'], { ...scope, role: 'deny' }),
    ];
  });
  return [...settings.claude(json), ...settings.gemini(json), ...filters];
}

function inOption(tree: Tree, { flag, word: value, from: start, path }: Option): Reference[] {
  const placeOf = (word: string, from: number): Reference['place'] =>
    tree.placeOf(path, { word, from: start + from });
  const role: Role = /^(--)?(disallowed|deny)/.test(flag) ? 'deny' : 'allow';
  if (PROMPT.test(flag)) {
    return proseIn(value, ['claude-code', 'codex'], ({ word, from }) => placeOf(word, from));
  }
  if (TOOL_LIST.test(flag)) {
    return namesIn(value.replace(/^[ \t]*#.*/gm, (comment) => ' '.repeat(comment.length))).flatMap(
      ({ word, from }) =>
        [['claude-code'], ['gemini-cli']]
          .filter((clients) => mayNameMcpTool(word, clients))
          .map((clients) => ({ text: word, clients, role, place: placeOf(word, from) })),
    );
  }
  if (!COPILOT_RULE.test(flag)) return [];
  return Array.from(value.matchAll(/[^\s,()]+(\([^()]*\))?/g))
    .filter(([rule]) => /^[\w./-]+(\([\w.-]+\))?$/.test(rule) && !COPILOT_PERMISSION.test(rule))
    .map(({ 0: text, index }) => {
      return { text, clients: [COPILOT_FLAG], role, place: placeOf(text, index) };
    });
}

function inStep(root: string, tree: Tree, step: JsonPath, setUp: string[]): Reference[] {
  const options = optionsOf(tree, step);
  const jsons = options
    .filter(({ flag }) => SETTINGS.test(flag))
    .flatMap((option) => embeddedJson(tree, option.path, option) ?? []);
  // An action or workflow that takes these inputs most likely hands them on to Claude Code's.
  const uses = stringAt(tree, [...step, 'uses']);
  const injects = uses !== undefined && !/base-action|gemini/.test(uses);
  return withOwnServers(
    [...options.flatMap((option) => inOption(tree, option)), ...jsons.flatMap(inSettings)],
    [
      ...setUp,
      ...(injects ? CLAUDE_ACTION_SERVERS : []),
      ...jsons.flatMap(definedIn),
      ...options
        .filter(({ flag }) => SERVER_CONFIG.test(flag))
        .flatMap((option) => serversInConfig(root, tree, option.path, option)),
    ],
  );
}

/** A workflow or a composite action. */
export const workflow: Reader = async ({ root, file, text }) => {
  if (!MAY_NAME_TOOLS.test(text)) return [];
  const tree = (await import('./yaml.ts')).parseYaml(text, file);
  return [...childrenOf(tree, ['jobs']), ['runs']].flatMap((job) => {
    // A job that calls another workflow has inputs, as a step does.
    const steps = [job, ...childrenOf(tree, [...job, 'steps'])];
    const setUp = steps.flatMap((step) => serversSetUp(tree, step));
    return steps.flatMap((step) => inStep(root, tree, step, setUp));
  });
};
