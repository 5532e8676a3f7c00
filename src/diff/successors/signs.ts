import { growthOf, type Growth } from './growth.ts';
import { among, covers, likeness, mention, share, speaksOf } from './overlap.ts';
import type { Profile } from './profile.ts';
import type { Rarities } from './rarity.ts';
import { opposed, verbOf, verbsAgree } from './verbs.ts';

/** What speaks for or against one tool as the successor of another. Each is from 0 to 1. */
export interface Signs extends Growth {
  /** How much of the old name the candidate speaks of anywhere. */
  nameKept: number;
  /** How much of the old name's subject the candidate speaks of, best in its own name. */
  subjectKept: number;
  /** How much of the new name's subject the old tool spoke of. */
  heirKnown: number;
  /** How alike the subjects of the two names are. */
  name: number;
  /** The new name's subject is part of the old name: `get_book` for `get_book_cover`. */
  broader: number;
  /** The new name is part of the old, and the definition has the rest: `emulate` for `emulate_cpu`. */
  absorbs: number;
  /** The new name is only a fitting verb, and the subject has become an argument. */
  catchAll: number;
  /** How well one of the candidate's jobs spells the old name. */
  job: number;
  /** The candidate does several jobs. */
  dispatches: number;
  summary: number;
  description: number;
  descriptionKept: number;
  /** How far the two are more alike than the old tool and its closest sibling were. */
  standsOut: number;
  detailsKept: number;
  parametersKept: number;
  /** How far the parameters are more alike than those of the old tool and any sibling. */
  parametersStandOut: number;
  /** The candidate requires what the old tool did not take. */
  requiresMore: number;
  /** The candidate does not take what the old tool required. */
  requiredLost: number;
  sameVerb: number;
  /** The old verb is the candidate's, or stands near the start of its description. */
  verbSpoken: number;
  /** The candidate does something else with the subject. */
  otherVerb: number;
  /** Each name has a word that the other tool never uses: `get_label` and `get_milestone`. */
  otherSubject: number;
  /** How much better the candidate suits another lost tool. Set once all are weighed. */
  rivalled: number;
}

/** What the signs of one lost tool are measured against. */
export interface Setting {
  rarities: Rarities;
  /** Words on so many of the new names that they name no subject. */
  brand: Set<string>;
  /** The earlier state of each tool that is not new. */
  earlier: ReadonlyMap<Profile, Profile>;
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

function dispatches({ verb, jobs }: Profile): boolean {
  // On a tool with a verb of its own, an `action` with no verbs is a filter.
  return verb === 'manage' || jobs.some((job) => job.selects && (job.verb !== undefined || !verb));
}

function speaksVerb(old: Profile, heir: Profile): boolean {
  for (const term of heir.summary) {
    if (old.verb ? verbOf(term) === old.verb : term === old.words[0]) return true;
  }
  return false;
}

/** How many of some parameters a tool does not take. */
function lacking(tool: Profile, keys: readonly string[], { parameters }: Rarities): number {
  return tool.defined ? share(keys, parameters, (key) => Number(!tool.parameters.has(key))) : 0;
}

export function signsOf(old: Profile, heir: Profile, setting: Setting, job: number): Signs {
  const { rarities, brand } = setting;
  const { name, prose, details } = rarities;
  const parametersKept = parametersIn(heir, old, rarities);
  const unheard = (subject: string[], by: Profile): number =>
    Math.max(0, ...subject.filter((term) => mention(by, term) === 0).map(name));
  const subject = heir.subject.filter((term) => !brand.has(term));
  // Against a verb that we do not know, such as `publish`, a known one is just another word.
  const wordDropped = unheard(heir.verb ? old.subject : old.words, heir);
  const wordGained = unheard(old.verb ? heir.subject : heir.words, old);
  const otherVerb = doesOtherwise(old, heir);
  const broader = !otherVerb && subject.every((term) => among(old.words, term));
  const catchAll = broader && subject.length === 0 && takesAnySubject(old, heir);
  const rest = old.subject.filter((term) => !among(heir.words, term));
  const sameVerb = old.verb
    ? heir.verbs.includes(old.verb)
    : heir.words.some((word) => word === old.words[0] && !brand.has(word) && !verbOf(word));
  const mentioned = (term: string): number => Number(mention(heir, term) > 0);
  const gist = old.summary.size > 0 ? old.summary : old.words;
  return {
    nameKept: share(old.words, name, mentioned),
    subjectKept: share(old.subject, name, (term) => mention(heir, term), 0.5),
    heirKnown: share(subject, name, (term) => mention(old, term), 0.5),
    name: Math.sqrt(
      share(old.subject, name, (term) => Number(among(heir.words, term))) *
        share(subject, name, (term) => Number(among(old.words, term))),
    ),
    broader: Number(broader && subject.length > 0),
    absorbs: broader ? share(rest, name, mentioned, 1) : 0,
    catchAll: Number(catchAll),
    job,
    dispatches: Number(dispatches(heir)),
    summary: likeness(old.summary, heir.summary, prose),
    description: likeness(old.prose, heir.prose, prose),
    descriptionKept: share(gist, prose, (term) => covers(heir, term)),
    standsOut: Math.max(0, resemblance(old, heir, rarities) - setting.familyLikeness),
    detailsKept: share(old.details, details, (term) => Number(speaksOf(heir, term))),
    parametersKept,
    parametersStandOut: Math.max(0, parametersKept - setting.familyParameters),
    requiresMore: lacking(old, heir.required, rarities),
    requiredLost: lacking(heir, old.required, rarities),
    sameVerb: Number(sameVerb),
    verbSpoken: Number(sameVerb || speaksVerb(old, heir)),
    otherVerb: Number(otherVerb),
    otherSubject: job > 0.5 || catchAll ? 0 : Math.min(wordDropped, wordGained),
    rivalled: 0,
    ...growthOf(old, heir, setting.earlier.get(heir), rarities),
  };
}
