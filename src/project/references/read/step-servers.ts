import { PROFILES } from '../../../clients/index.ts';
import type { Spot, Tree } from '../../../clients/readers/tree.ts';
import { ANY_SERVER } from '../../../model/reference.ts';
import { dig, entriesOf, type JsonPath } from '../../../support/json.ts';
import { tryJson } from '../../../support/jsonc.ts';
import { readProjectFile, resolveInside } from '../project-files.ts';
import { embeddedJson, literalAt } from './embedded.ts';

const CONFIG_FILES = PROFILES.flatMap(({ workflow }) => workflow?.configFile?.source ?? []);
const WRITES_CONFIG = new RegExp(
  String.raw`(?:>|\btee |\b(?:cp|mv) \S+ )\s*\S{0,200}(?:${CONFIG_FILES.join('|')})`,
);

/** The servers of a config that a step is given, as JSON or as a file. */
export function serversInConfig(root: string, tree: Tree, path: JsonPath, config: Spot): string[] {
  const name = config.word.trim().replace(/^@/, '');
  if (/^(\.\/|\$+\/)?\.mcp\.json$/.test(name)) return [];
  const file = resolveInside(root, name);
  const value = file
    ? tryJson(readProjectFile(root, file))
    : embeddedJson(tree, path, config)?.value;
  const servers = dig(value, ['mcpServers']);
  return servers === undefined ? [ANY_SERVER] : entriesOf(servers).map(([server]) => server);
}

/** The servers that a step's script sets up for the steps after it. */
export function serversSetUp(tree: Tree, step: JsonPath): string[] {
  const script = literalAt(tree, [...step, 'run']).replaceAll('\\\n', ' ');
  if (WRITES_CONFIG.test(script)) return [ANY_SERVER];
  // Which word of `mcp add` is the name depends on the client's flags, so each is taken for one.
  return Array.from(script.matchAll(/\bmcp add\S*(.*)/g)).flatMap(
    ([, words = '']) => words.match(/[^\s"']+/g) ?? [],
  );
}
