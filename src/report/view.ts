import { OBSERVED, profileOf } from '../clients/index.ts';
import type { Tool } from '../model/listing.ts';
import { ruleOf, type Finding } from '../rules/finding.ts';
import { groupBy } from '../support/collections.ts';
import { isString } from '../support/json.ts';
import { at, code, codeList, grouped } from '../support/text.ts';
import { nextSteps } from './next-steps.ts';
import type { Report, ServerReport } from './report.ts';
import { rowsOf, type Row } from './rows.ts';
import { totals, verdictOf, type Context, type Verdict } from './verdict.ts';

const ROWS_UNFOLDED = 20;

export type Content =
  | { type: 'findings'; rows: Row[] }
  | { type: 'table'; head: string[]; rows: string[][] }
  | { type: 'output'; rows: { server: string; text: string }[] }
  | { type: 'paragraphs'; rows: string[] };

export type Block = Content & {
  /** Our own words only, since Markdown is not read inside a fold's title. */
  title?: string;
  folded?: boolean;
  /** Where space is short, the lowest rank is kept first. */
  rank: number;
};

/** What the comment, the summary and the terminal all say. */
export interface View extends Verdict {
  blocks: Block[];
}

function tally(findings: Finding[]): string {
  return [...groupBy(findings, ({ kind }) => kind)]
    .map(([kind, own]) => `${grouped(own.length)} ${ruleOf({ kind }).word ?? kind}`)
    .join(', ');
}

function tokenCell({ tokens, expected }: ServerReport): string {
  if (tokens === undefined) return '';
  const moved = expected?.tokens === undefined ? 0 : tokens - expected.tokens;
  return `~${grouped(tokens)}${moved === 0 ? '' : ` (${moved > 0 ? '+' : '-'}${grouped(Math.abs(moved))})`}`;
}

function clientsCell({ clients }: ServerReport): string {
  return clients.map((id) => (profileOf(id).id === id ? id : code(id))).join(', ');
}

function serverTable({ servers }: Report): Content {
  const rows = servers.map((server) => [
    code(server.name),
    clientsCell(server),
    server.status === 'listed'
      ? grouped(server.tools.length)
      : server.status === 'failed' && !server.failure
        ? 'absent'
        : server.status,
    tokenCell(server),
  ]);
  return { type: 'table', head: ['Server', 'Clients', 'Tools', 'Tokens'], rows };
}

function configTable({ servers }: Report): Content {
  const rows = servers.map((server) => {
    const { name, file, line, alsoIn = [], transport = '', note = '' } = server;
    const places = [...(file === undefined ? [] : [{ file, line }]), ...alsoIn];
    const { needs = '', setup = [], secrets = [] } = server;
    const lacks = [needs, codeList(setup), codeList(secrets)];
    return [code(name), clientsCell(server), transport, places.map(at).join(', '), ...lacks, note];
  });
  return {
    type: 'table',
    head: ['Server', 'Clients', 'Transport', 'Where', 'Needs', 'Setup', 'Secrets', 'Note'],
    rows,
  };
}

function clientTable({ servers }: Report): Content {
  const cell = (usable: number, offered: number): string =>
    usable === offered
      ? 'all'
      : usable === 0
        ? 'none'
        : `${grouped(usable)} of ${grouped(offered)}`;
  const rows = servers.flatMap(({ name, usable, tools }) =>
    usable ? [[code(name), ...OBSERVED.map(({ id }) => cell(usable[id] ?? 0, tools.length))]] : [],
  );
  return { type: 'table', head: ['Server', ...OBSERVED.map(({ title }) => title)], rows };
}

function toolTable({ servers }: Report): Content {
  const summary = ({ description }: Tool): string =>
    isString(description) && description.trim()
      ? code(description.trim().split('\n')[0] ?? '', 70)
      : '';
  const rows = servers.flatMap(({ name, tools }) =>
    tools.map((tool) => [code(name), code(tool.name), summary(tool)]),
  );
  return { type: 'table', head: ['Server', 'Tool', 'Description'], rows };
}

function inventoryBlocks(report: Report, { command }: Context): Block[] {
  if (command === 'servers') return [{ ...configTable(report), rank: 1 }];
  if (command !== 'list')
    return [
      {
        ...serverTable(report),
        title: `${totals(report)}${command === 'update' ? '' : ' checked'}`,
        folded: true,
        rank: 6,
      },
    ];
  return [
    { ...toolTable(report), title: 'Tools', folded: true, rank: 8 },
    { ...serverTable(report), title: 'Servers', rank: 3 },
    { ...clientTable(report), title: 'Tools that each client would pass on', rank: 3 },
  ];
}

export function viewOf(report: Report, context: Context): View {
  const { notes = [], servers } = report;
  // The losses that `update` has written down are no errors any more.
  const isSettled = ({ recorded, severity }: Finding): boolean =>
    recorded === true && severity === 'error';
  const findings = report.findings.filter((one) => !isSettled(one));
  const accepted =
    report.accepted ??
    report.findings.filter(isSettled).map((one): Finding => ({ ...one, severity: 'notice' }));
  const level = groupBy(findings, ({ gap, severity }) => (gap ? 'error' : severity));
  const [errors, warnings, notices] = [
    level.get('error') ?? [],
    level.get('warning') ?? [],
    level.get('notice') ?? [],
  ];
  const [main, edits, doubts, news] = [
    rowsOf(errors, report),
    rowsOf(accepted, report),
    rowsOf(warnings, report),
    rowsOf(notices, report),
  ];

  const lead = (rows: Row[], rank: number, title?: string): Block[] => [
    { type: 'findings', rows: rows.slice(0, ROWS_UNFOLDED), rank, title },
    {
      type: 'findings',
      rows: rows.slice(ROWS_UNFOLDED),
      rank,
      title: `${grouped(rows.length - ROWS_UNFOLDED)} more rows`,
      folded: true,
    },
  ];
  const warningsLead = errors.length === 0;
  const overview = inventoryBlocks(report, context);
  const showsInventory = context.command === 'list' || context.command === 'servers';
  const blocks: Block[] = [
    ...(showsInventory ? overview : []),
    ...lead(main.rows, 1),
    ...(warningsLead ? lead(doubts.rows, 4) : []),
    { type: 'paragraphs', rows: nextSteps(report, context), rank: 0 },
    ...lead(edits.rows, 2, report.accepted ? 'Accepted by this change' : 'Recorded'),
    {
      type: 'output',
      rows: servers.flatMap(({ name, failure, needs }) =>
        !needs && failure?.stderr ? [{ server: code(name), text: failure.stderr }] : [],
      ),
      title: 'What the failed servers printed',
      folded: true,
      rank: 5,
    },
    {
      type: 'findings',
      rows: warningsLead ? [] : doubts.rows,
      title: `Warnings: ${tally(warnings)}`,
      folded: true,
      rank: 4,
    },
    {
      type: 'findings',
      rows: news.rows,
      title: `Notices: ${tally(notices)}`,
      folded: true,
      rank: 7,
    },
    {
      type: 'findings',
      rows: [main, edits, doubts, news].flatMap(({ details }) => details),
      title: 'In full',
      folded: true,
      rank: 8,
    },
    ...(showsInventory ? [] : overview),
    { type: 'paragraphs', rows: notes, rank: 3 },
  ];
  return { ...verdictOf(report, context), blocks: blocks.filter(({ rows }) => rows.length > 0) };
}
