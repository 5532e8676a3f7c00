import type { ClientProfile } from '../clients/profile.ts';
import { groupBy } from '../support/collections.ts';
import type { Oddity } from '../support/document.ts';
import { canonical, dig, isObject, type JsonObject } from '../support/json.ts';
import { at, code } from '../support/text.ts';
import type { Entry, Layer, Problem } from './entry.ts';
import { reads } from './field-reader.ts';
import { readFields, type Fields } from './fields.ts';
import { entriesOfLayer } from './shapes.ts';

/** The entry that a client uses for one server name. */
export interface Chosen {
  entry: Entry;
  fields: Fields;
  /** The lower layers' entries that it displaces, lowest first. */
  hidden: Entry[];
  /** Why the client passes it over. */
  refusal?: string;
}

export interface Combined {
  chosen: Chosen[];
  /** Each says what it costs. */
  problems: Problem[];
}

function oddityProblem({ document }: Layer, { kind, line, key }: Oddity): Problem {
  const place = { file: document.file, line };
  if (kind === 'repeated-key') {
    return {
      place,
      message: `The key ${code(key ?? '')} is repeated, and only the last one counts.`,
    };
  }
  const oddity = kind === 'comment' ? 'comment' : 'trailing comma';
  return { place, fault: kind, message: `A ${oddity} is not valid JSON. Remove it.` };
}

function costOf({ own, reader }: Layer, { fault }: Problem): string | undefined {
  return own && fault ? reader.dialect.refuses?.[fault] : undefined;
}

function fileProblems(layer: Layer): Problem[] {
  const oddities = layer.document.oddities();
  const firstComment = oddities.find(({ kind }) => kind === 'comment');
  return oddities
    .filter((oddity) => oddity.kind !== 'comment' || oddity === firstComment)
    .map((oddity) => oddityProblem(layer, oddity))
    .filter((problem) => !problem.fault || costOf(layer, problem));
}

function explained(layer: Layer, problem: Problem): Problem {
  const { title, seenOn } = layer.reader;
  const cost = costOf(layer, problem);
  if (!cost) return problem;
  const what =
    problem.fault === 'top-key' ? 'them' : cost === 'file' ? 'the whole file' : 'this server';
  const verdict =
    cost === 'unobserved'
      ? `${title} may refuse it otherwise.`
      : `${title} ${seenOn} ignores ${what} otherwise.`;
  return { ...problem, message: `${problem.message} ${verdict}` };
}

function mergeObjects(lower: JsonObject, upper: JsonObject): JsonObject {
  const merged = Object.entries(upper).map(([key, value]) => {
    const below = dig(lower, [key]);
    return [key, isObject(value) && isObject(below) ? mergeObjects(below, value) : value];
  });
  return { ...lower, ...(Object.fromEntries(merged) as JsonObject) };
}

function mergeEntries(lower: Entry, upper: Entry): Entry {
  return {
    ...upper,
    raw: mergeObjects(lower.raw, upper.raw),
    placeOf: (...keys) => (dig(upper.raw, keys) === undefined ? lower : upper).placeOf(...keys),
  };
}

/** What an entry starts or connects to, apart from its environment and headers. */
export function targetOf({ raw }: Entry): string {
  return canonical([raw.command, raw.args, raw.url, raw.httpUrl]);
}

/** A Zed extension's server, which only the editor can start. */
function isExtension({ raw, layer }: Entry): boolean {
  return layer.own && reads(layer.reader.dialect, 'settings') && !raw.command && !raw.url;
}

/** Combines one client's layers, lowest first, as that client does. */
export function combineLayers(profile: ClientProfile, layers: Layer[], notes: string[]): Combined {
  const problems: Problem[] = [];
  const refusals = new Map<Layer | Entry, string>();
  const record = (layer: Layer, found: Problem[], entries: Entry[]): void => {
    for (const problem of found.map((one) => explained(layer, one))) {
      problems.push(problem);
      const cost = costOf(layer, problem);
      if (cost !== 'file' && cost !== 'entry') continue;
      const refused = cost === 'file' && problem.fault !== 'top-key' ? [layer] : entries;
      for (const one of refused) refusals.set(one, `${at(problem.place)}: ${problem.message}`);
    }
  };

  const entries = layers.flatMap((layer) => {
    const found: Problem[] = [];
    const { read, misplaced } = entriesOfLayer(layer, found);
    record(
      layer,
      [...(read.length + misplaced.length > 0 ? fileProblems(layer) : []), ...found],
      misplaced,
    );
    return [...misplaced, ...read];
  });
  for (const { name, placeOf } of entries.filter(isExtension)) {
    notes.push(`${code(name)} in ${at(placeOf())} belongs to an extension, so it is passed over.`);
  }

  const inspect = (entry: Entry): Omit<Chosen, 'hidden'> => {
    const { fields, problems: found } = readFields(entry);
    record(entry.layer, found, [entry]);
    return { entry, fields };
  };
  const refusalOf = (entry: Entry): string | undefined =>
    refusals.get(entry) ?? refusals.get(entry.layer);
  const stacks = [
    ...groupBy(
      entries.filter((entry) => !isExtension(entry)),
      ({ name }) => name,
    ).values(),
  ].map((stack) => {
    const live = stack.filter((entry) => !refusalOf(entry));
    const merges = profile.mergesFields && live.length > 1;
    return {
      stack,
      candidates: (merges ? [live.reduce(mergeEntries)] : stack).map(inspect),
      merges,
    };
  });

  // Only now is it known which files a fault in another entry has cost.
  const chosen = stacks.flatMap(({ stack, candidates, merges }): Chosen[] => {
    const winner = candidates.findLast(({ entry }) => !refusalOf(entry)) ?? candidates.at(-1);
    if (!winner) return [];
    const { entry } = winner;
    const lower = stack
      .slice(0, merges ? -1 : stack.indexOf(entry))
      .filter((one) => !refusalOf(one));
    const hidden = lower.filter((one) =>
      merges
        ? (one.raw.command ?? one.raw.url) && targetOf(one) !== targetOf(entry)
        : canonical(one.raw) !== canonical(entry.raw),
    );
    return [{ ...winner, hidden, refusal: refusalOf(entry) }];
  });
  return { chosen, problems };
}
