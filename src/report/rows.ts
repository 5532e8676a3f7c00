// The table at the top: findings that say the same, as one row each.
import { titleOf } from '../clients/index.ts';
import { isAboutServer, isRemoval, ruleOf, type Finding } from '../rules/finding.ts';
import { itemOf, subjectKey, type Summary } from '../rules/rule.ts';
import { common, groupBy, unique } from '../support/collections.ts';
import { code, codeList, plural, sentences } from '../support/text.ts';
import { placesOf } from './messages.ts';
import { remarksOn, type Remark } from './remarks.ts';
import type { Report, ServerReport } from './report.ts';
import { countOf, serversOf, upgradeOf } from './subjects.ts';

const NAMES_IN_A_ROW = 3;
const CHARACTERS_IN_A_CELL = 60;
const PLACES_IN_A_ROW = 3;

/** All text is safe inline Markdown. */
export interface Row {
  severity: Finding['severity'];
  server: string;
  tools: string;
  message: string;
  findings: Finding[];
  /** The stale references that it mentions. */
  uses: Finding[];
  /** The findings that the row only sums up. */
  summarised: Finding[];
}

type Group = [Finding, ...Finding[]];
type Servers = Map<string | undefined, ServerReport[]>;

export function stillUsedIn(uses: Finding[]): string {
  return uses.length > 0 ? `Still used in ${placesOf(uses, PLACES_IN_A_ROW)}.` : '';
}

/** Whether it is about one name that is gone or has changed, which files may still use. */
function removesName(finding: Finding): boolean {
  return isRemoval(finding) && !finding.lost && Boolean(itemOf(finding) ?? isAboutServer(finding));
}

/** By removal, the stale references that its own row can mention. */
export function usesByRemoval(findings: readonly Finding[]): Map<Finding, Finding[]> {
  const removals = groupBy(findings.filter(removesName), subjectKey);
  const uses = findings.flatMap((use) => {
    if (!ruleOf(use).isMentionable?.(use.data)) return [];
    const isServerGone = use.kind === 'stale-reference' && use.data.serverGone;
    const own =
      removals.get(subjectKey(use)) ??
      (isServerGone ? removals.get(subjectKey({ server: use.server })) : []);
    return (own ?? []).map((removal) => ({ removal, use }));
  });
  const byRemoval = groupBy(uses, ({ removal }) => removal);
  return new Map([...byRemoval].map(([removal, own]) => [removal, own.map(({ use }) => use)]));
}

/** Names the clients, where the findings are not true of all that have the server. */
function clientsSuffix(group: Group, servers: Servers): string {
  const clients = unique(group.flatMap((finding) => finding.clients ?? []));
  const all = group.flatMap(({ server }) => servers.get(server) ?? []);
  const isPart =
    clients.length > 0 &&
    !ruleOf(group[0]).namesClients &&
    all.some((server) => server.clients.some((client) => !clients.includes(client)));
  return isPart ? ` in ${clients.map(titleOf).join(', ')}` : '';
}

function allToolsOf(group: Group, servers: Servers): string {
  const [first] = group;
  const some = ruleOf(first).toolsOf?.(first.data);
  if (some) return codeList(some, NAMES_IN_A_ROW);
  const count = serversOf(group).reduce(
    (sum, name) =>
      sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0),
    0,
  );
  return count > 1 ? `all ${plural(count, 'tool')}` : count === 1 ? 'its one tool' : '';
}

function toolsIn(group: Finding[]): string[] {
  return unique(group.flatMap((finding) => itemOf(finding)?.name ?? finding.lost ?? []));
}

function fitsCell(names: string[]): boolean {
  return names.length <= NAMES_IN_A_ROW || names.join(', ').length <= CHARACTERS_IN_A_CELL;
}

/** A few names, or else their count. A summary brings its own example. */
function toolsCell(group: Finding[], { alsoListsEach }: Summary): string {
  const names = toolsIn(group);
  if (alsoListsEach) return countOf(group);
  const noun = common(group.map((finding) => itemOf(finding)?.noun ?? 'tool')) ?? 'tool';
  return fitsCell(names)
    ? codeList(names, names.length) + (noun === 'tool' ? '' : ` (${noun})`)
    : `${countOf(group)}, such as ${code(names[0] ?? '')}`;
}

function hasMoreToSay(finding: Finding): boolean {
  const [first, second] = ruleOf(finding).statements?.(finding) ?? [];
  return second !== undefined || first?.diff !== undefined;
}

function rowOf(remarks: [Remark, ...Remark[]], servers: Servers, uses: Finding[]): Row {
  const [{ finding: first, text, alsoListsEach }] = remarks;
  const group = remarks.map(({ finding }) => finding) as Group;
  const names = serversOf(group);
  const places = ruleOf(first).showsPlace ? placesOf(group, PLACES_IN_A_ROW) : '';
  const isCut =
    alsoListsEach ||
    !fitsCell(toolsIn(group)) ||
    names.length > NAMES_IN_A_ROW ||
    (places !== '' && group.length > PLACES_IN_A_ROW);
  const successors = remarks.flatMap((remark) => remark.successors ?? []);
  return {
    severity: first.gap ? 'error' : first.severity,
    server: codeList(names, NAMES_IN_A_ROW) + clientsSuffix(group, servers),
    tools: isAboutServer(first) ? allToolsOf(group, servers) : toolsCell(group, remarks[0]),
    message: sentences(places && `${places}:`, text, stillUsedIn(uses)),
    findings: group,
    uses,
    summarised: [
      ...(isCut ? group : group.filter(hasMoreToSay)),
      ...successors,
      ...(uses.length > PLACES_IN_A_ROW ? uses : []),
    ],
  };
}

/** `rewordings` get no row, but that of a renamed tool mentions its successor's. */
export function rowsOf(
  findings: readonly Finding[],
  report: Report,
  rewordings: readonly Finding[] = [],
): Row[] {
  const servers: Servers = groupBy(report.servers, ({ name }) => name);
  const uses = usesByRemoval(findings);
  const mentioned = new Set([...uses.values()].flat());
  const remarks = remarksOn(
    findings.filter((finding) => !mentioned.has(finding)),
    rewordings,
  );
  const keyOf = ({ finding, text }: Remark): unknown[] => [
    finding.kind,
    finding.severity,
    clientsSuffix([finding], servers),
    finding.releases,
    text,
  ];
  const ofOneServer = groupBy(remarks, (remark) =>
    JSON.stringify([remark.finding.server, ...keyOf(remark)]),
  );
  // Servers that run the same package lose the same tools, and share a row.
  const acrossServers = groupBy(ofOneServer.values(), (own) =>
    JSON.stringify([toolsIn(own.map(({ finding }) => finding)), ...keyOf(own[0])]),
  );
  return [...acrossServers.values()].map(([own, ...others]) => {
    const all: [Remark, ...Remark[]] = [...own, ...others.flat()];
    return rowOf(all, servers, unique(all.flatMap(({ finding }) => uses.get(finding) ?? [])));
  });
}

/** A server's change of release stands only in its first row. */
export function withUpgrades(rows: Row[]): Row[] {
  const said = new Set<string>();
  return rows.map((row) => {
    const upgrade = common(row.findings.map(upgradeOf));
    const server = row.server + upgrade;
    if (!upgrade || said.has(server)) return row;
    said.add(server);
    return { ...row, server };
  });
}
