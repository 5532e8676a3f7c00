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
import { opposed, verbFit, verbOf } from './verbs.ts';
import { isFiller } from './words.ts';

/** The inputs of the logistic model, for one lost tool and one candidate. Each is from 0 to 1. */
export interface Features {
  /** How alike the subjects of the two names are. */
  name: number;
  /** How much of the old name's subject the candidate mentions, best in its own name. */
  subjectKept: number;
  /** The rarest word of the old name that the candidate never mentions. */
  wordLost: number;
  /** The rarest word of the new name that the old tool never mentioned. */
  wordGained: number;
  /** The names differ in a word by which the server tells its tools apart, then and now. */
  contrast: number;
  /** The new name is part of the old, and the definition has the rest: `emulate` for `emulate_cpu`. */
  broader: number;
  /** How well one of the candidate's jobs spells the old name. */
  job: number;
  sameVerb: number;
  /** Nothing says that the candidate does what the old verb did. */
  otherVerb: number;
  description: number;
  descriptionKept: number;
  parametersKept: number;
  /** How far the parameters are more alike than those of the old tool and any sibling. */
  parametersStandOut: number;
  /** The candidate requires what the old tool did not take. */
  requiresMore: number;
  /** For a tool that stayed, how little it gained of the lost tool's name, text or parameters. */
  unchanged: number;
  /** How much better the candidate suits another lost tool. Set once all are scored. */
  rivalled: number;
}

/** What the features of one lost tool are measured against. */
interface Context {
  idfs: Idfs;
  /** Words on so many of the new names that they name no subject. */
  brand: Set<string>;
  /** Words that names of both lists have. */
  lasting: Set<string>;
  /** The earlier state of each tool that is not new. */
  earlier: ReadonlyMap<ToolTerms, ToolTerms>;
  /** How many of the old tool's parameters its closest sibling took. */
  siblingParameters: number;
}

/** How many of the old tool's parameters another tool takes. */
export function parametersIn(tool: ToolTerms, old: ToolTerms, { parameters }: Idfs): number {
  return share(old.parameters, parameters, (key) => Number(tool.parameters.has(key)), 0.5);
}

function growthOf(old: ToolTerms, candidate: ToolTerms, was: ToolTerms, idfs: Idfs): number {
  const gained = (terms: Iterable<string>, idf: Idf, has: typeof mentions): number =>
    share(
      [...terms].filter((term) => !has(was, term)),
      idf,
      (term) => Number(has(candidate, term)),
    );
  return Math.max(
    gained(old.words, idfs.name, mentions),
    gained(old.summary, idfs.prose, mentions),
    gained(old.parameters, idfs.parameters, (tool, key) => tool.parameters.has(key)),
  );
}

function doesOtherwise(old: ToolTerms, candidate: ToolTerms): boolean {
  if (opposed(old.words, candidate.words)) return true;
  if (old.readOnly === false && candidate.readOnly === true) return true;
  if (!old.verb) return false;
  const offered = [...candidate.verbs, ...candidate.jobs.map(({ verb }) => verb)];
  const isVague = !offered.some((verb) => verb && verb !== 'manage');
  // A tool that names no action may read or write, but it deletes only if it says so.
  if (isVague) return old.verb === 'delete' && ![...candidate.prose].map(verbOf).includes('delete');
  return !old.verbs.some((was) =>
    offered.some((verb) =>
      verbFit({ verb: was, plural: old.plural }, { verb, plural: candidate.plural }),
    ),
  );
}

export function featuresOf(
  old: ToolTerms,
  candidate: ToolTerms,
  context: Context,
  job: number,
): Features {
  const { idfs, brand, lasting } = context;
  const { name, prose } = idfs;
  const telling = (terms: string[]): string[] =>
    terms.filter((term) => !brand.has(term) && !isFiller(term));
  const rarestBelow = (least: number, terms: string[], tool: ToolTerms): number =>
    Math.max(0, ...terms.filter((term) => prominence(tool, term) < least).map(name));
  // Against a verb that we do not know, such as `publish`, a known one is just another word.
  const oldTerms = telling(old.subject);
  const newTerms = telling(old.verb ? candidate.subject : candidate.words);
  const subject = telling(candidate.subject);
  const wordLost = rarestBelow(0.5, oldTerms, candidate);
  const otherVerb = !job && doesOtherwise(old, candidate);
  const broader = !otherVerb && wordLost === 0 && newTerms.every((term) => among(old.words, term));
  const setsApart = (terms: string[], other: ToolTerms): number => {
    const inUse = terms.filter((term) => lasting.has(term));
    return Math.max(0, ...inUse.map((term) => name(term) * (1 - prominence(other, term) ** 2)));
  };
  const parametersKept = parametersIn(candidate, old, idfs);
  const was = context.earlier.get(candidate);
  return {
    name: Math.sqrt(
      share(old.subject, name, (term) => Number(among(candidate.words, term))) *
        share(subject, name, (term) => Number(among(old.words, term))),
    ),
    subjectKept: share(old.subject, name, (term) => prominence(candidate, term), 0.5),
    wordLost,
    wordGained: job ? 0 : rarestBelow(0.5, newTerms, old),
    contrast: job ? 0 : (setsApart(oldTerms, candidate) + setsApart(subject, old)) / 2,
    broader: Number(broader),
    job,
    sameVerb: old.verb
      ? Number(candidate.verb === old.verb)
      : Number(among(candidate.words, oldTerms[0] ?? '')),
    otherVerb: Number(otherVerb),
    description: cosine(old.prose, candidate.prose, prose),
    descriptionKept: share(old.summary.size > 0 ? old.summary : old.words, prose, (term) =>
      covers(candidate, term),
    ),
    parametersKept,
    parametersStandOut: Math.max(0, parametersKept - context.siblingParameters),
    requiresMore: share(old.defined ? candidate.required : [], idfs.parameters, (key) =>
      Number(!old.parameters.has(key)),
    ),
    unchanged: was ? 1 - growthOf(old, candidate, was, idfs) : 0,
    rivalled: 0,
  };
}
