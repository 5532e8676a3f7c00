import type { Job } from './jobs.ts';
import { among, likeness, mention, share } from './overlap.ts';
import type { Profile } from './profile.ts';
import type { Rarities } from './rarity.ts';
import { opposed, verbOf, verbsAgree, type Verb } from './verbs.ts';

/** What speaks for or against one tool as the successor of another. Each is from 0 to 1. */
export interface Signs {
  /** How much of the old name's subject the candidate speaks of, best in its own name. */
  subjectKept: number;
  /** How alike the subjects of the two names are. */
  name: number;
  /** How well one of the candidate's jobs spells the old name. */
  job: number;
  /** The new name is part of the old, and the definition has the rest: `emulate` for `emulate_cpu`. */
  absorbs: number;
  /** The new name is only a fitting verb, and the subject has become an argument. */
  catchAll: number;
  /** How far the two are more alike than the old tool and its closest sibling were. */
  standsOut: number;
  /** The fewer new tools there are, the likelier each is a successor. */
  fewOthers: number;
  summary: number;
  description: number;
  descriptionKept: number;
  parametersKept: number;
  /** How far the parameters are more alike than those of the old tool and any sibling. */
  parametersStandOut: number;
  sameVerb: number;
  /** The candidate does something else with the subject. */
  otherVerb: number;
  /** Each name has a word that the other tool never uses: `get_label` and `get_milestone`. */
  otherSubject: number;
}

/** What the signs of one lost tool are measured against. */
export interface Setting {
  rarities: Rarities;
  /** Words on so many of the new names that they name no subject. */
  brand: Set<string>;
  added: ReadonlySet<Profile>;
  /** How like the old tool its closest sibling was. */
  familyLikeness: number;
  familyParameters: number;
}

/** How many of the old tool's parameters another tool takes. */
export function parametersIn(tool: Profile, old: Profile, { parameters }: Rarities): number {
  return share(old.parameters, parameters, (key) => Number(tool.parameters.has(key)), 0.5);
}

export function resemblance(a: Profile, b: Profile, { prose, details }: Rarities): number {
  return (2 * likeness(a.prose, b.prose, prose) + likeness(a.details, b.details, details)) / 3;
}

function verbFit(old: Verb | undefined, heir: Verb | undefined): number {
  if (old === heir) return 1;
  if (!old || !heir) return 0.7;
  return verbsAgree(old, heir) ? 0.7 : 0;
}

/** The job that, read with the name of its tool, comes closest to the old name. */
export function closestJob(
  old: Profile,
  heir: Profile,
  { rarities, brand }: Setting,
): { job?: Job; fit: number } {
  let best: { job?: Job; fit: number } = { fit: 0 };
  for (const job of heir.jobs) {
    // A job such as `renew` brings its own verb, though not one that we know.
    const verb = job.verb ?? (job.selects && !old.verb ? undefined : heir.verb);
    const known = job.subject.filter((term) => mention(old, term) >= 0.8).length;
    if (known === 0 && (job.subject.length > 0 || !job.verb)) continue;
    // A `type` of `project` on `get_events` does not make it get projects.
    if (!job.selects && (verb === undefined) !== (old.verb === undefined)) continue;
    if (!job.selects && heir.subject.some((term) => !brand.has(term) && !mention(old, term)))
      continue;
    const spelt = (term: string): number =>
      among(job.subject, term) || among(heir.words, term) ? 1 : mention(heir, term) / 2;
    const fit =
      share(old.subject, rarities.name, spelt, 1) ** 2 *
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

const SUBJECT_PARAMETER = /(?:typ|kind|resourc|entity|endpoint)$/;

function takesAnySubject(old: Profile, heir: Profile): boolean {
  return (
    heir.verb !== undefined &&
    (old.subject.some((term) => !heir.words.includes(term) && mention(heir, term) > 0) ||
      [...heir.parameters].some((name) => SUBJECT_PARAMETER.test(name)))
  );
}

export function signsOf(old: Profile, heir: Profile, setting: Setting, job: number): Signs {
  const { name, prose } = setting.rarities;
  const parametersKept = parametersIn(heir, old, setting.rarities);
  const unheard = (subject: string[], by: Profile): number =>
    Math.max(0, ...subject.filter((term) => mention(by, term) === 0).map(name));
  const subject = heir.subject.filter((term) => !setting.brand.has(term));
  // Against a verb that we do not know, such as `publish`, a known one is just another word.
  const wordDropped = unheard(heir.verb ? old.subject : old.words, heir);
  const wordGained = unheard(old.verb ? heir.subject : heir.words, old);
  const otherVerb = doesOtherwise(old, heir);
  const broader = !otherVerb && subject.every((term) => among(old.words, term));
  const catchAll = broader && subject.length === 0 && takesAnySubject(old, heir);
  const rest = old.subject.filter((term) => !among(heir.words, term));
  const sameVerb = old.verb
    ? heir.verbs.includes(old.verb)
    : heir.words.some((word) => word === old.words[0] && !setting.brand.has(word) && !verbOf(word));
  return {
    subjectKept: share(old.subject, name, (term) => mention(heir, term), 0.5),
    name: Math.sqrt(
      share(old.subject, name, (term) => Number(among(heir.words, term))) *
        share(subject, name, (term) => Number(among(old.words, term))),
    ),
    job,
    absorbs: broader ? share(rest, name, (term) => Number(mention(heir, term) > 0), 1) : 0,
    catchAll: Number(catchAll),
    standsOut: Math.max(0, resemblance(old, heir, setting.rarities) - setting.familyLikeness),
    fewOthers: setting.added.has(heir) ? 1 / Math.sqrt(setting.added.size) : 0,
    summary: likeness(old.summary, heir.summary, prose),
    description: likeness(old.prose, heir.prose, prose),
    descriptionKept: share(old.summary, prose, (term) => Number(mention(heir, term) > 0)),
    parametersKept,
    parametersStandOut: Math.max(0, parametersKept - setting.familyParameters),
    sameVerb: Number(sameVerb),
    otherVerb: Number(otherVerb),
    otherSubject: job > 0.5 || catchAll ? 0 : Math.min(wordDropped, wordGained),
  };
}
