// The inventory that `update` would write.
import type { Comparison, Match } from '../diff/compare.ts';
import { clientIdsOf } from '../diff/pairs.ts';
import { isEmpty, type Inventory, type InventoryEntry } from '../model/inventory.ts';
import { isFilter, isOff, isRefused, type Listed, type Snapshot } from '../model/snapshot.ts';
import { inventoryOf } from '../project/inventory/read.ts';
import { groupBy, unique } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { InputError } from '../support/errors.ts';
import { editJson } from '../support/json-edit.ts';
import { canonical, entriesOf, stringsOf } from '../support/json.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { areEmpty, at, code, codeList } from '../support/text.ts';
import { droppedNote } from './filters.ts';
import { expectSame, fullText } from './inventory-text.ts';
import { record, type Recorded } from './record.ts';
import type { FileEdit } from './write.ts';

export interface NextInventory {
  inventory: Inventory;
  /** Undefined where the file stays as it is. */
  text?: string;
  edits: FileEdit[];
  notes: string[];
}

interface InventoryText {
  /** Undefined where there is nothing to record. */
  text?: string;
  /** Why there is nothing, as the end of a sentence. */
  obstacle?: string;
  /** Whether more than the file's format would change. */
  differs?: boolean;
  notes?: string[];
}

/** Throws where there is nothing to record, unless a failed server explains that in the report. */
export function nextInventory(drift: Comparison, options: { force: boolean }): NextInventory {
  const { file, document, ignore } = drift.inventory;
  const notWritten = (why: string): InputError =>
    new InputError(`${at({ file })} was not written: ${why}.`);
  if (drift.matches.length === 0 && ignore.length > 0)
    throw notWritten(`${code('ignore')} leaves no server to record`);
  const { text, obstacle, notes = [] } = proposedText(drift, options);
  // A server's failure says more than the obstacle that it causes.
  if (obstacle && !hasFailure(drift)) throw notWritten(obstacle);
  const isNew = text !== undefined && text !== document?.text;
  const inventory = isNew ? inventoryOf(parseJsonc(text, file)) : drift.inventory;
  return {
    inventory,
    text: isNew ? text : undefined,
    edits: isNew ? [{ file, before: document?.text, after: text }] : [],
    notes: [...notes, ...droppedNotes(inventory, drift)],
  };
}

/** The inventory's text as `update` would write it. */
export function proposedText(comparison: Comparison, { force = false } = {}): InventoryText {
  const { inventory, matches, surveys } = comparison;
  if (inventory.shape === 'hand-picked' && inventory.document) {
    if (isEmpty(inventory))
      return { obstacle: 'it is a hand-picked list with no name in it. Add names, or delete it' };
    const text = followRenames(inventory.document, matches);
    return { text, differs: text !== inventory.document.text };
  }
  const snapshots = matches.flatMap(({ snapshot }) => snapshot ?? []);
  if (snapshots.some(isNamesOnly))
    return { obstacle: 'names alone cannot refresh it. Give it the report of `list`' };
  const recorded = record(comparison, { force });
  const disputed = surveys[0]?.origin === 'saved' ? disputedServer(recorded.entries) : undefined;
  if (disputed !== undefined)
    return { obstacle: `the saved files disagree on ${code(disputed)}. Give only one of them` };
  if (isEmpty(recorded)) {
    const secrets = unique(snapshots.flatMap(({ emptySecrets = [] }) => emptySecrets));
    const hint = secrets.length > 0 ? `. That may be because ${areEmpty(secrets)}` : '';
    return { obstacle: `no server offers a tool, which would leave it empty${hint}` };
  }
  const { entries } = recorded;
  const differs = !expectSame(inventory.entries, entries);
  return {
    text: fullText(inventory, entries),
    differs,
    notes: [...keptNotes(recorded), ...recorded.filterNotes],
  };
}

/** A hand-picked list with its renames followed. Nothing is added to it or taken from it. */
function followRenames(document: Document, matches: Match[]): string {
  const byServer = groupBy(matches, ({ name }) => name);
  const members = entriesOf(document.value).map(([server, value]) => {
    const own = byServer.get(server);
    if (!own) return [server, value];
    const lost = own.flatMap(({ diff }) => diff?.lost ?? []);
    const successors = new Map(
      lost.map(({ definition, successor }) => [definition.name, successor?.to]),
    );
    const present = new Set(stringsOf(value));
    const names = stringsOf(value).flatMap((name) => {
      const to = successors.get(name);
      if (to === undefined) return [name];
      if (present.has(to)) return [];
      present.add(to);
      return [to];
    });
    return [own[0].renamed?.to ?? server, names];
  });
  return editJson(document.text, document.value, Object.fromEntries(members));
}

function isNamesOnly(snapshot: Snapshot): boolean {
  if (snapshot.state !== 'listed' || snapshot.shows === 'all') return false;
  return snapshot.shows === 'kept' || snapshot.tools.some((tool) => !tool.inputSchema);
}

/** The server for which separate saved runs give one client different lists, if there is one. */
function disputedServer(entries: InventoryEntry[]): string | undefined {
  const claims = entries.flatMap((entry) =>
    clientIdsOf(entry).map((id) => ({ id, name: entry.name })),
  );
  return [...groupBy(claims, canonical).values()].find(({ length }) => length > 1)?.[0].name;
}

function whyHidden({ anonymous, emptySecrets }: Listed): string {
  if (anonymous === 'login-failed') return 'its stored log-in failed';
  return emptySecrets?.length
    ? areEmpty(emptySecrets)
    : 'it needs a log-in and was sent no credential';
}

function keptNotes({ keptEntries, maybeRenamed, keptTools }: Recorded): string[] {
  const force = `run ${code('update --force')}`;
  const entries = `Kept ${codeList(unique(keptEntries))}, which this run did not look for where it was recorded from. To check it, give that source or leave it out with \`--server\`. To drop it, ${force}.`;
  const servers = maybeRenamed.map(
    ({ server, to }) =>
      `Kept ${code(server)}, since ${codeList(to)} could not be listed, and may be its new name. If so, run ${code('update --fix')} where it works, or rename its entry in the inventory. If not, ${force}.`,
  );
  const tools = keptTools.map(
    ({ snapshot, tools: names }) =>
      `Kept ${codeList(names)} of ${code(snapshot.name)}, since ${whyHidden(snapshot)}. If they are really gone, ${force}.`,
  );
  return [...(keptEntries.length > 0 ? [entries] : []), ...unique([...servers, ...tools])];
}

/** Says which of the recorded losses come from the user's own filters. */
function droppedNotes({ entries }: Inventory, { matches }: Comparison): string[] {
  const byServer = groupBy(entries, ({ name }) => name);
  const notes = matches.flatMap(({ name, losses }) =>
    losses.filter(isFilter).flatMap(({ client, lost, place }) => {
      const recorded = new Set(
        byServer.get(name)?.flatMap(({ dropped }) => dropped.get(client) ?? []),
      );
      const tools = lost.filter((tool) => recorded.has(tool));
      return tools.length > 0 ? droppedNote({ server: name, client, tools, place }) : [];
    }),
  );
  return unique(notes);
}

function hasFailure({ matches }: Comparison): boolean {
  return matches.some(({ snapshot }) =>
    snapshot?.state === 'listed'
      ? isRefused(snapshot)
      : snapshot?.state === 'failed' && !isOff(snapshot) && !snapshot.withheld,
  );
}
