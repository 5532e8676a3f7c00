import type { Listing, Tool } from '../model.ts';
import { dig, isArray, isObject, isString, pathText } from '../support/json.ts';
import type { JsonObject, JsonPath } from '../support/json.ts';
import { code } from '../support/text.ts';
import { isDraft2020, walkSchema, wantedInstead } from './schema-faults.ts';

/** What can be wrong with one tool, and whether that breaks the specification. */
const BREAKS_SPEC = {
  'no-name': true,
  'empty-name': false,
  'no-input-schema': true,
  'input-root-type': true,
  'input-root-shape': true,
  'invalid-schema': true,
  'required-flag': false,
  'boolean-property': false,
  'odd-property-name': false,
  'null-field': true,
  'field-type': true,
  'output-null': true,
  'output-not-object': true,
  'output-root-type': true,
  'invalid-output-schema': false,
  'app-only': false,
  'bad-header': true,
} as const;

export type ToolFaultKind = keyof typeof BREAKS_SPEC;

export interface ToolFault {
  kind: ToolFaultKind;
  tool?: string;
  reason: string;
  breaksSpec: boolean;
}

type Note = (kind: ToolFaultKind, path: JsonPath, problem: string) => void;

const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];
const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_TYPES = new Set<unknown>(['string', 'integer', 'boolean']);

function mustBe(wanted: string, value: unknown): string {
  const found = value === undefined ? 'absent' : code(JSON.stringify(value), 40);
  return `must be ${wanted}, but is ${found}`;
}

function checkFields(tool: Tool, note: Note): void {
  const expect = (path: string[], value: unknown, type: string): void => {
    if (value === undefined || (type === 'object' ? isObject(value) : typeof value === type))
      return;
    const wanted = type === 'object' ? 'an object' : `a ${type}`;
    note(value === null ? 'null-field' : 'field-type', path, mustBe(wanted, value));
  };
  if (tool.name === '') note('empty-name', ['name'], 'is empty');
  expect(['description'], tool.description, 'string');
  expect(['title'], tool.title, 'string');
  expect(['_meta'], tool._meta, 'object');
  expect(['annotations'], tool.annotations, 'object');
  if (isObject(tool.annotations)) {
    expect(['annotations', 'title'], tool.annotations.title, 'string');
    for (const hint of HINTS) expect(['annotations', hint], tool.annotations[hint], 'boolean');
  }
  const visibility = dig(tool._meta, ['ui', 'visibility']);
  if (isArray(visibility) && !visibility.includes('model')) {
    note('app-only', ['_meta', 'ui', 'visibility'], 'hides it from the model');
  }
}

function checkInputRoot({ type, properties, required }: JsonObject, note: Note): void {
  if (type !== 'object') note('input-root-type', ['inputSchema', 'type'], mustBe('"object"', type));
  if (required !== undefined && !(isArray(required) && required.every(isString))) {
    note('input-root-shape', ['inputSchema', 'required'], mustBe('a list of names', required));
  }
  if (!isObject(properties)) {
    if (properties === undefined) return;
    return note('input-root-shape', ['inputSchema', 'properties'], mustBe('a map', properties));
  }
  for (const name in properties) {
    const property = properties[name];
    if (typeof property === 'object' && property && PROPERTY_NAME.test(name)) continue;
    const path = ['inputSchema', 'properties', name];
    if (!PROPERTY_NAME.test(name)) {
      note('odd-property-name', path, `is not a name of 1 to 64 of ${code('A-Za-z0-9_.-')}`);
    }
    if (typeof property === 'boolean') note('boolean-property', path, 'is a boolean schema');
    else if (!isObject(property)) note('input-root-shape', path, mustBe('a schema', property));
  }
}

function checkInput(schema: unknown, checksHeaders: boolean, note: Note): void {
  if (!isObject(schema))
    return note('no-input-schema', ['inputSchema'], mustBe('a schema', schema));
  checkInputRoot(schema, note);
  const strict = isDraft2020(schema);
  const headers: string[] = [];
  walkSchema(schema, ['inputSchema'], (keyword, value, parent, path) => {
    const wanted = wantedInstead(keyword, value);
    if (wanted && strict) note('invalid-schema', path, mustBe(wanted, value));
    if (keyword === 'required' && typeof value === 'boolean') {
      note('required-flag', path, mustBe('a list of names', value));
    }
    if (keyword !== 'x-mcp-header' || !checksHeaders) return;
    const onProperty =
      path.length > 2 && path.slice(1, -1).every((k, i) => i % 2 || k === 'properties');
    if (!isString(value) || !HEADER_NAME.test(value) || headers.includes(value.toLowerCase())) {
      note('bad-header', path, mustBe('a header name that the tool uses once', value));
    } else if (!onProperty || !HEADER_TYPES.has(parent.type)) {
      note('bad-header', path, 'is allowed only on a string, integer or boolean property');
    } else headers.push(value.toLowerCase());
  });
}

function checkOutput(schema: unknown, modern: boolean, note: Note): void {
  if (schema === undefined) return;
  if (!isObject(schema)) {
    const kind = schema === null ? 'output-null' : 'output-not-object';
    return note(kind, ['outputSchema'], mustBe('a schema', schema));
  }
  if (!modern && schema.type !== 'object') {
    note('output-root-type', ['outputSchema', 'type'], mustBe('"object"', schema.type));
  }
  walkSchema(schema, ['outputSchema'], (keyword, value, _parent, path) => {
    const wanted = keyword === 'type' && wantedInstead(keyword, value);
    if (wanted) note('invalid-output-schema', path, mustBe(wanted, value));
  });
}

/** Every fault of every tool, whether or not a client minds. */
export function toolFaults(
  listing: Pick<Listing, 'tools' | 'nameless' | 'modern' | 'transport'>,
): ToolFault[] {
  const { modern } = listing;
  const faults: ToolFault[] = listing.nameless.map((path) => ({
    kind: 'no-name',
    reason: `${code(`${path}.name`)} must be a string`,
    breaksSpec: true,
  }));
  for (const tool of listing.tools) {
    const note: Note = (kind, path, problem) => {
      const reason = `${code(pathText(path))} ${problem}`;
      faults.push({ kind, tool: tool.name, reason, breaksSpec: BREAKS_SPEC[kind] });
    };
    checkFields(tool, note);
    checkInput(tool.inputSchema, modern && listing.transport === 'http', note);
    checkOutput(tool.outputSchema, modern, note);
  }
  return faults;
}
