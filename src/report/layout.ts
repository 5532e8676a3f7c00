// Decides what is said, and in which order. The renderers only draw it.
import { countsAsError, ruleOf, type Finding } from '../rules/finding.ts';
import { subjectKey } from '../rules/rule.ts';
import { groupBy } from '../support/collections.ts';
import { code, plural } from '../support/text.ts';
import { RANKS, type Block } from './blocks.ts';
import { nextSteps, type Step } from './next-steps.ts';
import type { Report } from './report.ts';
import { withinLimit } from './row-limit.ts';
import { rowsOf, usesByRemoval, withUpgrades } from './rows.ts';
import { changesByServer, tally } from './server-changes.ts';
import { overviewOf } from './tables.ts';
import type { Context } from './context.ts';
import { headingOf, type Heading } from './heading.ts';

/** While nothing fails, the first servers' lists are unfolded, as far as the screen has room. */
const MAX_OPEN_LINES = 20;
const LINES_OF_A_ROW = 3;

/** What the comment, the summary and the terminal all say. */
export interface Layout extends Heading {
  blocks: Block[];
}

/** Whether it is one of a server's everyday changes, which stand under that server's name. */
function isEveryday(finding: Finding): boolean {
  const { change, section } = ruleOf(finding);
  const isHarmless = (change === 'edit' || change === 'addition') && section !== 'Breaking changes';
  return isHarmless && !countsAsError(finding);
}

/** A table of what matters most, and under each server's name all that the table does not say. */
function arrange(
  findings: Finding[],
  report: Report,
  { heading, maxRows, label }: { heading: Heading; maxRows: number; label?: string },
): { table: Block; servers: Block[] } {
  const everyday = findings.filter(isEveryday);
  const all = rowsOf(
    findings.filter((finding) => !isEveryday(finding)),
    report,
    everyday.filter(({ kind }) => kind === 'changed'),
  );
  const rows = withinLimit(all, maxRows);
  // A fold has all of a kind or none, so that its counts agree with the heading's.
  const kindOf = ({ server, kind }: Finding): string => `${server}\0${kind}`;
  const foldedKinds = new Set([...rows.flatMap((row) => row.summarised), ...everyday].map(kindOf));
  // A prominent finding has already said that its tool is new.
  const prominent = report.findings.filter((finding) => ruleOf(finding).isProminent);
  const said = new Set(prominent.map(subjectKey));
  const isListed = (finding: Finding): boolean =>
    ruleOf(finding).section !== 'Added' || !said.has(subjectKey(finding));
  const folded = findings.filter((finding) => foldedKinds.has(kindOf(finding)));
  const servers = changesByServer(folded, report, isListed).map(({ title, entries }): Block => ({
    type: 'changes',
    rows: entries,
    title: label ? `${label} in ${title}` : title,
    fold: 'closed',
    rank: RANKS.error,
  }));
  const named = heading.server === undefined ? undefined : code(heading.server);
  const omitsServer = rows.every(({ server }) => server === named);
  return {
    table: {
      type: 'findings',
      rows: withUpgrades(rows),
      omitsServer,
      title: label,
      rank: RANKS.lead,
    },
    servers,
  };
}

function withFirstOpen(blocks: Block[], tableRows: number): Block[] {
  let lines = tableRows * LINES_OF_A_ROW;
  return blocks.map((block) => {
    if (block.type !== 'changes') return block;
    // A diff has a margin above and below.
    for (const { long } of block.rows) lines += 1 + (long ? long.lines.length + 2 : 0);
    return lines <= MAX_OPEN_LINES ? { ...block, fold: 'open' } : block;
  });
}

function notesOf({ notes = [], switchedOff = [] }: Report): Step[] {
  const off = switchedOff.map(
    ({ match, count, reason = '' }) =>
      `The settings switch off ${plural(count, 'finding')} of ${code(match)}: ${code(reason)}`,
  );
  return [...notes, ...off].map((text) => ({ text }));
}

/** `maxRows` bounds the tables that show without unfolding. */
export function layoutOf(report: Report, context: Context, maxRows: number): Layout {
  const heading = headingOf(report, context);
  // The removals that `update` has written down are no errors any more.
  const isSettled = ({ recorded, severity }: Finding): boolean =>
    recorded === true && severity === 'error';
  const standing = report.findings.filter((finding) => !isSettled(finding));
  const hasErrors = standing.some(countsAsError);
  const uses = [...usesByRemoval(standing)].filter(([removal]) => countsAsError(removal));
  const mentioned = new Set(uses.flatMap(([, own]) => own));
  const isMain = (finding: Finding): boolean => {
    const { isProminent = false, change } = ruleOf(finding);
    if (countsAsError(finding) || isProminent || mentioned.has(finding)) return true;
    return (
      change === 'edit' || change === 'addition' || (finding.severity === 'warning' && !hasErrors)
    );
  };
  const places = groupBy(standing, (finding) => (isMain(finding) ? 'main' : finding.severity));
  const main = arrange(places.get('main') ?? [], report, { heading, maxRows });
  const settled = report.findings
    .filter(isSettled)
    .map((finding): Finding => ({ ...finding, severity: 'notice' }));
  const edits = arrange(report.accepted ?? settled, report, {
    heading,
    maxRows: maxRows - main.table.rows.length,
    label: report.accepted ? 'Accepted' : 'Recorded',
  });
  const aside = (severity: 'warning' | 'notice', title: string): Block => {
    const own = places.get(severity) ?? [];
    return {
      type: 'findings',
      rows: withUpgrades(rowsOf(own, report)),
      title: `${title}: ${tally(own)}`,
      fold: 'closed',
      rank: RANKS[severity],
    };
  };
  const servers = [...main.servers, ...edits.servers];
  const overview = overviewOf(report, context);
  const showsInventory = context.command === 'list' || context.command === 'servers';
  const notes: Block = { type: 'paragraphs', rows: notesOf(report), rank: RANKS.note };
  const tableRows = main.table.rows.length + edits.table.rows.length;
  const blocks: Block[] = [
    ...(showsInventory ? overview : []),
    main.table,
    {
      type: 'paragraphs',
      rows: nextSteps(report, context),
      rank: RANKS.step,
    },
    // A note may say why the run is red.
    ...(hasErrors ? [notes] : []),
    edits.table,
    {
      type: 'output',
      rows: report.servers.flatMap(({ name, failure, needs }) =>
        needs !== 'login' && failure?.stderr ? [{ server: code(name), text: failure.stderr }] : [],
      ),
      title: 'What the failed servers printed',
      fold: 'closed',
      rank: RANKS.output,
    },
    ...(hasErrors ? servers : withFirstOpen(servers, tableRows)),
    aside('warning', 'Warnings'),
    aside('notice', 'Notices'),
    ...(showsInventory ? [] : overview),
    ...(hasErrors ? [] : [notes]),
  ];
  return { ...heading, blocks: blocks.filter(({ rows }) => rows.length > 0) };
}
