import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  type Document as Yaml,
} from 'yaml';
import type { Spot, Tree } from '../../../clients/readers/tree.ts';
import { lineFinder, syntaxError, tooDeep, type Document } from '../../../support/document.ts';
import { isString, nestsDeeperThan } from '../../../support/json.ts';
import { LIMITS } from '../../../support/limits.ts';

/** Folding and quoting move a word, but its nth occurrence in the value is the nth in the source. */
function offsetIn(source: string, value: string, { word, from }: Spot): number {
  let offset = source.indexOf(word);
  for (let at = value.indexOf(word); at >= 0 && at < from; at = value.indexOf(word, at + 1)) {
    offset = source.indexOf(word, offset + 1);
  }
  return Math.max(offset, 0);
}

/** Gives as much as can be read of YAML with errors in it. */
export function parseYaml(text: string, file: string): Tree {
  return treeOf(parseDocument(text, { uniqueKeys: false, logLevel: 'silent' }), text, file);
}

/** Refuses YAML with an error in it. The parser's own message may quote a secret, so it is not shown. */
export function parseStrictYaml(text: string, file: string): Document {
  const document = parseDocument(text, { merge: true, logLevel: 'error' });
  const [error] = document.errors;
  if (error) {
    const problem = error.code.toLowerCase().replaceAll('_', ' ');
    throw syntaxError(text, { file, line: lineFinder(text)(error.pos[0]) }, 'YAML', problem);
  }
  let tree: Tree;
  try {
    tree = treeOf(document, text, file);
  } catch {
    throw syntaxError(text, { file }, 'YAML', 'an alias has no anchor, or is used too often');
  }
  if (nestsDeeperThan(tree.value, LIMITS.depth)) throw tooDeep(file);
  return { ...tree, file, text, oddities: () => [] };
}

function treeOf(document: Yaml, text: string, file: string): Tree {
  const lineAt = lineFinder(text);
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  return {
    value: document.toJS(),
    placeOf(path, spot) {
      let node: unknown = document.contents;
      let offset = 0;
      for (const key of path) {
        const pair = isMap(node)
          ? node.items.findLast((item) => String(item.key) === key)
          : undefined;
        node = resolved(isSeq(node) ? node.items[Number(key)] : pair?.value);
        const start = pair?.key ?? node;
        if (isNode(start)) offset = start.range?.[0] ?? offset;
      }
      if (spot && isScalar(node) && isString(node.value) && node.range) {
        const [start, end] = node.range;
        offset = start + offsetIn(text.slice(start, end), node.value, spot);
      }
      return { file, line: lineAt(offset) };
    },
  };
}
