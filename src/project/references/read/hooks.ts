// A hook's command, and the scripts that it runs, may compare tool names just as its matcher does.
import path from 'node:path';
import type { Contents } from '../../../clients/profile.ts';
import { EACH, itemsIn, TOOL_HOOKS, type Item } from '../../../clients/readers/lists.ts';
import { childrenOf, keyOf, spotsOf, stringAt } from '../../../clients/readers/tree.ts';
import type { Spot, Tree } from '../../../clients/readers/tree.ts';
import type { Reference } from '../../../model/reference.ts';
import { unique } from '../../../support/collections.ts';
import { lineFinder } from '../../../support/document.ts';
import type { Place } from '../../../support/text.ts';
import { projectText, resolveInside } from '../project-files.ts';

const [HOOKS, TOOL_EVENT] = TOOL_HOOKS as [string, RegExp];
const CODE_KEY = /^(command|args|prompt)$/;
const FULL_NAME = /(?<![\w-])mcp_[\w-]+/g;
const NOT_CODE = /\.(mdx?|jsonc?|toml|ya?ml)$/i;
const MAX_FILES = 20;

/** The project's files that some code names, also behind a variable such as `$CLAUDE_PROJECT_DIR`. */
function filesNamedIn(code: string, root: string, folder = '.'): string[] {
  const words = [/[^\s"'`;|&<>()=,]+/g, /(?<=["'])[^"'\n]+(?=["'])/g]
    .flatMap((pattern) => code.match(pattern) ?? [])
    .filter((word) => /[./]/.test(word));
  const names = unique(words.flatMap((word) => [word, word.replace(/^[^/]*\//, '')]));
  return unique(
    names.flatMap((name) =>
      unique([name, path.join(folder, name)]).flatMap((file) => resolveInside(root, file) ?? []),
    ),
  );
}

/** The text of the scripts, and of what they name in turn: a library, or a list of tools. */
function textsFrom(scripts: string[], root: string): string[] {
  const texts = new Map(scripts.map((file) => [file, projectText(root, file)]));
  for (const [file, text] of texts) {
    if (NOT_CODE.test(file)) continue;
    for (const next of filesNamedIn(text, root, path.dirname(file)))
      if (texts.size < MAX_FILES && !texts.has(next)) texts.set(next, projectText(root, next));
  }
  return [...texts.values()];
}

function namesIn(code: string, clients: string[], placeOf: (spot: Spot) => Place): Reference[] {
  return spotsOf(code, FULL_NAME).map((spot) => ({
    // Code tests for a name's start with `mcp__docs__delete_`.
    text: spot.word.replace(/(?<=[_-])$/, '*'),
    role: 'hook',
    clients,
    place: placeOf(spot),
    doubtful: true,
    isCode: true,
  }));
}

/** Each hook on tools as a whole, and the full names in its code. */
export function hooksIn(tree: Tree, contents: Contents, root: string): Reference[] {
  const matchers = contents.lists?.find(({ at }) => at[0] === HOOKS && at.at(-1) === 'matcher');
  if (!matchers) return [];
  const clients = matchers.clients ?? contents.clients ?? [];
  const entries = childrenOf(tree, [HOOKS])
    .filter((event) => TOOL_EVENT.test(keyOf(event)))
    .flatMap((event) => childrenOf(tree, event));
  const read = new Set<string>();
  const inScript = (file: string): Reference[] => {
    if (read.has(file) || NOT_CODE.test(file)) return [];
    read.add(file);
    const text = projectText(root, file);
    const lineAt = lineFinder(text);
    return namesIn(text, clients, ({ from }) => ({ file, line: lineAt(from) }));
  };
  return entries.flatMap((entry) => {
    const commands: Item[] = itemsIn(tree, [
      { at: [...entry, CODE_KEY] },
      { at: [...entry, HOOKS, EACH, CODE_KEY] },
    ]);
    const [first] = commands;
    if (!first) return [];
    const scripts = unique(commands.flatMap(({ text }) => filesNamedIn(text, root)));
    const matcher = stringAt(tree, [...entry, 'matcher']) || '*';
    let code: string | undefined;
    const hook: Reference = {
      text: matcher,
      syntax: matcher === '*' ? undefined : matchers.syntax,
      role: 'hook',
      clients,
      place: first.place(),
      readCode: () =>
        (code ??= [...commands.map(({ text }) => text), ...textsFrom(scripts, root)].join('\n')),
    };
    return [
      ...commands.flatMap(({ text, place }) => namesIn(text, clients, place)),
      ...scripts.flatMap(inScript),
      hook,
    ];
  });
}
