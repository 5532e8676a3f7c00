import type { Options } from './options/options.js';
import type { Report } from './report/report.js';
export type { Options } from './options/options.js';
export { Roster } from './watch/roster.js';
export type { RosterChange, RosterEntry, RosterOptions, ServerDefinition } from './watch/roster.js';
export type { Tool } from './model/listing.js';
export type { Failure, FailureCause, Loss } from './model/snapshot.js';
export type { FailOn } from './policy/gaps.js';
export type { Report, ServerReport } from './report/report.js';
export type { Finding, FindingData, FindingKind, RuleId } from './rules/finding.js';
export type { Severity } from './rules/rule.js';
export { InputError } from './support/errors.js';
/**
 * Starts the servers, lists their tools and compares them with the inventory. Writes nothing.
 * Gaps are in the report; only bad usage or input rejects, with an {@link InputError}.
 */
export declare function check(options?: Options): Promise<Report>;
/** Creates or refreshes the inventory. The report says what changed. */
export declare function update(options?: Options): Promise<Report>;
/** Lists what the servers offer now, with whole definitions. Needs no inventory. */
export declare function list(options?: Options): Promise<Report>;
/**
 * Compares an inventory with an inventory, a `list` report, or anything else that `actual` reads.
 * Each may be the parsed value or the file's text. It is pure: it starts and reads nothing.
 */
export declare function compare(expected: unknown, actual: unknown): Report;
