import { PROFILES } from '../../clients/index.ts';
import type { ReferenceFile } from '../../clients/profile.ts';
import { childrenOf, keyOf, stringAt, type Tree } from '../../clients/readers/tree.ts';
import { lineFinder } from '../../support/document.ts';
import { dig, isArray } from '../../support/json.ts';
import { parseDocument } from '../../support/parse.ts';
import { withOwnServers, type Reader, type Reference } from '../reference.ts';
import { splitFrontMatter } from './front-matter.ts';
import { referencesIn } from './names.ts';
import { proseIn } from './prose.ts';

const SERVER_KEYS = ['mcpServers', 'mcp-servers', 'mcp_servers'];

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

/** Reads one kind of a client's files, as its profile describes it. */
export function readerOf(kind: Omit<ReferenceFile, 'path'>): Reader {
  const { format, sign = /\S/, clients = [], refine, hasProse } = kind;
  return async ({ file, text }) => {
    const proseOf = (part: string): Reference[] => {
      const lineAt = lineFinder(part);
      return proseIn(part, clients, ({ from }) => ({ file, line: lineAt(from) }));
    };
    if (format === 'settings') {
      if (!sign.test(text)) return [];
      const tree = await parseDocument(text, file);
      const contents = { ...kind, ...refine?.(tree) };
      const inProse = hasProse ? withOwnServers(proseOf(text), contents.ownServers ?? []) : [];
      return [...referencesIn(tree, contents), ...inProse];
    }
    const { settings, rest } =
      format === 'agent' ? splitFrontMatter(text, SETTING_KEYS) : { settings: '', rest: text };
    const inProse = proseOf(rest);
    if (!sign.test(settings)) return inProse;
    const tree = (await import('./yaml.ts')).parseYaml(settings, file);
    const contents = { ...kind, ...refine?.(tree) };
    return withOwnServers(
      [...referencesIn(tree, contents), ...inProse],
      [...serversDefinedIn(tree), ...(contents.ownServers ?? [])],
    );
  };
}
