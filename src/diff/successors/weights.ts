import type { Features } from './features.ts';

export type Weights = Record<keyof Features | 'base', number>;

/** Log-odds for each feature. docs/figures.md says how to fit them again. */
export const WEIGHTS: Weights = {
  base: -2.8,
  name: 0,
  subjectKept: 0,
  wordLost: -1,
  wordGained: -0.5,
  contrast: -3.8,
  broader: 1.2,
  job: 1.9,
  sameVerb: 1,
  otherVerb: -0.5,
  description: 0,
  descriptionKept: 3,
  parametersKept: 1.7,
  parametersStandOut: 1.3,
  requiresMore: -0.3,
  unchanged: -2.4,
  rivalled: -1.7,
};

export function oddsOf(features: Features, weights: Weights): number {
  let odds = weights.base;
  for (const name in features)
    odds += features[name as keyof Features] * weights[name as keyof Features];
  return odds;
}
