// Codex reads a schema into a model of its own, and compacts that if it is large. The model is in
// https://github.com/openai/codex/blob/1048c68/codex-rs/tools/src/json_schema.rs, and the limit was observed.
import type { Tool } from '../../model/listing.ts';
import { refPath } from '../../support/json-ref.ts';
import {
  dig,
  entriesOf,
  isArray,
  isObject,
  isString,
  type JsonObject,
} from '../../support/json.ts';
import { grouped } from '../../support/text.ts';

const MAX_BYTES = 5000;
const PLAIN = ['type', 'description', 'enum', 'required', '$ref'];
const NESTED = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'];

/** The keywords that it keeps. Each `$ref` is added to `references`. */
function modelOf(schema: unknown, references: Set<string>): unknown {
  if (isArray(schema)) return schema.map((item) => modelOf(item, references));
  if (!isObject(schema)) return schema;
  if (isString(schema.$ref)) references.add(schema.$ref.split('/', 3).join('/'));
  const model: JsonObject = {};
  for (const key of PLAIN) model[key] = schema[key];
  for (const key of NESTED) model[key] = modelOf(schema[key], references);
  if ('const' in schema) model.enum = [schema.const];
  const types = [schema.type].flat();
  if (types.includes('array')) model.items ??= { type: 'string' };
  if (types.includes('object') || schema.properties) {
    model.properties = Object.fromEntries(
      entriesOf(schema.properties).map(([name, property]) => [name, modelOf(property, references)]),
    );
  }
  return model;
}

export function compactsSchema({ inputSchema }: Tool): string | false {
  const references = new Set<string>();
  const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value) ?? '');
  let bytes = sizeOf(modelOf(inputSchema, references));
  // A definition counts only once something refers to it.
  for (const reference of references) {
    const [table = '', name = ''] = refPath(reference) ?? [];
    const definition = /^(\$defs|definitions)$/.test(table) && dig(inputSchema, [table, name]);
    if (definition) bytes += sizeOf({ [name]: modelOf(definition, references) });
  }
  return (
    bytes > MAX_BYTES &&
    `its schema takes about ${grouped(bytes)} bytes, and over ${grouped(MAX_BYTES)} it strips every parameter's description, and then nested detail`
  );
}
