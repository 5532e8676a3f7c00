// Compares two JSON Schemas by the values that they allow, not by how they are written. `$ref` and
// `allOf` are flattened to parts (`resolver.ts`), and unions are spread into forms (`forms.ts`).
// Each difference between two forms is a change, unless `proof.ts` shows that it has no effect.
import type { Watchdog } from '../../support/watchdog.ts';
import { dig, sameJson, type JsonObject } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { allKeys, sole } from '../keys.ts';
import { annotationsAt } from './annotations.ts';
import { withinBudget } from './budget.ts';
import type { Change } from './change.ts';
import { boundDeltas, ruleDeltas, typeDelta, valueDeltas, type Delta } from './constraints.ts';
import type { SchemaDocument, Shape } from './document.ts';
import { itemOf, oneOfsIn, tupleLength, type Schemas } from './facets.ts';
import type { Form } from './forms.ts';
import { areApart, branchOf, branchText, newChoice, pairBranches, splitOf } from './pairing.ts';
import { isImpossible } from './proof.ts';
import { compareProperties, propertyDescriptions } from './properties.ts';
import { restatesDecimal, restatesFormat, takesDecimal } from './spelling.ts';
import { stabilised } from './volatile.ts';
import { below, Walk, type Position, type Side } from './walk.ts';

const MAX_OUTER_PROOFS = 3;

/** Returns whether any annotation differs. */
function compareAnnotations(
  walk: Walk,
  old: JsonObject[],
  next: JsonObject[],
  { path, only, name }: Position,
): boolean {
  if (only) return false;
  const was = annotationsAt(name, old, walk.old.resolver);
  const is = annotationsAt(name, next, walk.next.resolver);
  const changed = allKeys(was, is)
    .map((keyword) => ({ path, keyword, before: was.get(keyword), after: is.get(keyword) }))
    .filter(({ keyword, before, after }) => !sameJson(before, stabilised(before, after, keyword)));
  for (const { keyword, ...values } of changed) {
    const field = /^(?:description|title|default)$/.test(keyword) ? keyword : code(keyword);
    const subject = `the ${field} of ${walk.subjectAt(path)}`;
    walk.textChanges.push({ kind: 'changed', id: 'schema', subject, ...values });
  }
  return changed.length > 0;
}

/** Leaves out a `pattern` that only one side has, where it spells out a type that both have. */
function compareRules(walk: Walk, old: Form, next: Form): Delta[] {
  const was = walk.old.rules(old);
  const is = walk.next.rules(next);
  const pattern = sole([was, is].flatMap((rules) => rules.get('pattern') ?? [])) ?? '';
  const hasFormat = was.has('format') && is.has('format');
  // As output, a `Decimal` is a string alone.
  const isDecimal = walk.side === 'output' || (takesDecimal(old.parts) && takesDecimal(next.parts));
  if ((hasFormat && restatesFormat(pattern)) || (isDecimal && restatesDecimal(pattern))) {
    was.delete('pattern');
    is.delete('pattern');
  }
  return ruleDeltas(was, is);
}

function compareForms(
  walk: Walk,
  old: Form,
  next: Form,
  position: Position,
  alternatives: string[] = [],
): void {
  // A validator refuses both, but the values are still what a model will send.
  if (old.contradictory && next.contradictory) position = { ...position, proofs: [] };
  const retyped = typeDelta(old, next);
  if (retyped) walk.report(position, retyped);
  if (retyped?.[0] === 'both') return;
  walk.report(
    position,
    ...valueDeltas(old, next),
    ...boundDeltas(old, next),
    ...compareRules(walk, old, next),
  );
  compareProperties(walk, old, next, position, alternatives);
  const length = Math.max(tupleLength(old), tupleLength(next));
  for (let index = 0; index <= length; index++) {
    const step = index < length ? `[${index}]` : '[]';
    walk.pending.push([itemOf(old, index), itemOf(next, index), below(position, step)]);
  }
}

function compareShapes(walk: Walk, old: Shape, next: Shape, position: Position): void {
  const isReworded = compareAnnotations(walk, old.parts, next.parts, position);
  const [[was], [is]] = [old.forms, next.forms];
  if (!was || !is) {
    if (was) walk.report(position, ['narrows', 'constraint', 'is no longer allowed']);
    // Fields that nobody reads break nobody. zod 3 closes every object, where others say nothing.
    const isExtra = position.path.endsWith('*');
    if (is && !(isExtra && next.key === ''))
      walk.report(position, [isExtra ? walk.harmless : 'widens', 'constraint', 'is now allowed']);
    return;
  }
  if (sole(old.forms) && sole(next.forms)) return compareForms(walk, was, is, position);

  const before = old.forms.map((form) => branchOf(form, walk.old));
  const after = next.forms.map((form) => branchOf(form, walk.next));
  const limits = splitOf(before, after);
  if (limits) {
    const description = propertyDescriptions(next.forms);
    return walk.report(position, ['narrows', 'type', `is now limited to ${limits}`, description]);
  }
  const formerLimits = splitOf(after, before);
  if (formerLimits)
    return walk.report(position, ['widens', 'type', `is no longer limited to ${formerLimits}`]);

  const choice = newChoice(before, after);
  if (choice) walk.report(position, ['narrows', 'required-added', choice.text]);
  const { pairs, lost, gained } = pairBranches(before, after, walk.budget);
  for (const [was, is] of pairs) {
    // The same annotations may have changed places among the branches.
    if (!isReworded && pairs.length > 1) compareAnnotations(walk, was.parts, is.parts, position);
    compareForms(walk, was, is, position, choice?.names);
  }
  for (const [branch, nearest] of position.only === 'widens' ? [] : lost) {
    if (nearest) compareForms(walk, branch.form, nearest, { ...position, only: 'narrows' });
    else walk.report(position, ['narrows', 'type', `no longer allows ${branchText(branch)}`]);
  }
  for (const [branch, nearest] of position.only === 'narrows' ? [] : gained) {
    if (nearest) compareForms(walk, nearest, branch.form, { ...position, only: 'widens' });
    else walk.report(position, ['widens', 'type', `now allows ${branchText(branch)}`]);
  }
}

/** The pairs of branches in a union that are not plainly apart. */
function suspectsIn(walk: Walk, document: SchemaDocument, union: unknown[]): Schemas[] {
  walk.budget(union.length ** 2 / 20);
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

/** A value that fits two branches of a `oneOf` is refused, so a wider branch can allow less. */
function compareOverlaps(walk: Walk, before: Schemas, after: Schemas, at: Position): void {
  const old = { document: walk.old, resolver: walk.old.resolver, schemas: before };
  const next = { document: walk.next, resolver: walk.next.resolver, schemas: after };
  for (const [allowing, { document, resolver, schemas }, effect, verb] of [
    [old, next, 'narrows', 'now refuses'],
    [next, old, 'widens', 'no longer refuses'],
  ] as const) {
    const unions = oneOfsIn(document.shape(schemas).parts);
    if (unions.length === 0) continue;
    if (walk.old.fingerprint(before) === walk.next.fingerprint(after)) return;
    const refusesSome = unions
      .flatMap((union) => suspectsIn(walk, document, union))
      .some((both) => !isImpossible(walk.proofBudget, [{ schemas: both, resolver }, allowing]));
    const what = `${verb} values that fit several branches of a ${code('oneOf')}`;
    if (refusesSome) walk.report(at, [effect, 'constraint', what]);
  }
}

/** Visits each pair of places once, breadth first, so that a change is told at its shortest path. */
function compareAll(walk: Walk): true {
  const seen = new Set<string>();
  for (const [before, after, outer] of walk.pending) {
    const old = walk.old.shape(before);
    const next = walk.next.shape(after);
    const key = `${old.key} ${next.key} ${outer.only}`;
    if (seen.has(key) || (old.key === '' && next.key === '')) continue;
    seen.add(key);
    const isPlainObject = [sole(old.forms), sole(next.forms)].every(
      (form) => form?.type === 'object' && !form.values,
    );
    // A plain object's proof cannot rule out a change to one of its properties, so it is skipped.
    const around = outer.proofs.filter((proof) => !proof.isPlainObject).slice(0, MAX_OUTER_PROOFS);
    const proofs = [{ rulesOut: walk.proofFor(before, after), isPlainObject }, ...around];
    compareShapes(walk, old, next, { ...outer, proofs });
    compareOverlaps(walk, before, after, { ...outer, proofs });
  }
  return true;
}

export function diffSchemas(
  before: unknown,
  after: unknown,
  side: Side,
  watchdog: Watchdog,
): Change[] {
  const walk = new Walk(before, after, side, watchdog);
  // Arguments are an object, whether or not the schema says so.
  const rooted = (root: unknown): Schemas =>
    side === 'input' && !dig(root, ['type']) ? [root, { type: 'object' }] : [root];
  walk.pending.push([rooted(before), rooted(after), { path: '', name: '', proofs: [] }]);
  const isComplete = withinBudget(() => compareAll(walk));
  const changes: Change[] = [...walk.schemaChanges.values()];
  if (!isComplete) {
    const effect = 'differs, and is too complex to compare in full';
    changes.push({ kind: 'breaking', id: 'too-complex', subject: walk.subjectAt(''), effect });
  }
  return [...changes, ...walk.textChanges];
}
