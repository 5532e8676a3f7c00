// Compares one server's expected list with the one that it offers.
import type { InventoryEntry, Selection } from '../model/inventory.ts';
import {
  hasDefinition,
  isTool,
  namesAsTools,
  OTHER_LISTS,
  type OtherLists,
  type Tool,
} from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import type { Listed, Snapshot } from '../model/snapshot.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { isArray, isString, sameJson } from '../support/json.ts';
import { createWatchdog, type Watchdog } from '../support/watchdog.ts';
import type { Change, TextChange } from './changes/change.ts';
import { instructionsChange, toolChanges } from './changes/tool-changes.ts';
import type { Pair } from './pairs.ts';
import { findSuccessors } from './successors/find.ts';
import type { Succession } from './successors/upgrade.ts';

/** The lists that are compared. */
export type ItemList = 'tools' | keyof OtherLists;

/** What may do a lost item's job now. */
export interface Candidate extends Omit<Succession, 'kind'> {
  /** Set where the item moved to another server. */
  toServer?: string;
}

export interface Successor extends Candidate {
  kind: 'renamed' | 'merged';
  definition: Tool;
  /** How it differs from the lost item. Empty for a merge, which has other jobs too. */
  changes: Change[];
}

export interface Item {
  list: ItemList;
  definition: Tool;
}

export interface LostItem extends Item {
  successor?: Successor;
  /** A likely successor, on evidence that is too weak to act on. */
  candidate?: Candidate;
}

export interface ItemDiff {
  /** Expected, and not on offer. */
  lost: LostItem[];
  /** On offer, and not expected. `succeeds` marks the successor of a lost item. */
  gained: (Item & { succeeds?: boolean })[];
  changed: (Item & { before: Tool; changes: Change[] })[];
  instructions?: TextChange;
}

/** The tools that no client's include list asks for. They are nobody's concern. */
export function unwantedTools({ clients, losses }: Listed): Set<string> {
  // A tool that is both excluded and not included counts as excluded, so its rule stays guarded.
  const left = losses.filter(({ basis }) => basis === 'not-included').flatMap(({ lost }) => lost);
  const counts = [...groupBy(left, (tool) => tool)];
  return new Set(counts.filter(([, { length }]) => length >= clients.length).map(([tool]) => tool));
}

/** An agent's log lists only what the client kept, so tools recorded as `dropped` are absent. */
export function knownAbsences({ expected, clients }: Pair, snapshot: Listed): Set<string> {
  if (snapshot.shows !== 'kept') return new Set();
  const [first = [], ...others] = (clients.length > 0 ? clients : (expected?.clients ?? [])).map(
    (client) => new Set(expected?.dropped.get(client)),
  );
  const dropped = [...first].filter((tool) => others.every((list) => list.has(tool)));
  return new Set([...dropped, ...(snapshot.leftOut ?? [])]);
}

/** The entry by which a higher layer puts an altogether different server under this name. */
export function displacerOf({ entries }: Snapshot): Server | undefined {
  return entries.find(({ hides }) => hides && !hides.sameServer);
}

/** A prompt's arguments, or a template's variables, as a tool's input, so that one code compares all. */
function asTool(list: ItemList, item: Tool): Tool {
  if (list === 'tools') return item;
  const { arguments: declared, ...rest } = item;
  const variables = isString(item.uriTemplate)
    ? (item.uriTemplate.match(/(?<=[{,][+#./;?&]?)\w+/g) ?? [])
    : [];
  const all = [...(isArray(declared) ? declared.filter(isTool) : []), ...namesAsTools(variables)];
  const properties = Object.fromEntries(all.map(({ name, required: _, ...text }) => [name, text]));
  return {
    ...rest,
    inputSchema: {
      type: 'object',
      properties,
      required: namesOf(all.filter((argument) => argument.required === true)),
    },
  };
}

function sameUri({ uriTemplate }: Tool, after: Tool[]): Succession | undefined {
  const twin = uriTemplate !== undefined && after.find((item) => item.uriTemplate === uriTemplate);
  return twin ? { kind: 'renamed', to: twin.name, evidence: 'same URI' } : undefined;
}

/** How an item differs from an earlier one, which may have had another name. */
export function itemChanges(list: ItemList, old: Tool, now: Tool, watchdog: Watchdog): Change[] {
  if (sameJson(old.name === now.name ? old : { ...old, name: now.name }, now)) return [];
  // A tool with nothing but a name comes from a list of names. A prompt may well have no more.
  if (list === 'tools' && !(hasDefinition(old) && hasDefinition(now))) return [];
  return toolChanges(asTool(list, old), asTool(list, now), watchdog);
}

function withSuccessors(
  list: ItemList,
  lost: Tool[],
  { before, after }: { before: Tool[]; after: Tool[] },
  watchdog: Watchdog,
): LostItem[] {
  if (lost.length === 0) return [];
  const comparable = (items: Tool[]): Tool[] =>
    items.map((item) => (hasDefinition(item) ? asTool(list, item) : item));
  const successions = findSuccessors(comparable(before), comparable(after));
  const offered = new Map(after.map((item) => [item.name, item]));
  return lost.map((definition): LostItem => {
    const succession = sameUri(definition, after) ?? successions.get(definition.name);
    const now = succession && offered.get(succession.to);
    if (!now) return { list, definition };
    const { kind, ...candidate } = succession;
    if (kind === 'unsure') return { list, definition, candidate };
    const changes = kind === 'renamed' ? itemChanges(list, definition, now, watchdog) : [];
    return { list, definition, successor: { ...candidate, kind, definition: now, changes } };
  });
}

interface ListScope {
  isJudged(name: string): boolean;
  /** Expected, and known to be absent from such a snapshot. */
  absent?: Set<string>;
  /** On offer, and no news. */
  unwanted?: Set<string>;
  /** What is on offer is another server's, so it succeeds nothing. */
  isAnother: boolean;
}

function diffList(
  list: ItemList,
  before: Tool[],
  after: Tool[],
  scope: ListScope,
): Omit<ItemDiff, 'instructions'> {
  const offered = new Map(after.map((item) => [item.name, item]));
  const gone: Tool[] = [];
  const changed: ItemDiff['changed'] = [];
  // One for the list: it bounds the time that bad patterns take, and costs no other server anything.
  const watchdog = createWatchdog();
  for (const old of before.filter(({ name }) => scope.isJudged(name))) {
    const now = offered.get(old.name);
    if (!now && !scope.absent?.has(old.name)) gone.push(old);
    if (!now) continue;
    const changes = itemChanges(list, old, now, watchdog);
    if (changes.length > 0) changed.push({ list, definition: now, before: old, changes });
  }
  const lost = withSuccessors(
    list,
    gone,
    { before, after: scope.isAnother ? [] : after },
    watchdog,
  );
  const successors = new Set(lost.map(({ successor }) => successor?.to));
  const known = new Set(namesOf(before));
  const gained = after
    .filter(({ name }) => !known.has(name) && !scope.unwanted?.has(name) && scope.isJudged(name))
    .map((definition) => ({ list, definition, succeeds: successors.has(definition.name) }));
  return { lost, gained, changed };
}

/** A template's name has its URI added only while it has a namesake. That is no rename. */
function namedAsIn(expected: Tool[]): (item: Tool) => Tool {
  const identityOf = ({ name, uriTemplate }: Tool): string =>
    isString(uriTemplate) ? `${name.replace(` (${uriTemplate})`, '')}\0${uriTemplate}` : name;
  const names = new Map(expected.map((item) => [identityOf(item), item.name]));
  return (item) => ({ ...item, name: names.get(identityOf(item)) ?? item.name });
}

/** What an expected list is compared with. Undefined where a saved file does not have that list. */
export function offeredList(
  key: keyof OtherLists,
  snapshot: Listed,
  { survey: { origin }, expected }: Pair,
): Tool[] | undefined {
  // A list that fails has nothing, and so has one that an edit takes out of the inventory.
  return (
    snapshot[key]?.map(namedAsIn(expected?.[key] ?? [])) ??
    (snapshot.listFailures?.[key] !== undefined || origin === 'edit' ? [] : undefined)
  );
}

/** What `ignore` covers is in none of the lists. */
export function diffItems(
  pair: Pair,
  expected: InventoryEntry,
  snapshot: Listed,
  selection: Selection,
): ItemDiff {
  const isAnother = displacerOf(snapshot) !== undefined;
  const diffs = [
    diffList('tools', expected.tools, snapshot.tools, {
      isJudged: (name) => !selection.ignores(pair.name, name),
      absent: knownAbsences(pair, snapshot),
      unwanted: unwantedTools(snapshot),
      isAnother,
    }),
    ...OTHER_LISTS.flatMap((key) => {
      const before = expected[key];
      const after = offeredList(key, snapshot, pair);
      return before && after
        ? diffList(key, before, after, { isJudged: () => true, isAnother })
        : [];
    }),
  ];
  const hasInstructions =
    snapshot.shows === 'all' &&
    (expected.tools.some(hasDefinition) || expected.prompts !== undefined);
  return {
    lost: diffs.flatMap(({ lost }) => lost),
    gained: diffs.flatMap(({ gained }) => gained),
    changed: diffs.flatMap(({ changed }) => changed),
    instructions: hasInstructions
      ? instructionsChange(expected.instructions, snapshot.instructions)
      : undefined,
  };
}
