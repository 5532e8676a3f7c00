import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Spot, Tree } from '../../../clients/readers/tree.ts';
import { lineFinder } from '../../../support/document.ts';
import { isString } from '../../../support/json.ts';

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
  const document = parseDocument(text, { uniqueKeys: false, logLevel: 'silent' });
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
