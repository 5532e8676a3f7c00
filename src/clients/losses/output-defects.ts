import {
  entriesOf,
  isArray,
  isObject,
  isString,
  isStrings,
  type JsonObject,
} from '../../support/json.ts';
import { mustBe, type Note } from './defect-kinds.ts';
import {
  isInvalidInAnyDraft,
  isTypeName,
  leadsNowhere,
  walkUsedParts,
  wantedInstead,
} from './json-schema.ts';

const ROOT = 'outputSchema';
const BOUND = /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf)$/;

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text, 'u'));
  } catch {
    return false;
  }
}

/** What a validator that compiles the schema without checking it first needs a keyword to be. */
function neededToCompile(keyword: string, value: unknown): string | false {
  if (keyword === 'type')
    return value !== null && ![value].flat().every(isTypeName) && 'a JSON type';
  if (keyword === 'enum') return !(isArray(value) && value.length > 0) && 'a list of values';
  if (BOUND.test(keyword)) return typeof value !== 'number' && 'a number';
  if (keyword === 'required') return typeof value === 'boolean' && 'a list of names';
  return (
    keyword === 'pattern' && isString(value) && !isPattern(value) && 'a Unicode regular expression'
  );
}

/** What the older revisions say of the root. */
function checkRoot({ type, required, properties }: JsonObject, note: Note): void {
  if (type !== 'object') note('output-root-type', [ROOT, 'type'], mustBe('"object"', type));
  if (required !== undefined && !isStrings(required)) {
    note('output-root-shape', [ROOT, 'required'], mustBe('a list of names', required));
  }
  for (const [name, property] of entriesOf(properties)) {
    if (typeof property === 'object' && property !== null) continue;
    note('output-root-shape', [ROOT, 'properties', name], mustBe('an object', property));
  }
}

export function checkOutput(schema: unknown, modern: boolean, note: Note): void {
  if (schema === undefined) return;
  if (!isObject(schema)) {
    const kind = schema === null ? 'output-null' : 'output-not-object';
    return note(kind, [ROOT], mustBe('a schema', schema));
  }
  if (!modern) checkRoot(schema, note);
  walkUsedParts(schema, ROOT, (keyword, value, _parent, path) => {
    const wanted = neededToCompile(keyword, value);
    if (wanted) note('uncompilable-output', path, mustBe(wanted, value));
    const valid = isInvalidInAnyDraft(keyword) && wantedInstead(keyword, value);
    if (valid) note('invalid-output', path, mustBe(valid, value));
    if (keyword === '$ref' && leadsNowhere(value, schema))
      note('dangling-reference', path, 'leads nowhere');
  });
}
