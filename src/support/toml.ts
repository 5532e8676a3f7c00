import { getStaticTOMLValue, ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import { nearestEntry, syntaxError, tooDeep, type Document } from './document.ts';
import { nestsDeeperThan, type JsonPath } from './json.ts';
import { LIMITS } from './limits.ts';
import { visible } from './text.ts';

type Positioned = AST.TOMLKeyValue | AST.TOMLTable | AST.TOMLContentNode;

function indexLines(node: Positioned, parent: JsonPath, lines: Map<string, number>): void {
  let path = parent;
  if (node.type === 'TOMLTable') path = node.resolvedKey;
  if (node.type === 'TOMLKeyValue') path = [...parent, ...getStaticTOMLValue(node.key)];
  for (let length = path.length; length > 0; length--) {
    const key = JSON.stringify(path.slice(0, length));
    if (lines.has(key)) break;
    lines.set(key, node.loc.start.line);
  }
  if (node.type === 'TOMLKeyValue') indexLines(node.value, path, lines);
  else if (node.type === 'TOMLArray') {
    node.elements.forEach((element, i) => indexLines(element, [...path, i], lines));
  } else if (node.type !== 'TOMLValue') node.body.forEach((pair) => indexLines(pair, path, lines));
}

export function parseToml(text: string, file: string): Document {
  const lines = new Map<string, number>();
  let value: unknown;
  try {
    const program = parseTOML(text, { tomlVersion: '1.1' });
    value = getStaticTOMLValue(program);
    if (nestsDeeperThan(value, LIMITS.depth)) throw tooDeep(file);
    program.body[0].body.forEach((node) => indexLines(node, [], lines));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error instanceof RangeError ? tooDeep(file) : error;
    const problem = visible(error.message.replace(/^./, (first) => first.toLowerCase()));
    throw syntaxError(text, { file, line: error.lineNumber }, 'TOML', problem);
  }
  return {
    file,
    text,
    value,
    oddities: () => [],
    placeOf: (path) => ({ file, line: nearestEntry(lines, path) ?? 1 }),
  };
}
