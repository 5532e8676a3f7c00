import { check as runCheck } from './check.ts';
import { compareDocuments } from './compare-files.ts';
import { list as runList } from './list.ts';
import type { Report } from './model.ts';
import type { Options } from './options.ts';
import { parseSaved } from './saved/read.ts';
import { resolveSettings } from './settings.ts';
import { parseJsonc } from './support/jsonc.ts';
import { update as runUpdate } from './update.ts';

export { InputError } from './model.ts';
export type {
  Failure,
  FailureCause,
  Finding,
  FindingKind,
  Loss,
  Report,
  ServerReport,
  Severity,
  Tool,
} from './model.ts';
export type { FailOn, Options } from './options.ts';
export { Roster } from './roster.ts';
export type { RosterChange, RosterEntry, RosterOptions, ServerDefinition } from './roster.ts';

/**
 * Starts the servers, lists their tools and compares them with the inventory. Writes nothing.
 * Gaps are in the report; only bad usage or input rejects, with an {@link InputError}.
 */
export async function check(options: Options = {}): Promise<Report> {
  return (await runCheck(resolveSettings(options))).report;
}

/** Creates or refreshes the inventory. The report says what changed. */
export async function update(options: Options = {}): Promise<Report> {
  return (await runUpdate(resolveSettings(options))).report;
}

/** Lists what the servers offer now, with whole definitions. Needs no inventory. */
export async function list(options: Options = {}): Promise<Report> {
  return (await runList(resolveSettings(options))).report;
}

/**
 * Compares an inventory with an inventory, a `list` report, or anything else that `actual` reads.
 * Each may be the parsed value or the file's text. It is pure: it starts and reads nothing.
 */
export function compare(expected: unknown, actual: unknown): Report {
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value.replace(/^\uFEFF/, '') : (JSON.stringify(value) ?? '');
  const report = compareDocuments(
    parseJsonc(textOf(expected), 'expected'),
    parseSaved(textOf(actual), 'actual'),
    { servers: [], failOn: [] },
  );
  // These values are in no file.
  return {
    ...report,
    findings: report.findings.map(({ file: _file, line: _line, ...finding }) => finding),
  };
}
