// The one line that leads the comment, names the issue and ends the terminal's output.
import { isFailure, isRemoval, KINDS, ruleOf, type Finding } from '../rules/finding.ts';
import { common, unique } from '../support/collections.ts';
import { capitalized, code, grouped, plural, series } from '../support/text.ts';
import type { Context } from './context.ts';
import type { Report } from './report.ts';
import { namesByNoun, serversOf, upgradeOf } from './subjects.ts';
import { byTopic, NAME_LIMIT, type Story } from './topics.ts';

const MAX_TOPICS = 4;
const MAX_NAMED_SERVERS = 3;

export interface Heading {
  mark: 'pass' | 'new' | 'warn' | 'fail';
  line: string;
  /** The server that the line names, if it is about no other. */
  server?: string;
}

function subjectOf(findings: Finding[]): string {
  const servers = serversOf(findings);
  if (servers.length > MAX_NAMED_SERVERS) return plural(servers.length, 'server');
  const names = servers.map((server) => code(server, NAME_LIMIT));
  const upgrade = common(findings.map(upgradeOf).filter(Boolean)) ?? '';
  const isOfAll = servers.length === 1 || findings.every(({ releases }) => releases);
  return series(names, 'and') + (isOfAll ? upgrade : '');
}

/** Such as "renames 1 tool and breaks 2". */
function verbPhraseOf(stories: Story[], servers: number): string {
  const counted = stories.map(([{ verb }, own]) => ({ verb, groups: namesByNoun(own) }));
  const areTools = counted.every(({ groups }) => groups.every(([noun]) => noun === 'tool'));
  const phrases = counted.map(({ verb, groups }, index) => {
    const counts = groups.map(([noun, { length }]) =>
      areTools && index > 0 ? grouped(length) : plural(length, noun),
    );
    return `${verb}${servers > 1 ? '' : 's'} ${series(counts, 'and')}`;
  });
  return series(phrases, 'and');
}

/** One sentence for all that happened to tools, with the servers named once. */
function aboutTools(stories: Story[]): string {
  const findings = stories.flatMap(([, own]) => own);
  const subject = subjectOf(findings);
  const clausesOf = (some: Story[]): string =>
    some
      .map(
        ([topic, own], index) =>
          (index > 0 && index === some.length - 1 ? 'and ' : '') + topic.say(own),
      )
      .join(', ');
  const withVerb = stories.filter(([{ verb }]) => verb);
  if (withVerb.length < 2) return `${subject}: ${clausesOf(stories)}`;
  const phrase = verbPhraseOf(withVerb, serversOf(findings).length);
  const others = clausesOf(stories.filter(([{ verb }]) => !verb));
  return `${subject} ${phrase}${others && `; ${others}`}`;
}

function sentencesOf(stories: Story[]): string[] {
  const ofTools = stories.filter(([topic, own]) => !topic.isOfServers && serversOf(own).length > 0);
  return stories.flatMap((story) => {
    const [topic, own] = story;
    if (topic.isOfServers) return `${subjectOf(own)} ${topic.say(own)}`;
    if (!ofTools.includes(story)) return topic.say(own);
    return story === ofTools[0] ? aboutTools(ofTools) : [];
  });
}

function ofFirstTier(stories: Story[]): Story[] {
  const first = Math.min(...stories.map(([{ tier }]) => tier));
  return stories.filter(([{ tier }]) => tier === first);
}

/** What fails the run is always told. Beside that, only the first tier is worth the room. */
function storiesOf(failing: Finding[], others: Finding[]): Story[] {
  const leading = ofFirstTier(byTopic(failing));
  const told = new Set(leading.map(([topic]) => topic));
  const further =
    leading.length > 0
      ? byTopic(others).filter(([topic]) => topic.tier === 1 && !told.has(topic))
      : ofFirstTier(byTopic(others));
  return [...leading, ...further]
    .filter(([, [first]], index) => index < MAX_TOPICS || (first && ruleOf(first).isProminent))
    .sort(([a], [b]) => a.tier - b.tier);
}

/** Other notices, such as that of a server which `needs` excuses, are no news. */
function isNews(finding: Finding): boolean {
  return (
    finding.severity !== 'notice' || finding.gap === true || ruleOf(finding).section === 'Added'
  );
}

/** A change that fails the run only because `fail-on` wants it in the inventory. */
function isUnrecorded(finding: Finding): boolean {
  const { change } = ruleOf(finding);
  return finding.gap === true && (change === 'edit' || change === 'addition');
}

/** Where nothing was committed and no release came out, a server that fails is down. */
export function isOutage(findings: Finding[]): boolean {
  const isDown = (finding: Finding): boolean =>
    isFailure(finding) && (!finding.releases || finding.cause === 'unreachable');
  return findings.length > 0 && findings.every(isDown);
}

/** The gaps, or else the errors that `fail-on` lets pass. */
function failingIn({ findings }: Report, { command }: Context): Finding[] {
  const gaps = findings.filter(({ gap }) => gap);
  // The old names that `update` leaves behind are shown, but do not make its heading.
  const stands = (finding: Finding): boolean =>
    finding.severity === 'error' &&
    !finding.recorded &&
    (command !== 'update' || ruleOf(finding).change !== undefined);
  return gaps.length > 0 ? gaps : findings.filter(stands);
}

function newsOf(report: Report, context: Context): Omit<Heading, 'mark'> {
  const { findings, accepted = [] } = report;
  const { command, against, isScheduled } = context;
  const standing = findings.filter((finding) => !finding.recorded && isNews(finding));
  const failing = failingIn(report, context);
  const isCheck = command === 'check' || command === 'compare';
  const others = isCheck
    ? [...standing, ...(failing.length > 0 ? [] : accepted)]
    : standing.filter((finding) => ruleOf(finding).isProminent);
  const stories = storiesOf(failing, others);
  const told = stories.flatMap(([, own]) => own);
  if (told.length === 0) return { line: '' };

  const edits = new Set(accepted);
  const share = told.every((finding) => edits.has(finding)) ? '' : 'partly ';
  const since = against === undefined ? '' : ` since ${code(against)}`;
  const remark = told.some((finding) => edits.has(finding))
    ? ` (${share}accepted${since})`
    : failing.length > 0 && failing.every(isUnrecorded)
      ? ' (not recorded)'
      : '';
  const lead = isScheduled && isOutage(told) ? 'Outage: ' : '';
  return {
    line: capitalized(lead + sentencesOf(stories).join('; ') + remark),
    server: common(serversOf(told)),
  };
}

function allowsRemoval({ findings, switchedOff = [] }: Report): boolean {
  const isOff = (kind: string): boolean =>
    switchedOff.some(({ match }) => match.split('/')[0] === kind);
  return KINDS.filter((kind) => isRemoval({ kind })).some(
    (kind) =>
      isOff(kind) || findings.some((finding) => finding.kind === kind && finding.overridden),
  );
}

function withoutNews(report: Report): string {
  if (report.status === 'incomplete') return 'Not all MCP tools could be checked';
  return allowsRemoval(report) ? 'The settings excuse all that is lost' : 'No MCP tool is missing';
}

function markOf({ findings, accepted = [], status }: Report): Heading['mark'] {
  if (status === 'gaps') return 'fail';
  const isAddition = (finding: Finding): boolean => ruleOf(finding).section === 'Added';
  const isCalm = ({ severity, recorded }: Finding): boolean =>
    severity === 'notice' || (severity === 'error' && recorded === true);
  if (status !== 'ok' || !findings.every(isCalm) || !accepted.every(isAddition)) return 'warn';
  const isNew = (finding: Finding): boolean => isAddition(finding) && !finding.recorded;
  return [...findings, ...accepted].some(isNew) ? 'new' : 'pass';
}

export function totals({ servers }: Report): string {
  const listed = servers.filter(({ status }) => status === 'listed');
  const names = unique(listed.map(({ name }) => name));
  const tools = unique(
    listed.flatMap(({ name, tools }) => tools.map((tool) => `${name}\0${tool.name}`)),
  );
  return `${plural(names.length, 'server')}, ${plural(tools.length, 'tool')}`;
}

export function headingOf(report: Report, context: Context): Heading {
  const { command, inventory } = context;
  const mark = markOf(report);
  if (command === 'servers')
    return { mark, line: `${plural(report.servers.length, 'MCP server')} configured` };
  const { line: news, server } = newsOf(report, context);
  const after = (result: string): Heading => ({
    mark,
    server,
    line: news ? `${result}. ${news}` : result,
  });
  if (command === 'list') return after(`Listed ${totals(report)}`);
  if (command !== 'update') return { mark, server, line: news || withoutNews(report) };
  if (report.changed) return after(`Wrote ${code(inventory)}`);
  const hasFailed = failingIn(report, context).length > 0;
  return after(`${code(inventory)} ${hasFailed ? 'was not changed' : 'is up to date'}`);
}
