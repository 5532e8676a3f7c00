// Finds servers that have a new name, and tools that went to another server.
import type { Inventory } from '../model/inventory.ts';
import { hasDefinition, type Tool } from '../model/listing.ts';
import { toolsOf } from '../model/snapshot.ts';
import { groupBy } from '../support/collections.ts';
import { canonical, isString, sameJson } from '../support/json.ts';
import { createWatchdog } from '../support/watchdog.ts';
import type { Match } from './compare.ts';
import { itemChanges, type Item, type ItemDiff } from './items.ts';
import { sole, soleMatches } from './keys.ts';
import { standsForAny, type Pair } from './pairs.ts';

// The share of a server's tools by which it is known again under another name.
const SAME_SERVER = 0.6;

export function shareClients(a: Pair, b: Pair): boolean {
  return standsForAny(a) || standsForAny(b) || a.clients.some((id) => b.clients.includes(id));
}

// The length of a schema, as JSON, from which it is unlikely to be another tool's too.
const TELLING_SCHEMA = 120;

/** Many servers have a `search`, so a name is not enough where there are definitions. */
function isSameTool(before: Tool, after: Tool): boolean {
  if (!hasDefinition(before) || !hasDefinition(after)) return true;
  const sameInput = sameJson(before.inputSchema, after.inputSchema);
  if (!before.description) return sameInput;
  return (
    before.description === after.description ||
    (sameInput && canonical(before.inputSchema).length > TELLING_SCHEMA)
  );
}

/** How many of the expected tools a new server has, if that is enough to take it for the same. */
function toolsKept(
  expected: Tool[],
  offered: Map<string, Tool>,
  shape: Inventory['shape'],
): number {
  const namesakes = expected.filter(({ name }) => offered.has(name));
  // A hand-picked list does not tell which servers are new, so only the very same names will do.
  if (shape === 'hand-picked') {
    const isSame =
      expected.length > 1 && namesakes.length === Math.max(expected.length, offered.size);
    return isSame ? namesakes.length : 0;
  }
  // Several names in common speak for themselves.
  const { length } =
    namesakes.length > 2
      ? namesakes
      : namesakes.filter((tool) => isSameTool(tool, offered.get(tool.name) ?? tool));
  return length >= expected.length * SAME_SERVER ? length : 0;
}

/** Joins each server that is gone with a new one that has its tools. */
export function followServerRenames(
  pairs: Pair[],
  shape: Inventory['shape'],
): (Pair & Pick<Match, 'renamed'>)[] {
  const gone = pairs.filter(({ snapshot, fromElsewhere }) => !snapshot && !fromElsewhere);
  if (gone.length === 0) return pairs;
  const fresh = pairs
    .filter(({ expected, snapshot }) => !expected && !snapshot?.refusal)
    .map((pair) => ({
      pair,
      tools: new Map(toolsOf(pair.snapshot).map((tool) => [tool.name, tool])),
    }));
  const claims = gone.flatMap((old) => {
    const scored = fresh
      .filter(({ pair }) => pair.name !== old.name && shareClients(old, pair))
      .map(({ pair, tools }) => ({
        old,
        pair,
        kept: toolsKept(old.expected?.tools ?? [], tools, shape),
      }));
    const most = Math.max(1, ...scored.map(({ kept }) => kept));
    return sole(scored.filter(({ kept }) => kept === most)) ?? [];
  });
  const joined = [...groupBy(claims, ({ pair }) => pair).values()].flatMap((rivals) =>
    new Set(rivals.map(({ old }) => old.name)).size === 1 ? rivals : [],
  );
  const used = new Set(joined.flatMap(({ old, pair }) => [old, pair]));
  return [
    ...pairs.filter((pair) => !used.has(pair)),
    ...joined.map(({ old, pair, kept }) => ({
      ...old,
      snapshot: pair.snapshot,
      renamed: { to: pair.name, kept },
    })),
  ];
}

interface Located<T> {
  pair: Match;
  item: T;
}

/** A description of this length is particular to its tool. */
function definitionKey({ item }: Located<Item>): string | undefined {
  const { description, inputSchema } = item.definition;
  return isString(description) && description.length >= 20
    ? canonical([description, inputSchema])
    : undefined;
}

/** Gives each lost item that exactly one other server has gained its successor there. */
export function followMoves(pairs: Match[], shape: Inventory['shape']): void {
  const lost = pairs.flatMap((pair) =>
    (pair.diff?.lost ?? []).filter(({ successor }) => !successor).map((item) => ({ pair, item })),
  );
  if (lost.length === 0) return;
  const gained = pairs.flatMap((pair): Located<ItemDiff['gained'][number]>[] => {
    const all = pair.expected
      ? []
      : toolsOf(pair.snapshot).map((definition): Item => ({ list: 'tools', definition }));
    return (pair.diff?.gained.filter(({ succeeds }) => !succeeds) ?? all).map((item) => ({
      pair,
      item,
    }));
  });
  const byName = groupBy(gained, ({ item }) => item.definition.name);
  const twins = new Map(soleMatches(groupBy(lost, definitionKey), groupBy(gained, definitionKey)));
  const watchdog = createWatchdog();
  for (const located of lost) {
    const { pair, item } = located;
    const isElsewhere = (other: Located<Item>): boolean =>
      other.pair.name !== pair.name &&
      other.item.list === item.list &&
      shareClients(other.pair, pair);
    const namesake = sole(
      byName
        .get(item.definition.name)
        ?.filter(
          (other) => isElsewhere(other) && isSameTool(item.definition, other.item.definition),
        ),
    );
    const target = namesake ?? twins.get(located);
    if (!target || !isElsewhere(target)) continue;
    const move = {
      to: target.item.definition.name,
      toServer: target.pair.snapshot?.name,
      evidence: namesake ? 'same name' : 'same definition',
    };
    // A hand-picked list does not tell whether the other server always had a tool of that name.
    if (shape === 'hand-picked') item.candidate ??= move;
    else {
      const { definition } = target.item;
      const changes = itemChanges(item.list, item.definition, definition, watchdog);
      item.successor = { kind: 'renamed', ...move, definition, changes };
      target.item.succeeds = true;
    }
  }
}
