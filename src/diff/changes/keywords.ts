import { isArray, isObject, isString, isStrings } from '../../support/json.ts';

/** The limits on each type of value: the keyword, its exclusive twin, and which way is tighter. */
export const BOUNDS = [
  { type: 'number', keyword: 'minimum', exclusive: 'exclusiveMinimum', sign: 1 },
  { type: 'number', keyword: 'maximum', exclusive: 'exclusiveMaximum', sign: -1 },
  { type: 'string', keyword: 'minLength', sign: 1 },
  { type: 'string', keyword: 'maxLength', sign: -1 },
  { type: 'array', keyword: 'minItems', sign: 1 },
  { type: 'array', keyword: 'maxItems', sign: -1 },
  { type: 'object', keyword: 'minProperties', sign: 1 },
  { type: 'object', keyword: 'maxProperties', sign: -1 },
] as const;

export type Bound = (typeof BOUNDS)[number];

/** Constraints that are only compared for sameness, with the type of value that each applies to. */
export const RULES = new Map([
  ['pattern', 'string'],
  ['format', 'any'],
  ['multipleOf', 'number'],
  ['uniqueItems', 'array'],
  ['contains', 'array'],
  ['minContains', 'array'],
  ['maxContains', 'array'],
  ['unevaluatedItems', 'array'],
  ['propertyNames', 'object'],
  ['dependencies', 'object'],
  ['dependentRequired', 'object'],
  ['dependentSchemas', 'object'],
  ['unevaluatedProperties', 'object'],
  ['not', 'any'],
  ['if', 'any'],
  ['then', 'any'],
  ['else', 'any'],
  ['$dynamicRef', 'any'],
  ['$ref', 'any'],
]);

export const HOLDS_SCHEMA = new Set([
  'contains',
  'unevaluatedItems',
  'propertyNames',
  'unevaluatedProperties',
  'not',
  'if',
  'then',
  'else',
]);

type Check = (value: unknown) => boolean;

const always: Check = () => true;
const isNumber: Check = (value) => typeof value === 'number';
const isBoolean: Check = (value) => typeof value === 'boolean';

const all = (keywords: string[], check: Check): [string, Check][] =>
  keywords.map((keyword) => [keyword, check]);

/** The keywords that the comparison understands, each with the values that it may have. */
const WELL_FORMED = new Map([
  ...all(
    BOUNDS.map(({ keyword }) => keyword),
    isNumber,
  ),
  ...all([...RULES.keys(), 'const', 'items', 'additionalItems', 'additionalProperties'], always),
  ...all(['$schema', '$id', '$anchor', '$defs', 'definitions'], always),
  ...all(['enum', 'anyOf', 'oneOf', 'allOf', 'prefixItems'], isArray),
  ...all(['exclusiveMinimum', 'exclusiveMaximum'], (value) => isNumber(value) || isBoolean(value)),
  ...all(['properties', 'patternProperties'], isObject),
  ['type', (value) => isString(value) || isStrings(value)],
  ['nullable', isBoolean],
  ['required', isStrings],
]);

/**
 * An annotation, in the sense of JSON Schema, constrains nothing, but a model reads it: prose, a
 * default, or a malformed keyword.
 */
export function isAnnotation(keyword: string, value: unknown): boolean {
  return value !== undefined && !WELL_FORMED.get(keyword)?.(value);
}

/** Whether a keyword can refuse a value that has the right type and is among those listed. */
export function constrainsFurther(keyword: string): boolean {
  return (
    WELL_FORMED.has(keyword) &&
    !/^(?:type|nullable|enum|const|\$.*|(?:any|one|all)Of|definitions)$/.test(keyword)
  );
}

/** Whether a keyword for one type says anything about values of another. */
export function appliesTo(keywordType: string, valueType: string): boolean {
  return (
    keywordType === 'any' ||
    valueType === 'any' ||
    keywordType === (valueType === 'integer' ? 'number' : valueType)
  );
}
