import { KINDS, ruleOf, type Draft, type Finding } from '../rules/finding.ts';
import { Redactor } from '../sanitize/redact.ts';
import { defined } from '../support/collections.ts';
import { byName, byText } from '../support/text.ts';
import { messageFor } from './messages.ts';
import type { Report } from './report.ts';

const KEY_ORDER = Object.fromEntries(
  'kind rule severity server tool prompt resourceTemplate to toServer cause clients lost releases file line upstream against unrecorded withoutSecrets recorded overridden gap message data'
    .split(' ')
    .map((key) => [key, undefined]),
);
const SEVERITY_RANK = { error: 0, warning: 1, notice: 2 };

export interface ReportParts extends Omit<Report, 'version' | 'status' | 'findings' | 'accepted'> {
  findings: Draft[];
  accepted?: Draft[];
  incomplete?: boolean;
}

function byImportance(a: Finding, b: Finding): number {
  return (
    Number(b.gap ?? false) - Number(a.gap ?? false) ||
    SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity] ||
    KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
    byText(a.server ?? '', b.server ?? '') ||
    (ruleOf(a).isProminent ? byText(a.rule, b.rule) : 0) ||
    byText(a.tool ?? '', b.tool ?? '') ||
    byText(a.file ?? '', b.file ?? '') ||
    (a.line ?? 0) - (b.line ?? 0)
  );
}

/** Makes the messages, and sorts the findings. */
export function finish(drafts: Draft[], redactor: Redactor): Finding[] {
  // The data is redacted first, since a message may cut a secret short.
  return redactor
    .redactJson(drafts)
    .map((draft) => defined({ ...KEY_ORDER, ...draft, message: messageFor(draft) }))
    .sort(byImportance);
}

/** Puts everything in one order, however it was put together. */
export function buildReport(redactor: Redactor, parts: ReportParts): Report {
  const { accepted, switchedOff, bump, notes, onlyClients, judgedAs, changed, incomplete } = parts;
  const findings = finish(parts.findings, redactor);
  const servers = parts.servers.map((server) => ({
    ...redactor.redactJson({ ...server, tools: [] }),
    tools: server.tools,
  }));
  return defined({
    version: 1,
    status: findings.some(({ gap }) => gap) ? 'gaps' : incomplete ? 'incomplete' : 'ok',
    bump,
    onlyClients,
    judgedAs: judgedAs?.length ? judgedAs : undefined,
    changed,
    servers: servers.sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients))),
    findings,
    accepted: accepted?.length ? finish(accepted, redactor) : undefined,
    switchedOff: switchedOff?.length ? redactor.redactJson(switchedOff) : undefined,
    notes: notes?.length ? redactor.redactJson(notes) : undefined,
  });
}
