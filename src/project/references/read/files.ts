import { PROFILES } from '../../../clients/index.ts';
import type { ReferenceFile } from '../../../clients/profile.ts';
import { itemsIn, wordsIn } from '../../../clients/readers/lists.ts';
import { childrenOf, keyOf, stringAt, type Tree } from '../../../clients/readers/tree.ts';
import type { Reference } from '../../../model/reference.ts';
import { lineFinder } from '../../../support/document.ts';
import { unlessBroken } from '../../../support/errors.ts';
import { dig, isArray } from '../../../support/json.ts';
import { parseDocument } from '../../../support/parse.ts';
import { SERVER_KEYS, splitFrontMatter } from './front-matter.ts';
import { hooksIn } from './hooks.ts';
import { referencesIn, withOwnServers, type Reader } from './names.ts';
import { proseIn } from './prose.ts';
import { parseYaml } from './yaml.ts';

// A line with one of these may well forbid the tool, or leave it to another agent.
const NO_ORDER = /\b(no|not|never|cannot|without|avoid|instead|delegate|parent|caller)\b|n['’]t\b/i;

// A key that holds settings for one client is not prose for another.
const SETTING_KEYS = new Set(
  PROFILES.flatMap(({ references = [] }) => references)
    .filter(({ format }) => format === 'agent')
    .flatMap(({ lists = [], refineKeys = [] }) => [...lists.map(({ at }) => at[0]), ...refineKeys])
    .concat(SERVER_KEYS)
    .map((key) => String(key).toLowerCase()),
);

/** The servers that the front matter defines. A mere name in a list is one of the project's. */
function serversDefinedIn(tree: Tree): string[] {
  return SERVER_KEYS.flatMap((key) =>
    isArray(dig(tree.value, [key])) ? childrenOf(tree, [key]) : [[key]],
  ).flatMap((map) =>
    childrenOf(tree, map)
      .map(keyOf)
      .concat(stringAt(tree, [...map, 'name']) ?? []),
  );
}

/** Gives the agent's list of tools to each name that its text tells it to use. */
function withToolList(prose: Reference[], tree: Tree, key: string, text: string): Reference[] {
  const items = itemsIn(tree, [{ at: [key] }]);
  if (items.length === 0) return prose;
  const toolList = items.flatMap((item) => wordsIn(item.text)).map(({ word }) => word);
  const lines = text.split('\n');
  return prose.map((reference) =>
    NO_ORDER.test(lines[(reference.place.line ?? 1) - 1] ?? '')
      ? reference
      : { ...reference, toolList },
  );
}

/** Reads one kind of a client's files, as its profile describes it. */
export function readerOf(kind: Omit<ReferenceFile, 'path'>): Reader {
  const { format, sign = /\S/, clients = [], refine, hasProse, inPlugin, toolsKey } = kind;
  // A hook's script may name tools where its settings name none.
  const mayHook = (text: string): boolean =>
    text.includes('hooks') && (kind.lists ?? []).some(({ role }) => role === 'hook');
  return ({ root, file, text }) => {
    const proseOf = (part: string): Reference[] => {
      const lineAt = lineFinder(part);
      return proseIn(part, clients, ({ from }) => ({ file, line: lineAt(from) }));
    };
    const inSettings = (tree: Tree, prose: Reference[], defined: string[] = []): Reference[] => {
      const contents = { ...kind, ...refine?.(tree) };
      const ownServers = [...defined, ...(contents.ownServers ?? [])];
      const found = [...referencesIn(tree, contents), ...hooksIn(tree, contents, root), ...prose];
      return withOwnServers(
        inPlugin ? found.map((reference) => ({ ...reference, inPlugin })) : found,
        ownServers,
      );
    };
    if (format === 'prose') return proseOf(text);
    if (format === 'settings') {
      if (!sign.test(text)) {
        // A broken file is not ours to report if it names no tool.
        const tree = mayHook(text) && unlessBroken(() => parseDocument(text, file));
        return tree ? inSettings(tree, []) : [];
      }
      return inSettings(parseDocument(text, file), hasProse ? proseOf(text) : []);
    }
    const { settings, rest } = splitFrontMatter(text, SETTING_KEYS);
    const prose = proseOf(rest);
    const mayOrder = toolsKey !== undefined && prose.some(({ doubtful }) => !doubtful);
    if (!sign.test(settings) && !mayHook(settings) && !mayOrder) return prose;
    const tree = parseYaml(settings, file);
    return inSettings(
      tree,
      mayOrder ? withToolList(prose, tree, toolsKey, text) : prose,
      serversDefinedIn(tree),
    );
  };
}
