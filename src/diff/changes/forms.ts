import { groupBy, unique } from '../../support/collections.ts';
import { canonical, isArray, isString, stringsOf, type JsonObject } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { constrainsFurther, isAnnotation, RULES } from './keywords.ts';
import { Resolver } from './resolver.ts';

/**
 * One way for a value to fit a schema: one type, one branch of each union. A list of types, a
 * union and an enum that allow the same values give the same forms.
 */
export interface Form {
  /** A JSON Schema type, or `any`. */
  type: string;
  /** The allowed values as JSON, where they are listed. */
  values?: Set<string>;
  /** None of the values has the stated type, so a validator refuses them all. */
  contradictory?: boolean;
  parts: JsonObject[];
}

/** Counts work, and throws when there has been too much. */
export type CountSteps = (steps: number) => void;

/** The parts of each branch, with unions within unions spread out. */
function branchesOf(
  start: JsonObject[],
  resolver: Resolver,
  countSteps: CountSteps,
): JsonObject[][] {
  const branches: JsonObject[][] = [];
  const pending = [{ parts: start, chosen: new Set<unknown>() }];
  for (const { parts, chosen } of pending) {
    const union = parts
      .flatMap((part) => [part.anyOf, part.oneOf])
      .filter(isArray)
      .find((each) => !chosen.has(each));
    if (!union) {
      branches.push(parts);
      continue;
    }
    const chosenNow = new Set(chosen).add(union);
    for (const branch of union) {
      const own = resolver.parts([branch]);
      // A union that is its own branch adds no form by that.
      if (own.some((part) => part.anyOf === union || part.oneOf === union)) continue;
      const all = unique([...parts, ...own]);
      countSteps(all.length);
      pending.push({ parts: all, chosen: chosenNow });
    }
  }
  return branches;
}

export function covers(wide: string, narrow: string): boolean {
  return wide === narrow || wide === 'any' || (wide === 'number' && narrow === 'integer');
}

export function typesOf(parts: JsonObject[]): string[] {
  let types = ['any'];
  for (const { type, nullable } of parts) {
    const own = isString(type) ? [type] : stringsOf(type);
    if (own.length === 0) continue;
    if (nullable === true) own.push('null');
    types = unique(
      types.flatMap((a) => own.flatMap((b) => (covers(a, b) ? b : covers(b, a) ? a : []))),
    );
  }
  return types.filter((type) => type !== 'integer' || !types.includes('number'));
}

function valuesOf(parts: JsonObject[]): unknown[] | undefined {
  const [first, ...others] = parts
    .flatMap((part) => [part.enum, part.const === undefined ? undefined : [part.const]])
    .filter(isArray);
  const allowed = others.map((values) => new Set(values.map(canonical)));
  return first?.filter((value) => allowed.every((set) => set.has(canonical(value))));
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

function formsOfBranch(parts: JsonObject[]): Form[] {
  const types = typesOf(parts);
  const listed = valuesOf(parts);
  if (!listed) return types.map((type) => ({ type, parts }));
  const fitting = listed.filter((value) => types.some((type) => covers(type, typeOf(value))));
  // Values that contradict their type are a slip of the author, and still what a model will send.
  const contradictory = fitting.length === 0;
  const values = contradictory ? listed : fitting;
  return [...groupBy(values, typeOf)].map(([type, group]) => {
    const all = type === 'null' || (type === 'boolean' && unique(group).length === 2);
    return { type, parts, contradictory, values: all ? undefined : new Set(group.map(canonical)) };
  });
}

export function formsOf(parts: JsonObject[], resolver: Resolver, countSteps: CountSteps): Form[] {
  const forms = branchesOf(parts, resolver, countSteps).flatMap(formsOfBranch);
  if (forms.length < 2) return forms;
  // Lists of values are joined, unless one branch's other constraints would spread to the rest.
  const isList = ({ values, contradictory, parts }: Form): boolean =>
    Boolean(values) && !contradictory && !parts.flatMap(Object.keys).some(constrainsFurther);
  const groups = groupBy(forms, (form) => (isList(form) ? form.type : form));
  return [...groups.values()].map(([first, ...others]) => {
    if (others.length === 0) return first;
    const all = [first, ...others];
    return {
      type: first.type,
      values: new Set(all.flatMap(({ values = [] }) => [...values])),
      parts: unique(all.flatMap((form) => form.parts)),
    };
  });
}

/** The prose within `not`, `then` and the like, where the walk of two schemas does not go. */
export function proseInRules(parts: JsonObject[], resolver: Resolver): JsonObject[] {
  const rules = parts.flatMap(Object.entries<unknown>).filter(([keyword]) => RULES.has(keyword));
  return resolver
    .parts(new Resolver(rules).objects())
    .map((part) => Object.fromEntries(Object.entries(part).filter(([, value]) => isString(value))));
}

/** The values of each annotation in some parts, in an order that does not depend on theirs. */
export function annotationsOf(parts: Iterable<JsonObject>): Map<string, unknown> {
  const entries = [...parts]
    .flatMap(Object.entries<unknown>)
    .filter((entry) => isAnnotation(...entry));
  const annotations = new Map<string, unknown>();
  for (const [keyword, group] of groupBy(entries, ([keyword]) => keyword)) {
    if (group.length === 1) {
      annotations.set(keyword, group[0][1]);
      continue;
    }
    const distinct = new Map(group.map(([, value]) => [canonical(value), value]));
    const values = [...distinct.keys()].sort(byText).map((key) => distinct.get(key));
    annotations.set(
      keyword,
      values.length === 1 ? values[0] : values.every(isString) ? values.join(' ') : values,
    );
  }
  return annotations;
}
