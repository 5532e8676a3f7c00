import type { Comparison } from '../diff/compare.ts';
import { standsForAny } from '../diff/pairs.ts';
import { toolsOf } from '../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';

/** What is known of one server name when references are judged. */
export interface KnownServer {
  name: string;
  /** The names from which clients build its tools' names. A plugin's server has another. */
  prefixes: string[];
  /** The clients whose config has it. Empty for any. */
  clients: string[];
  /** `unlisted` could not be listed; `gone` was removed or renamed on purpose. */
  state: 'listed' | 'unlisted' | 'gone';
  /** The names on offer now. */
  tools: string[];
  /** The names that the inventory has, or had before, and that are gone. */
  former: Map<string, { to?: string; toServer?: string }>;
  /** The new name of a server that is gone. */
  renamedTo?: string;
}

/**
 * Each server's tools now, and those that it had. `earlier` compares an older inventory, whose names
 * still count: the base branch's, or the one that `update` replaces.
 */
export function knownServers(now: Comparison, earlier?: Comparison): KnownServer[] {
  const history = earlier ? [earlier, now] : [now];
  const had = groupBy(
    history.toReversed().flatMap(({ inventory }) => inventory.entries),
    ({ name }) => name,
  );
  const matches = groupBy(
    history.flatMap((comparison) => comparison.matches),
    ({ name }) => name,
  );
  const formerOf = (name: string, tools: string[]): KnownServer['former'] => {
    const offered = new Set(tools);
    const lost =
      matches
        .get(name)
        ?.flatMap(({ diff }) => diff?.lost.filter(({ list }) => list === 'tools') ?? []) ?? [];
    const successors = new Map(
      lost.flatMap(({ definition, successor }) =>
        successor ? [[definition.name, successor]] : [],
      ),
    );
    const names = had.get(name)?.flatMap((entry) => namesOf(entry.tools)) ?? [];
    return new Map(
      names.filter((tool) => !offered.has(tool)).map((tool) => [tool, successors.get(tool) ?? {}]),
    );
  };
  const snapshots = now.surveys.flatMap((survey) => survey.snapshots);
  const present = snapshots.map((snapshot): KnownServer => {
    const { name, withheld, entries } = snapshot;
    const offered = namesOf(toolsOf(snapshot));
    // Without its secret a server may hide tools, so only those with a successor are surely gone.
    const hidden = withheld ? [...formerOf(name, offered)].filter(([, { to }]) => !to) : [];
    const tools = [...offered, ...hidden.map(([tool]) => tool)];
    const former = formerOf(name, tools);
    // A prompt is spelled like a tool, as in `/mcp__docs__review`, but does not stand in for a lost one.
    const prompts = namesOf((snapshot.state === 'listed' && snapshot.prompts) || []).filter(
      (prompt) => !former.has(prompt),
    );
    return {
      name,
      prefixes: unique([name, ...entries.map(({ prefix }) => prefix)]),
      clients: standsForAny(snapshot) ? [] : snapshot.clients,
      state:
        snapshot.state === 'listed' &&
        snapshot.shows !== 'kept' &&
        snapshot.standIn?.isRecorded !== false
          ? 'listed'
          : 'unlisted',
      tools: [...tools, ...prompts],
      former,
    };
  });
  const [seen, expected] = [new Set(namesOf(snapshots)), new Set(namesOf(now.inventory.entries))];
  const absent = [...had]
    .filter(([name]) => !seen.has(name))
    .map(([name, [entry]]): KnownServer => {
      const renamedTo = matches.get(name)?.find(({ renamed }) => renamed)?.renamed?.to;
      return {
        name,
        prefixes: [name],
        clients: standsForAny(entry) ? [] : entry.clients,
        state: renamedTo !== undefined || !expected.has(name) ? 'gone' : 'unlisted',
        tools: [],
        former: formerOf(name, []),
        renamedTo,
      };
    });
  return [...present, ...absent];
}
