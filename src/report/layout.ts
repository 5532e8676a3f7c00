// Decides what is said, and in which order. The renderers only draw it.
import { countsAsError, ruleOf, type Finding } from '../rules/finding.ts';
import { subjectKey } from '../rules/rule.ts';
import { groupBy } from '../support/collections.ts';
import { code, plural } from '../support/text.ts';
import { RANKS, type Block } from './blocks.ts';
import { nextSteps, type Step } from './next-steps.ts';
import type { Report } from './report.ts';
import { rowsOf, type Row } from './rows.ts';
import { changesByServer, tally } from './server-changes.ts';
import { overviewOf } from './tables.ts';
import { verdictOf, type Context, type Verdict } from './context.ts';

const MAX_ROWS = 20;
/** While nothing fails, the first servers' lists are unfolded, up to this many entries. */
const MAX_OPEN_ENTRIES = 15;

/** What the comment, the summary and the terminal all say. */
export interface View extends Verdict {
  blocks: Block[];
}

/** Whether it is one of a server's everyday changes, which stand under that server's name. */
function isEveryday(finding: Finding): boolean {
  const { change } = ruleOf(finding);
  return !countsAsError(finding) && (change === 'edit' || change === 'addition');
}

/** A table of what matters most, and under each server's name all that the table does not say. */
function arrange(
  findings: Finding[],
  report: Report,
  label?: string,
): { table: Block; servers: Block[] } {
  const all = rowsOf(
    findings.filter((one) => !isEveryday(one)),
    report,
  );
  const isShown = ({ findings: [first] }: Row, i: number): boolean =>
    i < MAX_ROWS || (first !== undefined && ruleOf(first).isProminent === true);
  const rows = all.filter(isShown);
  const rest = new Set([
    ...all.flatMap((row, i) => (isShown(row, i) ? row.summarised : row.findings)),
    ...findings.filter(isEveryday),
  ]);
  // A prominent finding has already said that its tool is new.
  const said = new Set(report.findings.filter((one) => ruleOf(one).isProminent).map(subjectKey));
  const isListed = (one: Finding): boolean =>
    ruleOf(one).section !== 'Added' || !said.has(subjectKey(one));
  const servers = changesByServer([...rest], report, isListed).map(({ title, entries }): Block => ({
    type: 'changes',
    rows: entries,
    title: label ? `${label} in ${title}` : title,
    fold: 'closed',
    rank: RANKS.error,
  }));
  return { table: { type: 'findings', rows, title: label, rank: RANKS.lead }, servers };
}

function withFirstOpen(blocks: Block[]): Block[] {
  let entries = 0;
  return blocks.map((block) =>
    (entries += block.rows.length) <= MAX_OPEN_ENTRIES ? { ...block, fold: 'open' } : block,
  );
}

function notesOf({ notes = [], switchedOff = [] }: Report): Step[] {
  const off = switchedOff.map(
    ({ match, count, reason = '' }) =>
      `The settings switch off ${plural(count, 'finding')} of ${code(match)}: ${code(reason)}`,
  );
  return [...notes, ...off].map((text) => ({ text }));
}

export function viewOf(report: Report, context: Context): View {
  // The removals that `update` has written down are no errors any more.
  const isSettled = ({ recorded, severity }: Finding): boolean =>
    recorded === true && severity === 'error';
  const standing = report.findings.filter((one) => !isSettled(one));
  const hasErrors = standing.some(countsAsError);
  const places = groupBy(standing, (one) => {
    const leads = one.severity === 'error' || (one.severity === 'warning' && !hasErrors);
    return one.gap || leads || ruleOf(one).isProminent || isEveryday(one) ? 'main' : one.severity;
  });
  const main = arrange(places.get('main') ?? [], report);
  const settled = report.findings
    .filter(isSettled)
    .map((one): Finding => ({ ...one, severity: 'notice' }));
  const edits = arrange(
    report.accepted ?? settled,
    report,
    report.accepted ? 'Accepted' : 'Recorded',
  );
  const aside = (severity: 'warning' | 'notice', title: string): Block => {
    const own = places.get(severity) ?? [];
    return {
      type: 'findings',
      rows: rowsOf(own, report),
      title: `${title}: ${tally(own)}`,
      fold: 'closed',
      rank: RANKS[severity],
    };
  };
  const servers = [...main.servers, ...edits.servers];
  const overview = overviewOf(report, context);
  const showsInventory = context.command === 'list' || context.command === 'servers';
  const blocks: Block[] = [
    ...(showsInventory ? overview : []),
    main.table,
    {
      type: 'paragraphs',
      rows: nextSteps(report, context),
      rank: RANKS.step,
    },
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
    ...(hasErrors ? servers : withFirstOpen(servers)),
    aside('warning', 'Warnings'),
    aside('notice', 'Notices'),
    ...(showsInventory ? [] : overview),
    { type: 'paragraphs', rows: notesOf(report), rank: RANKS.note },
  ];
  return { ...verdictOf(report, context), blocks: blocks.filter(({ rows }) => rows.length > 0) };
}
