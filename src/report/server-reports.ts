import type { Comparison } from '../compare/compare.ts';
import type { Pair } from '../compare/pairs.ts';
import type { ToolDiff } from '../compare/tools.ts';
import type { Observation, ServerReport } from '../model.ts';
import { defined, groupBy, namesOf } from '../support/collections.ts';
import { estimateTokens } from './tokens.ts';

function expectationOf(
  { expected, observed }: Pair,
  diff: ToolDiff | undefined,
  tokens: number | undefined,
): ServerReport['expected'] {
  if (!expected) return;
  const isSame =
    diff &&
    diff.lost.length + diff.changes.length === 0 &&
    expected.tools.length === observed?.tools.length;
  return defined({
    tools: expected.tools.length,
    tokens: isSame && expected.tools[0]?.inputSchema ? tokens : estimateTokens(expected),
    absent: namesOf(diff?.lost ?? []).sort(),
    extra: namesOf(diff?.gained ?? []),
  });
}

export function observedReport(observed: Observation, whole: boolean): ServerReport {
  const { name, clients, status, tools, instructions, failure, losses, refusal, withheld } =
    observed;
  return defined({
    name,
    clients,
    status,
    tokens: estimateTokens(observed),
    failure,
    refusal,
    withheld,
    ...(whole && { instructions, losses: losses.map(defined) }),
    tools: whole ? tools : tools.map((tool) => ({ name: tool.name })),
  });
}

/** One entry for each server that was seen, expected or set aside. */
export function serverReports(
  { pairs, diffs, findings }: Comparison,
  skipped: readonly Observation[],
): ServerReport[] {
  const unchecked = new Set(
    findings.filter(({ kind }) => kind === 'unchecked').map(({ server }) => server),
  );
  const judged = [
    ...groupBy(pairs, (pair) =>
      pair.observed?.name === pair.name ? pair.observed : pair,
    ).values(),
  ].flatMap((own) => {
    const pair = own.find(({ expected }) => expected) ?? own[0];
    const { name, clients, observed } = pair;
    const seen = observed && observedReport(observed, false);
    if (seen?.name !== name) {
      const absent: ServerReport = {
        name,
        clients,
        status: 'failed',
        tools: [],
        expected: expectationOf(pair, undefined, undefined),
      };
      return seen ? [absent, seen] : [absent];
    }
    const status =
      unchecked.has(name) && (observed?.withheld || seen.status === 'unchecked')
        ? 'unchecked'
        : seen.status;
    return [
      defined({ ...seen, status, expected: expectationOf(pair, diffs.get(pair), seen.tokens) }),
    ];
  });
  return [...judged, ...skipped.map((observed) => observedReport(observed, false))];
}
