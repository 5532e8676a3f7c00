// What is wrong in a server's answers, apart from the tools in them. Each observed client checks
// these fields against the protocol's schema, and gives up on the server at the first mismatch.
import { LISTS, type Listing } from '../../model/listing.ts';
import { dig, entriesOf, isArray, pathText, type JsonPath } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import type { Note } from './defect-kinds.ts';
import { checkIcons, checkOptional, type FieldType } from './field-defects.ts';

export interface ResultDefect {
  /** The method and the path, as in `initialize.capabilities.logging`. */
  field: string;
  value: unknown;
  /** The field may be left out, and is `null` instead. */
  isNull: boolean;
  reason: string;
}

/** A `*` at the end of a path stands for every key. */
type TypedPaths = [type: FieldType, paths: string][];

const CAPABILITIES: TypedPaths = [
  ['an object', 'tools prompts resources logging completions experimental experimental.*'],
  ['an object', 'extensions extensions.* tasks tasks.list tasks.cancel tasks.requests'],
  ['a boolean', 'tools.listChanged prompts.listChanged resources.listChanged resources.subscribe'],
];
const HANDSHAKE: TypedPaths = [
  ['a string', 'instructions serverInfo.title serverInfo.description serverInfo.websiteUrl'],
  ['an object', '_meta'],
];
const PAGE: TypedPaths = [
  ['an object', '_meta'],
  ['a count', 'ttlMs'],
  ['"public" or "private"', 'cacheScope'],
];

const ITEM: TypedPaths = [
  ['a string', 'name uri title description mimeType'],
  ['an object', '_meta'],
  ['a list', 'arguments'],
];
const ARGUMENT: TypedPaths = [
  ['a string', 'name description'],
  ['a boolean', 'required'],
];

function checkAll(result: unknown, top: JsonPath, fields: TypedPaths, note: Note): void {
  for (const [type, paths] of fields) {
    for (const path of paths.split(' ').map((text) => [...top, ...text.split('.')])) {
      const parent = path.slice(0, -1);
      const keys =
        path.at(-1) === '*' ? entriesOf(dig(result, parent)).map(([key]) => key) : path.slice(-1);
      for (const key of keys) checkOptional(result, [...parent, key], type, note);
    }
  }
}

export function resultDefects({ handshake, pages, modern }: Listing): ResultDefect[] {
  const defects: ResultDefect[] = [];
  const noteIn =
    (method: string, result: unknown, { isRequired = false } = {}): Note =>
    (_kind, path, problem) => {
      const value = dig(result, path);
      // The value is left out, since these answers have not been searched for secrets.
      const reason = `${code(pathText(path))} in its answer to ${code(method)} ${problem.replace(/, but is .*/s, '')}`;
      defects.push({
        field: [method, ...path].join('.'),
        value,
        isNull: value === null && !isRequired,
        reason,
      });
    };
  if (handshake !== undefined) {
    const method = modern ? 'server/discover' : 'initialize';
    const note = noteIn(method, handshake);
    const required = noteIn(method, handshake, { isRequired: true });
    checkOptional(handshake, ['capabilities'], 'an object', required);
    checkOptional(handshake, ['protocolVersion'], 'a string', required);
    checkAll(handshake, ['capabilities'], CAPABILITIES, note);
    checkAll(handshake, [], HANDSHAKE, note);
    checkIcons(handshake, ['serverInfo', 'icons'], note);
  }
  for (const { rest } of pages) checkAll(rest, [], PAGE, noteIn('tools/list', rest));
  return defects;
}

/** What is wrong with the first page of a server's prompts or resources, if anything. */
export function firstPageProblem(
  listing: Listing,
  key: 'prompts' | 'resources',
): string | undefined {
  const { firstPages, listFailures = {} } = listing;
  const page = firstPages?.[key];
  const method = code(LISTS[key].method);
  // A server that ended over its templates was never asked for its resources.
  const hasFailed =
    listFailures[key] !== undefined &&
    (key === 'prompts' || listFailures[key] !== listFailures.resourceTemplates);
  if (page === undefined) return hasFailed ? `the server fails at ${method}` : undefined;
  const problems: string[] = [];
  const note: Note = (_kind, path) =>
    void problems.push(`${code(pathText(path))} in its answer to ${method} is malformed`);
  const checkItems = (path: JsonPath, fields: TypedPaths, required: string[]): JsonPath[] =>
    [dig(page, path)]
      .filter(isArray)
      .flat()
      .map((item, i) => {
        checkAll(page, [...path, i], fields, note);
        for (const name of required)
          if (dig(item, [name]) === undefined) note('field-type', [...path, i, name], '');
        return [...path, i];
      });
  if (!isArray(dig(page, [key]))) note('field-type', [key], '');
  checkOptional(page, ['nextCursor'], 'a string', note);
  for (const item of checkItems([key], ITEM, key === 'resources' ? ['name', 'uri'] : ['name'])) {
    checkItems([...item, 'arguments'], ARGUMENT, ['name']);
    checkIcons(page, [...item, 'icons'], note);
  }
  return problems[0];
}

/** The older revisions have no cache hints, so most clients read them only in the newest. */
export function isEarlyCacheHint({ field }: ResultDefect, { modern }: Listing): boolean {
  return !modern && /^tools\/list\.(ttlMs|cacheScope)$/.test(field);
}

/** Version 1 of the TypeScript SDK takes a list for an object whose keys it does not know. */
export function isListForOpenObject({ field, value }: ResultDefect): boolean {
  return (
    Array.isArray(value) &&
    /\.(logging|completions|(experimental|extensions|tasks)\..+)$/.test(field)
  );
}
