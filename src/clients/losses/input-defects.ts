import { isObject, isString, isStrings, type JsonObject } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { mustBe, type Note } from './defect-kinds.ts';
import {
  isDraft2020,
  isInvalidInAnyDraft,
  leadsNowhere,
  walkSchema,
  walkUsedParts,
  wantedInstead,
} from './json-schema.ts';

const ROOT = 'inputSchema';
const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_TYPES = new Set<unknown>(['string', 'integer', 'boolean']);
// The keywords that a client with a typed schema model reads, whatever the dialect.
const TYPED = new Set(['properties', 'items', 'required', 'enum', 'description']);

/** What the protocol itself says of the root, which differs by revision. */
function checkRoot(schema: JsonObject, modern: boolean, note: Note): void {
  const expect = (key: string, fits: (value: unknown) => boolean, wanted: string): void => {
    if (schema[key] === undefined || fits(schema[key])) return;
    note('input-root-shape', [ROOT, key], mustBe(wanted, schema[key]));
  };
  if (schema.type !== 'object') {
    note('input-root-type', [ROOT, 'type'], mustBe('"object"', schema.type));
  }
  if (modern) return expect('$schema', isString, 'a string');
  expect('required', isStrings, 'a list of names');
  expect('properties', isObject, 'a map');
}

function checkProperties(properties: JsonObject, note: Note): void {
  for (const name in properties) {
    const property = properties[name];
    if (typeof property === 'object' && property && PROPERTY_NAME.test(name)) continue;
    const path = [ROOT, 'properties', name];
    if (!PROPERTY_NAME.test(name)) {
      note('odd-property-name', path, `is not a name of 1 to 64 of ${code('A-Za-z0-9_.-')}`);
    }
    if (typeof property === 'boolean') note('boolean-property', path, 'is a boolean schema');
    else if (typeof property !== 'object' || property === null) {
      note('property-not-schema', path, mustBe('a schema', property));
    }
  }
}

/** Whether any keyword has a value that draft 2020-12 does not allow. */
function checkKeywords(schema: JsonObject, note: Note): boolean {
  const strict = isDraft2020(schema);
  let found = false;
  walkSchema(schema, [ROOT], (keyword, value, parent, path) => {
    if (keyword === '$ref' && leadsNowhere(value, schema))
      note('dangling-reference', path, 'leads nowhere');
    const wanted = wantedInstead(keyword, value);
    // No client that checks keywords minds a null at the root.
    if (!wanted || (value === null && parent === schema)) return;
    found = true;
    if (strict) note('invalid-schema', path, mustBe(wanted, value));
    else if (isInvalidInAnyDraft(keyword)) note('invalid-in-draft', path, mustBe(wanted, value));
  });
  return found;
}

function checkTypedKeywords(schema: JsonObject, note: Note): void {
  walkUsedParts(schema, ROOT, (keyword, value, parent, path) => {
    if (!TYPED.has(keyword) || value === null || (keyword === 'required' && isStrings(value)))
      return;
    // A schema that says nothing of its type is emptied before it is read.
    if (keyword === 'description' && parent.type === undefined) return;
    const wanted = wantedInstead(keyword, value);
    if (wanted) note('unreadable-schema', path, mustBe(wanted, value));
  });
}

function checkHeaders(schema: JsonObject, note: Note): void {
  const headers: string[] = [];
  walkSchema(schema, [ROOT], (keyword, value, parent, path) => {
    if (keyword !== 'x-mcp-header') return;
    const onProperty =
      path.length > 2 && path.slice(1, -1).every((k, i) => i % 2 || k === 'properties');
    if (!isString(value) || !HEADER_NAME.test(value) || headers.includes(value.toLowerCase())) {
      note('bad-header', path, mustBe('a header name that the tool uses once', value));
    } else if (!onProperty || !HEADER_TYPES.has(parent.type)) {
      note('bad-header', path, 'is allowed only on a string, integer or boolean property');
    } else headers.push(value.toLowerCase());
  });
}

export function checkInput(schema: unknown, modern: boolean, overHttp: boolean, note: Note): void {
  if (!isObject(schema)) return note('no-input-schema', [ROOT], mustBe('a schema', schema));
  checkRoot(schema, modern, note);
  if (isObject(schema.properties)) checkProperties(schema.properties, note);
  if (checkKeywords(schema, note)) checkTypedKeywords(schema, note);
  if (modern && overHttp) checkHeaders(schema, note);
}
