// Compares two JSON Schemas by the values that they allow, not by how they are written. `$ref` and
// `allOf` are flattened to parts (`resolver.ts`), and unions are spread into forms (`forms.ts`).
import { unique } from '../../support/collections.ts';
import { dig, sameJson, type JsonObject } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { Change, SchemaChange, TextChange } from './change.ts';
import {
  boundDeltas,
  ruleDeltas,
  typeDeltas,
  valueDeltas,
  valueList,
  type Delta,
  type Effect,
} from './constraints.ts';
import { SchemaDocument, type Shape } from './document.ts';
import {
  additionalPropertiesOf,
  itemOf,
  membersOf,
  requiredOf,
  tupleLength,
  type Schemas,
} from './facets.ts';
import { annotationsOf, type Form } from './forms.ts';
import { branchOf, mayOverlap, pairBranches, type Branch } from './pairing.ts';
import { stabilised } from './volatile.ts';

/** Callers write the input and read the output, so what breaks them is opposite. */
export type Side = 'input' | 'output';

interface Position {
  path: string;
  /** Set for an unpaired branch, which is compared with its nearest match in this direction only. */
  only?: Effect;
}

/** Unions within `allOf` multiply, so a small schema can have exponentially many forms. */
const MAX_STEPS = 300_000;
const MAX_PATH = 120;

class TooComplex extends Error {}

function allKeys(...collections: (Map<string, unknown> | Set<string>)[]): string[] {
  return unique(collections.flatMap((each) => [...each.keys()])).sort(byText);
}

function below(position: Position, step: string): Position {
  const joint = position.path === '' || step.startsWith('[') ? '' : '.';
  return { ...position, path: position.path + joint + step };
}

function placeOf(path: string, side: Side): string {
  const noun = side === 'input' ? 'parameter' : 'output field';
  if (path === '') return `the ${side} schema`;
  if (path === '*') return `any other ${noun}`;
  // The end of a long path is what changed.
  const half = MAX_PATH / 2;
  const shown = path.length > MAX_PATH ? `${path.slice(0, half)}…${path.slice(-half)}` : path;
  if (shown.endsWith('.*')) return `any other field of ${noun} ${code(shown.slice(0, -2))}`;
  return `${noun} ${code(shown)}`;
}

function branchText({ form, tags }: Branch): string {
  if (form.values) return valueList(form.values);
  const [tag] = [...tags].sort(([a], [b]) => byText(a, b));
  return tag ? `the form with ${code(tag[0])} ${valueList([tag[1]])}` : code(form.type);
}

/** Walks two schemas breadth first, and each pair of places once: at its shortest path. */
class Comparison {
  /** By what they say, since several branches of a union may change alike. */
  readonly schemaChanges = new Map<string, SchemaChange>();
  readonly textChanges: TextChange[] = [];
  readonly #side: Side;
  readonly #old: SchemaDocument;
  readonly #new: SchemaDocument;
  readonly #breaking: Effect;
  readonly #harmless: Effect;
  readonly #pending: [Schemas, Schemas, Position][];
  #steps = 0;

  constructor(before: unknown, after: unknown, side: Side) {
    this.#side = side;
    const names = new Map<string, number>();
    const intern = (text: string): number => {
      if (!names.has(text)) names.set(text, names.size);
      return names.get(text) ?? 0;
    };
    this.#old = new SchemaDocument(before, this.#countSteps, intern);
    this.#new = new SchemaDocument(after, this.#countSteps, intern);
    [this.#breaking, this.#harmless] =
      side === 'input' ? ['narrows', 'widens'] : ['widens', 'narrows'];
    // Arguments are an object, whether or not the schema says so.
    const implied = side === 'input' ? { type: 'object' } : undefined;
    const rooted = (root: unknown): Schemas => [root, dig(root, ['type']) ? undefined : implied];
    this.#pending = [[rooted(before), rooted(after), { path: '' }]];
  }

  run(): void {
    const seen = new Set<string>();
    for (const [before, after, position] of this.#pending) {
      const [old, next] = [this.#old.shape(before), this.#new.shape(after)];
      const key = `${old.key} ${next.key} ${position.only}`;
      if (seen.has(key) || (old.key === '' && next.key === '')) continue;
      seen.add(key);
      this.#shapes(old, next, position);
    }
  }

  readonly #countSteps = (steps: number): void => {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new TooComplex();
  };

  #report({ path, only }: Position, ...deltas: Delta[]): void {
    for (const [effect, id, what] of deltas) {
      if (only && effect !== only && effect !== 'both') continue;
      const kind = (only ?? effect) === this.#harmless ? 'compatible' : 'breaking';
      const change = { kind, id, subject: placeOf(path, this.#side), path, effect: what } as const;
      this.schemaChanges.set(`${kind} ${path} ${what}`, change);
    }
  }

  /** Returns whether any annotation differs. */
  #annotations(old: JsonObject[], next: JsonObject[], { path, only }: Position): boolean {
    if (only) return false;
    const [was, is] = [annotationsOf(old), annotationsOf(next)];
    const changed = allKeys(was, is)
      .map((keyword) => ({ path, keyword, before: was.get(keyword), after: is.get(keyword) }))
      .filter(
        ({ keyword, before, after }) => !sameJson(before, stabilised(before, after, keyword)),
      );
    for (const { keyword, ...values } of changed) {
      const field = /^(?:description|title|default)$/.test(keyword) ? keyword : code(keyword);
      const subject = `the ${field} of ${placeOf(path, this.#side)}`;
      this.textChanges.push({ kind: 'changed', id: 'schema', subject, ...values });
    }
    return changed.length > 0;
  }

  #shapes(old: Shape, next: Shape, position: Position): void {
    const hasReported = this.#annotations(old.parts, next.parts, position);
    const [[was], [is]] = [old.forms, next.forms];
    if (!was || !is) {
      if (was) this.#report(position, ['narrows', 'constraint', 'is no longer allowed']);
      // Fields that nobody reads break nobody.
      if (is)
        this.#report(position, [
          position.path.endsWith('*') ? this.#harmless : 'widens',
          'constraint',
          'is now allowed',
        ]);
    } else if (old.forms.length === 1 && next.forms.length === 1) {
      this.#forms(was, is, position);
    } else {
      this.#unions(old, next, position, hasReported);
    }
  }

  #unions(old: Shape, next: Shape, position: Position, hasReported: boolean): void {
    const before = old.forms.map((form) => branchOf(form, this.#old));
    const after = next.forms.map((form) => branchOf(form, this.#new));
    const { pairs, lost, gained } = pairBranches(before, after, this.#countSteps);
    for (const [was, is] of pairs) {
      // The same annotations may have changed places among the branches.
      if (!hasReported && pairs.length > 1) this.#annotations(was.parts, is.parts, position);
      this.#forms(was, is, position);
    }
    for (const [branch, standIn] of position.only === 'widens' ? [] : lost) {
      if (standIn) this.#forms(branch.form, standIn, { ...position, only: 'narrows' });
      else this.#report(position, ['narrows', 'type', `no longer allows ${branchText(branch)}`]);
    }
    for (const [branch, standIn] of position.only === 'narrows' ? [] : gained) {
      if (standIn) this.#forms(standIn, branch.form, { ...position, only: 'widens' });
      else this.#report(position, ['widens', 'type', `now allows ${branchText(branch)}`]);
    }

    const [was, is] = [old, next].map(({ parts }) => parts.some((part) => part.oneOf));
    if (was === is || before.length < 2 || after.length < 2) return;
    this.#countSteps(after.length ** 2 / 10);
    if (after.some((a) => after.some((b) => a !== b && mayOverlap(a, b)))) {
      this.#report(
        position,
        is
          ? ['narrows', 'constraint', 'must now fit exactly one branch']
          : ['widens', 'constraint', 'may now fit several branches'],
      );
    }
  }

  #forms(old: Form, next: Form, position: Position): void {
    const [retyped] = typeDeltas(old, next);
    if (retyped) this.#report(position, retyped);
    if (retyped?.[0] === 'both') return;
    this.#report(
      position,
      ...valueDeltas(old, next),
      ...boundDeltas(old, next),
      ...ruleDeltas(this.#old.rules(old), this.#new.rules(next)),
    );
    this.#properties(old, next, position);
    const length = Math.max(tupleLength(old), tupleLength(next));
    for (let index = 0; index <= length; index++) {
      const step = index < length ? `[${index}]` : '[]';
      this.#pending.push([itemOf(old, index), itemOf(next, index), below(position, step)]);
    }
  }

  #properties(old: Form, next: Form, position: Position): void {
    const [had, has] = [membersOf(old, 'properties'), membersOf(next, 'properties')];
    const [needed, needs] = [requiredOf(old), requiredOf(next)];
    for (const name of allKeys(had, has, needed, needs)) {
      const [was, is, at] = [had.get(name), has.get(name), below(position, name || '""')];
      const nowRequired = needs.has(name) && !needed.has(name);
      if (was && is) this.#pending.push([was, is, at]);
      if (was && !is) {
        // Where the type was opened up to anything, the field is still welcome.
        if (next.type === old.type || next.type !== 'any')
          this.#report(at, [this.#breaking, 'property-removed', 'was removed']);
      } else if (is && !was) {
        this.#report(
          at,
          nowRequired
            ? ['narrows', 'required-added', 'is new and required']
            : [this.#harmless, 'property-added', 'is new'],
        );
      } else if (nowRequired) {
        this.#report(at, ['narrows', 'required-added', 'is now required']);
      } else if (needed.has(name) && !needs.has(name)) {
        this.#report(at, ['widens', 'required-removed', 'is no longer required']);
      }
    }

    const [oldExtras, newExtras] = [additionalPropertiesOf(old), additionalPropertiesOf(next)];
    const [was, is] = [membersOf(old, 'patternProperties'), membersOf(next, 'patternProperties')];
    for (const pattern of allKeys(was, is)) {
      const at = below(position, `/${pattern}/`);
      this.#pending.push([was.get(pattern) ?? oldExtras, is.get(pattern) ?? newExtras, at]);
    }
    this.#pending.push([oldExtras, newExtras, below(position, '*')]);
  }
}

/** `complete` is false where the schemas were too complex to compare to the end. */
export function diffSchemas(
  before: unknown,
  after: unknown,
  side: Side,
): { changes: Change[]; complete: boolean } {
  const comparison = new Comparison(before, after, side);
  let complete = true;
  try {
    comparison.run();
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    complete = false;
  }
  return { changes: [...comparison.schemaChanges.values(), ...comparison.textChanges], complete };
}
