import { groupBy, unique } from '../../support/collections.ts';
import { code } from '../../support/text.ts';
import type { SchemaDocument } from './document.ts';
import { membersOf, requiredOf } from './facets.ts';
import { covers, type CountSteps, type Form } from './forms.ts';

/** A form, with what tells it from the other branches of its union. */
export interface Branch {
  form: Form;
  /** Its fingerprint. */
  print: number;
  traits: Set<string>;
  /** Properties that allow one value, as in a tagged union. */
  tags: Map<string, string>;
}

interface Pairing {
  pairs: [Form, Form][];
  /** Forms left over, each with the one on the other side that may stand in for it. */
  lost: [Branch, Form | undefined][];
  gained: [Branch, Form | undefined][];
}

export function branchOf(form: Form, document: SchemaDocument): Branch {
  const properties = membersOf(form, 'properties');
  const tags = new Map<string, string>();
  for (const [name, schemas] of properties) {
    const [only, other] = document.shape(schemas).forms;
    if (!other && only?.values?.size === 1) tags.set(name, [...only.values].join());
  }
  const traits = new Set([
    `type ${form.type}`,
    // Branches that differ only deep down still agree near the top.
    ...[1, 2, 3, 5].map((depth) => `to depth ${depth}: ${document.fingerprint(form, depth)}`),
    `listed ${Boolean(form.values)}`,
    ...[...properties.keys()].map((name) => `has ${name}`),
    ...[...requiredOf(form)].map((name) => `needs ${name}`),
    ...[...document.rules(form)].map((rule) => rule.join()),
  ]);
  return { form, print: document.fingerprint(form), traits, tags };
}

/** Whether a value could fit both. */
function mayOverlap(a: Branch, b: Branch): boolean {
  if (!covers(a.form.type, b.form.type) && !covers(b.form.type, a.form.type)) return false;
  for (const [name, value] of a.tags) if ((b.tags.get(name) ?? value) !== value) return false;
  return true;
}

/** Whether it is plain that no value fits both. A tag tells them apart only if one requires it. */
function areApart(a: Branch, b: Branch): boolean {
  const [x, y] = [a.form, b.form];
  if (!covers(x.type, y.type) && !covers(y.type, x.type)) return true;
  if (x.values && y.values) return ![...x.values].some((value) => y.values?.has(value));
  const isNeeded = (name: string): boolean =>
    [a, b].some(({ traits }) => traits.has(`needs ${name}`));
  return (
    [x.type, y.type].includes('object') &&
    [...a.tags].some(([name, value]) => (b.tags.get(name) ?? value) !== value && isNeeded(name))
  );
}

/** The pairs of branches in a union that are not plainly apart. */
export function mayShareValues(
  union: unknown[],
  document: SchemaDocument,
  countSteps: CountSteps,
): unknown[][] {
  countSteps(union.length ** 2 / 20);
  const branches = union.map((schema) => ({
    schema,
    forms: document.shape([schema]).forms.map((form) => branchOf(form, document)),
  }));
  return branches.flatMap((a, at) =>
    branches
      .slice(at + 1)
      .filter((b) => !a.forms.every((x) => b.forms.every((y) => areApart(x, y))))
      .map((b) => [a.schema, b.schema]),
  );
}

/** Where one form became several that each require something else: "now requires one of `x` or `y`". */
export function newChoice(
  [old, other]: Branch[],
  after: Branch[],
): { text: string; names: string[] } | undefined {
  if (!old || other) return;
  const needed = requiredOf(old.form);
  const needs = after.filter((next) => mayOverlap(old, next)).map(({ form }) => requiredOf(form));
  const options = needs.map((names) =>
    [...names].filter((name) => !needed.has(name) && !needs.every((each) => each.has(name))),
  );
  if (options.length < 2 || options.some((names) => names.length === 0)) return;
  const texts = unique(options.map((names) => names.map((name) => code(name)).join(' with ')));
  return { text: `now requires one of ${texts.join(' or ')}`, names: options.flat() };
}

/** The Jaccard index of two branches' traits. */
function closeness(a: Branch, b: Branch): number {
  const shared = [...a.traits].filter((trait) => b.traits.has(trait)).length;
  return shared / (a.traits.size + b.traits.size - shared);
}

/** Pairs the branches of two unions, whatever their order: equal ones first, then the closest. */
export function pairBranches(before: Branch[], after: Branch[], countSteps: CountSteps): Pairing {
  const [olds, news] = [
    groupBy(before, ({ print }) => print),
    groupBy(after, ({ print }) => print),
  ];
  const pairs: [Form, Form][] = [];
  for (const [print, [old]] of olds) {
    const same = news.get(print)?.[0];
    if (same) pairs.push([old.form, same.form]);
  }
  const lost = new Set([...olds].filter(([print]) => !news.has(print)).map(([, [old]]) => old));
  const gained = new Set([...news].filter(([print]) => !olds.has(print)).map(([, [next]]) => next));

  const ranked = (from: Iterable<Branch>, to: Branch[]): { a: Branch; b: Branch; fit: number }[] =>
    [...from]
      .flatMap((a) => {
        countSteps(to.length / 10);
        return to.filter((b) => mayOverlap(a, b)).map((b) => ({ a, b, fit: closeness(a, b) }));
      })
      .sort((x, y) => y.fit - x.fit);
  for (const { a, b } of ranked(lost, [...gained])) {
    if (!lost.has(a) || !gained.has(b)) continue;
    lost.delete(a);
    gained.delete(b);
    pairs.push([a.form, b.form]);
  }
  return {
    pairs,
    lost: [...lost].map((branch) => [branch, ranked([branch], after)[0]?.b.form]),
    gained: [...gained].map((branch) => [branch, ranked([branch], before)[0]?.b.form]),
  };
}
