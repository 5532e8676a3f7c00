// The table at the top: findings that say the same, as one row each.
import { profileOf } from '../clients/index.ts';
import { isAboutServer, isRemoval, ruleOf, type Finding } from '../rules/finding.ts';
import { itemOf, subjectKey, type Subject, type Summary } from '../rules/rule.ts';
import { groupBy, unique } from '../support/collections.ts';
import { at, code, codeList, plural, sentences, someOf } from '../support/text.ts';
import { briefMessage, upstreamRemark } from './messages.ts';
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

/** Whether it is about one name that is gone or has changed, which files may still use. */
function removesName(finding: Finding): boolean {
  return isRemoval(finding) && !finding.lost && Boolean(itemOf(finding) ?? finding.toServer);
}

/** The findings that such a name's own row can mention. */
function mentionable(findings: readonly Finding[]): Finding[] {
  const taken = new Set(findings.filter(removesName).map(subjectKey));
  return findings.filter(
    (one) => ruleOf(one).isMentionable?.(one.data) && taken.has(subjectKey(one)),
  );
}

function withUses(row: Row, references: Map<string, Finding[]>): Row {
  const uses = unique(
    row.findings.flatMap((one) => (removesName(one) && references.get(subjectKey(one))) || []),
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
  const some = ruleOf(first).toolsOf?.(first.data);
  if (some) return codeList(some, NAMES_IN_A_ROW);
  const count = names.reduce(
    (sum, name) =>
      sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0),
    0,
  );
  return count > 1 ? `all ${plural(count, 'tool')}` : count === 1 ? 'its one tool' : '';
}

function toolsIn(group: Finding[]): string[] {
  return unique(group.flatMap((one) => itemOf(one)?.name ?? one.lost ?? []));
}

function hasMoreToSay(finding: Finding): boolean {
  const [first, second] = ruleOf(finding).statements?.(finding) ?? [];
  return second !== undefined || first?.diff !== undefined;
}

function rowOf(group: Group, servers: Servers, upgrade: string, summary?: Summary): Row {
  const [first] = group;
  const names = unique(group.flatMap(({ server }) => server ?? []));
  const tools = toolsIn(group);
  const { text, alsoListsEach = false } = summary ?? {};
  const room = alsoListsEach ? 3 : NAMES_IN_A_ROW;
  const isCut = alsoListsEach || tools.length > room || names.length > NAMES_IN_A_ROW;
  return {
    severity: first.severity,
    server: codeList(names, NAMES_IN_A_ROW) + upgrade + forSome(group, servers),
    tools: isAboutServer(first) ? allToolsOf(group, names, servers) : codeList(tools, room),
    message: text ? sentences(text, upstreamRemark(first)) : cellText(first),
    findings: group,
    summarised: isCut || hasMoreToSay(first) ? group : [],
  };
}

export function rowsOf(findings: readonly Finding[], report: Report): Row[] {
  const servers: Servers = groupBy(report.servers, ({ name }) => name);
  const mentioned = new Set(mentionable(findings));
  const references = groupBy(mentioned, subjectKey);
  const alike = groupBy(findings, (one) => [one.kind, one.severity, one.server].join());
  const summaries = new Map<Subject, Summary>(
    [...alike.values()].flatMap((own) => ruleOf(own[0]).summaries?.(own) ?? []),
  );
  const keyOf = (one: Finding): unknown[] => [
    one.kind,
    one.severity,
    forSome([one], servers),
    one.releases,
    summaries.get(one)?.text ?? cellText(one),
  ];
  const ofOneServer = groupBy(
    findings.filter((one) => !mentioned.has(one)),
    (one) => JSON.stringify([one.server, ...keyOf(one)]),
  );
  const twins = groupBy(ofOneServer.values(), (group) =>
    JSON.stringify([toolsIn(group), ...keyOf(group[0])]),
  );
  // A server's change of release stands only in its first row.
  const upgraded = new Set<string>();
  return [...twins.values()].map(([own, ...others]) => {
    const [first] = own;
    const key = first.server + upgradeOf(first);
    const upgrade = upgraded.has(key) ? '' : upgradeOf(first);
    upgraded.add(key);
    const row = rowOf([...own, ...others.flat()], servers, upgrade, summaries.get(first));
    return withUses(row, references);
  });
}
