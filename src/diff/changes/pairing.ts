// Pairs the branches of an old union with those of a new one.
import { groupBy, unique } from '../../support/collections.ts';
import { byText, code, series, someOf } from '../../support/text.ts';
import { sole } from '../keys.ts';
import type { Budget } from './budget.ts';
import { valueList } from './constraints.ts';
import type { SchemaDocument } from './document.ts';
import { membersOf, requiredOf } from './facets.ts';
import { covers, type Form } from './forms.ts';
import { constrainsFurther } from './keywords.ts';

const MAX_NAMED = 8;

/** A form, with what tells it from the other branches of its union. */
export interface Branch {
  form: Form;
  fingerprint: string;
  traits: Set<string>;
  /** Properties that allow one value, as in a tagged union. */
  tags: Map<string, string>;
  /** Every value of its type fits. */
  isOpen: boolean;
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
    const value = sole(sole(document.shape(schemas).forms)?.values);
    if (value) tags.set(name, value);
  }
  const rules = document.rules(form);
  const traits = new Set([
    `type ${form.type}`,
    // Branches that differ only deep down still agree near the top.
    ...[1, 2, 3, 5].map((depth) => `to depth ${depth}: ${document.formFingerprint(form, depth)}`),
    `listed ${Boolean(form.values)}`,
    ...[...properties.keys()].map((name) => `has ${name}`),
    ...[...requiredOf(form)].map((name) => `needs ${name}`),
    ...[...rules].map((rule) => rule.join()),
  ]);
  const isOpen =
    !form.values && rules.size === 0 && !form.parts.flatMap(Object.keys).some(constrainsFurther);
  return { form, fingerprint: document.formFingerprint(form), traits, tags, isOpen };
}

export function branchText({ form, tags }: Branch): string {
  if (form.values) return valueList(form.values);
  const [tag] = [...tags].sort(([a], [b]) => byText(a, b));
  return tag ? `the form with ${code(tag[0])} ${valueList([tag[1]])}` : code(form.type);
}

function typesMeet(a: Form, b: Form): boolean {
  return covers(a.type, b.type) || covers(b.type, a.type);
}

function differingTags(a: Branch, b: Branch): string[] {
  return [...a.tags.keys()].filter((tag) => b.tags.has(tag) && b.tags.get(tag) !== a.tags.get(tag));
}

/** Whether an edit could have turned one branch into the other. */
function areAlike(a: Branch, b: Branch): boolean {
  return typesMeet(a.form, b.form) && differingTags(a, b).length === 0;
}

/** Whether it is plain that no value fits both. A tag tells them apart only if one requires it. */
export function areApart(a: Branch, b: Branch): boolean {
  if (!typesMeet(a.form, b.form)) return true;
  if (a.form.values && b.form.values)
    return ![...a.form.values].some((value) => b.form.values?.has(value));
  const isNeeded = (tag: string): boolean =>
    [a, b].some(({ traits }) => traits.has(`needs ${tag}`));
  return [a.form.type, b.form.type].includes('object') && differingTags(a, b).some(isNeeded);
}

/** Where one form became several that each require something else: "now requires one of `x` or `y`". */
export function newChoice(
  [old, other]: Branch[],
  after: Branch[],
): { text: string; names: string[] } | undefined {
  if (!old || other) return;
  const needed = requiredOf(old.form);
  const needs = after.filter((next) => areAlike(old, next)).map(({ form }) => requiredOf(form));
  const options = needs.map((names) =>
    [...names].filter(
      (name) => !needed.has(name) && !needs.every((required) => required.has(name)),
    ),
  );
  if (options.length < 2 || options.some((names) => names.length === 0)) return;
  const texts = unique(options.map((names) => names.map((name) => code(name)).join(' with ')));
  return { text: `now requires one of ${texts.join(' or ')}`, names: options.flat() };
}

/**
 * Names the `narrow` branches, if they are of several types and `wide` takes any value or any
 * number. No single branch then stands for the wide side, so pairing would give untrue sentences.
 */
export function splitOf(wide: Branch[], narrow: Branch[]): string | undefined {
  const types = unique(narrow.map(({ form }) => form.type));
  if (types.length < 2 || types.includes('any')) return;
  const takesAll = ({ form, isOpen }: Branch): boolean =>
    isOpen && [...wide, ...narrow].every((other) => covers(form.type, other.form.type));
  if (!wide.some(takesAll)) return;
  const texts = unique(narrow.map(branchText));
  return texts.length > MAX_NAMED ? someOf(texts, MAX_NAMED) : series(texts, 'or');
}

/** The Jaccard index of two branches' traits. */
function closeness(a: Branch, b: Branch): number {
  const shared = [...a.traits].filter((trait) => b.traits.has(trait)).length;
  return shared / (a.traits.size + b.traits.size - shared);
}

/** Pairs the branches of two unions, whatever their order: equal ones first, then the closest. */
export function pairBranches(before: Branch[], after: Branch[], budget: Budget): Pairing {
  const olds = groupBy(before, ({ fingerprint }) => fingerprint);
  const news = groupBy(after, ({ fingerprint }) => fingerprint);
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
        budget(to.length / 10);
        return to.filter((b) => areAlike(a, b)).map((b) => ({ a, b, fit: closeness(a, b) }));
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
