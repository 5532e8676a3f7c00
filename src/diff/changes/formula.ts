// Restates a schema as "and", "or" and "not" over simple facts, for one kind of value at a time.
import {
  canonical,
  entriesOf,
  isArray,
  isString,
  stringsOf,
  type JsonObject,
} from '../../support/json.ts';
import { TooComplex, type Budget } from './budget.ts';
import { limitOf, type Limit } from './facets.ts';
import { covers, typeOf, typesOf } from './forms.ts';
import { appliesTo, BOUNDS, RULES } from './keywords.ts';
import type { Resolver } from './resolver.ts';

/** Every JSON value is of exactly one. */
export const VALUE_TYPES = [
  'string',
  'integer',
  'fraction',
  'true',
  'false',
  'null',
  'array',
  'object',
];

/** That a value fits all of some schemas, or that it does not. */
export interface Claim {
  schemas: readonly unknown[];
  resolver: Resolver;
  negated?: boolean;
}

export interface Fact {
  negated?: boolean;
  /** A bound on a number, a length or a count of properties. */
  limit?: Limit & { sign: 1 | -1 };
  /** What an integer is a multiple of. */
  step?: number;
  /** A string, or a rule that is not understood, and so only contradicts its own negation. */
  text?: string;
  isValue?: boolean;
  /** What the member at `key`, or each member at a key not in `except`, fits if it is there. */
  member?: Claim;
  key?: string;
  except?: string[];
}

export type Formula = Fact | { all: Formula[] } | { any: Formula[] };

const MAX_NESTING = 50;
const UNDERSTOOD = /^(?:not|if|then|else|\$ref|depend.*)$/;

export const all = (formulas: Formula[]): Formula => ({ all: formulas });
const any = (formulas: Formula[]): Formula => ({ any: formulas });
const truth = (holds: boolean): Formula => (holds ? all([]) : any([]));

function not(formula: Formula): Formula {
  if ('all' in formula) return any(formula.all.map(not));
  if ('any' in formula) return all(formula.any.map(not));
  return { ...formula, negated: !formula.negated };
}

function has(key: string, resolver: Resolver): Formula {
  return not({ key, member: { schemas: [false], resolver } });
}

function equalTo(value: unknown, kind: string, resolver: Resolver): Formula {
  const own = typeof value === 'boolean' ? String(value) : typeOf(value);
  if (own !== (kind === 'fraction' ? 'number' : kind)) return truth(false);
  if (value === null || typeof value === 'boolean') return truth(true);
  const sized = (size: number): Formula[] =>
    ([1, -1] as const).map((sign) => ({ limit: { value: size, exclusive: false, sign } }));
  if (typeof value === 'number') return all(sized(value));
  if (value === '') return all(sized(0));
  if (isString(value))
    return all([{ text: canonical(value), isValue: true }, ...sized(Array.from(value).length)]);
  const members = Object.entries(value as object).map(([key, inner]: [string, unknown]) =>
    all([has(key, resolver), { key, member: { schemas: [{ const: inner }], resolver } }]),
  );
  return all([...members, ...sized(members.length)]);
}

/** What a value of one of the `VALUE_TYPES` must be like for the claim to hold. */
export function formulaOf(claim: Claim, kind: string, budget: Budget): Formula {
  const { resolver } = claim;
  const type = { fraction: 'number', true: 'boolean', false: 'boolean' }[kind] ?? kind;
  const member = (schema: unknown): Claim => ({ schemas: [schema], resolver });
  // What a reference means depends on its document.
  const opaque = (value: unknown): Formula => {
    const text = `rule ${canonical(value)}`;
    return { text: text.includes('"$ref"') ? `${resolver.id} ${text}` : text };
  };

  function* membersOf(part: JsonObject): Generator<Formula> {
    const { items, prefixItems, additionalItems, additionalProperties, patternProperties } = part;
    const tuple = [items, prefixItems, []].find(isArray) ?? [];
    const named = kind === 'array' ? Object.entries(tuple) : entriesOf(part.properties);
    const rest =
      kind === 'object' ? additionalProperties : isArray(items) ? additionalItems : items;
    const except = named.map(([key]) => key);
    for (const [key, schema] of named) yield { key, member: member(schema) };
    if (kind === 'object' && patternProperties) yield opaque([patternProperties, except, rest]);
    else if (rest !== undefined) yield { except, member: member(rest) };
  }

  function* keywordsOf(part: JsonObject, of: (schema: unknown) => Formula): Generator<Formula> {
    if (isArray(part.enum)) yield any(part.enum.map((value) => equalTo(value, kind, resolver)));
    if (part.const !== undefined) yield equalTo(part.const, kind, resolver);
    if (isArray(part.anyOf)) yield any(part.anyOf.map(of));
    if (isArray(part.oneOf)) {
      budget(part.oneOf.length ** 2);
      const branches = part.oneOf.map(of);
      const others = branches.map(not);
      yield any(branches.map((branch, at) => all(others.with(at, branch))));
    }
    if (part.not !== undefined) yield not(of(part.not));
    if (part.if !== undefined)
      yield any([all([of(part.if), of(part.then)]), all([not(of(part.if)), of(part.else)])]);
    if (part.$ref !== undefined && resolver.target(part.$ref) === undefined)
      yield opaque(part.$ref);
    for (const bound of BOUNDS) {
      const limit = limitOf({ type, parts: [part] }, bound);
      if (limit) yield { limit: { ...limit, sign: bound.sign } };
    }
    if (kind === 'array' || kind === 'object') yield* membersOf(part);
    if (kind === 'object') yield* stringsOf(part.required).map((key) => has(key, resolver));
    for (const [keyword, value] of Object.entries(part)) {
      if (!appliesTo(RULES.get(keyword) ?? '', type)) continue;
      if (keyword.startsWith('depend')) {
        for (const [key, needs] of entriesOf(value))
          yield any([not(has(key, resolver)), of(isArray(needs) ? { required: needs } : needs)]);
      } else if (keyword === 'multipleOf' && Number.isSafeInteger(value) && Number(value) > 0) {
        yield kind === 'integer' ? { step: Number(value) } : truth(false);
      } else if (!UNDERSTOOD.test(keyword)) {
        // The meaning of these depends on the keywords beside them.
        yield opaque([keyword, /contains|unevaluated/i.test(keyword) ? part : value]);
      }
    }
  }

  function fitting(schemas: readonly unknown[], nesting: number): Formula {
    const parts = resolver.parts(schemas);
    if (nesting > MAX_NESTING) throw new TooComplex();
    budget(1 + parts.length);
    if (!typesOf(parts).some((allowed) => covers(allowed, type))) return truth(false);
    const of = (schema: unknown): Formula => fitting([schema], nesting + 1);
    return all(parts.flatMap((part) => [...keywordsOf(part, of)]));
  }

  const formula = fitting(claim.schemas, 0);
  return claim.negated ? not(formula) : formula;
}
