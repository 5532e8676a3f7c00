// Compares one server's expected list with the one that it offers.
import type { InventoryEntry, Selection } from '../model/inventory.ts';
import { hasDefinition, type Tool } from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import type { Listed, Snapshot } from '../model/snapshot.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';
import type { Change, TextChange } from './changes/change.ts';
import { instructionsChange, toolChanges } from './changes/tool-changes.ts';
import type { Pair } from './pairs.ts';
import { findSuccessors } from './successors/find.ts';

/** What a server lists. It is also the key under which a finding names one. */
export type ItemType = 'tool';

export interface Successor {
  kind: 'renamed' | 'merged';
  to: string;
  /** Set where the item moved to another server. */
  toServer?: string;
  /** A few lower-case words, such as "same definition". */
  evidence: string;
  /** It rests on a model's score, and not on an exact rule or the server's own word. */
  weighed?: boolean;
}

export interface Item {
  type: ItemType;
  definition: Tool;
}

export interface LostItem extends Item {
  successor?: Successor;
  /** A likely successor, on evidence that is too weak to act on. */
  candidate?: Omit<Successor, 'kind'>;
}

export interface ItemDiff {
  /** Expected, and not on offer. */
  lost: LostItem[];
  /** On offer, and not expected. `succeeds` marks the successor of a lost item. */
  gained: (Item & { succeeds?: boolean })[];
  changed: (Item & { changes: Change[] })[];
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
  return new Set([...first].filter((tool) => others.every((list) => list.has(tool))));
}

/** The entry by which a higher layer puts an altogether different server under this name. */
export function displacerOf({ entries }: Snapshot): Server | undefined {
  return entries.find(({ hides }) => hides && !hides.sameServer);
}

function withSuccessors(lost: Tool[], expected: InventoryEntry, snapshot: Listed): LostItem[] {
  const successions =
    lost.length === 0 || displacerOf(snapshot)
      ? undefined
      : findSuccessors(expected.tools, snapshot.tools);
  return lost.map((definition): LostItem => {
    const succession = successions?.get(definition.name);
    if (!succession) return { type: 'tool', definition };
    const { kind, ...rest } = succession;
    return {
      type: 'tool',
      definition,
      ...(kind === 'unsure' ? { candidate: rest } : { successor: { kind, ...rest } }),
    };
  });
}

/** What `ignore` covers is in none of the lists. */
export function diffItems(
  pair: Pair,
  expected: InventoryEntry,
  snapshot: Listed,
  selection: Selection,
): ItemDiff {
  const isJudged = ({ name }: Tool): boolean => !selection.ignores(pair.name, name);
  const offered = new Map(snapshot.tools.map((tool) => [tool.name, tool]));
  const absent = knownAbsences(pair, snapshot);
  const [gone, changed]: [Tool[], ItemDiff['changed']] = [[], []];
  for (const before of expected.tools.filter(isJudged)) {
    const after = offered.get(before.name);
    if (!after && !absent.has(before.name)) gone.push(before);
    if (!after || sameJson(before, after) || !hasDefinition(before) || !hasDefinition(after))
      continue;
    const changes = toolChanges(before, after);
    if (changes.length > 0) changed.push({ type: 'tool', definition: after, changes });
  }
  const lost = withSuccessors(gone, expected, snapshot);
  const successors = new Set(lost.map(({ successor }) => successor?.to));
  const known = new Set([...namesOf(expected.tools), ...unwantedTools(snapshot)]);
  const gained = snapshot.tools
    .filter((tool) => !known.has(tool.name) && isJudged(tool))
    .map((definition) => ({
      type: 'tool' as const,
      definition,
      succeeds: successors.has(definition.name),
    }));
  const hasInstructions = snapshot.shows === 'all' && expected.tools.some(hasDefinition);
  const instructions = hasInstructions
    ? instructionsChange(expected.instructions, snapshot.instructions)
    : undefined;
  return { lost, gained, changed, instructions };
}
