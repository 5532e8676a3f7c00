import { groupBy, unique } from '../../support/collections.ts';
import { canonical, isArray, isString, stringsOf, type JsonObject } from '../../support/json.ts';
import type { Budget } from './budget.ts';
import { constrainsFurther } from './keywords.ts';
import type { Resolver } from './resolver.ts';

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

/** The parts of each branch, with unions within unions spread out. */
function branchesOf(start: JsonObject[], resolver: Resolver, budget: Budget): JsonObject[][] {
  const branches: JsonObject[][] = [];
  const pending = [{ parts: start, chosen: new Set<unknown>() }];
  for (const { parts, chosen } of pending) {
    const union = parts
      .flatMap((part) => [part.anyOf, part.oneOf])
      .filter(isArray)
      .find((list) => !chosen.has(list));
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
      budget(all.length);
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

export function formsOf(parts: JsonObject[], resolver: Resolver, budget: Budget): Form[] {
  const forms = branchesOf(parts, resolver, budget).flatMap(formsOfBranch);
  if (forms.length < 2) return forms;
  // Lists of values are joined, unless one branch's other constraints would spread to the rest.
  const isList = ({ values, contradictory, parts }: Form): boolean =>
    Boolean(values) && !contradictory && !parts.flatMap(Object.keys).some(constrainsFurther);
  const groups = groupBy(forms, (form) => (isList(form) ? form.type : form));
  return [...groups.values()].map((group) => {
    if (group.length === 1) return group[0];
    return {
      type: group[0].type,
      values: new Set(group.flatMap(({ values = [] }) => [...values])),
      parts: unique(group.flatMap((form) => form.parts)),
    };
  });
}
