import {
  gistOf,
  isAboutServer,
  isRemoval,
  KINDS,
  ruleOf,
  wordOf,
  type Finding,
} from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { groupBy, unique } from '../support/collections.ts';
import { byText, code, plural, series } from '../support/text.ts';
import type { Report, ServerReport } from './report.ts';

export type CommandName = 'check' | 'update' | 'list' | 'servers' | 'compare';

/** What a renderer needs beside the report. */
export interface Context {
  command: CommandName;
  inventory: string;
  /** How this user updates the inventory, as a clause such as "run `...`". */
  howToUpdate?: string;
  /** The command that the clause points to, where it is too long to stand in it. */
  updateCommand?: string;
  /** The git ref of `--against`, where that is the base and there is no pull request. */
  against?: string;
  /** The inventory is a list of names, in which `update` only follows renames. */
  isHandPicked?: boolean;
  /** The servers that this project makes itself. */
  ownServers?: string[];
  /** Set where `update --fix` has references to rewrite: its flags, such as `--fix --against main`. */
  fixFlags?: string[];
  /** The input `only-affected` would apply to this run, and is off. */
  couldSkipUnaffected?: boolean;
}

export interface Verdict {
  mark: 'pass' | 'warn' | 'fail';
  line: string;
}

function count<T>(items: T[], keyOf: (item: T) => unknown): number {
  return groupBy(items, keyOf).size;
}

const countServers = (servers: ServerReport[]): number => count(servers, ({ name }) => name);

/** A tool or prompt, or else the server itself. Variants of a server share their tools' names. */
function thingsOf(finding: Finding): { noun: string; name?: string; server?: string }[] {
  const { server, lost } = finding;
  const { name = server, noun } = itemOf(finding) ?? {
    noun: isAboutServer(finding) ? 'server' : 'tool',
  };
  return (lost?.length ? lost : [name]).map((one) => ({ noun, name: one, server }));
}

/** Says in how many servers, where a name that is counted once stands in several. */
function inServers(findings: Finding[]): string {
  const things = findings.flatMap(thingsOf);
  if (things.some(({ noun }) => noun === 'server')) return '';
  const byName = groupBy(things, ({ noun, name }) => `${noun}\0${name}`);
  const servers = (own: typeof things): number => count(own, ({ server }) => server);
  return [...byName.values()].some((own) => servers(own) > 1)
    ? ` in ${servers(things)} servers`
    : '';
}

function removalLine(removals: Finding[]): string {
  const where = inServers(removals);
  const counts = [...groupBy(removals.flatMap(thingsOf), ({ noun }) => noun)]
    .map(([noun, own]) => ({
      noun,
      total: count(own, ({ name, server }) => (where ? name : `${server}\0${name}`)),
    }))
    .sort((a, b) => byText(b.noun, a.noun));
  const states = unique(removals.map(wordOf));
  const subjects = counts.map(({ noun, total }, i) =>
    plural(total, i === 0 ? `MCP ${noun}` : noun),
  );
  return `${series(subjects, 'and')} ${counts.length === 1 && counts[0]?.total === 1 ? 'is' : 'are'} ${series(states, 'or')}${where}`;
}

function problemLine(findings: Finding[]): string {
  const [only, other] = unique(findings.map(ruleOf));
  if (only?.headline && !other) {
    if (only.showsPlace) return only.headline(findings.length, findings);
    const tools = count(findings.flatMap(thingsOf), ({ name }) => name);
    return only.headline(tools, findings) + inServers(findings);
  }
  const { length } = findings;
  return findings.some(isRemoval)
    ? removalLine(findings.filter(isRemoval))
    : `${plural(length, 'MCP finding')} ${length === 1 ? 'fails' : 'fail'} this check`;
}

/** What is said alike of one tool in several servers counts once. */
function countChanges(findings: Finding[]): number {
  return count(findings, (one) => (itemOf(one) ? gistOf(one) : one));
}

export function totals({ servers }: Report): string {
  const listed = servers.filter(({ status }) => status === 'listed');
  const tools = listed.flatMap(({ name, tools: own }) =>
    own.map((tool) => `${name}\0${tool.name}`),
  );
  return `${plural(countServers(listed), 'server')}, ${plural(unique(tools).length, 'tool')}`;
}

/** What the verdict says of the findings that are prominent, and that fail nothing. */
function asideOf({ findings }: Report, errors: Finding[]): string | undefined {
  const prominent = findings.filter((one) => ruleOf(one).isProminent);
  const isSaid = errors.some((one) => ruleOf(one).isProminent);
  return prominent.length > 0 && !isSaid ? problemLine(prominent) : undefined;
}

function acceptedLine(accepted: Finding[], { against }: Context): string {
  const changes = plural(countChanges(accepted), 'change');
  return against === undefined
    ? `the pull request accepts ${changes}`
    : `you have accepted ${changes} since ${code(against)}`;
}

function checkLine(report: Report, errors: Finding[], context: Context): string {
  const aside = asideOf(report, errors);
  if (errors.length > 0) return problemLine(errors) + (aside ? `, and ${aside}` : '');
  const unchecked = countServers(report.servers.filter(({ status }) => status === 'unchecked'));
  if (report.status === 'incomplete') {
    if (unchecked > 0) return `${plural(unchecked, 'MCP server')} could not be checked`;
    const partly = report.findings.filter((one) => ruleOf(one).leavesUnjudged);
    return `${plural(
      count(partly, ({ server }) => server),
      'MCP server',
    )} could be checked only in part`;
  }
  const warnings = countChanges(report.findings.filter(({ severity }) => severity === 'warning'));
  const but = aside
    ? `, but ${aside}`
    : report.accepted
      ? `, but ${acceptedLine(report.accepted, context)}`
      : warnings > 0
        ? `, but there ${warnings === 1 ? 'is' : 'are'} ${plural(warnings, 'warning')}`
        : '';
  const lead = excusesRemoval(report)
    ? 'The settings excuse all that is lost'
    : 'No MCP tool is missing';
  return `${lead}${but}${notListed(report)}`;
}

function excusesRemoval({ findings, switchedOff = [] }: Report): boolean {
  const isOff = (kind: string): boolean =>
    switchedOff.some(({ match }) => match.split('/')[0] === kind);
  return KINDS.filter((kind) => isRemoval({ kind })).some(
    (kind) => isOff(kind) || findings.some((one) => one.kind === kind && one.overridden),
  );
}

/** Counts the servers whose recorded lists stood in. */
function notListed({ servers }: Report): string {
  const groups = [
    [({ needs }) => needs === 'login', 'needs a log-in', 'need a log-in'],
    [({ needs }) => needs === 'local', 'is local only', 'are local only'],
    [({ unaffected }) => unaffected, 'is not affected', 'are not affected'],
  ] satisfies [(server: ServerReport) => unknown, string, string][];
  const counts = groups.flatMap(([test, one, many]) => {
    const total = countServers(servers.filter(test));
    return total > 0 ? `${plural(total, 'server')} ${total === 1 ? one : many}` : [];
  });
  return counts.length > 0 ? ` (${counts.join(', ')})` : '';
}

export function verdictOf(report: Report, context: Context): Verdict {
  const { command, inventory } = context;
  const gaps = report.findings.filter(({ gap }) => gap);
  // The old names that `update` leaves behind are shown, but do not make its verdict.
  const stands = (one: Finding): boolean =>
    one.severity === 'error' &&
    !one.recorded &&
    (command !== 'update' || ruleOf(one).change !== undefined);
  const errors = gaps.length > 0 ? gaps : report.findings.filter(stands);
  const isClean =
    errors.length === 0 &&
    !report.accepted &&
    report.status === 'ok' &&
    report.findings.every(({ severity }) => severity !== 'warning');
  const mark = gaps.length > 0 ? 'fail' : isClean ? 'pass' : 'warn';
  const trouble = errors.length > 0 ? problemLine(errors) : asideOf(report, errors);
  const but = trouble ? `, but ${trouble}` : '';
  if (command === 'servers')
    return { mark, line: `${plural(report.servers.length, 'MCP server')} configured` };
  if (command === 'list')
    return { mark, line: `Listed ${totals(report)}${but}${notListed(report)}` };
  if (command !== 'update') return { mark, line: checkLine(report, errors, context) };
  const unchanged = errors.length > 0 ? 'was not changed' : 'is up to date';
  const line = report.changed
    ? `Wrote ${code(inventory)}${but}`
    : `${code(inventory)} ${unchanged}${trouble ? `: ${trouble}` : ''}`;
  return { mark, line: line + notListed(report) };
}
