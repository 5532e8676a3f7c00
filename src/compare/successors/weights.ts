import type { Signs } from './signs.ts';

export type Weights = Record<keyof Signs | 'base', number>;

/** Log-odds for each sign. `scripts/score-renames.js` fits and prints them. */
export const WEIGHTS: Weights = {
  base: -6.6,
  subjectKept: 1.1,
  name: 0,
  job: 1.7,
  absorbs: 1.6,
  catchAll: 2,
  standsOut: 3.2,
  fewOthers: 2.6,
  summary: 1,
  description: 0.3,
  descriptionKept: 1.7,
  parametersKept: 1.6,
  parametersStandOut: 2.9,
  sameVerb: 1.6,
  otherVerb: -1.2,
  otherSubject: -2.2,
};

export function oddsOf(signs: Signs, weights: Weights): number {
  let odds = weights.base;
  for (const sign in signs) odds += signs[sign as keyof Signs] * weights[sign as keyof Signs];
  return odds;
}
