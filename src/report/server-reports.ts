import { OBSERVED } from '../clients/index.ts';
import type { Comparison, Match } from '../diff/compare.ts';
import type { Item } from '../diff/items.ts';
import type { Inventory } from '../model/inventory.ts';
import { namesAsTools, otherListsOf } from '../model/listing.ts';
import {
  droppedBy,
  failureOf,
  isOff,
  standInOf,
  toolsOf,
  type Snapshot,
} from '../model/snapshot.ts';
import { estimateTokens } from '../model/tokens.ts';
import { isUnchecked } from '../rules/unchecked.ts';
import { defined, groupBy, namesOf, unique } from '../support/collections.ts';
import type { ServerReport } from './report.ts';

function statusOf(snapshot: Snapshot): ServerReport['status'] {
  if (isOff(snapshot) || standInOf(snapshot)) return 'skipped';
  return snapshot.state === 'listed' ? 'listed' : 'failed';
}

/** With its tools' names alone. */
export function briefReport(snapshot: Snapshot): ServerReport {
  const { name, clients, release, refusal, emptySecrets, withheld } = snapshot;
  const { why, failure = failureOf(snapshot) } = standInOf(snapshot) ?? {};
  return defined({
    name,
    clients,
    status: statusOf(snapshot),
    tokens: snapshot.state === 'listed' ? estimateTokens(snapshot) : undefined,
    release,
    needs: why === 'unaffected' ? undefined : why,
    unaffected: why === 'unaffected' || undefined,
    pending: snapshot.state === 'pending' || undefined,
    failure,
    refusal,
    emptySecrets,
    withheld,
    tools: namesAsTools(namesOf(toolsOf(snapshot))),
    ...(snapshot.state === 'listed' &&
      otherListsOf(snapshot, (items) => namesAsTools(namesOf(items)))),
  });
}

/** With all that it takes to judge the server later, from the report alone. */
export function wholeReport(snapshot: Snapshot): ServerReport {
  const brief = defined({ ...briefReport(snapshot), source: snapshot.source, losses: [] });
  if (snapshot.state !== 'listed' || snapshot.standIn) return brief;
  const { tools, instructions, anonymous, otherLosses } = snapshot;
  const listFailures =
    Object.keys(snapshot.listFailures ?? {}).length > 0 ? snapshot.listFailures : undefined;
  const losses = [...snapshot.losses, ...(otherLosses ?? [])].map(defined);
  const usable =
    otherLosses &&
    Object.fromEntries(OBSERVED.map(({ id }) => [id, tools.length - droppedBy(id, losses).size]));
  return defined({
    ...brief,
    instructions,
    anonymous,
    losses,
    usable,
    tools,
    ...otherListsOf(snapshot),
    listFailures,
  });
}

function expectationOf(
  { expected, snapshot, diff }: Match,
  tokens?: number,
): ServerReport['expected'] {
  if (!expected) return;
  const isSame =
    diff &&
    !diff.instructions &&
    diff.lost.length + diff.changed.length === 0 &&
    expected.tools.length === toolsOf(snapshot).length;
  const names = (items: Item[] = []): string[] =>
    items
      .filter(({ list }) => list === 'tools')
      .map(({ definition }) => definition.name)
      .sort();
  return defined({
    tools: expected.tools.length,
    tokens: isSame && expected.tools[0]?.inputSchema ? tokens : estimateTokens(expected),
    absent: names(diff?.lost),
    extra: names(diff?.gained),
  });
}

/** One for each server that was seen, expected or left out. */
export function serverReports(
  { matches, surveys, inventory }: Comparison,
  reportOf: (snapshot: Snapshot) => ServerReport,
): ServerReport[] {
  const absent = matches
    .filter(({ snapshot, renamed }) => !snapshot || renamed)
    .map((match): ServerReport => {
      const { name, clients } = match;
      return {
        name,
        clients,
        status: 'failed',
        tools: [],
        expected: expectationOf({ ...match, diff: undefined }),
      };
    });
  const bySnapshot = groupBy(
    matches.filter(({ renamed }) => !renamed),
    ({ snapshot }) => snapshot,
  );
  const absentNames = new Set(namesOf(absent));
  const seen = unique(surveys.flatMap(({ snapshots }) => snapshots))
    .filter(({ name, state }) => state !== 'skipped' || !absentNames.has(name))
    .map((snapshot) => {
      const report = reportOf(snapshot);
      const own = bySnapshot.get(snapshot) ?? [];
      const match =
        own.find(({ diff }) => diff?.lost.length) ?? own.find(({ expected }) => expected);
      const status = own.some((candidate) => isUnchecked(candidate, inventory))
        ? 'unchecked'
        : report.status;
      return defined({ ...report, status, expected: match && expectationOf(match, report.tokens) });
    });
  // Several saved runs may say the same of a server.
  const all = [...absent, ...seen];
  return surveys.length > 1
    ? [...new Map(all.map((report) => [JSON.stringify(report), report])).values()]
    : all;
}

export function withBaseTokens(servers: ServerReport[], base?: Inventory): ServerReport[] {
  if (!base) return servers;
  const entries = groupBy(base.entries, ({ name }) => name);
  return servers.map((server) => {
    const own = entries.get(server.name);
    const entry =
      own?.find(({ clients }) => clients.some((id) => server.clients.includes(id))) ?? own?.[0];
    return defined({ ...server, baseTokens: entry ? estimateTokens(entry) : 0 });
  });
}
