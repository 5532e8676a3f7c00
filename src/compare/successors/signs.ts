import type { Job, Profile } from './profile.ts';
import type { Rarities, Rarity } from './rarity.ts';
import { opposed, verbsAgree, type Verb } from './verbs.ts';
import { sameWord } from './words.ts';

/** What speaks for or against one tool as the successor of another. Each is from 0 to 1. */
export interface Signs {
  /** How much of the old name's subject the candidate speaks of, best in its own name. */
  subjectKept: number;
  /** How much of the candidate's subject the old tool spoke of. */
  subjectKnown: number;
  /** How well one of the candidate's jobs spells the old name. */
  job: number;
  description: number;
  descriptionKept: number;
  parametersKept: number;
  parameterText: number;
  sameVerb: number;
  /** The candidate does something else with the subject. */
  otherVerb: number;
  /** Each name has a word that the other tool never uses: `get_label` and `get_milestone`. */
  otherSubject: number;
}

/** Keeps a handful of commonplace terms from counting as a perfect match. */
const DOUBT = 0.3;

function share(terms: Iterable<string>, rarity: Rarity, credit: (term: string) => number): number {
  let found = 0;
  let all = DOUBT;
  for (const term of terms) {
    const weight = rarity(term);
    all += weight;
    found += weight * credit(term);
  }
  return found / all;
}

function likeness(a: Set<string>, b: Set<string>, rarity: Rarity): number {
  return Math.sqrt(
    share(a, rarity, (term) => Number(b.has(term))) *
      share(b, rarity, (term) => Number(a.has(term))),
  );
}

function among(words: readonly string[], term: string): boolean {
  return words.some((word) => sameWord(word, term));
}

function mention(tool: Profile, term: string): number {
  if (among(tool.words, term)) return 1;
  if (tool.jobs.some(({ subject }) => subject.includes(term))) return 0.9;
  if (tool.prose.has(term)) return 0.7;
  return tool.details.has(term) ? 0.5 : 0;
}

function verbFit(old: Verb | undefined, heir: Verb | undefined): number {
  if (old === heir) return 1;
  if (!old || !heir) return 0.7;
  return verbsAgree(old, heir) ? 0.8 : 0;
}

/** The job that, read with the name of its tool, comes closest to the old name. */
export function closestJob(
  old: Profile,
  heir: Profile,
  rarity: Rarity,
): { job?: Job; fit: number } {
  let best: { job?: Job; fit: number } = { fit: 0 };
  for (const job of heir.jobs) {
    const verb = job.verb ?? heir.verb;
    const known = job.subject.filter((term) => mention(old, term) >= 0.7).length;
    if (known === 0 && (job.subject.length > 0 || !job.verb)) continue;
    const spelt = (term: string): number =>
      Number(among(job.subject, term) || among(heir.words, term));
    const fit =
      share(old.subject, rarity, spelt) *
      ((known + 1) / (job.subject.length + 1)) *
      verbFit(old.verb, verb);
    if (fit > best.fit) best = { job, fit };
  }
  return best;
}

function doesOtherwise(old: Profile, heir: Profile): boolean {
  const { verb } = old;
  if (opposed(old.words, heir.words)) return true;
  if (old.readOnly === false && heir.readOnly === true) return true;
  if (!verb || heir.verbs.length === 0) return false;
  return !old.verbs.some((a) => heir.verbs.some((b) => verbsAgree(a, b)));
}

export function signsOf(old: Profile, heir: Profile, rarities: Rarities, job: number): Signs {
  const { name, prose, parameters, details } = rarities;
  const unheard = (from: Profile, by: Profile): number =>
    share(from.subject, name, (term) => Number(mention(by, term) === 0));
  return {
    subjectKept: share(old.subject, name, (term) => mention(heir, term)),
    subjectKnown: 1 - share(heir.subject, name, (term) => 1 - mention(old, term)),
    job,
    description: likeness(old.prose, heir.prose, prose),
    descriptionKept: share(old.prose, prose, (term) =>
      Number(heir.prose.has(term) || heir.details.has(term) || heir.words.includes(term)),
    ),
    parametersKept: share(old.parameters, parameters, (key) => Number(heir.parameters.has(key))),
    parameterText: likeness(old.details, heir.details, details),
    sameVerb: Number(old.verb !== undefined && heir.verbs.includes(old.verb)),
    otherVerb: Number(doesOtherwise(old, heir)),
    otherSubject: Math.sqrt(unheard(old, heir) * unheard(heir, old)),
  };
}
