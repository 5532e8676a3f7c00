import {
  findNodeAtLocation,
  getNodeValue,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { lineFinder, syntaxError, tooDeep, type Document, type Oddity } from './document.ts';
import { nestsDeeperThan } from './json.ts';
import { LIMITS } from './limits.ts';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
// Room for the report or inventory around a tool that is itself at the limit.
const FILE_DEPTH = LIMITS.depth + 10;

/** Strict JSON, or undefined. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function treeOf(text: string, file: string): Node | undefined {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, LENIENT);
  } catch {
    throw tooDeep(file);
  }
  const [first] = errors;
  if (!first) return tree;
  const problem = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
  const place = { file, line: lineFinder(text)(first.offset) };
  throw syntaxError(text, place, 'JSON', problem.toLowerCase());
}

function odditiesOf(text: string): Oddity[] {
  const found: Oddity[] = [];
  const keys: Set<string>[] = [];
  visit(
    text,
    {
      onObjectBegin: () => void keys.push(new Set()),
      onObjectEnd: () => void keys.pop(),
      onObjectProperty: (key, _offset, _length, line) => {
        if (keys.at(-1)?.has(key)) found.push({ kind: 'repeated-key', line: line + 1, key });
        keys.at(-1)?.add(key);
      },
      onComment: (_offset, _length, line) => found.push({ kind: 'comment', line: line + 1 }),
    },
    LENIENT,
  );
  // The text parses leniently, so whatever a stricter pass refuses follows a trailing comma.
  const refused: ParseError[] = [];
  parse(text, refused, { allowEmptyContent: true });
  if (refused[0]) {
    const comma = text.lastIndexOf(',', refused[0].offset);
    found.push({ kind: 'trailing-comma', line: lineFinder(text)(comma) });
  }
  return found;
}

/** JSON with comments and trailing commas. */
export function parseJsonc(text: string, file: string, strict = tryJson(text)): Document {
  // The native parser is ten times faster, so the tree is built only where it is needed.
  let value = strict;
  let tree: Node | undefined;
  if (value === undefined) {
    tree = treeOf(text, file);
    value = tree && (getNodeValue(tree) as unknown);
  }
  if (nestsDeeperThan(value, FILE_DEPTH)) throw tooDeep(file);
  const lineAt = lineFinder(text);
  return {
    file,
    text,
    value,
    oddities: () => odditiesOf(text),
    placeOf(path) {
      tree ??= treeOf(text, file);
      for (let length = path.length; tree && length > 0; length--) {
        const node = findNodeAtLocation(tree, path.slice(0, length));
        if (node) {
          const start = node.parent?.type === 'property' ? node.parent : node;
          return { file, line: lineAt(start.offset) };
        }
      }
      return { file, line: lineAt(tree?.offset ?? 0) };
    },
  };
}
