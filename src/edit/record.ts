// What `update` makes of a full inventory. It removes only what was looked for and found gone.
import { instructionsChange } from '../diff/changes/tool-changes.ts';
import type { Comparison, Match } from '../diff/compare.ts';
import { unwantedTools } from '../diff/items.ts';
import { shareClients } from '../diff/moves.ts';
import { clientIdsOf, isAnyClient, standsForAny } from '../diff/pairs.ts';
import { NAMELESS, type InventoryEntry, type Selection } from '../model/inventory.ts';
import {
  hasDefinition,
  OTHER_LISTS,
  type ListKey,
  type OtherLists,
  type Tool,
} from '../model/listing.ts';
import {
  isCertain,
  isOff,
  isRefused,
  lacksLogin,
  type Listed,
  type Snapshot,
} from '../model/snapshot.ts';
import { isStrong } from '../sanitize/normalise.ts';
import { MASK, NAME_MASK } from '../sanitize/placeholders.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';
import { byName } from '../support/text.ts';
import { newFilterNotes, withFilters } from './filters.ts';

export interface Recorded {
  entries: InventoryEntry[];
  /** The servers whose entries stay only because their source was not given. */
  keptEntries: string[];
  /** The servers that stay only because one that could not be listed may be their new name. */
  maybeRenamed: { server: string; to: string[] }[];
  /** The tools that stay only because their server lacked a secret or its log-in. */
  keptTools: { snapshot: Listed; tools: string[] }[];
  /** On the new filters of the servers that could not be listed. */
  filterNotes: string[];
}

function isRecordable(snapshot: Snapshot | undefined): snapshot is Listed {
  return snapshot?.state === 'listed' && !isRefused(snapshot);
}

function goneForGood({ diff }: Match, list: ListKey = 'tools'): Tool[] {
  return (diff?.lost ?? [])
    .filter((item) => item.list === list && !item.successor)
    .map(({ definition }) => definition);
}

/** What becomes of the part of an old entry that a match covers. */
function treatmentOf(match: Match): 'replaced' | 'kept' | 'kept-unless-forced' {
  const { snapshot, fromElsewhere, byNameOnly, covers, survey } = match;
  const isOthers = byNameOnly && !covers.some(isAnyClient);
  if (!snapshot || isOff(snapshot)) {
    const mayExist = fromElsewhere || isOthers || (!snapshot && survey.partial);
    return mayExist ? 'kept-unless-forced' : 'replaced';
  }
  // One client's file says nothing of what another client's has.
  if (!isRecordable(snapshot) || (isOthers && !standsForAny(snapshot))) return 'kept';
  return fromElsewhere && goneForGood(match).length > 0 ? 'kept-unless-forced' : 'replaced';
}

function mayHideTools(snapshot: Listed): boolean {
  return Boolean(snapshot.emptySecrets?.length) || lacksLogin(snapshot);
}

/** For a server that is gone, the new ones that gave no whole list by which to know it again. */
function unlistedSuccessors(gone: Match, matches: Match[]): Match[] {
  if (gone.snapshot || !gone.expected?.tools.length || treatmentOf(gone) !== 'replaced') return [];
  const former = new Set(namesOf(gone.expected.tools));
  const isUnlisted = (snapshot: Snapshot): boolean => {
    if (snapshot.state !== 'listed') return !isOff(snapshot);
    if (snapshot.standIn) return !snapshot.standIn.isRecorded;
    return mayHideTools(snapshot) && snapshot.tools.every(({ name }) => former.has(name));
  };
  return matches.filter(
    (match) =>
      !match.expected && match.snapshot && isUnlisted(match.snapshot) && shareClients(gone, match),
  );
}

/** The entries that `--server` leaves out and that no config has, as a whole run would match them. */
function goneUnselected({ setAside, surveys, selection }: Comparison): Match[] {
  return surveys.flatMap((survey) => {
    const configured = new Set(namesOf(survey.snapshots));
    return unique(setAside.flatMap(({ entry, why }) => (why === 'not-selected' ? entry : [])))
      .filter(({ name, source }) => source === undefined && !configured.has(name))
      .filter(({ name }) => !selection.ignores(name))
      .map((expected) => {
        const { name, clients } = expected;
        return { name, clients, survey, expected, covers: clientIdsOf(expected), losses: [] };
      });
  });
}

/** Whether a server's entries come wholly from this run, so that nothing rests on the old ones. */
export function isRecordedAnew(
  { matches, setAside, selection }: Comparison,
  name: string,
): boolean {
  const isAnew = (match: Match): boolean =>
    treatmentOf(match) === 'replaced' &&
    unlistedSuccessors(match, matches).length === 0 &&
    !(isRecordable(match.snapshot) && (match.snapshot.standIn || mayHideTools(match.snapshot)));
  return (
    selection.includes(name) &&
    !setAside.some(({ entry }) => entry.name === name) &&
    matches.filter((match) => match.name === name).every(isAnew)
  );
}

function withClients(entry: InventoryEntry, clients: string[]): InventoryEntry {
  const isGone = (id: string): boolean => entry.clients.includes(id) && !clients.includes(id);
  return {
    ...entry,
    clients: entry.clients.filter((id) => !isGone(id)),
    dropped: new Map([...entry.dropped].filter(([id]) => !isGone(id))),
  };
}

function sameLists(a: InventoryEntry, b: InventoryEntry): boolean {
  const same = (key: 'tools' | keyof OtherLists): boolean =>
    sameJson(a[key]?.toSorted(byName), b[key]?.toSorted(byName));
  return a.instructions === b.instructions && same('tools') && OTHER_LISTS.every(same);
}

/**
 * A mask matches any value, so a recorded text that "has not changed" may spell out the secret. A
 * password that is a common word stays, since masking that word would give the password away.
 */
function hidesMore(listed: unknown, recorded: unknown): boolean {
  const now = JSON.stringify(listed ?? '').replaceAll(NAME_MASK, MASK);
  const before = JSON.stringify(recorded ?? '').replaceAll(NAME_MASK, MASK);
  return (
    now.split(MASK).length > before.split(MASK).length &&
    before.split(/[\s"*]+|\$\{\w+\}/).some((word) => isStrong(word) && !now.includes(word))
  );
}

/**
 * The new entry for the clients of one match. `keepsMissing` is for a server that may hide tools,
 * and `unjudged` are the clients whose losses stay, since nobody looked for them.
 */
function entryOf(
  match: Match,
  snapshot: Listed,
  selection: Selection,
  { keepsMissing, unjudged }: { keepsMissing: boolean; unjudged: string[] },
): InventoryEntry {
  const { name } = snapshot;
  const { expected: old, diff } = match;
  const unwanted = unwantedTools(snapshot);
  const isKept = (tool: string): boolean => !unwanted.has(tool) && !selection.ignores(name, tool);
  // What differs only from machine to machine keeps its old wording, so that the file stays still.
  const refreshed = (list: 'tools' | keyof OtherLists, items: Tool[]): Tool[] => {
    const changed = new Set(
      diff?.changed.filter((item) => item.list === list).map(({ definition }) => definition.name),
    );
    const isCurrent = (item: Tool): boolean =>
      (list === 'tools' ? Boolean(item.inputSchema) : hasDefinition(item)) &&
      !changed.has(item.name);
    const unchanged = new Map(old?.[list]?.filter(isCurrent).map((item) => [item.name, item]));
    return [
      ...items.map((item) => {
        const recorded = unchanged.get(item.name);
        return recorded && !hidesMore(item, recorded) ? recorded : item;
      }),
      ...(keepsMissing ? goneForGood(match, list) : []),
    ].sort(byName);
  };
  const hiddenNames = new Set(namesOf(keepsMissing ? goneForGood(match) : []));
  // A command, a URL or a saved page stands in for the clients on record.
  const isForOthers =
    old !== undefined && standsForAny(snapshot) && !match.covers.some(isAnyClient);
  const offered = new Set(namesOf(snapshot.tools).filter(isKept)).add(NAMELESS);
  const stays = (id: string, tool: string): boolean =>
    hiddenNames.has(tool) || (unjudged.includes(id) && offered.has(tool));
  const dropped = new Map(
    [...(old?.dropped ?? [])].map(([id, tools]) => [
      id,
      isForOthers || snapshot.standIn ? tools : tools.filter((tool) => stays(id, tool)),
    ]),
  );
  for (const { client, lost } of snapshot.losses.filter(isCertain)) {
    const names = lost.length > 0 ? lost.filter(isKept) : [NAMELESS];
    dropped.set(client, unique([...(dropped.get(client) ?? []), ...names]));
  }
  const isSameText =
    snapshot.shows !== 'all' ||
    !(
      instructionsChange(old?.instructions, snapshot.instructions) ||
      hidesMore(snapshot.instructions, old?.instructions)
    );
  const entry: InventoryEntry = {
    name,
    clients: isForOthers ? match.covers : snapshot.clients,
    source: isForOthers ? old.source : snapshot.source,
    dropped,
    neverListed: snapshot.standIn?.isRecorded === false,
    instructions: isSameText ? old?.instructions : snapshot.instructions,
    tools: refreshed(
      'tools',
      snapshot.tools.filter((tool) => isKept(tool.name)),
    ),
  };
  // A list that could not be had keeps what was recorded of it.
  for (const key of OTHER_LISTS)
    entry[key] = snapshot[key] ? refreshed(key, snapshot[key]) : old?.[key];
  // A new release with the same tools leaves the file alone.
  const isSame = old !== undefined && sameLists(entry, old);
  entry.release =
    isSame || snapshot.standIn ? (old?.release ?? snapshot.release) : snapshot.release;
  return isForOthers || match.renamed
    ? entry
    : withClients(entry, standsForAny(snapshot) ? snapshot.clients : match.clients);
}

/** The clients that an earlier `--client` recorded losses for, and that this run did not judge. */
function unjudgedClients({ name, expected }: Match, snapshot: Listed, matches: Match[]): string[] {
  const isConfigured = (id: string): boolean =>
    matches.some((other) => other.name === name && other.clients.includes(id));
  return [...(expected?.dropped.keys() ?? [])].filter(
    (id) =>
      !snapshot.judgedAs?.includes(id) && !expected?.clients.includes(id) && !isConfigured(id),
  );
}

/** A list is stored once, however many clients have it. */
function joinEqual(entries: InventoryEntry[]): InventoryEntry[] {
  return [...groupBy(entries, ({ name }) => name).values()].flatMap((namesakes) => {
    const joined: InventoryEntry[] = [];
    for (const entry of namesakes) {
      const twin = joined.find(
        (other) =>
          other.source === entry.source &&
          !other.neverListed === !entry.neverListed &&
          sameLists(other, entry),
      );
      if (!twin) joined.push({ ...entry });
      else {
        twin.clients = unique([...twin.clients, ...entry.clients]);
        twin.dropped = new Map([...twin.dropped, ...entry.dropped]);
      }
    }
    return joined;
  });
}

/** The entries of the next inventory. `force` also drops what could not be looked for. */
export function record(comparison: Comparison, { force = false }): Recorded {
  const { inventory, matches, selection } = comparison;
  const result: Recorded = {
    entries: [],
    keptEntries: [],
    maybeRenamed: [],
    keptTools: [],
    filterNotes: [],
  };
  // Neither name is recorded anew, so that a run that can list the server still sees the rename.
  const undecided = new Set<Match>();
  for (const match of force ? [] : [...matches, ...goneUnselected(comparison)]) {
    const successors = unlistedSuccessors(match, matches);
    if (successors.length === 0) continue;
    result.maybeRenamed.push({ server: match.name, to: unique(namesOf(successors)) });
    for (const party of [match, ...successors]) undecided.add(party);
  }
  const isReplaced = (match: Match): boolean =>
    (treatmentOf(match) === 'replaced' && !undecided.has(match)) ||
    (force && treatmentOf(match) === 'kept-unless-forced');
  const byEntry = groupBy(matches, ({ expected }) => expected);
  for (const entry of inventory.entries) {
    const staying = clientIdsOf(entry).filter((id) => {
      const own = byEntry.get(entry)?.filter(({ covers }) => covers.includes(id)) ?? [];
      return own.length === 0 || !own.every(isReplaced);
    });
    if (staying.length === 0) continue;
    const kept = withClients(entry, staying);
    const unlisted = (byEntry.get(entry) ?? []).flatMap(({ snapshot }) =>
      snapshot?.state === 'failed' && !isOff(snapshot) ? snapshot.entries : [],
    );
    result.entries.push(withFilters(kept, unlisted));
    result.filterNotes.push(...newFilterNotes(kept, unlisted));
  }
  // Several entries may be judged against one snapshot, which is recorded once for each client.
  const recorded = new Map<Snapshot, string[]>();
  for (const match of matches) {
    const { snapshot } = match;
    const isWaiting = match.expected && treatmentOf(match) === 'kept-unless-forced' && !force;
    if (isWaiting) result.keptEntries.push(match.name);
    if (isWaiting || undecided.has(match) || !isRecordable(snapshot)) continue;
    const { withheld } = snapshot;
    const keepsMissing = mayHideTools(snapshot) && (withheld !== undefined || !force);
    const hidden = keepsMissing ? goneForGood(match) : [];
    if (hidden.length > 0 && !withheld) result.keptTools.push({ snapshot, tools: namesOf(hidden) });
    const unjudged = force ? [] : unjudgedClients(match, snapshot, matches);
    const entry = entryOf(match, snapshot, selection, { keepsMissing, unjudged });
    const done = recorded.get(snapshot) ?? [];
    const clients = clientIdsOf(entry).filter((id) => !done.includes(id));
    if (clients.length > 0) result.entries.push(withClients(entry, clients));
    recorded.set(snapshot, [...done, ...clients]);
  }
  return { ...result, entries: joinEqual(result.entries) };
}
