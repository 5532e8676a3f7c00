import type { Comparison, Match } from '../diff/compare.ts';
import { standsForAny } from '../diff/pairs.ts';
import { newerRelease } from '../diff/releases.ts';
import { isReadOnly, summaryOf, type Tool } from '../model/listing.ts';
import { lacksLogin, toolsOf, type Snapshot } from '../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { doubtAbout, type Doubt, type LaunchComparer } from './successor.ts';

/** A successor that can do more than the lost tool: it has other jobs too, or is less read-only. */
export interface Wider {
  why: 'merged' | 'less-read-only';
  tool: string;
  readOnly: boolean;
  /** The start of its description. */
  summary?: string;
}

/** What took the place of a tool that is gone. Empty if nothing did. */
export interface Replacement {
  to?: string;
  toServer?: string;
  /** The successor is a guess from a score. */
  scored?: boolean;
  wider?: Wider;
  /** Why a grant must not follow it. */
  doubt?: Doubt;
}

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
  /** Those of them that are not read-only. */
  writers?: string[];
  /** The names that the inventory has, or had before, and that are gone. */
  former: Map<string, Replacement>;
  /** Other clients run a newer release of it. */
  isOutdated?: boolean;
  /** The new name of a server that is gone. */
  renamedTo?: string;
  /** The rename is a guess: the server of that name has only some of its tools. */
  scored?: boolean;
}

function isComplete(snapshot: Snapshot): boolean {
  if (snapshot.state !== 'listed') return false;
  return snapshot.shows !== 'kept' && snapshot.standIn?.isRecorded !== false;
}

function lacksHints(snapshot: Snapshot): boolean {
  return snapshot.state === 'listed' && snapshot.lacksHints === true;
}

function widerThan(old: Tool, next: Tool, { isMerged }: { isMerged: boolean }): Wider | undefined {
  const readOnly = isReadOnly(next);
  const summary = summaryOf(next);
  if (!isMerged && (readOnly || !isReadOnly(old))) return;
  return { why: isMerged ? 'merged' : 'less-read-only', tool: next.name, readOnly, summary };
}

/**
 * Each server's tools now, and those that it had. `earlier` compare older inventories, whose names
 * still count: the base branch's, and the one that `update` replaces.
 */
export function knownServers(
  now: Comparison,
  earlier: Comparison[] = [],
  isSameLaunch?: LaunchComparer,
): KnownServer[] {
  const history = [...earlier, now];
  const had = groupBy(
    history.toReversed().flatMap(({ inventory }) => inventory.entries),
    ({ name }) => name,
  );
  const matches = groupBy(
    history.flatMap((comparison) => comparison.matches),
    ({ name }) => name,
  );
  const snapshots = now.surveys.flatMap((survey) => survey.snapshots);
  const namesakes = groupBy(snapshots, ({ name }) => name);
  const complete = new Set(namesOf(snapshots.filter(isComplete)));
  // Two clients may run different versions of a server.
  const definitions = groupBy(
    snapshots.flatMap((snapshot) => toolsOf(snapshot).map((tool) => ({ snapshot, tool }))),
    ({ snapshot, tool }) => `${snapshot.name}\0${tool.name}`,
  );
  const renameOf = (name: string): Match | undefined =>
    matches.get(name)?.find(({ renamed }) => renamed);
  const replacementsIn = (name: string): [string, Replacement][] => {
    const lost =
      matches
        .get(name)
        ?.flatMap(({ diff }) => diff?.lost.filter(({ list }) => list === 'tools') ?? []) ?? [];
    const successors = new Map(
      lost.flatMap(({ definition, successor }) =>
        successor ? [[definition.name, successor]] : [],
      ),
    );
    const home = renameOf(name)?.renamed?.to ?? name;
    return (had.get(name) ?? [])
      .flatMap(({ tools }) => tools)
      .map((old) => {
        const { kind, to, toServer, scored } = successors.get(old.name) ?? {};
        const target = toServer ?? home;
        const versions = definitions.get(`${target}\0${to ?? old.name}`) ?? [];
        const next = versions.at(-1)?.tool;
        const isMerged = kind === 'merged';
        const wider = next && widerThan(old, next, { isMerged });
        const server =
          target === name
            ? undefined
            : { isRenamed: target === home, isSameLaunch: isSameLaunch?.(name, target) === true };
        const doubt = versions
          .map(
            ({ snapshot, tool }) =>
              doubtAbout(old, tool, { isMerged, scored, server }) ??
              (lacksHints(snapshot) ? 'uncertain' : undefined),
          )
          .find(Boolean);
        // The successor that an older inventory led to may be gone by now as well.
        const isGone = !next && complete.has(target);
        return [old.name, isGone ? {} : { to, toServer, scored, wider, doubt }];
      });
  };
  const formerOf = (name: string, tools: string[]): KnownServer['former'] => {
    const offered = new Set(tools);
    const oldNames = [...had.keys()].filter((old) => renameOf(old)?.renamed?.to === name);
    return new Map(
      [...oldNames, name].flatMap(replacementsIn).filter(([tool]) => !offered.has(tool)),
    );
  };
  const onlyOthersHad = ({ name, clients }: Snapshot): string[] => {
    const entries = had.get(name) ?? [];
    const own = entries.filter(
      (entry) => standsForAny(entry) || entry.clients.some((id) => clients.includes(id)),
    );
    const ownTools = new Set(namesOf(own.flatMap(({ tools }) => tools)));
    return namesOf(entries.flatMap(({ tools }) => tools)).filter((tool) => !ownTools.has(tool));
  };
  const present = snapshots.map((snapshot): KnownServer => {
    const { name, withheld, entries } = snapshot;
    const offered = namesOf(toolsOf(snapshot));
    // Without its secret or log-in a server may hide tools, so only those with a successor are surely gone.
    const mayHide = withheld !== undefined || lacksLogin(snapshot);
    const hidden = mayHide ? [...formerOf(name, offered)].filter(([, { to }]) => !to) : [];
    const tools = [...offered, ...hidden.map(([tool]) => tool)];
    const isOutdated = newerRelease(snapshot, namesakes.get(name) ?? []) !== undefined;
    // The tools of a newer release are not ones that the older has lost.
    const former = formerOf(name, isOutdated ? [...tools, ...onlyOthersHad(snapshot)] : tools);
    // A prompt is spelled like a tool, as in `/mcp__docs__review`, but does not stand in for a lost one.
    const prompts = namesOf((snapshot.state === 'listed' && snapshot.prompts) || []).filter(
      (prompt) => !former.has(prompt),
    );
    return {
      name,
      prefixes: unique([name, ...entries.map(({ prefix }) => prefix)]),
      clients: standsForAny(snapshot) ? [] : snapshot.clients,
      isOutdated,
      state: isComplete(snapshot) ? 'listed' : 'unlisted',
      tools: [...tools, ...prompts],
      writers: namesOf(
        toolsOf(snapshot).filter((tool) => lacksHints(snapshot) || !isReadOnly(tool)),
      ),
      former,
    };
  });
  const seen = new Set(namesOf(snapshots));
  const expected = new Set(namesOf(now.inventory.entries));
  // A new server that cannot be listed may be an old one under another name.
  const mayBeRenamed = [...seen].some((name) => !expected.has(name) && !complete.has(name));
  // It was looked for in the configs that had it, so it is not merely left out of this run.
  const isRemoved = (name: string): boolean =>
    !mayBeRenamed &&
    !now.setAside.some(({ entry }) => entry.name === name) &&
    now.matches.some(
      (match) => match.name === name && match.survey.origin === 'live' && !match.fromElsewhere,
    );
  const absent = [...had]
    .filter(([name]) => !seen.has(name))
    .map(([name, [entry]]): KnownServer => {
      const { renamed, expected: old } = renameOf(name) ?? {};
      const renamedTo = renamed?.to;
      return {
        name,
        prefixes: [name],
        clients: standsForAny(entry) ? [] : entry.clients,
        state:
          renamedTo !== undefined || !expected.has(name) || isRemoved(name) ? 'gone' : 'unlisted',
        tools: [],
        former: formerOf(name, []),
        renamedTo,
        scored: renamed?.kept !== old?.tools.length,
      };
    });
  return [...present, ...absent];
}
