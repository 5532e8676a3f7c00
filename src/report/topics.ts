// What can be news, in order of importance, and the few words in which each is said.
import { titleOf } from '../clients/index.ts';
import type { Change } from '../diff/changes/change.ts';
import { countsAsError, isFailure, ruleOf, type Finding } from '../rules/finding.ts';
import { common, groupBy, unique } from '../support/collections.ts';
import { code, codeList, plural, series } from '../support/text.ts';
import { requiredBy } from './breaking-rows.ts';
import { namesByNoun, serversOf } from './subjects.ts';

export const NAME_LIMIT = 60;

export interface Topic<Own extends Finding = Finding> {
  /** 1 is a loss or a break, 2 is a change, and 3 is the rest. A heading has only the first tier with any news. */
  tier: 1 | 2 | 3;
  has(finding: Finding): boolean;
  /** A clause, such as "3 tools are missing". With `isOfServers`, it follows the servers' names. */
  say(findings: Own[]): string;
  isOfServers?: true;
  /** For a list of what servers did, as in "renames 1 tool and breaks 2". */
  verb?: string;
  /** What stands before the names in a row that sums up others. By default, the row has `say`. */
  label?: string;
  /** Where not all of its rows fit, one row sums them up, since a few examples would add nothing. */
  isSummedWhole?: true;
}

/** A topic, with the findings that belong to it. */
export type Story = [topic: Topic, findings: Finding[]];

/** Names one item, and counts several. */
function items(findings: Finding[], ofOne: string, ofMany = ofOne): string {
  const groups = namesByNoun(findings);
  const [only, other] = groups.flatMap(([, names]) => names);
  if (only !== undefined && other === undefined) {
    const noun = groups[0]?.[0];
    return `${noun === 'tool' ? '' : `the ${noun} `}${code(only, NAME_LIMIT)} ${ofOne}`;
  }
  const counts = groups.map(([noun, names]) => plural(names.length, noun));
  return `${series(counts, 'and')} ${ofMany}`;
}

const itemsAre = (findings: Finding[], state: string): string =>
  items(findings, `is ${state}`, `are ${state}`);

const serversAre = (findings: Finding[], state: string): string =>
  `${serversOf(findings).length > 1 ? 'are' : 'is'} ${state}`;

/** Such as " to `query-docs`", where all have one successor. */
function target(word: string, names: (string | undefined)[]): string {
  const name = common(names);
  return name === undefined ? '' : ` ${word} ${code(name, NAME_LIMIT)}`;
}

const successors = (findings: Finding[]): (string | undefined)[] => findings.map(({ to }) => to);

const newHomes = (findings: Finding[]): (string | undefined)[] =>
  findings.map(({ toServer }) => toServer);

function sayBreaking(findings: Finding<'breaking'>[]): string {
  const requirements = findings.flatMap((finding) =>
    requiredBy(finding.data.changes).map((name) => ({ name, finding })),
  );
  const [commonest = []] = [...groupBy(requirements, ({ name }) => name).values()].sort(
    (a, b) => b.length - a.length,
  );
  const requiring = new Set(commonest.map(({ finding }) => finding));
  if (!commonest[0] || requiring.size * 2 <= findings.length)
    return items(findings, 'has a breaking change', 'have breaking changes');
  const name = code(commonest[0].name, NAME_LIMIT);
  const lead = items([...requiring], `now requires ${name}`, `now require ${name}`);
  const others = findings.filter((finding) => !requiring.has(finding));
  return others.length > 0
    ? `${lead}, and ${items(others, 'has another breaking change', 'have other breaking changes')}`
    : lead;
}

function sayNewServers(findings: Finding<'added-server'>[]): string {
  const [first] = findings;
  if (!first || serversOf(findings).length > 1) return 'are new servers';
  const { tools, described } = first.data;
  const writers = described.filter(({ readOnly }) => readOnly === false).length;
  const lead = `is a new server with ${plural(tools, 'tool')}`;
  if (writers === 0) return lead;
  if (writers === tools) return `${lead}, ${tools > 1 ? 'and none is' : 'which is not'} read-only`;
  const atLeast = writers === described.length ? 'at least ' : '';
  return `${lead}, and ${atLeast}${writers} of them can write`;
}

function changeOf(finding: Finding, id: string): Change | undefined {
  if (finding.kind === 'changed') return finding.data.changes.find((change) => change.id === id);
}

function sayReworded(findings: Finding[]): string {
  const part = findings.every((finding) => changeOf(finding, 'description'))
    ? 'description'
    : 'definition';
  return `the ${part}${findings.length > 1 ? 's' : ''} of ${items(findings, 'changed')}`;
}

/** Whether it never worked as it is written, whatever the server offers. */
const isMiswritten = (finding: Finding): boolean =>
  finding.kind === 'stale-reference' &&
  !['former', 'gone-server', 'unknown', 'escaped', 'older-release'].includes(finding.data.reason);

function sayStale(findings: Finding[]): string {
  const files = unique(findings.flatMap(({ file }) => file ?? []));
  const where = files.length > 1 ? plural(files.length, 'file') : codeList(files);
  const [one, several] = findings.some(isMiswritten)
    ? ['does not work', 'do not work']
    : ['is out of date', 'are out of date'];
  return `${plural(findings.length, 'reference')} in ${where} ${findings.length > 1 ? several : one}`;
}

function sayLessSafe(findings: Finding[]): string {
  const effect = common(findings.map((finding) => changeOf(finding, 'safety')?.effect)) ?? '';
  return items(findings, effect || 'is marked as less safe', 'are marked as less safe');
}

/** Tests for kinds of finding, and for rule ids. */
const is =
  (...ids: string[]) =>
  ({ kind, rule }: Finding): boolean =>
    ids.includes(kind) || ids.includes(rule);

/** An accepted finding is a notice whatever it was, and only a loss that is sure is accepted. */
const isSure = (finding: Finding): boolean => finding.severity !== 'warning';

const isFailedServer = (finding: Finding): boolean =>
  finding.kind === 'missing-server' && isFailure(finding);

const FAILURES: Partial<Record<string, string>> = {
  unreachable: 'cannot be reached',
  unauthorized: 'refused access',
  timeout: 'did not answer in time',
  'not-found': 'could not be started',
};

function sayFailed(findings: Finding[]): string {
  return common(findings.map(({ cause = '' }) => FAILURES[cause])) ?? 'could not be listed';
}

function clientsOf(findings: Finding[]): string {
  const clients = unique(findings.flatMap((finding) => finding.clients ?? []));
  const titles = clients.map(titleOf);
  return titles.length > 2 ? `${titles.length} clients` : series(titles, 'and') || 'a client';
}

/** A finding belongs to the first topic that has it. */
const TOPICS: Topic[] = [
  {
    tier: 1,
    has: (finding) => isFailedServer(finding) && isSure(finding),
    isOfServers: true,
    say: sayFailed,
  },
  {
    tier: 1,
    has: (finding) => finding.kind === 'missing-server' && isSure(finding),
    isOfServers: true,
    say: (own) => serversAre(own, own.some(countsAsError) ? 'missing' : 'removed'),
  },
  {
    tier: 1,
    has: is('renamed/server'),
    isOfServers: true,
    say: (own) => serversAre(own, `renamed${target('to', newHomes(own))}`),
  },
  {
    tier: 1,
    has: is('missing/failing'),
    label: 'Failing:',
    say: (own) => itemsAre(own, 'failing'),
  },
  {
    tier: 1,
    has: (finding) =>
      finding.kind === 'missing' && !is('missing/filtered', 'missing/denied')(finding),
    verb: 'lose',
    label: 'Missing:',
    isSummedWhole: true,
    say: (own) =>
      itemsAre(own, own.every(({ severity }) => severity === 'notice') ? 'removed' : 'missing'),
  },
  { tier: 1, has: is('missing'), label: 'Blocked:', say: (own) => itemsAre(own, 'blocked') },
  {
    tier: 1,
    has: (finding) => finding.kind === 'unusable' && isSure(finding),
    say: (own) => itemsAre(own, `dropped by ${clientsOf(own)}`),
  },
  {
    tier: 1,
    has: is('renamed/moved'),
    verb: 'move',
    label: 'Moved:',
    say: (own) => items(own, `moved${target('to', newHomes(own))}`),
  },
  {
    tier: 1,
    has: is('renamed'),
    verb: 'rename',
    label: 'Renamed:',
    say: (own) => itemsAre(own, `renamed${target('to', successors(own))}`),
  },
  {
    tier: 1,
    has: is('merged'),
    verb: 'merge',
    label: 'Merged into',
    say: (own) => itemsAre(own, `merged${target('into', successors(own))}`),
  },
  {
    tier: 1,
    has: is('exposed/not-denied', 'exposed/not-guarded'),
    label: 'No longer guarded:',
    say: (own) => itemsAre(own, 'no longer guarded'),
  },
  {
    tier: 1,
    has: is('exposed/server'),
    isOfServers: true,
    say: (own) => serversAre(own, 'newly approved'),
  },
  {
    tier: 1,
    has: is('exposed'),
    label: 'Newly run without asking:',
    isSummedWhole: true,
    say: (own) => items(own, 'newly runs without asking', 'newly run without asking'),
  },
  { tier: 1, has: is('breaking'), verb: 'break', label: 'Breaking changes:', say: sayBreaking },
  {
    tier: 1,
    has: (finding) => finding.kind === 'budget' && countsAsError(finding),
    say: () => 'the MCP tools are over the budget',
  },
  { tier: 2, has: is('config/older-release'), say: () => 'the clients run different releases' },
  { tier: 2, has: is('stale-reference'), isSummedWhole: true, say: sayStale },
  {
    tier: 2,
    has: is('unchecked/edited'),
    isOfServers: true,
    say: (own) => serversAre(own, 'edited, and could not be checked'),
  },
  {
    tier: 2,
    has: (finding) => changeOf(finding, 'safety') !== undefined,
    say: sayLessSafe,
  },
  { tier: 2, has: is('added-server'), isOfServers: true, say: sayNewServers },
  { tier: 2, has: is('added'), verb: 'add', say: (own) => itemsAre(own, 'new') },
  { tier: 2, has: is('changed/instructions'), say: () => 'the instructions changed' },
  { tier: 2, has: is('changed'), verb: 'reword', say: sayReworded },
  {
    tier: 3,
    has: is('unchecked/ignored', 'unchecked/names-only'),
    say: () => 'the inventory now checks less',
  },
  {
    tier: 3,
    has: is('unchecked/capabilities'),
    isOfServers: true,
    say: () => 'could be checked only in part',
  },
  {
    tier: 3,
    has: (finding) => finding.kind === 'unchecked' && !isSure(finding),
    isOfServers: true,
    say: () => 'could not be checked',
  },
  { tier: 3, has: isFailedServer, isOfServers: true, say: sayFailed },
  {
    tier: 3,
    has: is('unusable'),
    say: (own) => items(own, `may be dropped by ${clientsOf(own)}`),
  },
  {
    tier: 3,
    has: is('compatible'),
    say: (own) => items(own, 'has a compatible change', 'have compatible changes'),
  },
  {
    tier: 3,
    has: (finding) => finding.kind === 'config' && finding.severity === 'notice',
    say: () => 'the settings changed',
  },
];

/** For the other kinds, whose rule's title is all that a heading needs. */
const OTHER: Topic = {
  tier: 3,
  has: () => true,
  say: ([first]) =>
    first ? ruleOf(first).title.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()) : '',
};

/** The most important first. */
export function byTopic(findings: Finding[]): Story[] {
  const topics = [...TOPICS, OTHER];
  const groups = groupBy(findings, (finding) => topics.find((topic) => topic.has(finding)));
  return topics.flatMap((topic): Story[] => {
    const own = groups.get(topic);
    return own ? [[topic, own]] : [];
  });
}
