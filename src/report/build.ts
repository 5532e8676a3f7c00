import type { Comparison } from '../compare/compare.ts';
import type { Pair } from '../compare/pairs.ts';
import type { ToolDiff } from '../compare/tools.ts';
import {
  FINDING_KINDS,
  type Finding,
  type Observation,
  type Report,
  type ServerReport,
} from '../model.ts';
import type { FailOn } from '../options.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { byName, byText } from '../support/text.ts';
import { estimateTokens } from './tokens.ts';

const KIND_RANK = new Map(Object.keys(FINDING_KINDS).map((kind, rank) => [kind, rank]));
const SEVERITY_RANK = { error: 0, warning: 1, notice: 2 };

export function gapRule(failOn: readonly FailOn[]): (finding: Finding) => boolean {
  const chosen = new Set<string>(failOn.length > 0 ? failOn : ['gaps']);
  return ({ kind, severity }) =>
    chosen.has(kind) ||
    (chosen.has('gaps') && severity === 'error') ||
    (chosen.has('any') && severity !== 'notice');
}

function byImportance(a: Finding, b: Finding): number {
  return (
    Number(b.gap ?? false) - Number(a.gap ?? false) ||
    SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity] ||
    (KIND_RANK.get(a.kind) ?? 0) - (KIND_RANK.get(b.kind) ?? 0) ||
    byText(a.server ?? '', b.server ?? '') ||
    byText(a.tool ?? '', b.tool ?? '') ||
    byText(a.file ?? '', b.file ?? '') ||
    (a.line ?? 0) - (b.line ?? 0)
  );
}

/** Without the keys that have no value, and with the others in a fixed order. */
function tidy({
  kind,
  severity,
  server,
  tool,
  to,
  toServer,
  cause,
  clients,
  lost,
  file,
  line,
  gap,
  message,
}: Finding): Finding {
  return defined({
    kind,
    severity,
    server,
    tool,
    to,
    toServer,
    cause,
    clients,
    lost,
    file,
    line,
    gap,
    message,
  });
}

export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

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

/** The one value that every renderer is given. */
export function buildReport(
  parts: Omit<Report, 'version' | 'status'>,
  isGap: (finding: Finding) => boolean,
): Report {
  const { servers, accepted, notes, client, judgedAs, changed } = parts;
  const findings = parts.findings
    .map((one) => tidy({ ...one, gap: isGap(one) || undefined }))
    .sort(byImportance);
  const incomplete = servers.some(({ status }) => status === 'unchecked');
  return defined({
    version: 1,
    status: findings.some(({ gap }) => gap) ? 'gaps' : incomplete ? 'incomplete' : 'ok',
    client,
    judgedAs: judgedAs?.length ? judgedAs : undefined,
    changed,
    servers: servers.toSorted(
      (a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)),
    ),
    findings,
    accepted: accepted?.length ? accepted.map(tidy).sort(byImportance) : undefined,
    notes: notes?.length ? notes : undefined,
  });
}
