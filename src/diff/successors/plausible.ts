// Vetoes for pairs that score well only because they are siblings.
import type { CandidatePair } from './candidates.ts';
import { isDistinctive } from './certain.ts';
import type { Features } from './features.ts';
import { prominence } from './similarity.ts';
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

function takesOldCalls({ requiresMore, requiredLost }: Features): boolean {
  return requiresMore === 0 && requiredLost === 0;
}

/** Even near verbs count on one subject: `get_label` and `list_labels` are siblings. */
function verbsDiffer({ old, candidate, features }: CandidatePair): boolean {
  if (features.otherVerb > 0) return features.verbMentioned === 0 && old.subject.length > 0;
  if (!old.verb || !candidate.verb || old.verb === candidate.verb || features.dispatches > 0)
    return false;
  return (
    old.subject.join() === candidate.subject.join() &&
    !(features.verbMentioned > 0 && takesOldCalls(features))
  );
}

/** A tool that stayed resembles its lost siblings anyway. It must have grown to take their calls. */
function stayedApart({ features }: CandidatePair): boolean {
  const growth = Math.max(features.gainedName, features.gainedText, features.gainedParameters);
  return features.stayed > 0 && (growth < 0.3 || features.requiresMore >= 0.5);
}

function sharesTheSubject({ features }: CandidatePair): boolean {
  if (features.broader > 0 && features.dispatches > 0) return true;
  // A word in passing is not enough: a tool for issues has a `milestone` parameter.
  const least = features.newSubjectKnown < 0.3 ? 0.7 : 0.45;
  return features.subjectKept >= least && features.otherSubject < 0.3;
}

/** A verb and a commonplace parameter are not enough to bridge two subjects. */
function bridgesSubjects({ old, features }: CandidatePair): boolean {
  if (!isDistinctive(old)) return false;
  if (old.parameters.size > 1 && features.parametersStandOut >= 0.3) return true;
  if (old.parameters.size > 2 && features.description >= 0.5 && features.newSubjectKnown >= 0.7)
    return true;
  return features.otherSubject === 0 && features.description >= 0.3;
}

/** A job that fits this well is proof enough, even where only the old name is known. */
export function spellsTheName({ features }: CandidatePair): boolean {
  return features.job >= 0.75;
}

/** Whether a candidate may be called a successor at all, however good its odds. */
export function isPlausible(pair: CandidatePair): boolean {
  const { old, candidate, job, features } = pair;
  const sameText = features.description >= 0.7;
  if (numberedApart(old, candidate) && !sameText) return false;
  if (spellsTheName(pair)) return true;
  if (!old.defined || (!job && !candidate.defined)) return false;
  if (job || features.catchAll > 0) return true;
  if (narrowsToPart(old, candidate) || stayedApart(pair)) return false;
  if (sameText && isDistinctive(old) && (old.verb === candidate.verb || takesOldCalls(features)))
    return true;
  return !verbsDiffer(pair) && (sharesTheSubject(pair) || bridgesSubjects(pair));
}
