import { ignoresOf, type Ignores, type Inventory } from '../inventory/inventory.ts';
import { finding, type Finding, type Observation } from '../model.ts';
import { groupBy, unique } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { lossFindings, regainedFindings } from './losses.ts';
import { findMoves, followServerRenames, type Stray } from './moves.ts';
import { pairUp, selector, splitByScope, type Pair, type Scope } from './pairs.ts';
import { serverFindings, uncheckedFinding, type Wording } from './servers.ts';
import { diffTools, lostFinding, type ListedPair, type ToolDiff } from './tools.ts';

export interface Comparison {
  pairs: Pair[];
  diffs: Map<Pair, ToolDiff>;
  findings: Finding[];
}

function isSettled({ successions }: ToolDiff, tool: string): boolean {
  return (successions.get(tool)?.kind ?? 'unsure') !== 'unsure';
}

/** Findings on lost and gained tools, for all servers together, since a tool may have moved. */
function nameFindings(pairs: Pair[], diffs: Map<Pair, ToolDiff>, inventory: Inventory): Finding[] {
  const lost: Stray[] = [...diffs].flatMap(([pair, diff]) =>
    diff.lost.map((tool) => ({ pair, tool })),
  );
  const gained: Stray[] = pairs.flatMap((pair) => {
    const diff = diffs.get(pair);
    if (!diff)
      return pair.expected || lost.length === 0
        ? []
        : (pair.observed?.tools ?? []).map((tool) => ({ pair, tool }));
    const taken = new Set(
      diff.lost
        .filter(({ name }) => isSettled(diff, name))
        .map(({ name }) => diff.successions.get(name)?.to),
    );
    return diff.gained.filter(({ name }) => !taken.has(name)).map((tool) => ({ pair, tool }));
  });
  const isOpen = ({ pair, tool }: Stray): boolean =>
    !isSettled(diffs.get(pair) as ToolDiff, tool.name);
  const moves = findMoves(lost.filter(isOpen), gained);
  const arrived = new Set([...moves.values()].map(({ tool }) => tool));

  const losses = lost.map((stray) => {
    const { pair, tool } = stray;
    const found = lostFinding(
      pair as ListedPair,
      tool.name,
      diffs.get(pair)?.successions.get(tool.name),
    );
    const move = moves.get(stray);
    if (!move) {
      const isExcused = found.kind === 'missing' && !found.cause && pair.observed?.withheld;
      return isExcused ? uncheckedFinding(pair) : { ...found, clients: pair.clients };
    }
    const [toServer, to] = [move.pair.observed?.name, move.tool.name];
    const message = `Moved to the server ${code(toServer ?? '')}${to === tool.name ? '' : ` as ${code(to)}`} (${move.evidence}).`;
    return finding('renamed', message, {
      server: pair.name,
      tool: tool.name,
      to,
      toServer,
      clients: pair.clients,
      file: found.file,
      line: found.line,
    });
  });
  const news = inventory.shape === 'names' ? 'Not in the inventory.' : 'New.';
  const additions = gained
    .filter(({ pair, tool }) => pair.expected && !arrived.has(tool))
    .map(({ pair, tool }) =>
      finding('added', news, { server: pair.name, tool: tool.name, clients: pair.clients }),
    );
  return [...losses, ...additions];
}

/** The same finding for several clients is one finding. */
function joinClients(findings: Finding[]): Finding[] {
  const same = groupBy(
    findings,
    ({ kind, severity, server, tool, message }) =>
      `${kind}\0${severity}\0${server}\0${tool}\0${message}`,
  );
  return [...same.values()].map((group) => {
    const clients = unique(group.flatMap((one) => one.clients ?? [])).sort();
    return { ...group[0], clients: clients.length > 0 ? clients : undefined };
  });
}

export function isSilenced({ server, tool, kind }: Finding, ignores: Ignores): boolean {
  // An ignored tool can still cost a client other tools, and those are judged one by one.
  return server !== undefined && ignores(server, kind === 'unusable' ? undefined : tool);
}

/** Pure: what differs between the inventory and what the servers offer. */
export function compareWith(
  inventory: Inventory,
  observations: readonly Observation[],
  scope: Scope & Pick<Wording, 'saved'>,
): Comparison {
  const ignores = ignoresOf(inventory);
  const isSelected = selector(scope, ignores);
  const selected = observations.filter(({ name }) => isSelected(name));
  const { pairs, findings: renames } = followServerRenames(
    pairUp(splitByScope(inventory, scope).judged, selected),
  );
  const diffs = new Map<Pair, ToolDiff>();
  const visited = new Set<Observation | undefined>();
  const own = pairs.flatMap((pair) => {
    const aboutServer = serverFindings(pair, { ...scope, inventory: inventory.file });
    const diff = aboutServer ? undefined : diffTools(pair as ListedPair, ignores);
    if (diff) diffs.set(pair, diff);
    const losses = pair.observed?.refusal
      ? []
      : lossFindings(pair, !visited.has(pair.observed), ignores);
    visited.add(pair.observed);
    return [
      ...(aboutServer ?? []),
      ...(diff ? [...diff.changes, ...regainedFindings(pair)] : []),
      ...losses,
    ];
  });
  const remarks = selected.flatMap(({ findings, servers }) =>
    findings.map((one) => ({ ...servers[0]?.place, ...one })),
  );
  const findings = [...renames, ...own, ...nameFindings(pairs, diffs, inventory), ...remarks];
  return {
    pairs,
    diffs,
    findings: joinClients(findings.filter((one) => !isSilenced(one, ignores))),
  };
}
