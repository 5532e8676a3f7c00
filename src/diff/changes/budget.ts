/** Stops a comparison that cannot be finished. */
export class TooComplex extends Error {}

/** Counts steps of work, and throws `TooComplex` once there have been too many. */
export type Budget = (steps: number) => void;

/** A budget whose steps also count against that of the larger task, if there is one. */
export function budgetOf(limit: number, larger?: Budget): Budget {
  let spent = 0;
  return (steps) => {
    spent += steps;
    if (spent > limit) throw new TooComplex();
    larger?.(steps);
  };
}

/** The result of some work, or undefined if it was too complex. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
  }
}
