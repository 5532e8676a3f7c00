import { profileOf } from '../clients/index.ts';
import type { Finding, Report } from '../model.ts';
import { groupBy, unique } from '../support/collections.ts';
import { at, code, codeList, grouped, someOf } from '../support/text.ts';
import { renamePattern } from './rename-patterns.ts';

const NAMES_IN_A_ROW = 8;
const NAMES_IN_A_FULL_ROW = 40;
const FEWEST_IN_BULK = 4;
// For these, the place is where the fix goes.
const PLACED = new Set(['stale-reference', 'config']);
const LOST = new Set(['missing', 'renamed', 'merged']);
const SAYS_ITS_CLIENTS = new Set(['unusable', 'config', 'stale-reference', 'added']);

/** Findings that say the same of one server, as one line. All text is safe inline Markdown. */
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

function inFull(first: Row, items: string[], message: string): Row[] {
  const starts = Array.from(
    { length: Math.ceil(items.length / NAMES_IN_A_FULL_ROW) },
    (_, i) => i * NAMES_IN_A_FULL_ROW,
  );
  return starts.map((start) => ({
    ...first,
    tools: items.slice(start, start + NAMES_IN_A_FULL_ROW).join(', '),
    message,
  }));
}

function bulkRenames(findings: readonly Finding[]): Map<Finding, string> {
  const renames = findings.filter(
    ({ kind, tool, toServer }) =>
      kind === 'renamed' && tool !== undefined && toServer === undefined,
  );
  const patterns = new Map(
    renames.map((one) => [one, renamePattern(one.tool ?? '', one.to ?? '')]),
  );
  const alike = groupBy(renames, (one) => `${one.server}\0${patterns.get(one)}`);
  return new Map(
    [...alike.values()]
      .filter(({ length }) => length >= FEWEST_IN_BULK)
      .flatMap((group) => group.map((one) => [one, patterns.get(one) ?? ''])),
  );
}

/** What a message says after its first sentence, which names the successor. */
function remarkOf({ message }: Finding): string {
  const start = message.lastIndexOf('). This pull request');
  return start < 0 ? '' : message.slice(start + 2);
}

const subjectOf = ({ server, tool }: Finding): string => `${server}\0${tool}`;

/** The references that a lost tool's own row can mention. A guard that fails keeps a row to itself. */
function mentionable(findings: readonly Finding[]): Finding[] {
  const lost = new Set(findings.filter(({ kind }) => LOST.has(kind)).map(subjectOf));
  return findings.filter(
    (one) =>
      one.kind === 'stale-reference' &&
      lost.has(subjectOf(one)) &&
      !one.message.includes('no longer guards'),
  );
}

function usesOf(group: Finding[], references: Map<string, Finding[]>): string {
  const uses = group.flatMap((one) => (LOST.has(one.kind) && references.get(subjectOf(one))) || []);
  const places = unique(uses.map(({ file = '', line }) => at({ file, line })));
  return places.length === 0
    ? ''
    : ` ${group.length > 1 ? 'Old names are' : 'The old name is'} still used in ${someOf(places, 3)}.`;
}

export function rowsOf(findings: readonly Finding[], { servers }: Report): Rows {
  const mentioned = new Set(mentionable(findings));
  const references = groupBy(mentioned, subjectOf);
  const entries = groupBy(servers, ({ name }) => name);
  const patterns = bulkRenames(findings);
  const forSome = ({ kind, server = '', clients = [] }: Finding): string => {
    const all = unique(entries.get(server)?.flatMap((entry) => entry.clients) ?? []);
    const isPart =
      clients.length > 0 &&
      !SAYS_ITS_CLIENTS.has(kind) &&
      all.some((client) => !clients.includes(client));
    return isPart ? ` in ${clients.map((id) => profileOf(id).title).join(', ')}` : '';
  };
  const saying = (one: Finding): string => {
    const { kind, file, line, message, to } = one;
    if (kind === 'merged') return `merged\0${to}`;
    return (
      patterns.get(one) ??
      (PLACED.has(kind) && file !== undefined ? `${at({ file, line })}: ${message}` : message)
    );
  };
  const result: Rows = { rows: [], details: [] };
  for (const group of groupBy(findings, (one) =>
    JSON.stringify([
      one.kind,
      one.severity,
      one.server,
      forSome(one),
      saying(one),
      mentioned.has(one),
    ]),
  ).values()) {
    const [first] = group;
    const { kind, severity, server, tool = '', to = '' } = first;
    const tools = unique(group.flatMap((one) => one.tool ?? one.lost ?? []));
    const expected = entries.get(server ?? '')?.find((entry) => entry.expected)?.expected?.tools;
    const isWhole =
      tools.length === 0 && expected && ['missing-server', 'renamed', 'unchecked'].includes(kind);
    const row: Row = {
      severity,
      server: server === undefined ? '' : code(server) + forSome(first),
      tools: isWhole ? `all ${grouped(expected)}` : codeList(tools, NAMES_IN_A_ROW),
      message: saying(first),
    };
    if (patterns.has(first)) {
      row.tools = codeList(tools, 3);
      row.message = `Renamed ${row.message}, as ${code(tool)} is now ${code(to)}.${remarkOf(first)}`;
      result.details.push(
        ...inFull(
          row,
          group.map((one) => `${code(one.tool ?? '')} → ${code(one.to ?? '')}`),
          'Renamed.',
        ),
      );
    } else {
      if (kind === 'merged')
        row.message =
          group.length > 1 ? `Merged into ${code(to)}.${remarkOf(first)}` : first.message;
      if (tools.length > NAMES_IN_A_ROW)
        result.details.push(
          ...inFull(
            row,
            tools.map((name) => code(name)),
            code(kind),
          ),
        );
    }
    row.message += usesOf(group, references);
    (mentioned.has(first) ? result.details : result.rows).push(row);
  }
  return result;
}
