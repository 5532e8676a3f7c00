import type { Report } from './model.js';
import type { Options } from './options.js';
export { InputError } from './model.js';
export type { Failure, FailureCause, Finding, FindingKind, Loss, Report, ServerReport, Severity, Tool, } from './model.js';
export type { FailOn, Options } from './options.js';
export { Roster } from './roster.js';
export type { RosterChange, RosterEntry, RosterOptions, ServerDefinition } from './roster.js';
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
