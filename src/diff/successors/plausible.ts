import type { Candidate } from './candidates.ts';
import { isDistinctive } from './certain.ts';
import { mention } from './overlap.ts';
import type { Profile } from './profile.ts';
import type { Signs } from './signs.ts';
import { isNumber } from './words.ts';

function numberedApart(old: Profile, heir: Profile): boolean {
  const [a, b] = [old, heir].map(({ words }) => words.filter(isNumber).map(Number).join());
  return a !== '' && b !== '' && a !== b;
}

/** Whether the new name ends in a new thing that its description leads with: `get_book_reviews`. */
function turnsToAPart(old: Profile, heir: Profile): boolean {
  const last = heir.subject.at(-1) ?? '';
  return (
    old.subject.length > 0 &&
    old.subject.every((term) => heir.subject.includes(term)) &&
    mention(old, last) === 0 &&
    [...heir.summary].slice(0, 4).includes(last)
  );
}

function takesOldCalls({ requiresMore, requiredLost }: Signs): boolean {
  return requiresMore === 0 && requiredLost === 0;
}

/** Even near verbs count on one subject: `get_label` and `list_labels` are siblings. */
function verbsDiffer({ old, heir, signs }: Candidate): boolean {
  if (signs.otherVerb > 0) return signs.verbSpoken === 0 && old.subject.length > 0;
  if (!old.verb || !heir.verb || old.verb === heir.verb || signs.dispatches > 0) return false;
  return (
    old.subject.join() === heir.subject.join() && !(signs.verbSpoken > 0 && takesOldCalls(signs))
  );
}

/** A tool that stayed resembles its lost siblings anyway. It must have grown to take their calls. */
function stayedApart({ signs }: Candidate): boolean {
  const growth = Math.max(signs.gainedName, signs.gainedText, signs.gainedParameters);
  return signs.stayed > 0 && (growth < 0.3 || signs.requiresMore >= 0.5);
}

function sharesTheSubject({ signs }: Candidate): boolean {
  if (signs.broader > 0 && signs.dispatches > 0) return true;
  // A word in passing is not enough: a tool for issues has a `milestone` parameter.
  const least = signs.heirKnown < 0.3 ? 0.7 : 0.45;
  return signs.subjectKept >= least && signs.otherSubject < 0.3;
}

/** A verb and a commonplace parameter are not enough to bridge two subjects. */
function bridgesSubjects({ old, signs }: Candidate): boolean {
  if (!isDistinctive(old)) return false;
  if (old.parameters.size > 1 && signs.parametersStandOut >= 0.3) return true;
  if (old.parameters.size > 2 && signs.description >= 0.5 && signs.heirKnown >= 0.7) return true;
  return signs.otherSubject === 0 && signs.description >= 0.3;
}

/** A job that fits this well is proof enough, even where only the old name is known. */
export function spellsTheName({ signs }: Candidate): boolean {
  return signs.job >= 0.75;
}

/** Whether a candidate may be called a successor at all, however good its odds. */
export function isPlausible(candidate: Candidate): boolean {
  const { old, heir, job, signs } = candidate;
  const sameText = signs.description >= 0.7;
  if (numberedApart(old, heir) && !sameText) return false;
  if (spellsTheName(candidate)) return true;
  if (!old.defined || (!job && !heir.defined)) return false;
  if (job || signs.catchAll > 0) return true;
  if (turnsToAPart(old, heir) || stayedApart(candidate)) return false;
  if (sameText && isDistinctive(old) && (old.verb === heir.verb || takesOldCalls(signs)))
    return true;
  return !verbsDiffer(candidate) && (sharesTheSubject(candidate) || bridgesSubjects(candidate));
}
