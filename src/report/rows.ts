// The table at the top: findings that say the same, as one row each.
import { profileOf } from '../clients/index.ts';
import { isAboutServer, ruleOf, type Finding } from '../rules/finding.ts';
import { itemOf, subjectKey } from '../rules/rule.ts';
import { isLostGuard } from '../rules/stale-reference.ts';
import { groupBy, unique } from '../support/collections.ts';
import { at, code, codeList, grouped, sentences, someOf } from '../support/text.ts';
import { briefMessage, upstreamRemark } from './messages.ts';
import { bulkRenames } from './rename-patterns.ts';
import type { Report, ServerReport } from './report.ts';

const NAMES_IN_A_ROW = 8;
const PLACES_IN_A_ROW = 3;

/** All text is safe inline Markdown. */
export interface Row {
  severity: Finding['severity'];
  server: string;
  tools: string;
  message: string;
  findings: Finding[];
  /** Those of them that the row only sums up. */
  summarised: Finding[];
}

type Group = [Finding, ...Finding[]];
type Servers = Map<string | undefined, ServerReport[]>;

const isLostTool = (one: Finding): boolean => ruleOf(one).change === 'loss' && !one.lost;

/** The references that a lost tool's own row can mention. One that needs a decision keeps its row. */
function mentionable(findings: readonly Finding[]): Finding[] {
  const lost = new Set(
    findings.filter((one) => isLostTool(one) && one.kind !== 'missing-server').map(subjectKey),
  );
  return findings.filter(
    (one) =>
      one.kind === 'stale-reference' &&
      lost.has(subjectKey(one)) &&
      !isLostGuard(one.data) &&
      !one.data.wider,
  );
}

function withUses(row: Row, references: Map<string, Finding[]>): Row {
  const uses = unique(
    row.findings.flatMap((one) => (isLostTool(one) && references.get(subjectKey(one))) || []),
  );
  const places = unique(uses.map(({ file = '', line }) => at({ file, line })));
  if (places.length === 0) return row;
  return {
    ...row,
    message: `${row.message} Still used in ${someOf(places, PLACES_IN_A_ROW)}.`,
    findings: [...row.findings, ...uses],
    summarised: [...row.summarised, ...(places.length > PLACES_IN_A_ROW ? uses : [])],
  };
}

/** Names the clients, where the findings are not true of all that have the server. */
function forSome(group: Group, servers: Servers): string {
  const clients = unique(group.flatMap((one) => one.clients ?? []));
  const all = group.flatMap(({ server }) => servers.get(server) ?? []);
  const isPart =
    clients.length > 0 &&
    !ruleOf(group[0]).namesClients &&
    all.some((server) => server.clients.some((client) => !clients.includes(client)));
  return isPart ? ` in ${clients.map((id) => profileOf(id).title).join(', ')}` : '';
}

export function upgradeOf({ releases }: Finding): string {
  return releases ? ` ${code(releases.from, 40)} → ${code(releases.to, 40)}` : '';
}

export function cellText(finding: Finding): string {
  const { file, line } = finding;
  return ruleOf(finding).showsPlace && file !== undefined
    ? `${at({ file, line })}: ${finding.message}`
    : briefMessage(finding);
}

function allToolsOf(group: Group, names: string[], servers: Servers): string {
  const [first] = group;
  // A server that lists some of its tools is unchecked only for the others.
  const absent = first.kind === 'unchecked' && first.data.why === 'withheld' && first.data.absent;
  if (absent) return codeList(absent, NAMES_IN_A_ROW);
  const count = names.reduce(
    (sum, name) =>
      sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0),
    0,
  );
  return count > 1 ? `all ${grouped(count)}` : count === 1 ? 'its one tool' : '';
}

function toolsIn(group: Finding[]): string[] {
  return unique(group.flatMap((one) => itemOf(one)?.name ?? one.lost ?? []));
}

function hasMoreToSay(finding: Finding): boolean {
  const [first, second] = ruleOf(finding).statements?.(finding) ?? [];
  return second !== undefined || first?.diff !== undefined;
}

function rowOf(group: Group, servers: Servers, pattern: string | undefined, upgrade: string): Row {
  const [first] = group;
  const { kind, severity, tool = '', to = '' } = first;
  const names = unique(group.flatMap(({ server }) => server ?? []));
  const tools = toolsIn(group);
  const room = pattern ? 3 : NAMES_IN_A_ROW;
  const together = pattern
    ? `Renamed ${pattern}, as ${code(tool)} is now ${code(to)}.`
    : kind === 'merged' && tools.length > 1 && `Merged into ${code(to)}.`;
  const isCut = pattern !== undefined || tools.length > room || names.length > NAMES_IN_A_ROW;
  return {
    severity,
    server: codeList(names, NAMES_IN_A_ROW) + upgrade + forSome(group, servers),
    tools: isAboutServer(first) ? allToolsOf(group, names, servers) : codeList(tools, room),
    message: together ? sentences(together, upstreamRemark(first)) : cellText(first),
    findings: group,
    summarised: isCut || hasMoreToSay(first) ? group : [],
  };
}

export function rowsOf(findings: readonly Finding[], report: Report): Row[] {
  const servers: Servers = groupBy(report.servers, ({ name }) => name);
  const mentioned = new Set(mentionable(findings));
  const references = groupBy(mentioned, subjectKey);
  const patterns = bulkRenames(findings);
  const gistOf = (one: Finding): unknown[] => [
    one.kind,
    one.severity,
    forSome([one], servers),
    one.releases,
    one.kind === 'merged' ? one.to : (patterns.get(one) ?? cellText(one)),
  ];
  const ofOneServer = groupBy(
    findings.filter((one) => !mentioned.has(one)),
    (one) => JSON.stringify([one.server, ...gistOf(one)]),
  );
  const twins = groupBy(ofOneServer.values(), (group) =>
    JSON.stringify([toolsIn(group), ...gistOf(group[0])]),
  );
  // A server's change of release stands only in its first row.
  const upgraded = new Set<string>();
  return [...twins.values()].map(([own, ...others]) => {
    const [first] = own;
    const key = first.server + upgradeOf(first);
    const upgrade = upgraded.has(key) ? '' : upgradeOf(first);
    upgraded.add(key);
    const row = rowOf([...own, ...others.flat()], servers, patterns.get(first), upgrade);
    return withUses(row, references);
  });
}
