import type { Signs } from './signs.ts';

export type Weights = Record<keyof Signs | 'base', number>;

/** Log-odds for each sign. `scripts/score-renames.js` fits and prints them. */
export const WEIGHTS: Weights = {
  base: -6,
  subjectKept: 3,
  subjectKnown: 2,
  job: 3,
  description: 3,
  descriptionKept: 2,
  parametersKept: 2,
  parameterText: 1,
  sameVerb: 1,
  otherVerb: -3,
  otherSubject: -3,
};

export function oddsOf(signs: Signs, weights: Weights): number {
  let odds = weights.base;
  for (const sign in signs) odds += signs[sign as keyof Signs] * weights[sign as keyof Signs];
  return odds;
}
