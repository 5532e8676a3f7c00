// Servers that a project defines and that a run does not see.
import path from 'node:path';
import { PROFILES } from '../../clients/index.ts';
import { DEFAULT_INVENTORY, type Settings } from '../../model/settings.ts';
import { textOrEmpty } from '../../support/files.ts';
import { ignoredFiles } from '../../support/git.ts';
import { dig, entriesOf } from '../../support/json.ts';
import { tryJson } from '../../support/jsonc.ts';
import { at, code, codeList } from '../../support/text.ts';
import { walk } from '../../support/walk.ts';
import type { Config } from './load.ts';

const NO_PACKAGE =
  /^(\..*|node_modules|vendor|dist|build|target|venv|tests?|_*(fixtures?|testdata|examples?|templates?)_*)$/;

function misplacedServers(root: string): { file: string; note: string }[] {
  const mistakes = PROFILES.flatMap(({ title, files }) =>
    files.flatMap(({ path: home, mistakenFor = [] }) =>
      mistakenFor.map((file) => ({ title, home, file })),
    ),
  );
  return mistakes.flatMap(({ title, home, file }) => {
    const value = tryJson(textOrEmpty(path.join(root, file)));
    const names = entriesOf(dig(value, ['mcpServers']) ?? dig(value, ['servers']));
    const note = `${title} reads no servers from ${at({ file })}, so it does not have ${codeList(names.map(([name]) => name))} from there. Move them to ${code(home)}.`;
    return names.length > 0 ? { file, note } : [];
  });
}

/** The configs in folders below the root that have no inventory of their own. */
function nestedConfigs(root: string): { file: string; note: string }[] {
  const configs = PROFILES.flatMap(({ files }) => files);
  const [, ...below] = walk(root, {
    skip: [NO_PACKAGE],
    projectMarkers: [DEFAULT_INVENTORY, '.git'],
    maxDepth: 3,
    maxFolders: 500,
  });
  return below.flatMap(({ folder, names }) =>
    configs.flatMap((config) => {
      if (!names.includes(config.path.replace(/\/.*/, ''))) return [];
      const file = folder + config.path;
      const note = `${at({ file })} is not read, since it belongs to a project of its own. To check that one, run ${code('init')} in ${code(folder.slice(0, -1))}.`;
      const sign = config.general ? /mcp_?servers/i : /\S/;
      return sign.test(textOrEmpty(path.join(root, file))) ? { file, note } : [];
    }),
  );
}

export function unreadNotes(
  { root, namesSource, configs }: Settings,
  { servers }: Config,
): string[] {
  if (namesSource || configs.length > 0) return [];
  const found = [...misplacedServers(root), ...nestedConfigs(root)].filter(
    ({ file }) => !servers.some(({ place }) => place?.file === file),
  );
  const ignored = ignoredFiles(
    root,
    found.map(({ file }) => file),
  );
  return found.filter(({ file }) => !ignored.has(file)).map(({ note }) => note);
}
