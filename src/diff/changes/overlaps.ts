// A value that fits two branches of a `oneOf` is refused, so a wider branch can allow less.
import { code } from '../../support/text.ts';
import type { SchemaDocument } from './document.ts';
import { oneOfsIn, type Schemas } from './facets.ts';
import { areApart, branchOf } from './pairing.ts';
import { isImpossible } from './proof.ts';
import type { Position, Walk } from './walk.ts';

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

export function compareOverlaps(walk: Walk, before: Schemas, after: Schemas, at: Position): void {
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
