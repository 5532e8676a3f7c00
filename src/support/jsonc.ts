import {
  getNodeValue,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import {
  lineFinder,
  nearestEntry,
  syntaxError,
  tooDeep,
  type Document,
  type LaxSyntax,
} from './document.ts';
import { InputError } from './errors.ts';
import { isString, nestsDeeperThan, type JsonObject, type JsonPath } from './json.ts';
import { LIMITS } from './limits.ts';
import { at, code } from './text.ts';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
// Room for the report or inventory around a tool that is itself at the limit.
const FILE_DEPTH = LIMITS.depth + 10;
// As deep as a tool's name in an inventory.
const USUAL_DEPTH = 5;

/** Strict JSON, or undefined. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** As much as can be read of the value that a text starts with, whatever is wrong in or after it. */
export function leadingJson(text: string): unknown {
  try {
    const value: unknown = tryJson(text) ?? parse(text, [], LENIENT);
    return nestsDeeperThan(value, FILE_DEPTH) ? undefined : value;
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

function laxSyntaxIn(text: string): LaxSyntax[] {
  const found: LaxSyntax[] = [];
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

/** The offset of each value, or of its key, down to `depth`. A syntax tree would take far more memory. */
function offsetsOf(text: string, depth: number): Map<string, number> {
  const offsets = new Map<string, number>();
  const note = (path: JsonPath, offset: number): boolean => {
    const key = JSON.stringify(path);
    if (!isString(path.at(-1))) offsets.set(key, offset);
    // False skips what is inside.
    return path.length < depth;
  };
  visit(
    text,
    {
      onObjectBegin: (offset, _length, _line, _column, path) => note(path(), offset),
      onArrayBegin: (offset, _length, _line, _column, path) => note(path(), offset),
      // Without these, the parser never stops skipping.
      onObjectEnd: () => {},
      onArrayEnd: () => {},
      onLiteralValue: (_value, offset, _length, _line, _column, path) => void note(path(), offset),
      onObjectProperty: (key, offset, _length, _line, _column, path) =>
        void offsets.set(JSON.stringify([...path(), key]), offset),
    },
    LENIENT,
  );
  return offsets;
}

/** JSON with comments and trailing commas. */
export function parseJsonc(text: string, file: string, strict = tryJson(text)): Document {
  // The native parser is ten times faster, so the lenient one runs only where it is needed.
  const tree = strict === undefined ? treeOf(text, file) : undefined;
  const value = tree ? (getNodeValue(tree) as unknown) : strict;
  if (nestsDeeperThan(value, FILE_DEPTH)) throw tooDeep(file);
  const lineAt = lineFinder(text);
  let [offsets, depth] = [new Map<string, number>(), -1];
  return {
    file,
    text,
    value,
    oddities: () => laxSyntaxIn(text),
    placeOf(path) {
      if (path.length > depth)
        offsets = offsetsOf(text, (depth = Math.max(path.length, USUAL_DEPTH)));
      return { file, line: lineAt(nearestEntry(offsets, path) ?? 0) };
    },
  };
}

function countKeys(value: unknown): number {
  if (typeof value !== 'object') return 0;
  let count = 0;
  if (Array.isArray(value)) for (let i = 0; i < value.length; i++) count += countKeys(value[i]);
  else for (const key in value) count += 1 + countKeys((value as JsonObject)[key]);
  return count;
}

/** A repeated key hides the value of the first, as where a merge has fused two objects. */
export function requireUniqueKeys({ file, text, value, oddities }: Document): void {
  // Every key ends in a quote and a colon, or a comment. If the counts agree, no second parse is needed.
  let keyEnds = 0;
  for (const pattern = /(?<![^\\]\\)"\s*[:/]/g; pattern.test(text);) keyEnds++;
  if (keyEnds === countKeys(value)) return;
  const repeated = oddities().find(({ kind }) => kind === 'repeated-key');
  if (repeated)
    throw new InputError(
      `${at({ file, line: repeated.line })} repeats the key ${code(repeated.key ?? '')}. Join the two, or take one side of the merge.`,
    );
}
