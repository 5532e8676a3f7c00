import { flagNotationOf, PROFILES } from '../../../clients/index.ts';
import {
  childrenOf,
  keyOf,
  stringAt,
  type Spot,
  type Tree,
} from '../../../clients/readers/tree.ts';
import { isServer } from '../../config/server-maps.ts';
import type { Reference } from '../../../model/reference.ts';
import { dig, entriesOf, type JsonPath } from '../../../support/json.ts';
import { embeddedJson, literalAt } from './embedded.ts';
import { hooksIn } from './hooks.ts';
import { namesIn, referencesIn, withOwnServers, type Reader } from './names.ts';
import { parseYaml } from './yaml.ts';
import { proseIn } from './prose.ts';
import { serversInConfig, serversSetUp } from './step-servers.ts';

/** An input of a step, or the value of a flag in one of its strings, without its outer quotes. */
interface StepOption extends Spot {
  flag: string;
  path: JsonPath;
}

const USES = PROFILES.flatMap(({ id, workflow }) => (workflow ? [{ id, ...workflow }] : []));

// A shell's splitter gives no offsets, and refuses a whole script for one odd quote.
const TOKEN = /#.*|\\\n|[\n;|&<>]|(?:"(?:\\.|\\\n|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>])+/g;

/** Every flag's values. In a script, unlike in a list of arguments, a line ends the command. */
function flagsAt(tree: Tree, path: JsonPath, { isScript = false } = {}): StepOption[] {
  const values: StepOption[] = [];
  let flag: string | undefined;
  for (const { 0: token, index } of literalAt(tree, path).matchAll(TOKEN)) {
    if (token.startsWith('#') || token === '\\\n' || (token === '\n' && !isScript)) continue;
    const [opening = '', name] = /^(-[\w-]+)=?|^[\n;|&<>]/.exec(token) ?? [];
    if (opening) flag = name;
    const value = token.slice(opening.length);
    if (flag === undefined || value === '') continue;
    const word = value.replace(/^(["'])(.*)\1$/s, '$2');
    values.push({ flag, word, from: index + opening.length, path });
  }
  return values;
}

function optionsOf(tree: Tree, step: JsonPath): StepOption[] {
  const inputs = childrenOf(tree, [...step, 'with']).flatMap((path) =>
    keyOf(path).endsWith('args')
      ? flagsAt(tree, path)
      : [{ flag: keyOf(path), word: literalAt(tree, path), from: 0, path }],
  );
  return [...inputs, ...flagsAt(tree, [...step, 'run'], { isScript: true })].filter(
    ({ word }) => word !== '',
  );
}

/** The servers that inline settings define, and do not merely filter. */
function definedIn(json: Tree): string[] {
  return entriesOf(dig(json.value, ['mcpServers'])).flatMap(([name, entry]) =>
    isServer(entry) ? [name] : [],
  );
}

function inOption(tree: Tree, { flag, word: value, from: start, path }: StepOption): Reference[] {
  const placeOf = ({ word, from }: Spot): Reference['place'] =>
    tree.placeOf(path, { word, from: start + from });
  if (USES.some(({ prompt }) => prompt?.test(flag))) return proseIn(value, [], placeOf);
  return USES.flatMap(({ id, allow, deny }) => {
    const notation = flagNotationOf(id);
    const role = deny?.test(flag) ? 'deny' : allow?.test(flag) && 'allow';
    if (!role) return [];
    const list = value.replace(/^[ \t]*#.*/gm, (comment) => ' '.repeat(comment.length));
    return namesIn(list, notation, { role, several: true }).map((spot) => ({
      text: spot.word,
      clients: [notation],
      role,
      hasArguments: list[spot.from + spot.word.length] === '(',
      isOfAnyClient: true,
      place: placeOf(spot),
    }));
  });
}

function inStep(root: string, tree: Tree, step: JsonPath, setUp: string[]): Reference[] {
  const options = optionsOf(tree, step);
  const jsons = options
    .filter(({ flag }) => /^(--)?settings$/.test(flag))
    .flatMap((option) => embeddedJson(tree, option.path, option) ?? []);
  const inSettings = (json: Tree): Reference[] =>
    USES.map(({ id, settings }) => ({ lists: settings, clients: [id] }))
      .flatMap((contents) => [...referencesIn(json, contents), ...hooksIn(json, contents, root)])
      .map((reference) => ({ ...reference, isOfAnyClient: true }));
  const action = stringAt(tree, [...step, 'uses']);
  return withOwnServers(
    [...options.flatMap((option) => inOption(tree, option)), ...jsons.flatMap(inSettings)],
    [
      ...setUp,
      ...(action === undefined ? [] : USES.flatMap((use) => use.actionServers?.(action) ?? [])),
      ...jsons.flatMap(definedIn),
      ...options
        .filter(({ flag }) => USES.some(({ config }) => config?.test(flag)))
        .flatMap((option) => serversInConfig(root, tree, option.path, option)),
    ],
  );
}

/** A workflow or a composite action. */
export const workflow: Reader = ({ root, file, text }) => {
  if (!USES.some(({ sign }) => sign.test(text))) return [];
  const tree = parseYaml(text, file);
  return [...childrenOf(tree, ['jobs']), ['runs']].flatMap((job) => {
    // A job that calls another workflow has inputs, as a step does.
    const steps = [job, ...childrenOf(tree, [...job, 'steps'])];
    const setUp = steps.flatMap((step) => serversSetUp(tree, step));
    return steps.flatMap((step) => inStep(root, tree, step, setUp));
  });
};
