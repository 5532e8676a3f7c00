import { check as checkCommand } from './commands/check.ts';
import { execute, type Run, type Scope } from './commands/run.ts';
import { compareDocuments, comparisonSettings } from './commands/compare.ts';
import { safely } from './sanitize/errors.ts';
import { list as listCommand } from './commands/list.ts';
import type { Options } from './options/options.ts';
import { processIo } from './options/process-io.ts';
import { resolveSettings } from './options/resolve.ts';
import { update as updateCommand } from './commands/update.ts';
import type { Report } from './report/report.ts';
import { parseSaved } from './collect/saved/read.ts';
import { parseJsonc } from './support/jsonc.ts';

export type { Options } from './options/options.ts';
export { Roster } from './watch/roster.ts';
export type { RosterChange, RosterEntry, RosterOptions, ServerDefinition } from './watch/roster.ts';
export type { Tool } from './model/listing.ts';
export type { Failure, FailureCause, Loss } from './model/snapshot.ts';
export type { FailOn } from './policy/gaps.ts';
export type { Report, ServerReport } from './report/report.ts';
export type { Finding, FindingData, FindingKind, RuleId } from './rules/finding.ts';
export type { Severity } from './rules/rule.ts';
export { InputError } from './support/errors.ts';

async function run(command: (scope: Scope) => Promise<Run>, options: Options): Promise<Report> {
  const settings = safely(
    () => resolveSettings(options, processIo),
    processIo.env,
    Object.values(options),
  );
  return (await execute(command, settings)).report;
}

/**
 * Starts the servers, lists their tools and compares them with the inventory. Writes nothing.
 * Gaps are in the report; only bad usage or input rejects, with an {@link InputError}.
 */
export function check(options: Options = {}): Promise<Report> {
  return run(checkCommand, options);
}

/** Creates or refreshes the inventory. The report says what changed. */
export function update(options: Options = {}): Promise<Report> {
  return run(updateCommand, options);
}

/** Lists what the servers offer now, with whole definitions. Needs no inventory. */
export function list(options: Options = {}): Promise<Report> {
  return run(listCommand, options);
}

/**
 * Compares an inventory with an inventory, a `list` report, or anything else that `actual` reads.
 * Each may be the parsed value or the file's text. It is pure: it starts and reads nothing.
 */
export function compare(expected: unknown, actual: unknown): Report {
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value.replace(/^\uFEFF/, '') : (JSON.stringify(value) ?? '');
  const { report } = safely(
    () =>
      compareDocuments(
        parseJsonc(textOf(expected), 'expected'),
        parseSaved(textOf(actual), 'actual'),
        comparisonSettings({}, processIo),
      ),
    processIo.env,
  );
  // These values are in no file.
  return {
    ...report,
    findings: report.findings.map(({ file: _file, line: _line, ...finding }) => finding),
  };
}
