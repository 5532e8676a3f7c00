// Compares two JSON Schemas by the values that they allow, not by how they are written. `$ref` and
// `allOf` are flattened to parts (`resolver.ts`), and unions are spread into forms (`forms.ts`).
import { groupBy, unique } from '../../support/collections.ts';
import {
  dig,
  entriesOf,
  isArray,
  isString,
  sameJson,
  type JsonObject,
} from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { Change, SchemaChange, TextChange } from './change.ts';
import {
  boundDeltas,
  ruleDeltas,
  typeDeltas,
  valueDeltas,
  valueList,
  type Delta,
} from './constraints.ts';
import { SchemaDocument, type Shape } from './document.ts';
import {
  additionalPropertiesOf,
  itemOf,
  membersOf,
  oneOfsIn,
  propertyOf,
  requiredOf,
  TooComplex,
  tupleLength,
  type Schemas,
} from './facets.ts';
import { annotationsOf, proseInRules, type Form } from './forms.ts';
import type { Claim } from './formula.ts';
import { branchOf, mayShareValues, newChoice, pairBranches, type Branch } from './pairing.ts';
import { ruleOut } from './proof.ts';
import { withoutDerived } from './spelling.ts';
import { stabilised } from './volatile.ts';

/** Callers write the input and read the output, so what breaks them is opposite. */
export type Side = 'input' | 'output';

interface Position {
  path: string;
  /** Set for an unpaired branch, which is compared with its nearest match in this direction only. */
  only?: Direction;
  /** The name of the nearest property. */
  name: string;
  /** This place and those around it. What is proven of one of them holds for all within. */
  places: Place[];
}

type Direction = 'narrows' | 'widens';

interface Place {
  before: Schemas;
  after: Schemas;
  /** A change within a plain object is a change of the object, so a proof of it would be wasted. */
  isPlain: boolean;
  /** Whether a change in each direction is proven not to happen, once that was asked. */
  ruledOut: Partial<Record<Direction, boolean>>;
}

/** Unions within `allOf` multiply, so a small schema can have exponentially many forms. */
const MAX_STEPS = 300_000;
const MAX_PROOF_STEPS = 200_000;
const DIRECTIONS = ['narrows', 'widens'] as const;
const MAX_PATH = 120;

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
/** At any depth, since a model reads them all. */
function descriptionsIn(schema: unknown): string[] {
  if (isArray(schema)) return schema.flatMap(descriptionsIn);
  return entriesOf(schema).flatMap(([key, value]) =>
    key === 'description' && isString(value) ? value : descriptionsIn(value),
  );
}

class Comparison {
  /** By what they say, since several branches of a union may change alike. */
  readonly schemaChanges = new Map<string, SchemaChange>();
  readonly textChanges: TextChange[] = [];
  readonly #side: Side;
  readonly #old: SchemaDocument;
  readonly #new: SchemaDocument;
  readonly #breaking: Direction;
  readonly #harmless: Direction;
  readonly #pending: [Schemas, Schemas, Position][];
  #steps = 0;
  #proofSteps = 0;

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
    this.#pending = [[rooted(before), rooted(after), { path: '', name: '', places: [] }]];
  }

  run(): void {
    const seen = new Set<string>();
    for (const [before, after, position] of this.#pending) {
      const [old, next] = [this.#old.shape(before), this.#new.shape(after)];
      const key = `${old.key} ${next.key} ${position.only}`;
      if (seen.has(key) || (old.key === '' && next.key === '')) continue;
      seen.add(key);
      const isPlain = [old, next].every(
        ({ forms: [form, other] }) => form?.type === 'object' && !form.values && !other,
      );
      const around = position.places.filter((place) => !place.isPlain).slice(0, 3);
      const places = [{ before, after, isPlain, ruledOut: {} }, ...around];
      this.#shapes(old, next, { ...position, places });
      this.#overlaps(before, after, { ...position, places });
    }
  }

  readonly #countSteps = (steps: number): void => {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new TooComplex();
  };

  #isImpossible(...claims: Claim[]): boolean {
    if (this.#proofSteps > MAX_PROOF_STEPS) return false;
    const { impossible, steps } = ruleOut(claims);
    this.#proofSteps += steps;
    return impossible;
  }

  #isRuledOut({ before, after, ruledOut }: Place, direction: Direction): boolean {
    return (ruledOut[direction] ??= this.#isImpossible(
      { schemas: before, resolver: this.#old.resolver, negated: direction === 'widens' },
      { schemas: after, resolver: this.#new.resolver, negated: direction === 'narrows' },
    ));
  }

  /** The walk suspects every difference in spelling, so what is proven idle is dropped here. */
  #report({ path, only, places }: Position, ...deltas: Delta[]): void {
    for (const [effect, id, what, description] of deltas) {
      const directions = DIRECTIONS.filter(
        (direction) =>
          (effect === direction || effect === 'both') &&
          (only ?? direction) === direction &&
          // A model reads the list of properties, whatever a validator lets through.
          (id.startsWith('property') || !places.some((each) => this.#isRuledOut(each, direction))),
      );
      if (directions.length === 0) continue;
      const kind = directions.includes(this.#breaking) ? 'breaking' : 'compatible';
      const change = { kind, id, subject: placeOf(path, this.#side), path, effect: what } as const;
      this.schemaChanges.set(`${kind} ${path} ${what}`, {
        ...change,
        ...(description && { description }),
      });
    }
  }

  /** Returns whether any annotation differs. */
  #annotations(old: JsonObject[], next: JsonObject[], { path, only, name }: Position): boolean {
    if (only) return false;
    const read = (parts: JsonObject[], { resolver }: SchemaDocument): Map<string, unknown> =>
      annotationsOf([
        ...parts.map((part) => withoutDerived(part, name)),
        ...proseInRules(parts, resolver),
      ]);
    const [was, is] = [read(old, this.#old), read(next, this.#new)];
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
      // Fields that nobody reads break nobody. zod 3 closes every object, where others say nothing.
      const isExtra = position.path.endsWith('*');
      if (is && !(isExtra && next.key === ''))
        this.#report(position, [
          isExtra ? this.#harmless : 'widens',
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
    const choice = newChoice(before, after);
    if (choice) this.#report(position, ['narrows', 'required-added', choice.text]);
    const { pairs, lost, gained } = pairBranches(before, after, this.#countSteps);
    for (const [was, is] of pairs) {
      // The same annotations may have changed places among the branches.
      if (!hasReported && pairs.length > 1) this.#annotations(was.parts, is.parts, position);
      this.#forms(was, is, position, choice?.names);
    }
    for (const [branch, standIn] of position.only === 'widens' ? [] : lost) {
      if (standIn) this.#forms(branch.form, standIn, { ...position, only: 'narrows' });
      else this.#report(position, ['narrows', 'type', `no longer allows ${branchText(branch)}`]);
    }
    for (const [branch, standIn] of position.only === 'narrows' ? [] : gained) {
      if (standIn) this.#forms(standIn, branch.form, { ...position, only: 'widens' });
      else this.#report(position, ['widens', 'type', `now allows ${branchText(branch)}`]);
    }
  }

  /** A value that fits two branches of a `oneOf` is refused, so a wider branch can allow less. */
  #overlaps(before: Schemas, after: Schemas, position: Position): void {
    const [old, next] = [
      [before, this.#old],
      [after, this.#new],
    ] as const;
    for (const [[source, { resolver }], [target, document], effect, what] of [
      [old, next, 'narrows', 'now refuses'],
      [next, old, 'widens', 'no longer refuses'],
    ] as const) {
      const unions = oneOfsIn(document.shape(target).parts);
      if (unions.length === 0 || this.#old.print(before) === this.#new.print(after)) continue;
      const overlap = unions
        .flatMap((union) => mayShareValues(union, document, this.#countSteps))
        .some(
          (schemas) =>
            !this.#isImpossible(
              { schemas, resolver: document.resolver },
              { schemas: source, resolver },
            ),
        );
      if (overlap)
        this.#report(position, [
          effect,
          'constraint',
          `${what} values that fit several branches of a ${code('oneOf')}`,
        ]);
    }
  }

  /** `alternatives` are newly required names that were reported as a choice. */
  #forms(old: Form, next: Form, position: Position, alternatives: string[] = []): void {
    // A validator refuses both, but the values are still what a model will send.
    if (old.contradictory && next.contradictory) position = { ...position, places: [] };
    const [retyped] = typeDeltas(old, next);
    if (retyped) this.#report(position, retyped);
    if (retyped?.[0] === 'both') return;
    this.#report(
      position,
      ...valueDeltas(old, next),
      ...boundDeltas(old, next),
      ...ruleDeltas(this.#old.rules(old), this.#new.rules(next)),
    );
    this.#properties(old, next, position, alternatives);
    const length = Math.max(tupleLength(old), tupleLength(next));
    for (let index = 0; index <= length; index++) {
      const step = index < length ? `[${index}]` : '[]';
      this.#pending.push([itemOf(old, index), itemOf(next, index), below(position, step)]);
    }
  }

  /** Properties that went, each with the one that came with the same schema, where that is plain. */
  #renames(had: Map<string, Schemas>, has: Map<string, Schemas>): Map<string, string> {
    const [gone, come] = [
      [...had].filter(([name]) => !has.has(name)),
      [...has].filter(([name]) => !had.has(name)),
    ];
    const renames = new Map<string, string>();
    if (gone.length === 0 || come.length === 0) return renames;
    const arrivals = groupBy(come, ([, schemas]) => this.#new.print(schemas));
    for (const [print, [[name], rival]] of groupBy(gone, ([, schemas]) =>
      this.#old.print(schemas),
    )) {
      const [first, second] = arrivals.get(print) ?? [];
      if (first && !second && !rival) renames.set(name, first[0]);
    }
    return renames;
  }

  #properties(old: Form, next: Form, position: Position, alternatives: string[]): void {
    const [had, has] = [membersOf(old, 'properties'), membersOf(next, 'properties')];
    const [needed, needs] = [requiredOf(old), requiredOf(next)];
    const renames = this.#renames(had, has);
    const formerly = new Map([...renames].map(([from, to]) => [to, from]));
    for (const name of allKeys(had, has, needed, needs)) {
      const at = { ...below(position, name || '""'), name };
      const [was, is] = [propertyOf(old, name), propertyOf(next, name)];
      const wasNeeded = needed.has(formerly.get(name) ?? name);
      const nowRequired = needs.has(name) && !wasNeeded && !alternatives.includes(name);
      if (had.has(name) && !has.has(name)) {
        const successor = renames.get(name);
        if (successor !== undefined)
          this.#report(at, [
            this.#breaking,
            'property-renamed',
            `was renamed to ${code(successor)}`,
          ]);
        // Where the type was opened up to anything, the field is still welcome.
        else if (next.type === old.type || next.type !== 'any')
          this.#report(at, [this.#breaking, 'property-removed', 'was removed']);
        continue;
      }
      const isNew = has.has(name) && !had.has(name) && !formerly.has(name);
      const description = isNew ? descriptionsIn(is).join('\n') : undefined;
      if (nowRequired)
        this.#report(at, [
          'narrows',
          'required-added',
          isNew ? 'is new and required' : 'is now required',
          description,
        ]);
      else if (isNew) this.#report(at, [this.#harmless, 'property-added', 'is new', description]);
      if (wasNeeded && !needs.has(name))
        this.#report(at, ['widens', 'required-removed', 'is no longer required']);

      if (had.has(name)) this.#pending.push([was, is, at]);
      else if (
        position.only !== this.#harmless &&
        (needed.has(name) || this.#wasInUse(old, was, is, at))
      )
        this.#pending.push([was, is, { ...at, only: this.#breaking }]);
    }

    const [oldExtras, newExtras] = [additionalPropertiesOf(old), additionalPropertiesOf(next)];
    const [was, is] = [membersOf(old, 'patternProperties'), membersOf(next, 'patternProperties')];
    for (const pattern of allKeys(was, is)) {
      const at = below(position, `/${pattern}/`);
      this.#pending.push([was.get(pattern) ?? oldExtras, is.get(pattern) ?? newExtras, at]);
    }
    this.#pending.push([oldExtras, newExtras, below(position, '*')]);
  }

  /**
   * Nobody sends or reads a property that was not declared, unless the object is a map. A new
   * declaration that only forbids values shows that somebody does.
   */
  #wasInUse({ parts }: Form, was: Schemas, is: Schemas, { path, name }: Position): boolean {
    const old = this.#old.shape(was);
    const isFreeForm = path !== name && !parts.some(({ properties }) => properties);
    const isTyped = old.parts.some((part) => Object.keys(part).length > 0);
    const forbids = this.#new.shape(is).parts.some((part) => part.not && !part.type);
    return old.forms.length > 0 && (isFreeForm || isTyped || forbids);
  }
}

export function diffSchemas(before: unknown, after: unknown, side: Side): Change[] {
  const comparison = new Comparison(before, after, side);
  const unknown: Change[] = [];
  try {
    comparison.run();
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    const effect = 'differs, and is too complex to compare in full';
    unknown.push({ kind: 'breaking', id: 'too-complex', subject: placeOf('', side), effect });
  }
  return [...comparison.schemaChanges.values(), ...unknown, ...comparison.textChanges];
}
