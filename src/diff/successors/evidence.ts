// What a candidate must show to be called a successor, however good its odds. Siblings score well too.
import type { CandidatePair } from './candidates.ts';
import { isDistinctive } from './certain.ts';
import { jobEvidence } from './jobs.ts';
import { among, prominence } from './similarity.ts';
import type { ToolTerms } from './tool-terms.ts';
import { isNumber } from './words.ts';

function numberedApart(old: ToolTerms, candidate: ToolTerms): boolean {
  const [a, b] = [old, candidate].map(({ words }) => words.filter(isNumber).map(Number).join());
  return a !== '' && b !== '' && a !== b;
}

/** Whether the new name ends in a new thing that its description leads with: `get_book_reviews`. */
function narrowsToPart(old: ToolTerms, candidate: ToolTerms): boolean {
  const last = candidate.subject.at(-1) ?? '';
  return (
    old.subject.length > 0 &&
    old.subject.every((term) => candidate.subject.includes(term)) &&
    prominence(old, last) === 0 &&
    [...candidate.summary].slice(0, 4).includes(last)
  );
}

/** As a general `get` with a `type` of `book` does, where `get_books` gave them all. */
function fetchesOneOfMany({ old, candidate, job, features }: CandidatePair): boolean {
  const isGeneral = candidate.verb === 'get' && features.name < 0.2 && !job?.selects;
  return isGeneral && old.plural && !candidate.plural && !job?.plural && features.description < 0.5;
}

/** A job that fits this well is proof enough, even where only the old name is known. */
export function spellsTheName({ features }: CandidatePair): boolean {
  return features.job >= 0.75;
}

/** Parameters that the old tool's siblings took too prove nothing. */
function hasItsParameters({ old, features }: CandidatePair): boolean {
  const isTelling = old.parameters.size > 1 || features.wordLost === 0;
  return isTelling && features.parametersStandOut >= 0.3 && isDistinctive(old);
}

function hasItsSubject({ features }: CandidatePair): boolean {
  const { subjectKept, wordLost, wordGained } = features;
  // A word in passing is not enough: a tool for issues has a `milestone` parameter.
  return wordGained > 0 ? subjectKept >= 0.65 && wordLost === 0 : subjectKept >= 0.45;
}

/** The candidate has the same action, and either the same subject or the same definition. */
export function isPlausible(pair: CandidatePair): boolean {
  const { old, candidate, job, features } = pair;
  const sameText = features.description >= 0.7 && isDistinctive(old);
  if ((numberedApart(old, candidate) && !sameText) || fetchesOneOfMany(pair)) return false;
  if (spellsTheName(pair)) return true;
  if (!old.defined || !candidate.defined) return false;
  if (job) return true;
  if (narrowsToPart(old, candidate)) return false;
  const takesOldCalls = features.parametersKept >= 0.8 && features.requiresMore === 0;
  if (features.otherVerb)
    return features.description >= 0.5 && takesOldCalls && hasItsParameters(pair);
  return sameText || hasItsParameters(pair) || hasItsSubject(pair);
}

/** A merged tool has a job for the old one, or mentions its whole subject, or has its parameters. */
export function provesMerge(pair: CandidatePair): boolean {
  const { job, stayed, features } = pair;
  if (job) return true;
  // A tool that stayed resembles its lost siblings anyway. It must have grown to take their calls.
  if (stayed && (features.unchanged > 0.7 || features.requiresMore >= 0.5)) return false;
  return features.wordLost === 0 || hasItsParameters(pair);
}

/** Each reason is a measure that the pair reached. A few words in common are no reason. */
export function evidenceFor({ old, candidate, job, features }: CandidatePair): string | undefined {
  if (job) return jobEvidence(job);
  const alike = [
    features.name >= 0.4 && 'name',
    features.description >= 0.3 && 'description',
    features.parametersKept > 0.5 && 'parameters',
  ].filter(Boolean);
  if (alike.length > 0) return `similar ${alike.join(', ').replace(/, (\w+)$/, ' and $1')}`;
  const shared = old.subject.filter((term) => prominence(candidate, term) > 0);
  if (features.broader && shared.some((term) => !among(candidate.words, term))) {
    return 'a more general tool that mentions its subject';
  }
}
