import type { ClientProfile, ProblemCost } from '../../clients/profile.ts';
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
  const { refuses = {}, sparedBy } = reader.dialect;
  const costs: Partial<Record<string, ProblemCost>> = refuses;
  const cost = costs[`${id}:${key}`] ?? costs[id];
  return cost === 'entry' && sparedBy && typeof entry?.raw[sparedBy] !== 'boolean' ? 'file' : cost;
}

function fileProblems(layer: Layer): ConfigProblem[] {
  const { file, oddities, value, placeOf } = layer.document;
  const { enabledBy } = layer.reader.dialect;
  const all = oddities();
  const firstComment = all.find(({ kind }) => kind === 'comment');
  const found = all
    .filter((one) => one.kind !== 'comment' || one === firstComment)
    .map(({ kind: id, line, key }): ConfigProblem => ({ id, key, place: { file, line } }));
  if (layer.bom)
    found.push({ id: layer.bom === 'utf-8' ? 'bom' : 'utf-16', place: { file, line: 1 } });
  const problems = found.filter((one) => one.id === 'repeated-key' || costOf(layer, one));
  if (layer.own && enabledBy && dig(value, enabledBy) === undefined)
    problems.push({ id: 'not-enabled', key: pathText(enabledBy), place: placeOf(enabledBy) });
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

/** An extension's server, which only the client itself can start. */
function isExtension({ raw, layer }: Entry): boolean {
  return layer.own && layer.reader.dialect.hasExtensions === true && !raw.command && !raw.url;
}

/** Combines one client's layers, lowest first, as that client does. */
export function combineLayers(profile: ClientProfile, layers: Layer[], notes: string[]): Combined {
  const problems: ConfigProblem[] = [];
  const refusals = new Map<Layer | Entry, string>();
  const record = (layer: Layer, found: ConfigProblem[], entries: Entry[]): void => {
    for (const one of found) {
      const cost = costOf(layer, one, entries[0]);
      const problem = { ...one, reader: layer.reader.id, cost };
      problems.push(problem);
      if (cost !== 'file' && cost !== 'entry') continue;
      const refusal = `${at(one.place ?? layer.document)}: ${describeProblem(problem)}`;
      for (const lost of cost === 'file' && one.id !== 'top-key' ? [layer] : entries)
        refusals.set(lost, refusal);
    }
  };

  const entries = layers.flatMap((layer) => {
    const found: ConfigProblem[] = [];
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

  const inspect = (entry: Entry): Pick<Chosen, 'entry' | 'fields'> => {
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

  // A problem in one entry can cost its whole file, so winners are chosen after all are inspected.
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
    return [
      { ...winner, hidden, layers: stack.map(({ layer }) => layer), refusal: refusalOf(entry) },
    ];
  });
  return { chosen, problems };
}
