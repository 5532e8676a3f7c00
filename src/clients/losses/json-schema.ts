import { refPath } from '../../support/json-ref.ts';
import {
  dig,
  isArray,
  isObject,
  isString,
  isStrings,
  pathText,
  type JsonObject,
  type JsonPath,
} from '../../support/json.ts';
import { code } from '../../support/text.ts';

type Check = readonly [test: (value: unknown) => boolean, wanted: string];

const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';
const TYPES = new Set<unknown>('null boolean object array number string integer'.split(' '));
export const isTypeName = (value: unknown): boolean => TYPES.has(value);
const isSchema = (value: unknown): boolean => isObject(value) || typeof value === 'boolean';
const isDistinct = (list: unknown[]): boolean =>
  list.length < 2 || new Set(list).size === list.length;

const TEXT: Check = [isString, 'a string'];
const ID: Check = [(value) => isString(value) && !/#./.test(value), 'a URI with no fragment'];
const NUMBER: Check = [(value) => typeof value === 'number', 'a number'];
const POSITIVE: Check = [(value) => typeof value === 'number' && value > 0, 'a number above 0'];
const COUNT: Check = [(value) => Number.isInteger(value) && Number(value) >= 0, 'a count'];
const FLAG: Check = [(value) => typeof value === 'boolean', 'true or false'];
const LIST: Check = [isArray, 'a list'];
const SCHEMA: Check = [isSchema, 'a schema'];
const SCHEMA_LIST: Check = [
  (value) => isArray(value) && value.length > 0 && value.every(isSchema),
  'a list of schemas',
];
const SCHEMA_MAP: Check = [
  (value) => isObject(value) && Object.values(value).every(isSchema),
  'a map of schemas',
];
const TYPE: Check = [
  (value) =>
    isTypeName(value) ||
    (isArray(value) && value.length > 0 && value.every(isTypeName) && isDistinct(value)),
  'a JSON type',
];
const NAMES: Check = [(value) => isStrings(value) && isDistinct(value), 'a list of distinct names'];

const all = (keywords: string, check: Check): [string, Check][] =>
  keywords.split(' ').map((keyword) => [keyword, check]);

// The value that each keyword takes in JSON Schema 2020-12. Compiling the real meta-schema would
// cost more than the rest of a small run.
const KEYWORDS = new Map([
  ...all('type', TYPE),
  ...all('required', NAMES),
  ...all('$id', ID),
  ...all('$ref $comment title description pattern format', TEXT),
  ...all('minimum maximum exclusiveMinimum exclusiveMaximum', NUMBER),
  ...all('multipleOf', POSITIVE),
  ...all('minLength maxLength minItems maxItems minProperties maxProperties', COUNT),
  ...all('uniqueItems deprecated readOnly writeOnly', FLAG),
  ...all('enum examples', LIST),
  ...all('items contains additionalProperties propertyNames not if then else', SCHEMA),
  ...all('unevaluatedItems unevaluatedProperties', SCHEMA),
  ...all('allOf anyOf oneOf prefixItems', SCHEMA_LIST),
  ...all('properties patternProperties dependentSchemas $defs definitions', SCHEMA_MAP),
]);

type Visitor = (keyword: string, value: unknown, schema: JsonObject, path: JsonPath) => void;

/** Visits each keyword of a schema and of those inside it. `path` is only valid during a visit. */
export function walkSchema(
  schema: unknown,
  path: (string | number)[],
  visit: Visitor,
  follows?: (keyword: string) => boolean,
): void {
  if (!isObject(schema)) return;
  for (const keyword in schema) {
    const value = schema[keyword];
    path.push(keyword);
    visit(keyword, value, schema, path);
    const check =
      typeof value === 'object' && follows?.(keyword) !== false && KEYWORDS.get(keyword);
    if (check === SCHEMA && !isArray(value)) walkSchema(value, path, visit, follows);
    else if (check === SCHEMA || check === SCHEMA_LIST || check === SCHEMA_MAP) {
      for (const key in value as JsonObject) {
        path.push(isArray(value) ? Number(key) : key);
        walkSchema((value as JsonObject)[key], path, visit, follows);
        path.pop();
      }
    }
    path.pop();
  }
}

const FOLLOWED = new Set('properties items additionalProperties allOf anyOf oneOf'.split(' '));

/** As `walkSchema`, but only the parts that describe a value: definitions count once referred to. */
export function walkUsedParts(root: JsonObject, name: string, visit: Visitor): void {
  const references = new Set(['#']);
  const follows = (keyword: string): boolean => FOLLOWED.has(keyword);
  const note: Visitor = (keyword, value, schema, path) => {
    if (keyword === '$ref' && isString(value) && value.startsWith('#/')) references.add(value);
    visit(keyword, value, schema, path);
  };
  for (const reference of references) {
    const keys = refPath(reference) ?? [];
    walkSchema(dig(root, keys), [name, ...keys], note, follows);
  }
}

/** What a keyword's value should have been, if it is not valid in draft 2020-12. */
export function wantedInstead(keyword: string, value: unknown): string | undefined {
  const check = KEYWORDS.get(keyword);
  return check && !check[0](value) ? check[1] : undefined;
}

export function isDraft2020(schema: JsonObject): boolean {
  const dialect = schema.$schema ?? DRAFT_2020;
  return dialect === DRAFT_2020 || dialect === `${DRAFT_2020}#`;
}

/** Whether a keyword that is invalid in draft 2020-12 is so in every draft since 4. */
export function isInvalidInAnyDraft(keyword: string): boolean {
  return ['type', 'required', 'properties', 'enum', 'description'].includes(keyword);
}

/** Whether a `$ref` is a JSON Pointer into its own schema, with nothing at its end. */
export function leadsNowhere(reference: unknown, root: JsonObject): boolean {
  const isAbsent = dig(root, refPath(reference) ?? []) === undefined;
  // Below a nested `$id`, a pointer starts from there.
  return isAbsent && !JSON.stringify(Object.values(root)).includes('"$id":"');
}

/** Gives what is wrong with a keyword, if anything. */
export type KeywordCheck = (...visit: Parameters<Visitor>) => string | false;

/** The first problem in an input schema, with its place. */
export function firstInSchema(schema: unknown, check: KeywordCheck): string | undefined {
  let first: string | undefined;
  walkSchema(schema, ['inputSchema'], (keyword, value, parent, path) => {
    const problem = first === undefined && check(keyword, value, parent, path);
    if (problem) first = `${code(pathText(path))} ${problem}`;
  });
  return first;
}

export const arrayWithoutItems: KeywordCheck = (keyword, value, { items }) =>
  keyword === 'type' && value === 'array' && !items && `is an array with no ${code('items')}`;
