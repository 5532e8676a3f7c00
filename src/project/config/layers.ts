import type { ClientProfile, ProblemCost, Refusal } from '../../clients/profile.ts';
import { groupBy } from '../../support/collections.ts';
import { canonical, dig, isObject, pathText, type JsonObject } from '../../support/json.ts';
import { at, code } from '../../support/text.ts';
import type { Entry, Layer } from './entry.ts';
import { spellingsOf } from './field-reader.ts';
import { readFields, type Fields } from './fields.ts';
import { describeProblem, type ConfigProblem } from './problems.ts';
import { entriesOfLayer } from './shapes.ts';

/** The entry that a client uses for one server name. */
export interface Chosen {
  entry: Entry;
  fields: Fields;
  /** The lower layers' entries that it displaces, lowest first. */
  hidden: Entry[];
  /** Every layer that has an entry of this name. */
  layers: Layer[];
  /** Why the client passes it over. */
  refusal?: string;
}

export interface Combined {
  chosen: Chosen[];
  /** Each says what it costs. */
  problems: ConfigProblem[];
}

/** What a problem costs, if the file is at its client's own path and that client minds. */
function costOf(
  { own, reader, source }: Layer,
  { id, key }: ConfigProblem,
  entry?: Entry,
): ProblemCost | undefined {
  // A file in another folder may be a plugin's, which needs no manifest.
  if (!own || (id === 'flat-map' && source !== undefined)) return;
  const costs: Partial<Record<string, Refusal>> = reader.dialect.refuses ?? {};
  const cost = costs[`${id}:${key}`] ?? costs[id];
  return typeof cost === 'function' ? cost(entry?.raw) : cost;
}

function fileProblems(layer: Layer): ConfigProblem[] {
  const { file, oddities, value, placeOf } = layer.document;
  const all = oddities();
  const firstComment = all.find(({ kind }) => kind === 'comment');
  const found = all
    .filter((oddity) => oddity.kind !== 'comment' || oddity === firstComment)
    .map(({ kind: id, line, key }): ConfigProblem => ({ id, key, place: { file, line } }));
  if (layer.bom)
    found.push({ id: layer.bom === 'utf-8' ? 'bom' : 'utf-16', place: { file, line: 1 } });
  const problems = found.filter(
    (problem) => problem.id === 'repeated-key' || costOf(layer, problem),
  );
  const [id, path] = (layer.own && layer.reader.dialect.faultIn?.(value)) || [];
  if (id && path) problems.push({ id, key: pathText(path), place: placeOf(path) });
  return problems;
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
  return canonical([
    raw.command,
    raw.args,
    raw.url,
    ...spellingsOf('httpUrl').map((key) => raw[key]),
  ]);
}

/** An extension's server is left out, since only the client itself can start it. */
function normalized(entry: Entry, notes: string[]): Entry[] {
  const { name, layer, placeOf } = entry;
  const { normalize } = layer.reader.dialect;
  const raw = normalize ? normalize(entry.raw) : entry.raw;
  if (raw || !layer.own) return [{ ...entry, raw: raw ?? entry.raw }];
  notes.push(`${code(name)} in ${at(placeOf())} belongs to an extension, so it is passed over.`);
  return [];
}

/** Combines one client's layers, lowest first, as that client does. */
export function combineLayers(profile: ClientProfile, layers: Layer[], notes: string[]): Combined {
  const problems: ConfigProblem[] = [];
  const refusals = new Map<Layer | Entry, string>();
  const record = (layer: Layer, found: ConfigProblem[], entries: Entry[]): void => {
    for (const fault of found) {
      const cost = costOf(layer, fault, entries[0]);
      const problem = { ...fault, reader: layer.reader.id, cost };
      problems.push(problem);
      if (cost !== 'file' && cost !== 'entry') continue;
      const refusal = `${at(fault.place ?? layer.document)}: ${describeProblem(problem)}`;
      for (const lost of cost === 'file' && fault.id !== 'top-key' ? [layer] : entries)
        refusals.set(lost, refusal);
    }
  };

  const entries = layers.flatMap((layer) => {
    const found: ConfigProblem[] = [];
    const written = entriesOfLayer(layer, found);
    const misplaced = written.misplaced.flatMap((entry) => normalized(entry, notes));
    const read = written.read.flatMap((entry) => normalized(entry, notes));
    const hasEntries = written.read.length + written.misplaced.length > 0;
    record(layer, [...(hasEntries ? fileProblems(layer) : []), ...found], misplaced);
    return [...misplaced, ...read];
  });

  const inspect = (entry: Entry): Pick<Chosen, 'entry' | 'fields'> => {
    const { fields, problems: found } = readFields(entry);
    record(entry.layer, found, [entry]);
    return { entry, fields };
  };
  const refusalOf = (entry: Entry): string | undefined =>
    refusals.get(entry) ?? refusals.get(entry.layer);
  const stacks = [...groupBy(entries, ({ name }) => name).values()].map((stack) => {
    const live = stack.filter((entry) => !refusalOf(entry));
    const merges = profile.mergesFields && live.length > 1;
    return {
      stack,
      candidates: (merges ? [live.reduce(mergeEntries)] : stack).map(inspect),
      merges,
    };
  });

  // A problem in one entry can cost its whole file, so winners are chosen after all are inspected.
  const chosen = stacks.flatMap(({ stack, candidates, merges }): Chosen[] => {
    const winner = candidates.findLast(({ entry }) => !refusalOf(entry)) ?? candidates.at(-1);
    if (!winner) return [];
    const { entry } = winner;
    const lower = stack
      .slice(0, merges ? -1 : stack.indexOf(entry))
      .filter((below) => !refusalOf(below));
    const hidden = lower.filter((below) =>
      merges
        ? (below.raw.command ?? below.raw.url) && targetOf(below) !== targetOf(entry)
        : canonical(below.raw) !== canonical(entry.raw),
    );
    return [
      { ...winner, hidden, layers: stack.map(({ layer }) => layer), refusal: refusalOf(entry) },
    ];
  });
  return { chosen, problems };
}
