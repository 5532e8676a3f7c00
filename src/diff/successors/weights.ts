import type { Features } from './features.ts';

export type Weights = Record<keyof Features | 'base', number>;

/** Log-odds for each feature. `scripts/score-renames.js` fits and prints them. */
export const WEIGHTS: Weights = {
  base: -6.4,
  stayed: -2.6,
  gainedName: 1.1,
  gainedText: 1.5,
  gainedParameters: 1.2,
  rivalled: -1.2,
  nameKept: 1.4,
  newSubjectKnown: 0.8,
  broader: 0.5,
  detailsKept: 1,
  requiresMore: 0,
  requiredLost: -0.3,
  verbMentioned: 0.8,
  dispatches: 0.9,
  subjectKept: 0.3,
  name: 0,
  job: 2,
  absorbs: 1.4,
  catchAll: 2.7,
  standsOut: 0.4,
  summary: 1.3,
  description: 1.5,
  descriptionKept: 2.9,
  parametersKept: 1.7,
  parametersStandOut: 2.1,
  sameVerb: 0.8,
  otherVerb: -0.8,
  otherSubject: -0.8,
};

export function oddsOf(features: Features, weights: Weights): number {
  let odds = weights.base;
  for (const name in features)
    odds += features[name as keyof Features] * weights[name as keyof Features];
  return odds;
}
