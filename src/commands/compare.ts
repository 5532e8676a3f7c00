import { predict } from '../clients/predict.ts';
import type { Io } from '../model/io.ts';
import { emptyConfig } from '../project/config/load.ts';
import { inventoryOf } from '../project/inventory/read.ts';
import { blankInventory, type Inventory, type InventoryEntry } from '../model/inventory.ts';
import { otherListsOf } from '../model/listing.ts';
import type { Settings } from '../model/settings.ts';
import { failureOf, isOff, listed, type Listed, type Snapshot } from '../model/snapshot.ts';
import { NO_REFERENCES } from '../project/references/scan.ts';
import { environmentRedactor } from '../sanitize/run-secrets.ts';
import { joinSaved } from '../collect/saved/join.ts';
import {
  isFullInventory,
  notesOn,
  parseSaved,
  readSavedText,
  savedRunsOf,
  surveysOf,
  type ReadContext,
} from '../collect/saved/read.ts';
import { isPrinted } from '../collect/saved/printed.ts';
import { groupBy } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { InputError } from '../support/errors.ts';
import { entriesOf, isArray, isObject } from '../support/json.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { at, code } from '../support/text.ts';
import { checkOffers } from './check.ts';
import type { Run } from './run.ts';
import { resolveSettings, type RawOptions } from '../options/resolve.ts';

/** A comparison does not read the settings file. */
export function comparisonSettings(options: RawOptions, io: Io): Settings {
  return resolveSettings(options, io, () => undefined);
}

interface Expected {
  inventory: Inventory;
  hasInstructions: boolean;
  notes: string[];
}

/** Whether a file has definitions or lists of them, and is not a hand-picked list of names. */
function hasListings({ value }: Document): boolean {
  return entriesOf(value).some(
    ([, member]) => isObject(member) || (isArray(member) && member.some(isObject)),
  );
}

function entryOf(snapshot: Listed): InventoryEntry {
  const { name, clients, release, tools, instructions, losses } = snapshot;
  const dropped = [...groupBy(losses, ({ client }) => client)].map(
    ([client, own]) => [client, own.flatMap(({ lost }) => lost)] as const,
  );
  return {
    ...otherListsOf(snapshot),
    name,
    clients,
    release,
    tools,
    instructions,
    dropped: new Map(dropped),
  };
}

/** What a file offers, as entries. A server that failed has an entry with no tools, for its name. */
function entriesIn(document: Document, context: ReadContext): InventoryEntry[] {
  return joinSaved(savedRunsOf(document, [], context))
    .flatMap(({ snapshots }) => snapshots)
    .map((snapshot) =>
      entryOf(snapshot.state === 'listed' ? snapshot : listed(snapshot.name, [], {})),
    );
}

/** A saved listing serves as a full inventory too. It may say nothing of instructions. */
function expectedOf(document: Document, actual: Document, context: ReadContext): Expected {
  const { file, value } = document;
  const isForeign = isPrinted(value);
  if (!isForeign && (isFullInventory(value) || !hasListings(document)))
    return { inventory: inventoryOf(document), hasInstructions: true, notes: [] };
  // What another program leaves out, such as the server's name, is taken from the other file.
  const runs = savedRunsOf(document, isForeign ? entriesIn(actual, context) : [], context);
  const snapshots = joinSaved(runs).flatMap(
    (survey) => predict(survey, { servers: [], alsoAs: context.clients }).snapshots,
  );
  // A server that is left out here could go missing unnoticed.
  const broken = snapshots.find((snapshot) => failureOf(snapshot) && !isOff(snapshot));
  if (broken) {
    const why = `It has no complete list of ${code(broken.name)}: ${failureOf(broken)?.message}`;
    throw new InputError(`${at({ file })} cannot serve as the inventory. ${why}`);
  }
  const lists = snapshots.filter((snapshot) => snapshot.state === 'listed');
  return {
    inventory: { ...blankInventory(file), entries: lists.map(entryOf) },
    notes: notesOn(runs, file),
    hasInstructions: lists.every(({ shows }) => shows === 'all'),
  };
}

/** Compares two files' contents. It starts nothing and reads no config. */
export function compareDocuments(expected: Document, actual: Document, settings: Settings): Run {
  const redactor = environmentRedactor(settings.io.env);
  const context = { ...settings, redactor, isCompared: true };
  const { inventory, hasInstructions, notes } = expectedOf(expected, actual, context);
  if (inventory.entries.length === 0)
    throw new InputError(`${at({ file: expected.file })} is empty: it expects no server.`);
  // No event vouches for a secret that a saved report calls withheld.
  const asCompared = (snapshot: Snapshot): Snapshot => ({
    ...snapshot,
    withheld: undefined,
    ...(!hasInstructions &&
      snapshot.state === 'listed' &&
      snapshot.shows === 'all' && { shows: 'tools' }),
  });
  const runs = savedRunsOf(actual, inventory.entries, context);
  const surveys = surveysOf(runs, inventory.entries, settings.servers).map((survey) => ({
    ...survey,
    snapshots: survey.snapshots.map(asCompared),
  }));
  const project = {
    settings,
    inventory,
    config: emptyConfig(),
    redactor,
    references: NO_REFERENCES,
  };
  return {
    ...checkOffers(project, { surveys, notes: [...notes, ...notesOn(runs, actual.file)] }),
    command: 'compare',
  };
}

export async function compareFiles(
  [expected = '', actual = '']: string[],
  options: RawOptions,
  io: Io,
): Promise<Run> {
  const settings = comparisonSettings(options, io);
  const expectedDocument = parseJsonc(...(await readSavedText(settings, expected)));
  return compareDocuments(
    expectedDocument,
    parseSaved(...(await readSavedText(settings, actual))),
    settings,
  );
}
