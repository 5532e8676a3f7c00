import type { InventoryEntry } from '../inventory/inventory.ts';
import type { Finding, KnownServer, Observation } from '../model.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { standsForAny } from './pairs.ts';

export interface History {
  /** The inventory's entries, and the base branch's. */
  entries: InventoryEntry[];
  /** What became of their tools. */
  findings: Finding[];
  /** The servers that were taken out on purpose. */
  removed: Set<string | undefined>;
}

/** What references are judged against: each server's tools now, and those that it had. */
export function knownServers(
  observations: readonly Observation[],
  { entries, findings, removed }: History,
): KnownServer[] {
  const had = groupBy(entries, ({ name }) => name);
  const fates = groupBy(findings, ({ server }) => server);
  const formerOf = (name: string, tools: string[]): KnownServer['former'] => {
    const offered = new Set(tools);
    const successors = new Map(
      fates
        .get(name)
        ?.filter(({ to }) => to !== undefined)
        .map((fate) => [fate.tool, fate]),
    );
    const names = had.get(name)?.flatMap((entry) => namesOf(entry.tools)) ?? [];
    return new Map(
      names
        .filter((tool) => !offered.has(tool))
        .map((tool) => [
          tool,
          { to: successors.get(tool)?.to, toServer: successors.get(tool)?.toServer },
        ]),
    );
  };
  const present = observations.map((observed): KnownServer => {
    const { name, status, afterLosses, withheld, servers } = observed;
    // Without its secret a server may hide tools, so only those with a successor are surely gone.
    const hidden = withheld
      ? [...formerOf(name, namesOf(observed.tools))]
          .filter(([, { to }]) => !to)
          .map(([tool]) => tool)
      : [];
    const tools = [...namesOf(observed.tools), ...hidden];
    return {
      name,
      prefixes: unique([name, ...servers.map(({ prefix }) => prefix)]),
      clients: standsForAny(observed) ? [] : observed.clients,
      state: status === 'listed' && !afterLosses ? 'listed' : 'unlisted',
      tools,
      former: formerOf(name, tools),
    };
  });
  const presentNames = new Set(namesOf(observations));
  const absent = [...had]
    .filter(([name]) => !presentNames.has(name))
    .map(([name, [entry]]): KnownServer => {
      const renamedTo = fates
        .get(name)
        ?.find(({ kind, tool }) => kind === 'renamed' && tool === undefined)?.toServer;
      return {
        name,
        prefixes: [name],
        clients: standsForAny(entry) ? [] : entry.clients,
        state: renamedTo !== undefined || removed.has(name) ? 'gone' : 'unlisted',
        tools: [],
        former: formerOf(name, []),
        renamedTo,
      };
    });
  return [...present, ...absent];
}
