import { profileOf } from '../clients/index.ts';
import { isAboutServer, ruleOf, type Finding } from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { isLostGuard } from '../rules/stale-reference.ts';
import { groupBy, unique } from '../support/collections.ts';
import { at, code, codeList, grouped, sentences, someOf } from '../support/text.ts';
import { briefMessage, upstreamRemark } from './messages.ts';
import { bulkRenames } from './rename-patterns.ts';
import type { Report, ServerReport } from './report.ts';

const NAMES_IN_A_ROW = 8;
const NAMES_IN_A_FULL_ROW = 40;

/** Findings that say the same, as one line. All text is safe inline Markdown. */
export interface Row {
  severity: Finding['severity'];
  server: string;
  tools: string;
  message: string;
}

export interface Rows {
  rows: Row[];
  /** The names and references that those rows only sum up. */
  details: Row[];
}

type Group = [Finding, ...Finding[]];
type Servers = Map<string | undefined, ServerReport[]>;

const subjectOf = ({ server, tool }: Finding): string => `${server}\0${tool}`;
const isLostTool = (one: Finding): boolean => ruleOf(one).change === 'loss' && !one.lost;

/** The references that a lost tool's own row can mention. A guard that fails keeps a row to itself. */
function mentionable(findings: readonly Finding[]): Finding[] {
  const lost = new Set(
    findings.filter((one) => isLostTool(one) && one.kind !== 'missing-server').map(subjectOf),
  );
  return findings.filter(
    (one) => one.kind === 'stale-reference' && lost.has(subjectOf(one)) && !isLostGuard(one.data),
  );
}

function usesOf(group: Group, references: Map<string, Finding[]>): string {
  const uses = group.flatMap((one) => (isLostTool(one) && references.get(subjectOf(one))) || []);
  const places = unique(uses.map(({ file = '', line }) => at({ file, line })));
  return places.length === 0
    ? ''
    : ` ${group.length > 1 ? 'Old names are' : 'The old name is'} still used in ${someOf(places, 3)}.`;
}

/** Names the clients, where a finding is not true of all that have the server. */
function forSome({ kind, server, clients = [] }: Finding, servers: Servers): string {
  const all = servers.get(server)?.flatMap((entry) => entry.clients) ?? [];
  const isPart =
    clients.length > 0 &&
    !ruleOf({ kind }).namesClients &&
    all.some((client) => !clients.includes(client));
  return isPart ? ` in ${clients.map((id) => profileOf(id).title).join(', ')}` : '';
}

function upgradeOf({ releases }: Finding): string {
  return releases ? ` ${code(releases.from, 40)} → ${code(releases.to, 40)}` : '';
}

function sayingOf(finding: Finding): string {
  const { file, line } = finding;
  return ruleOf(finding).showsPlace && file !== undefined
    ? `${at({ file, line })}: ${finding.message}`
    : briefMessage(finding);
}

function inFull(row: Row, cell: 'server' | 'tools', items: string[], message: string): Row[] {
  return Array.from({ length: Math.ceil(items.length / NAMES_IN_A_FULL_ROW) }, (_, i) => ({
    ...row,
    [cell]: items.slice(i * NAMES_IN_A_FULL_ROW, (i + 1) * NAMES_IN_A_FULL_ROW).join(', '),
    message,
  }));
}

function overflow(row: Row, cell: 'server' | 'tools', names: string[], kind: string): Row[] {
  return names.length > NAMES_IN_A_ROW
    ? inFull(
        row,
        cell,
        names.map((name) => code(name)),
        code(kind),
      )
    : [];
}

/** The row, followed by the rows that give it in full. */
function serverRows(group: Group, servers: Servers): Row[] {
  const [first] = group;
  const names = unique(group.flatMap(({ server }) => server ?? []));
  const count = names.reduce(
    (sum, name) =>
      sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0),
    0,
  );
  // A server that lists some of its tools is unchecked only for the others.
  const absent = first.kind === 'unchecked' && first.data.why === 'withheld' && first.data.absent;
  const tools = absent
    ? codeList(absent, NAMES_IN_A_ROW)
    : count > 1
      ? `all ${grouped(count)}`
      : count === 1
        ? 'its one tool'
        : '';
  const row = {
    severity: first.severity,
    server: codeList(names, NAMES_IN_A_ROW) + upgradeOf(first) + forSome(first, servers),
    tools,
    message: sayingOf(first),
  };
  return [row, ...overflow({ ...row, tools: '' }, 'server', names, first.kind)];
}

function toolRows(group: Group, servers: Servers, pattern: string | undefined): Row[] {
  const [first] = group;
  const { kind, severity, server, tool = '', to = '' } = first;
  const names = unique(group.flatMap((one) => itemOf(one)?.name ?? one.lost ?? []));
  const row = {
    severity,
    server: server === undefined ? '' : code(server) + upgradeOf(first) + forSome(first, servers),
    tools: codeList(names, pattern ? 3 : NAMES_IN_A_ROW),
    message:
      kind === 'merged' && group.length > 1
        ? sentences(`Merged into ${code(to)}.`, upstreamRemark(first))
        : sayingOf(first),
  };
  if (!pattern) return [row, ...overflow(row, 'tools', names, kind)];
  const pairs = group.map((one) => `${code(one.tool ?? '')} → ${code(one.to ?? '')}`);
  const message = sentences(
    `Renamed ${pattern}, as ${code(tool)} is now ${code(to)}.`,
    upstreamRemark(first),
  );
  return [{ ...row, message }, ...inFull(row, 'tools', pairs, 'Renamed.')];
}

export function rowsOf(findings: readonly Finding[], report: Report): Rows {
  const servers: Servers = groupBy(report.servers, ({ name }) => name);
  const mentioned = new Set(mentionable(findings));
  const references = groupBy(mentioned, subjectOf);
  const patterns = bulkRenames(findings);
  const rowKey = (one: Finding): string => {
    const gist = one.kind === 'merged' ? one.to : (patterns.get(one) ?? sayingOf(one));
    return JSON.stringify([
      one.kind,
      one.severity,
      isAboutServer(one) || one.server,
      forSome(one, servers),
      one.releases,
      gist,
      mentioned.has(one),
    ]);
  };
  const result: Rows = { rows: [], details: [] };
  for (const group of groupBy(findings, rowKey).values()) {
    const [first] = group;
    const [row, ...details] = isAboutServer(first)
      ? serverRows(group, servers)
      : toolRows(group, servers, patterns.get(first));
    if (row)
      result[mentioned.has(first) ? 'details' : 'rows'].push({
        ...row,
        message: row.message + usesOf(group, references),
      });
    result.details.push(...details);
  }
  return result;
}
