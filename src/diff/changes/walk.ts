// The state of one comparison of two schemas: the places left to visit, and the changes found.
import { code } from '../../support/text.ts';
import type { Watchdog } from '../../support/watchdog.ts';
import { budgetOf } from './budget.ts';
import type { SchemaChange, TextChange } from './change.ts';
import type { Delta, Direction } from './constraints.ts';
import { SchemaDocument } from './document.ts';
import type { Schemas } from './facets.ts';
import { isImpossible } from './proof.ts';

/** Callers write the input and read the output, so what breaks them is opposite. */
export type Side = 'input' | 'output';

/** Whether it is proven that the values which fit some place do not change in that direction. */
type RulesOut = (direction: Direction) => boolean;

export interface Position {
  path: string;
  /** The name of the nearest property. */
  name: string;
  /** Set for an unpaired branch, which is compared with its nearest match in this direction only. */
  only?: Direction;
  /** For this place and some around it. What is proven of a place holds for all within it. */
  proofs: { rulesOut: RulesOut; isPlainObject: boolean }[];
}

/** Unions within `allOf` multiply, so a small schema can have exponentially many forms. */
const MAX_STEPS = 300_000;
const MAX_PROOF_STEPS = 200_000;
const MAX_PATH = 120;

export function below(position: Position, step: string): Position {
  const joint = position.path === '' || step.startsWith('[') ? '' : '.';
  return { ...position, path: position.path + joint + step };
}

export class Walk {
  readonly budget = budgetOf(MAX_STEPS);
  readonly proofBudget = budgetOf(MAX_PROOF_STEPS);
  readonly pending: [before: Schemas, after: Schemas, Position][] = [];
  /** By what they say, since several branches of a union may change alike. */
  readonly schemaChanges = new Map<string, SchemaChange>();
  readonly textChanges: TextChange[] = [];
  readonly old: SchemaDocument;
  readonly next: SchemaDocument;
  readonly breaking: Direction;
  readonly harmless: Direction;
  readonly watchdog: Watchdog;
  readonly side: Side;

  constructor(before: unknown, after: unknown, side: Side, watchdog: Watchdog) {
    this.watchdog = watchdog;
    this.old = new SchemaDocument(before, this.budget);
    this.next = new SchemaDocument(after, this.budget);
    this.breaking = side === 'input' ? 'narrows' : 'widens';
    this.harmless = side === 'input' ? 'widens' : 'narrows';
    this.side = side;
  }

  /** Proofs are costly, so each is tried only when a change is suspected, and only once. */
  proofFor(before: Schemas, after: Schemas): RulesOut {
    const proven: Partial<Record<Direction, boolean>> = {};
    return (direction) =>
      (proven[direction] ??= isImpossible(this.proofBudget, [
        { schemas: before, resolver: this.old.resolver, negated: direction === 'widens' },
        { schemas: after, resolver: this.next.resolver, negated: direction === 'narrows' },
      ]));
  }

  /** A place as a sentence names it: "parameter `rows[].id`". */
  subjectAt(path: string): string {
    const noun = this.side === 'input' ? 'parameter' : 'output field';
    if (path === '') return `the ${this.side} schema`;
    if (path === '*') return `any other ${noun}`;
    // The end of a long path is what changed.
    const half = MAX_PATH / 2;
    const shown = path.length > MAX_PATH ? `${path.slice(0, half)}…${path.slice(-half)}` : path;
    if (shown.endsWith('.*')) return `any other field of ${noun} ${code(shown.slice(0, -2))}`;
    return `${noun} ${code(shown)}`;
  }

  /** Any difference in spelling is suspected. Those that provably change nothing are dropped here. */
  report({ path, only, proofs }: Position, ...deltas: Delta[]): void {
    for (const [effect, id, what, description] of deltas) {
      const happens = (direction: Direction): boolean =>
        (effect === direction || effect === 'both') &&
        (only ?? direction) === direction &&
        // A model reads the list of properties, whatever a validator lets through.
        (id.startsWith('property') || !proofs.some(({ rulesOut }) => rulesOut(direction)));
      const kind = happens(this.breaking) ? 'breaking' : happens(this.harmless) && 'compatible';
      if (!kind) continue;
      this.schemaChanges.set(`${kind} ${path} ${what}`, {
        kind,
        id,
        subject: this.subjectAt(path),
        path,
        effect: what,
        ...(description && { description }),
      });
    }
  }
}
