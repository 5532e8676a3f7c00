import { unique } from '../../support/collections.ts';
import { dig, sameJson, type JsonObject } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { SchemaChangeId } from './change.ts';
import {
  boundShifts,
  ruleShifts,
  typeShifts,
  valueList,
  valueShifts,
  type Effect,
  type Shift,
} from './constraints.ts';
import { SchemaDocument, type Shape } from './document.ts';
import { extrasOf, itemOf, membersOf, requiredOf, tupleLength, type Schemas } from './facets.ts';
import { notesOf, type Form } from './forms.ts';
import { branchOf, mayOverlap, pairBranches, type Branch } from './pairing.ts';
import { steadied } from './volatile.ts';

/** Callers write the input and read the output, so what breaks them is opposite. */
export type Side = 'input' | 'output';

export interface SchemaDiff {
  /** Changes in what fits. `what` is a predicate for the path. */
  shifts: { path: string; id: SchemaChangeId; what: string; breaks: boolean }[];
  /** Changes in what a model reads. */
  notes: { path: string; keyword: string; before: unknown; after: unknown }[];
  /** False where the schemas were too tangled to compare to the end. */
  complete: boolean;
}

interface Spot {
  path: string;
  /** Set where a form only stands in for another, so that just one direction means anything. */
  only?: Effect;
}

/** Unions within `allOf` multiply, so a small schema can have no end of forms. */
const MOST_STEPS = 300_000;

class TooTangled extends Error {}

function allKeys(...collections: (Map<string, unknown> | Set<string>)[]): string[] {
  return unique(collections.flatMap((each) => [...each.keys()])).sort(byText);
}

function below(spot: Spot, step: string): Spot {
  const joint = spot.path === '' || step.startsWith('[') ? '' : '.';
  return { ...spot, path: spot.path + joint + step };
}

function branchText({ form, tags }: Branch): string {
  if (form.values) return valueList(form.values);
  const [tag] = [...tags].sort(([a], [b]) => byText(a, b));
  return tag ? `the form with ${code(tag[0])} ${valueList([tag[1]])}` : code(form.type);
}

/** Walks two schemas breadth first, and each pair of places once: at its shortest path. */
class Comparison {
  readonly result: SchemaDiff = { shifts: [], notes: [], complete: true };
  readonly #old: SchemaDocument;
  readonly #new: SchemaDocument;
  readonly #breaking: Effect;
  readonly #harmless: Effect;
  readonly #pending: [Schemas, Schemas, Spot][];
  #steps = 0;

  constructor(before: unknown, after: unknown, side: Side) {
    const names = new Map<string, number>();
    const intern = (text: string): number => {
      if (!names.has(text)) names.set(text, names.size);
      return names.get(text) ?? 0;
    };
    this.#old = new SchemaDocument(before, this.#spend, intern);
    this.#new = new SchemaDocument(after, this.#spend, intern);
    [this.#breaking, this.#harmless] =
      side === 'input' ? ['narrows', 'widens'] : ['widens', 'narrows'];
    // Arguments are an object, whether or not the schema says so.
    const implied = side === 'input' ? { type: 'object' } : undefined;
    const rooted = (root: unknown): Schemas => [root, dig(root, ['type']) ? undefined : implied];
    this.#pending = [[rooted(before), rooted(after), { path: '' }]];
  }

  run(): void {
    const seen = new Set<string>();
    for (const [before, after, spot] of this.#pending) {
      const [old, next] = [this.#old.shape(before), this.#new.shape(after)];
      const key = `${old.key} ${next.key} ${spot.only}`;
      if (seen.has(key) || (old.key === '' && next.key === '')) continue;
      seen.add(key);
      this.#shapes(old, next, spot);
    }
  }

  readonly #spend = (steps: number): void => {
    this.#steps += steps;
    if (this.#steps > MOST_STEPS) throw new TooTangled();
  };

  #shift({ path, only }: Spot, ...shifts: Shift[]): void {
    for (const [effect, id, what] of shifts) {
      if (only && effect !== only && effect !== 'both') continue;
      this.result.shifts.push({ path, id, what, breaks: (only ?? effect) !== this.#harmless });
    }
  }

  /** Returns whether any note differs. */
  #notes(old: JsonObject[], next: JsonObject[], { path, only }: Spot): boolean {
    if (only) return false;
    const [was, is] = [notesOf(old), notesOf(next)];
    const changed = allKeys(was, is)
      .map((keyword) => ({ path, keyword, before: was.get(keyword), after: is.get(keyword) }))
      .filter(({ before, after }) => !sameJson(before, steadied(before, after)));
    for (const note of changed) this.result.notes.push(note);
    return changed.length > 0;
  }

  #shapes(old: Shape, next: Shape, spot: Spot): void {
    const noted = this.#notes(old.parts, next.parts, spot);
    const [[was], [is]] = [old.forms, next.forms];
    if (!was || !is) {
      if (was) this.#shift(spot, ['narrows', 'constraint', 'is no longer allowed']);
      // Fields that nobody reads break nobody.
      if (is)
        this.#shift(spot, [
          spot.path.endsWith('*') ? this.#harmless : 'widens',
          'constraint',
          'is now allowed',
        ]);
    } else if (old.forms.length === 1 && next.forms.length === 1) {
      this.#forms(was, is, spot);
    } else {
      this.#unions(old, next, spot, noted);
    }
  }

  #unions(old: Shape, next: Shape, spot: Spot, noted: boolean): void {
    const before = old.forms.map((form) => branchOf(form, this.#old));
    const after = next.forms.map((form) => branchOf(form, this.#new));
    const { pairs, lost, gained } = pairBranches(before, after, this.#spend);
    for (const [was, is] of pairs) {
      // The same notes may have changed places among the branches.
      if (!noted && pairs.length > 1) this.#notes(was.parts, is.parts, spot);
      this.#forms(was, is, spot);
    }
    for (const [branch, standIn] of spot.only === 'widens' ? [] : lost) {
      if (standIn) this.#forms(branch.form, standIn, { ...spot, only: 'narrows' });
      else this.#shift(spot, ['narrows', 'type', `no longer allows ${branchText(branch)}`]);
    }
    for (const [branch, standIn] of spot.only === 'narrows' ? [] : gained) {
      if (standIn) this.#forms(standIn, branch.form, { ...spot, only: 'widens' });
      else this.#shift(spot, ['widens', 'type', `now allows ${branchText(branch)}`]);
    }

    const [was, is] = [old, next].map(({ parts }) => parts.some((part) => part.oneOf));
    if (was === is || before.length < 2 || after.length < 2) return;
    this.#spend(after.length ** 2 / 10);
    if (after.some((a) => after.some((b) => a !== b && mayOverlap(a, b)))) {
      this.#shift(
        spot,
        is
          ? ['narrows', 'constraint', 'must now fit exactly one branch']
          : ['widens', 'constraint', 'may now fit several branches'],
      );
    }
  }

  #forms(old: Form, next: Form, spot: Spot): void {
    const [retyped] = typeShifts(old, next);
    if (retyped) this.#shift(spot, retyped);
    if (retyped?.[0] === 'both') return;
    this.#shift(
      spot,
      ...valueShifts(old, next),
      ...boundShifts(old, next),
      ...ruleShifts(this.#old.rules(old), this.#new.rules(next)),
    );
    this.#properties(old, next, spot);
    const length = Math.max(tupleLength(old), tupleLength(next));
    for (let index = 0; index <= length; index++) {
      const step = index < length ? `[${index}]` : '[]';
      this.#pending.push([itemOf(old, index), itemOf(next, index), below(spot, step)]);
    }
  }

  #properties(old: Form, next: Form, spot: Spot): void {
    const [had, has] = [membersOf(old, 'properties'), membersOf(next, 'properties')];
    const [needed, needs] = [requiredOf(old), requiredOf(next)];
    for (const name of allKeys(had, has, needed, needs)) {
      const [was, is, at] = [had.get(name), has.get(name), below(spot, name || '""')];
      const nowRequired = needs.has(name) && !needed.has(name);
      if (was && is) this.#pending.push([was, is, at]);
      if (was && !is) {
        // Where the type was opened up to anything, the field is still welcome.
        if (next.type === old.type || next.type !== 'any')
          this.#shift(at, [this.#breaking, 'property-removed', 'was removed']);
      } else if (is && !was) {
        this.#shift(
          at,
          nowRequired
            ? ['narrows', 'required-added', 'is new and required']
            : [this.#harmless, 'property-added', 'is new'],
        );
      } else if (nowRequired) {
        this.#shift(at, ['narrows', 'required-added', 'is now required']);
      } else if (needed.has(name) && !needs.has(name)) {
        this.#shift(at, ['widens', 'required-removed', 'is no longer required']);
      }
    }

    const [oldExtras, newExtras] = [extrasOf(old), extrasOf(next)];
    const [was, is] = [membersOf(old, 'patternProperties'), membersOf(next, 'patternProperties')];
    for (const pattern of allKeys(was, is)) {
      const at = below(spot, `/${pattern}/`);
      this.#pending.push([was.get(pattern) ?? oldExtras, is.get(pattern) ?? newExtras, at]);
    }
    this.#pending.push([oldExtras, newExtras, below(spot, '*')]);
  }
}

export function diffSchemas(before: unknown, after: unknown, side: Side): SchemaDiff {
  const comparison = new Comparison(before, after, side);
  try {
    comparison.run();
  } catch (error) {
    if (!(error instanceof TooTangled)) throw error;
    comparison.result.complete = false;
  }
  return comparison.result;
}
