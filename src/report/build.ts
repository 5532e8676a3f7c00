import { FINDING_KINDS, type Finding, type Report } from '../model.ts';
import type { FailOn } from '../options.ts';
import { defined } from '../support/collections.ts';
import { byName, byText } from '../support/text.ts';

const KIND_RANK = new Map(Object.keys(FINDING_KINDS).map((kind, rank) => [kind, rank]));
const KEY_ORDER = Object.fromEntries(
  'kind severity server tool to toServer cause clients lost file line gap message'
    .split(' ')
    .map((key) => [key, undefined]),
);
const SEVERITY_RANK = { error: 0, warning: 1, notice: 2 };

export function gapRule(failOn: readonly FailOn[]): (finding: Finding) => boolean {
  const chosen = new Set<string>(failOn.length > 0 ? failOn : ['gaps']);
  return ({ kind, severity }) =>
    chosen.has(kind) ||
    (chosen.has('gaps') && severity === 'error') ||
    (chosen.has('any') && severity !== 'notice');
}

/** What `list` and `update` fail on whatever else is chosen, unless that is `none`. */
export function alsoFailingOn(always: FailOn, chosen: readonly FailOn[]): readonly FailOn[] {
  return chosen.includes('none') ? chosen : [always, ...chosen];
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

/** With its keys in one order, however it was put together. */
function tidy(finding: Finding): Finding {
  return defined({ ...KEY_ORDER, ...finding });
}

/** The one value that every renderer is given. */
export function buildReport(
  parts: Omit<Report, 'version' | 'status'>,
  isGap: (finding: Finding) => boolean,
): Report {
  const { servers, accepted, notes, onlyClients, judgedAs, changed } = parts;
  const findings = parts.findings
    .map((one) => tidy({ ...one, gap: isGap(one) || undefined }))
    .sort(byImportance);
  const incomplete = servers.some(({ status }) => status === 'unchecked');
  return defined({
    version: 1,
    status: findings.some(({ gap }) => gap) ? 'gaps' : incomplete ? 'incomplete' : 'ok',
    onlyClients,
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
