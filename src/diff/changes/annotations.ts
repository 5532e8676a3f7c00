// Reads what a schema tells a model without constraining any value: prose, defaults and the like.
import { groupBy } from '../../support/collections.ts';
import { canonical, isString, type JsonObject } from '../../support/json.ts';
import { byText } from '../../support/text.ts';
import { isAnnotation, RULES } from './keywords.ts';
import { objectsIn, type Resolver } from './resolver.ts';
import { withoutDerived } from './spelling.ts';

function joined(values: unknown[]): unknown {
  if (values.length === 1) return values[0];
  const byJson = new Map(values.map((value) => [canonical(value), value]));
  const distinct = [...byJson.keys()].sort(byText).map((key) => byJson.get(key));
  if (distinct.length === 1) return distinct[0];
  return distinct.every(isString) ? distinct.join(' ') : distinct;
}

/** The values of each annotation in some parts, in an order that does not depend on theirs. */
export function annotationsOf(parts: JsonObject[]): Map<string, unknown> {
  const entries = parts.flatMap(Object.entries<unknown>).filter((entry) => isAnnotation(...entry));
  const groups = [...groupBy(entries, ([keyword]) => keyword)];
  return new Map(groups.map(([keyword, group]) => [keyword, joined(group.map(([, v]) => v))]));
}

/** All that a model reads about the property `name`, less what a generator derives from it. */
export function annotationsAt(
  name: string,
  parts: JsonObject[],
  resolver: Resolver,
): Map<string, unknown> {
  // The walk does not go into `not`, `then` and the like, so their prose is read here.
  const rules = parts.flatMap(Object.entries<unknown>).filter(([keyword]) => RULES.has(keyword));
  const prose = resolver
    .parts(objectsIn(rules))
    .map((part) => Object.fromEntries(Object.entries(part).filter(([, value]) => isString(value))));
  return annotationsOf([...parts.map((part) => withoutDerived(part, name)), ...prose]);
}
