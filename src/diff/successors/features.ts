import {
  among,
  cosine,
  covers,
  mentions,
  prominence,
  share,
  type Idf,
  type Idfs,
} from './similarity.ts';
import type { ToolTerms } from './tool-terms.ts';
import { opposed, verbOf, verbsAgree } from './verbs.ts';

/** How a tool that stayed grew towards a lost one, which it may have resembled all along. */
interface Growth {
  /** 1 if the candidate was there before the upgrade. */
  stayed: number;
  /** It now mentions the words of the lost name that it used to lack. */
  gainedName: number;
  gainedText: number;
  gainedParameters: number;
}

const NO_GROWTH: Growth = { stayed: 0, gainedName: 0, gainedText: 0, gainedParameters: 0 };

function growthOf(
  old: ToolTerms,
  candidate: ToolTerms,
  was: ToolTerms | undefined,
  idfs: Idfs,
): Growth {
  if (!was) return NO_GROWTH;
  const gained = (terms: Iterable<string>, idf: Idf, has: typeof mentions): number =>
    share(
      [...terms].filter((term) => !has(was, term)),
      idf,
      (term) => Number(has(candidate, term)),
    );
  return {
    stayed: 1,
    gainedName: gained(old.words, idfs.name, mentions),
    gainedText: gained(old.summary, idfs.prose, mentions),
    gainedParameters: gained(old.parameters, idfs.parameters, (tool, key) =>
      tool.parameters.has(key),
    ),
  };
}

/** The inputs of the logistic model, for one lost tool and one candidate. Each is from 0 to 1. */
export interface Features extends Growth {
  /** How much of the old name the candidate mentions anywhere. */
  nameKept: number;
  /** How much of the old name's subject the candidate mentions, best in its own name. */
  subjectKept: number;
  /** How much of the new name's subject the old tool mentioned. */
  newSubjectKnown: number;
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
  verbMentioned: number;
  /** The candidate does something else with the subject. */
  otherVerb: number;
  /** Each name has a word that the other tool never uses: `get_label` and `get_milestone`. */
  otherSubject: number;
  /** How much better the candidate suits another lost tool. Set once all are weighed. */
  rivalled: number;
}

/** What the features of one lost tool are measured against. */
interface Context {
  idfs: Idfs;
  /** Words on so many of the new names that they name no subject. */
  brand: Set<string>;
  /** The earlier state of each tool that is not new. */
  earlier: ReadonlyMap<ToolTerms, ToolTerms>;
  /** How like the old tool its closest sibling was. */
  siblingResemblance: number;
  siblingParameters: number;
}

/** How many of the old tool's parameters another tool takes. */
export function parametersIn(tool: ToolTerms, old: ToolTerms, { parameters }: Idfs): number {
  return share(old.parameters, parameters, (key) => Number(tool.parameters.has(key)), 0.5);
}

export function resemblance(a: ToolTerms, b: ToolTerms, { prose, details }: Idfs): number {
  return (2 * cosine(a.prose, b.prose, prose) + cosine(a.details, b.details, details)) / 3;
}

function doesOtherwise(old: ToolTerms, candidate: ToolTerms): boolean {
  const { verb } = old;
  if (opposed(old.words, candidate.words)) return true;
  if (old.readOnly === false && candidate.readOnly === true) return true;
  if (!verb || candidate.verbs.length === 0) return false;
  return !old.verbs.some((a) => candidate.verbs.some((b) => verbsAgree(a, b)));
}

const SUBJECT_PARAMETER = /(?:typ|kind|resourc|entity|endpoint)$/;

function takesAnySubject(old: ToolTerms, candidate: ToolTerms): boolean {
  return (
    candidate.verb !== undefined &&
    (old.subject.some(
      (term) => !candidate.words.includes(term) && prominence(candidate, term) > 0,
    ) ||
      [...candidate.parameters].some((name) => SUBJECT_PARAMETER.test(name)))
  );
}

function dispatches({ verb, jobs }: ToolTerms): boolean {
  // On a tool with a verb of its own, an `action` with no verbs is a filter.
  return verb === 'manage' || jobs.some((job) => job.selects && (job.verb !== undefined || !verb));
}

function mentionsVerb(old: ToolTerms, candidate: ToolTerms): boolean {
  for (const term of candidate.summary) {
    if (old.verb ? verbOf(term) === old.verb : term === old.words[0]) return true;
  }
  return false;
}

/** How many of some parameters a tool does not take. */
function lacking(tool: ToolTerms, keys: readonly string[], { parameters }: Idfs): number {
  return tool.defined ? share(keys, parameters, (key) => Number(!tool.parameters.has(key))) : 0;
}

export function featuresOf(
  old: ToolTerms,
  candidate: ToolTerms,
  context: Context,
  job: number,
): Features {
  const { idfs, brand } = context;
  const { name, prose, details } = idfs;
  const parametersKept = parametersIn(candidate, old, idfs);
  const rarestUnmentioned = (subject: string[], by: ToolTerms): number =>
    Math.max(0, ...subject.filter((term) => prominence(by, term) === 0).map(name));
  const subject = candidate.subject.filter((term) => !brand.has(term));
  // Against a verb that we do not know, such as `publish`, a known one is just another word.
  const wordDropped = rarestUnmentioned(candidate.verb ? old.subject : old.words, candidate);
  const wordGained = rarestUnmentioned(old.verb ? candidate.subject : candidate.words, old);
  const otherVerb = doesOtherwise(old, candidate);
  const broader = !otherVerb && subject.every((term) => among(old.words, term));
  const catchAll = broader && subject.length === 0 && takesAnySubject(old, candidate);
  const rest = old.subject.filter((term) => !among(candidate.words, term));
  const sameVerb = old.verb
    ? candidate.verbs.includes(old.verb)
    : candidate.words.some((word) => word === old.words[0] && !brand.has(word) && !verbOf(word));
  const mentioned = (term: string): number => Number(prominence(candidate, term) > 0);
  const gist = old.summary.size > 0 ? old.summary : old.words;
  return {
    nameKept: share(old.words, name, mentioned),
    subjectKept: share(old.subject, name, (term) => prominence(candidate, term), 0.5),
    newSubjectKnown: share(subject, name, (term) => prominence(old, term), 0.5),
    name: Math.sqrt(
      share(old.subject, name, (term) => Number(among(candidate.words, term))) *
        share(subject, name, (term) => Number(among(old.words, term))),
    ),
    broader: Number(broader && subject.length > 0),
    absorbs: broader ? share(rest, name, mentioned, 1) : 0,
    catchAll: Number(catchAll),
    job,
    dispatches: Number(dispatches(candidate)),
    summary: cosine(old.summary, candidate.summary, prose),
    description: cosine(old.prose, candidate.prose, prose),
    descriptionKept: share(gist, prose, (term) => covers(candidate, term)),
    standsOut: Math.max(0, resemblance(old, candidate, idfs) - context.siblingResemblance),
    detailsKept: share(old.details, details, (term) => Number(mentions(candidate, term))),
    parametersKept,
    parametersStandOut: Math.max(0, parametersKept - context.siblingParameters),
    requiresMore: lacking(old, candidate.required, idfs),
    requiredLost: lacking(candidate, old.required, idfs),
    sameVerb: Number(sameVerb),
    verbMentioned: Number(sameVerb || mentionsVerb(old, candidate)),
    otherVerb: Number(otherVerb),
    otherSubject: job > 0.5 || catchAll ? 0 : Math.min(wordDropped, wordGained),
    rivalled: 0,
    ...growthOf(old, candidate, context.earlier.get(candidate), idfs),
  };
}
