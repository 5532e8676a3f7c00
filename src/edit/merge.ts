// Merges an inventory that git could not, from the three versions in git's index.
import path from 'node:path';
import type { Comparison } from '../diff/compare.ts';
import { clientIdsOf } from '../diff/pairs.ts';
import { blankInventory, type Inventory, type InventoryEntry } from '../model/inventory.ts';
import { inventoryOf } from '../project/inventory/read.ts';
import { namesOf, unique } from '../support/collections.ts';
import { conflictIn } from '../support/document.ts';
import { InputError } from '../support/errors.ts';
import { decodeText } from '../support/files.ts';
import { bytesAt, git } from '../support/git.ts';
import { commentsIn, editJson } from '../support/json-edit.ts';
import { dig, entriesOf, isStrings, sameJson } from '../support/json.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { at, code, codeList, type Place } from '../support/text.ts';
import { fullText, sameEntries } from './inventory-text.ts';
import type { NextInventory } from './propose.ts';
import { isRecordedAnew } from './record.ts';

export interface Merge {
  /** For a server that both sides changed, this is no more than a starting point. */
  inventory: Inventory;
  /** Makes what `update` proposes from that inventory replace the file with the markers, or throws. */
  finish: (next: NextInventory, drift: Comparison) => NextInventory;
}

interface Sides<T> {
  base: T;
  ours: T;
  theirs: T;
}

// In the styles diff3 and zdiff3, the base stands between the two sides.
const CONFLICT =
  /^<{7}.*\r?\n(?<ours>[^]*?)^(?:\|{7}[^]*?^)?={7}.*\r?\n(?<theirs>[^]*?)^>{7}.*(?:\r?\n|$)/gm;

function mapSides<T, U>({ base, ours, theirs }: Sides<T>, change: (side: T) => U): Sides<U> {
  return { base: change(base), ours: change(ours), theirs: change(theirs) };
}

function notMerged(place: Place, why: string): InputError {
  return new InputError(`${at(place)} has a merge conflict marker, and was not written: ${why}.`);
}

/** While a file is unmerged, the index has its base as stage 1, our side as 2 and theirs as 3. */
function versionsOf(root: string, marker: Place): Sides<Inventory> {
  const { file } = marker;
  const folder = git(root, 'rev-parse', '--show-prefix');
  const texts = mapSides({ base: ':1', ours: ':2', theirs: ':3' }, (stage) => {
    const bytes =
      folder === undefined ? undefined : bytesAt(root, stage, path.posix.join(folder, file));
    return bytes && decodeText(bytes, file);
  });
  const { ours, theirs } = texts;
  if (ours === undefined || theirs === undefined || conflictIn(ours + theirs, file)) {
    const again = code(`git checkout --merge ${file}`);
    throw notMerged(
      marker,
      `git no longer has its two sides. During the merge, ${again} brings them back. Or take either side, and run ${code('update')} again`,
    );
  }
  // There is no base where both sides added the file, and it has markers after a criss-cross merge.
  return mapSides(texts, (text) =>
    text === undefined || conflictIn(text, file)
      ? blankInventory(file)
      : inventoryOf(parseJsonc(text, file)),
  );
}

/** The side that has changed, if no more than one has. */
function changedSide<T>(
  { base, ours, theirs }: Sides<T>,
  isSame: (a: T, b: T) => boolean,
): { value: T } | undefined {
  if (isSame(theirs, base) || isSame(theirs, ours)) return { value: ours };
  return isSame(ours, base) ? { value: theirs } : undefined;
}

/** What either side added, less what either side removed. */
function mergedNames({ base, ours, theirs }: Sides<string[]>): string[] {
  return unique([...ours, ...theirs]).filter(
    (name) => !base.includes(name) || (ours.includes(name) && theirs.includes(name)),
  );
}

/** The keys beside a full inventory's servers, or all those of a hand-picked list. */
function mergedKeys(
  versions: Sides<Inventory>,
  current: Sides<Inventory>,
): Record<string, unknown> {
  const { file, shape } = versions.ours;
  const valuesOf = (sides: Sides<Inventory>, key: string): Sides<unknown> =>
    mapSides(sides, ({ document }) => dig(document?.value, [key]));
  const keys = [current.ours, current.theirs, versions.ours, versions.theirs].flatMap(
    ({ document }) => entriesOf(document?.value).map(([key]) => key),
  );
  const namesIn = (sides: Sides<unknown>): string[] =>
    Object.values(sides).filter(isStrings).flat();
  const committed = new Set(keys.flatMap((key) => namesIn(valuesOf(versions, key))));
  const members = unique(keys).map((key): [string, unknown] => {
    const values = valuesOf(current, key);
    // `fullText` writes these two.
    if (shape === 'full' && ['version', 'servers'].includes(key)) return [key, values.ours];
    // Git can put one list's lines into the next, so only a name that is new to the file is taken from it.
    const stored = valuesOf(versions, key);
    const lists = mapSides(stored, (value) => value ?? []);
    if (namesIn(stored).length > 0 && Object.values(lists).every(isStrings)) {
      const typed = namesIn(values).filter((name) => !committed.has(name));
      const side = changedSide(stored, sameJson) ?? {
        value: mergedNames(lists as Sides<string[]>),
      };
      if (typed.length === 0) return [key, side.value];
      return [key, unique([...((side.value ?? []) as string[]), ...typed])];
    }
    const changed = changedSide(values, sameJson);
    if (changed) return [key, changed.value];
    throw notMerged({ file }, `both sides changed ${code(key)}. Resolve that by hand`);
  });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/** Our entries, with what theirs alone have of other clients, which a run may not look at. */
function startingPoint({ ours, theirs }: Sides<InventoryEntry[]>): InventoryEntry[] {
  const known = new Set(ours.flatMap(clientIdsOf));
  const isNew = (client: string): boolean => !known.has(client);
  const theirLosses = theirs
    .flatMap(({ dropped }) => [...dropped])
    .filter(([client]) => isNew(client));
  return [
    ...ours.map((entry) => ({ ...entry, dropped: new Map([...theirLosses, ...entry.dropped]) })),
    ...theirs
      .filter((entry) => clientIdsOf(entry).some(isNew))
      .map((entry) => ({ ...entry, clients: entry.clients.filter(isNew) })),
  ];
}

/** The sides as the file now has them, with what git did merge and what a person has edited since. */
function inWorkTree(versions: Sides<Inventory>, conflicted: string): Sides<Inventory> {
  const resolvedFor = (side: 'ours' | 'theirs'): Inventory => {
    try {
      const document = parseJsonc(conflicted.replace(CONFLICT, `$<${side}>`), versions[side].file);
      return inventoryOf(document);
    } catch {
      return versions[side];
    }
  };
  return { base: versions.base, ours: resolvedFor('ours'), theirs: resolvedFor('theirs') };
}

/** The text to edit is our side's, so a comment that only theirs has added goes to its end. */
function layoutOf(versions: Sides<Inventory>): string {
  const texts = mapSides(versions, ({ document }) => document?.text ?? '');
  const { base, ours, theirs } = mapSides(texts, commentsIn);
  const added = theirs.filter((comment) => !base.includes(comment) && !ours.includes(comment));
  const eol = texts.ours.includes('\r\n') ? '\r\n' : '\n';
  return added.length === 0 ? texts.ours : [texts.ours.trimEnd(), ...added, ''].join(eol);
}

function mergedInventory(
  versions: Sides<Inventory>,
  conflicted: string,
): { inventory: Inventory; disputed: string[] } {
  const { file, shape } = versions.ours;
  if (shape !== versions.theirs.shape)
    throw notMerged(
      { file },
      'one side is a hand-picked list, and the other is not. Take either side',
    );
  const current = inWorkTree(versions, conflicted);
  const text = editJson(
    layoutOf(current),
    current.ours.document?.value,
    mergedKeys(versions, current),
  );
  const outline = inventoryOf(parseJsonc(text, file));
  if (shape === 'hand-picked') return { inventory: outline, disputed: [] };

  const disputed: string[] = [];
  const names = unique(namesOf([...versions.ours.entries, ...versions.theirs.entries]));
  const entries = names.flatMap((name) => {
    const own = mapSides(versions, (version) =>
      version.entries.filter((entry) => entry.name === name),
    );
    const changed = changedSide(own, sameEntries);
    if (!changed) disputed.push(name);
    return changed?.value ?? startingPoint(own);
  });
  return { inventory: inventoryOf(parseJsonc(fullText(outline, entries), file)), disputed };
}

/** `conflicted` is the file's text with its markers. */
export function mergeInventory(root: string, file: string, conflicted: string): Merge {
  const { inventory, disputed } = mergedInventory(
    versionsOf(root, conflictIn(conflicted, file) ?? { file }),
    conflicted,
  );
  const finish: Merge['finish'] = (next, drift) => {
    // Only the server itself can say which side is right about it.
    const unsettled = disputed.filter((name) => !isRecordedAnew(drift, name));
    if (unsettled.length > 0)
      throw notMerged(
        { file },
        `both sides changed ${codeList(unsettled)}, which this run could not list in full. Run ${code('update')} where it can, or resolve the conflict by hand`,
      );
    const text = next.text ?? inventory.document?.text ?? '';
    const note = `Merged both sides of ${at({ file })}. Mark it as resolved with ${code('git add')}.`;
    return {
      inventory: next.inventory,
      text,
      edits: [{ file, before: conflicted, after: text }],
      notes: [note, ...next.notes],
    };
  };
  return { inventory, finish };
}
