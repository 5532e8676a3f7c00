import type { Features } from './features.ts';

/** Log-odds for the features that are weighed. docs/figures.md says how to fit them again. */
export const WEIGHTS = {
  base: -2.8,
  wordLost: -1,
  wordGained: -0.6,
  contrast: -3.9,
  broader: 1.2,
  job: 1.8,
  sameVerb: 1.1,
  otherVerb: -0.5,
  descriptionKept: 2.8,
  parametersKept: 1.8,
  parametersStandOut: 1.3,
  requiresMore: -0.3,
  unchanged: -2.4,
  rivalled: -1.9,
};

export type Weights = typeof WEIGHTS;

export function oddsOf(features: Features, { base, ...weights }: Weights): number {
  const names = Object.keys(weights) as (keyof typeof weights)[];
  return names.reduce((odds, name) => odds + features[name] * weights[name], base);
}
