// Proves that no value fits some schemas. "All that fits A fits B" is "nothing fits A and not B",
// so this sees through `not`, `oneOf` and split ranges, which a walk of two schemas cannot.
// It errs one way only: what it cannot rule out, it takes to be possible.
import { unique } from '../../support/collections.ts';
import { budgetOf, withinBudget, type Budget } from './budget.ts';
import { all, formulaOf, VALUE_TYPES, type Claim, type Fact, type Formula } from './formula.ts';

const MAX_STEPS = 20_000;
const MAX_DEPTH = 16;
const MAX_TRIALS = 1000;

/** The range that the facts leave for a number, a length or a count of properties, if any. */
function sizesOf(facts: Fact[], kind: string, least: number): [number, number] | undefined {
  const whole = kind !== 'fraction';
  const ends = { [1]: { value: least, open: false }, [-1]: { value: Infinity, open: false } };
  for (const { limit, negated = false } of facts) {
    if (!limit) continue;
    const sign = negated ? (-limit.sign as 1 | -1) : limit.sign;
    const at = limit.value * sign;
    const open = limit.exclusive !== negated;
    const value = sign * (whole ? (open ? Math.floor(at) + 1 : Math.ceil(at)) : at);
    if (value * sign > ends[sign].value * sign) ends[sign] = { value, open };
    else if (value === ends[sign].value) ends[sign].open ||= open;
  }
  const low = ends[1].value;
  const high = ends[-1].value;
  const isOut = !whole && (ends[1].open || ends[-1].open || Number.isInteger(low));
  return low > high || (low === high && isOut) ? undefined : [low, high];
}

/** Multiples repeat, so one period of the range shows them all. */
function hasMultiple(facts: Fact[], [low, high]: [number, number]): boolean {
  const steps = facts.flatMap(({ step, negated }) => (step ? { step, negated } : []));
  const period = unique(steps.map(({ step }) => step)).reduce((a, b) => a * b, 1);
  const length = Math.min(period, high - low + 1);
  const start = [low, high - period + 1].find(Number.isFinite) ?? 0;
  if (length > MAX_TRIALS || !Number.isSafeInteger(start)) return true;
  return Array.from({ length }, (_, at) => start + at).some((value) =>
    steps.every(({ step, negated }) => (value % step === 0) === !negated),
  );
}

/** A value is one string at most, and cannot both obey a rule and break it. */
function textsAgree(facts: Fact[]): boolean {
  const held = facts.filter(({ negated }) => !negated);
  const texts = new Set(held.map(({ text }) => text));
  const values = unique(held.filter(({ isValue }) => isValue).map(({ text }) => text));
  return (
    values.length < 2 && !facts.some(({ text, negated }) => negated && text && texts.has(text))
  );
}

/** Whether a value of this kind may exist of which all the facts hold. */
function areConsistent(facts: Fact[], kind: string, mayFit: (claims: Claim[]) => boolean): boolean {
  if (!textsAgree(facts)) return false;
  // Only a member that is there can fail to fit.
  const denied = facts.filter(({ negated }) => negated);
  const present = unique(denied.flatMap(({ key }) => key ?? []));
  const isNumber = kind === 'integer' || kind === 'fraction';
  const sizes = sizesOf(facts, kind, isNumber ? -Infinity : present.length);
  if (!sizes || (kind === 'integer' && !hasMultiple(facts, sizes))) return false;

  // Keys that no fact names are all alike, so one stands for them.
  const named = new Set(facts.flatMap(({ key, except }) => key ?? except ?? []));
  let unnamed = 0;
  while (named.has(String(unnamed))) unnamed++;
  const keys = [...named, String(unnamed)];
  const isAbout = ({ key, except }: Fact, name: string): boolean =>
    key === name || except?.includes(name) === false;
  const canHave = (name: string, ...more: Fact[]): boolean => {
    if (kind === 'array' && Number(name) >= sizes[1]) return false;
    const about = facts.filter((fact) => (fact.negated ? fact.key === name : isAbout(fact, name)));
    return mayFit(
      [...about, ...more].flatMap(({ member, negated }) => (member ? { ...member, negated } : [])),
    );
  };
  const filled = kind === 'array' ? keys.filter((index) => Number(index) < sizes[0]) : [];
  return (
    [...present, ...filled].every((name) => canHave(name)) &&
    denied.every(
      (fact) => !fact.except || keys.some((name) => isAbout(fact, name) && canHave(name, fact)),
    )
  );
}

function isPossible(claims: Claim[], budget: Budget, depth = 0): boolean {
  const mayFit = (inner: Claim[]): boolean =>
    depth >= MAX_DEPTH || isPossible(inner, budget, depth + 1);

  /** Gathers what must hold, and then tries each way through the shortest open choice. */
  function search(pending: Formula[], known: Fact[], kind: string): boolean {
    const facts = [...known];
    const choices: Formula[][] = [];
    for (const formula of pending) {
      if ('all' in formula) for (const part of formula.all) pending.push(part);
      else if ('any' in formula) choices.push(formula.any);
      else facts.push(formula);
    }
    const [choice, ...later] = choices.sort((a, b) => a.length - b.length);
    if (choice?.length === 0) return false;
    budget(pending.length + facts.length);
    if (!areConsistent(facts, kind, mayFit)) return false;
    const rest = later.map((any) => ({ any }));
    return !choice || choice.some((option) => search([option, ...rest], facts, kind));
  }

  return VALUE_TYPES.some((kind) =>
    search([all(claims.map((claim) => formulaOf(claim, kind, budget)))], [], kind),
  );
}

/** Whether it is certain that no value satisfies all the claims. */
export function isImpossible(budget: Budget, claims: Claim[]): boolean {
  return withinBudget(() => isPossible(claims, budgetOf(MAX_STEPS, budget))) === false;
}
