import { stringAt, type Spot, type Tree } from '../../../clients/readers/tree.ts';
import { isObject, type JsonPath } from '../../../support/json.ts';
import { parseJsonc } from '../../../support/jsonc.ts';

/** A workflow's string, with each `${{ }}` blotted out to the same length. */
export function literalAt(tree: Tree, path: JsonPath): string {
  const text = stringAt(tree, path) ?? '';
  return text.replace(/\$\{\{.{0,2000}?\}\}/gs, (expression) => '$'.repeat(expression.length));
}

/** JSON that stands inside the string at a path, or undefined if that text is something else. */
export function embeddedJson(outer: Tree, path: JsonPath, { word, from }: Spot): Tree | undefined {
  // An expression that stands for a whole value becomes a number, so that the rest parses.
  const text = word.replace(/[:[,]\s*\$+(?=\s*[,\]}])/g, (blot) => blot.replaceAll('$', '1'));
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  try {
    const inner = parseJsonc(text, '');
    if (!isObject(inner.value)) return;
    return {
      value: inner.value,
      placeOf(innerPath, spot) {
        const lineStart = lineStarts[(inner.placeOf(innerPath).line ?? 1) - 1] ?? 0;
        return outer.placeOf(path, spot && { word: spot.word, from: from + lineStart });
      },
    };
  } catch {
    return undefined;
  }
}
