import { unique } from '../../support/collections.ts';
import { hashOf } from '../../support/hash.ts';
import {
  canonical,
  entriesOf,
  isArray,
  isObject,
  isString,
  nestsDeeperThan,
  type JsonObject,
} from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { annotationsOf } from './annotations.ts';
import type { Budget } from './budget.ts';
import {
  additionalPropertiesOf,
  itemOf,
  limitOf,
  membersOf,
  oneOfsIn,
  requiredOf,
  tupleLength,
  type Schemas,
} from './facets.ts';
import { formsOf, type Form } from './forms.ts';
import { appliesTo, BOUNDS, HOLDS_SCHEMA, RULES } from './keywords.ts';
import { Resolver } from './resolver.ts';
import { plainPattern } from './spelling.ts';

/** A place in a schema, with its references followed and its unions spread out. */
export interface Shape {
  /** Empty where anything fits. */
  key: string;
  forms: Form[];
  /** The parts of the place itself and of all its forms. */
  parts: JsonObject[];
}

/** The constraints that are only compared for sameness: each keyword with its values as texts. */
export type Rules = Map<string, string[]>;

/** How deep a fingerprint looks. A recursive schema has no end. */
const MAX_DEPTH = 12;
const STRING = { type: 'string' };

function digest(value: unknown): string {
  return hashOf('sha256', canonical(value));
}

/** What takes members out of the reach of `unevaluatedProperties` and `unevaluatedItems`. */
function evaluatedBy(parts: JsonObject[]): string {
  const keywords = parts.flatMap((part) => [
    ...Object.keys(part).filter((key) =>
      /^(?:additional|items|contains|if|then|else|dependentS)/.test(key),
    ),
    ...entriesOf(part.patternProperties).map(([pattern]) => pattern),
    ...(isArray(part.prefixItems) ? [String(part.prefixItems.length)] : []),
  ]);
  return unique(keywords).sort(byText).join();
}

/** One side of a comparison. It works each place out once, however many references lead there. */
export class SchemaDocument {
  readonly resolver: Resolver;
  readonly #budget: Budget;
  readonly #shapes = new Map<string, Shape>();
  readonly #prints = new Map<string, string>();

  constructor(root: unknown, budget: Budget) {
    this.resolver = new Resolver(root);
    this.#budget = budget;
  }

  shape(schemas: Schemas): Shape {
    const parts = this.resolver.parts(schemas);
    this.#budget(parts.length);
    const key = this.resolver.keyOf(parts);
    let shape = this.#shapes.get(key);
    if (!shape) {
      const forms = formsOf(parts, this.resolver, this.#budget);
      shape = { key, forms, parts: unique([...parts, ...forms.flatMap((form) => form.parts)]) };
      this.#shapes.set(key, shape);
    }
    return shape;
  }

  rules({ type, parts }: Form, depth = MAX_DEPTH): Rules {
    const rules: Rules = new Map();
    for (const part of parts) {
      for (const [keyword, value] of Object.entries(part)) {
        const about = RULES.get(keyword);
        if (!about || !appliesTo(about, type) || this.#hasNoEffect(keyword, value)) continue;
        const scope = keyword.startsWith('unevaluated') ? evaluatedBy(parts) : '';
        const text = this.#ruleText(keyword, value, depth) + scope;
        rules.set(keyword, unique([...(rules.get(keyword) ?? []), text]).sort(byText));
      }
    }
    return rules;
  }

  /** Equal for forms that say the same, however they are spelt. */
  formFingerprint(form: Form, depth = MAX_DEPTH): string {
    const printOf = (schemas: Schemas): string => this.fingerprint(schemas, depth - 1);
    const members = (keyword: 'properties' | 'patternProperties'): unknown =>
      Object.fromEntries(
        [...membersOf(form, keyword)].map(([name, schemas]) => [name, printOf(schemas)]),
      );
    return digest([
      form.type,
      form.values && [...form.values].sort(byText),
      [...requiredOf(form)].sort(byText),
      BOUNDS.map((bound) => limitOf(form, bound)),
      form.contradictory === true,
      { ...Object.fromEntries(annotationsOf(form.parts)), title: undefined },
      Object.fromEntries(this.rules(form, depth)),
      members('properties'),
      members('patternProperties'),
      printOf(additionalPropertiesOf(form)),
      Array.from({ length: tupleLength(form) + 1 }, (_, index) => printOf(itemOf(form, index))),
    ]);
  }

  /** The fingerprint of a whole place. */
  fingerprint(schemas: Schemas, depth = MAX_DEPTH): string {
    const { key, forms, parts } = this.shape(schemas);
    if (depth < 0 || parts.every((part) => Object.keys(part).length === 0)) return 'any';
    let print = this.#prints.get(`${depth} ${key}`);
    if (print === undefined) {
      const prints = unique(forms.map((form) => this.formFingerprint(form, depth)));
      // Forms do not show that a value may fit only one branch of a `oneOf`.
      const exclusive = oneOfsIn(parts).map((branches) =>
        branches.map((branch) => this.fingerprint([branch], depth - 1)).sort(),
      );
      const chosen = forms.map((form) => oneOfsIn(form.parts).length).sort((a, b) => a - b);
      print = digest([prints.sort(), exclusive.length > 0 && [exclusive, chosen]]);
      this.#prints.set(`${depth} ${key}`, print);
    }
    return print;
  }

  #hasNoEffect(keyword: string, value: unknown): boolean {
    if (keyword === '$ref') return this.resolver.target(value) !== undefined;
    // Validators do not know these, and zod 4 writes a pattern beside them.
    if (keyword === 'format') return /^(?:starts_with|ends_with|includes)$/.test(String(value));
    if (keyword === 'pattern') return value === '';
    // Generators give every record this, though keys are always strings.
    if (keyword === 'propertyNames') return canonical(value) === '{"type":"string"}';
    return keyword === 'uniqueItems' && value === false;
  }

  #ruleText(keyword: string, value: unknown, depth: number): string {
    // A value that is too deep for a fingerprint is compared literally.
    if (nestsDeeperThan(value, MAX_DEPTH)) return canonical(value);
    if (keyword === 'pattern' && isString(value)) return canonical(plainPattern(value));
    if (keyword === 'propertyNames') return this.fingerprint([value, STRING], depth - 1);
    if (HOLDS_SCHEMA.has(keyword)) return this.fingerprint([value], depth - 1);
    if (!isObject(value)) return canonical(value);
    const dependencies = entriesOf(value).map(([name, needs]) => [
      name,
      isArray(needs) ? needs.map(canonical).sort(byText) : this.fingerprint([needs], depth - 1),
    ]);
    return canonical(Object.fromEntries(dependencies));
  }
}
