import {
  ignoresOf,
  NAMELESS,
  type Ignores,
  type Inventory,
  type InventoryEntry,
} from '../inventory/inventory.ts';
import type { Observation, Tool } from '../model.ts';
import { isCertain } from '../observation.ts';
import { groupBy, unique } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';
import { textChange, toolChanges } from './changes/tool-changes.ts';
import { refusedBy, unwantedTools } from './losses.ts';
import { isForeign, splitByScope, standsForAny, type Pair, type Scope } from './pairs.ts';

/** Whether no client of the server gets anything of it. */
export function isRefused(observed: Observation): boolean {
  const { refusal, clients, tools } = observed;
  const losesAll = (client: string): boolean => refusedBy(client, observed).size === tools.length;
  return (
    refusal !== undefined || (tools.length > 0 && clients.length > 0 && clients.every(losesAll))
  );
}

function keepsOldEntry(observed: Observation): boolean {
  return (
    observed.status === 'failed' ||
    observed.status === 'unchecked' ||
    observed.withheld !== undefined ||
    isRefused(observed)
  );
}

function entryOf(
  observed: Observation,
  old: InventoryEntry | undefined,
  ignores: Ignores,
): InventoryEntry {
  const { name, clients, instructions, losses } = observed;
  const unwanted = unwantedTools(observed);
  const isKept = (tool: string): boolean => !unwanted.has(tool) && !ignores(name, tool);
  const before = new Map(old?.tools.map((tool) => [tool.name, tool]));
  // What differs only from machine to machine keeps its old wording, so that the file stays still.
  const steady = (tool: Tool): Tool => {
    const was = before.get(tool.name);
    return was?.inputSchema && !sameJson(was, tool) && toolChanges(was, tool).length === 0
      ? was
      : tool;
  };
  const dropped = [...groupBy(losses.filter(isCertain), ({ client }) => client)].map(
    ([client, own]): [string, string[]] => [
      client,
      unique(own.flatMap(({ lost }) => (lost.length > 0 ? lost.filter(isKept) : [NAMELESS]))),
    ],
  );
  return {
    name,
    clients,
    dropped: new Map(dropped),
    instructions:
      observed.partial || textChange(old?.instructions ?? '', instructions ?? '') === undefined
        ? old?.instructions
        : instructions,
    tools: observed.tools.filter((tool) => isKept(tool.name)).map(steady),
  };
}

/** A list is stored once, however many clients have it. */
function joinEqual(entries: InventoryEntry[]): InventoryEntry[] {
  const joined = new Map<string, InventoryEntry[]>();
  for (const entry of entries) {
    const namesakes = joined.get(entry.name) ?? [];
    const twin = namesakes.find(
      (other) => other.instructions === entry.instructions && sameJson(other.tools, entry.tools),
    );
    if (twin) {
      twin.clients = unique([...twin.clients, ...entry.clients]);
      twin.dropped = new Map([...twin.dropped, ...entry.dropped]);
    } else joined.set(entry.name, [...namesakes, { ...entry }]);
  }
  return [...joined.values()].flat();
}

/** The part of its old entry that a pair answers for. */
function oldEntry(inventory: Inventory, { expected, observed, clients }: Pair): InventoryEntry[] {
  if (!expected) return [];
  if (standsForAny(expected) || (observed && standsForAny(observed))) {
    return [inventory.entries.find(({ tools }) => tools === expected.tools) ?? expected];
  }
  const isOthers = (client: string): boolean =>
    expected.clients.includes(client) && !clients.includes(client);
  return [
    {
      ...expected,
      clients,
      dropped: new Map([...expected.dropped].filter(([client]) => !isOthers(client))),
    },
  ];
}

/** The entries of a full inventory after an update. */
export function recordedEntries(
  inventory: Inventory,
  pairs: Pair[],
  scope: Scope,
): InventoryEntry[] {
  const ignores = ignoresOf(inventory);
  const { kept } = splitByScope(inventory, scope);
  // One source says nothing of what other clients' files have, so it takes no entry from them.
  const others = new Set(
    isForeign(inventory, scope)
      ? inventory.entries.filter((entry) => !standsForAny(entry) && !kept.includes(entry))
      : [],
  );
  const entries = [...groupBy(pairs, ({ observed }) => observed)].flatMap(([observed, own]) => {
    if (!observed || observed.status === 'skipped') return [];
    if (keepsOldEntry(observed)) return own.flatMap((pair) => oldEntry(inventory, pair));
    const old = own.find(({ expected }) => expected)?.expected;
    const entry = entryOf(observed, old, ignores);
    // A source that is no client's own stands in for the clients on record.
    const theirs = standsForAny(observed)
      ? [...others].find(({ tools }) => tools === old?.tools)
      : undefined;
    if (!theirs) return [entry];
    others.delete(theirs);
    return [
      {
        ...entry,
        clients: theirs.clients,
        dropped: new Map([...theirs.dropped, ...entry.dropped]),
      },
    ];
  });
  return joinEqual([...kept, ...others, ...entries]);
}
