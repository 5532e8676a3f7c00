// Reads one aspect of a form from all of its parts: properties, items or limits.
import { groupBy } from '../../support/collections.ts';
import { dig, entriesOf, isArray, stringsOf, type JsonObject } from '../../support/json.ts';
import type { Watchdog } from '../../support/watchdog.ts';
import { TooComplex } from './budget.ts';
import type { Form } from './forms.ts';
import { appliesTo, type Bound } from './keywords.ts';

/** Schemas that one value must all fit. None at all allows anything. */
export type Schemas = readonly unknown[];

export interface Limit {
  value: number;
  exclusive: boolean;
}

export function membersOf(
  form: Form,
  keyword: 'properties' | 'patternProperties',
): Map<string, Schemas> {
  if (!appliesTo('object', form.type)) return new Map();
  const groups = groupBy(
    form.parts.flatMap((part) => entriesOf(part[keyword])),
    ([name]) => name,
  );
  return new Map([...groups].map(([name, group]) => [name, group.map(([, schema]) => schema)]));
}

export function oneOfsIn(parts: JsonObject[]): unknown[][] {
  return parts.map(({ oneOf }) => oneOf).filter(isArray);
}

export function requiredOf({ type, parts }: Form): Set<string> {
  return new Set(
    appliesTo('object', type) ? parts.flatMap((part) => stringsOf(part.required)) : [],
  );
}

export function additionalPropertiesOf({ type, parts }: Form): Schemas {
  return appliesTo('object', type) ? parts.map((part) => part.additionalProperties) : [];
}

function matches(pattern: string, name: string, watchdog: Watchdog): boolean {
  const found = watchdog(() => {
    try {
      return new RegExp(pattern, pattern.includes('\\p{') ? 'u' : '').test(name);
    } catch {
      // It is in another language's dialect, and is still compared as text.
      return false;
    }
  });
  if (found === undefined) throw new TooComplex();
  return found;
}

/** What a property of this name must fit, whether each part declares it or not. */
export function propertyOf({ type, parts }: Form, name: string, watchdog: Watchdog): Schemas {
  if (!appliesTo('object', type)) return [];
  return parts.flatMap((part) => {
    const { properties, patternProperties, additionalProperties, unevaluatedProperties } = part;
    const rest = additionalProperties ?? (parts.length === 1 ? unevaluatedProperties : undefined);
    const matching = entriesOf(patternProperties).filter(([pattern]) =>
      matches(pattern, name, watchdog),
    );
    const own = [dig(properties, [name]), ...matching.map(([, schema]) => schema)];
    return own.some((schema) => schema !== undefined) ? own : [rest];
  });
}

export function tupleLength({ type, parts }: Form): number {
  if (!appliesTo('array', type)) return 0;
  const tuples = parts.flatMap((part) => [part.prefixItems, part.items]).filter(isArray);
  return tuples.reduce((most, { length }) => Math.max(most, length), 0);
}

/** The schemas of the item at an index, in either draft's spelling of a tuple. */
export function itemOf({ type, parts }: Form, index: number): Schemas {
  if (!appliesTo('array', type)) return [];
  return parts.map(({ items, prefixItems, additionalItems }) => {
    if (isArray(items)) return items[index] ?? additionalItems;
    return (isArray(prefixItems) ? prefixItems[index] : undefined) ?? items;
  });
}

/** Above 0 where `a` allows less than `b`. */
export function tightness(a: Limit | undefined, b: Limit | undefined, { sign }: Bound): number {
  if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
  return (a.value - b.value) * sign || Number(a.exclusive) - Number(b.exclusive);
}

export function limitOf({ type, parts }: Form, bound: Bound): Limit | undefined {
  if (!appliesTo(bound.type, type)) return;
  let tightest: Limit | undefined;
  const consider = ({ value, exclusive }: { value: unknown; exclusive: boolean }): void => {
    // Schema generators write out the safe range of integers, and a least length of 0.
    if (typeof value !== 'number' || value * bound.sign <= -Number.MAX_SAFE_INTEGER) return;
    if (value === 0 && bound.sign === 1 && bound.type !== 'number') return;
    const limit =
      exclusive && type === 'integer' && Number.isInteger(value)
        ? { value: value + bound.sign, exclusive: false }
        : { value, exclusive };
    if (tightness(limit, tightest, bound) > 0) tightest = limit;
  };
  for (const part of parts) {
    const exclusive = 'exclusive' in bound ? part[bound.exclusive] : undefined;
    // Draft 4 marks a bound as exclusive with `true`. Later drafts give the bound itself.
    consider({ value: part[bound.keyword], exclusive: exclusive === true });
    consider({ value: exclusive, exclusive: true });
  }
  return tightest;
}
