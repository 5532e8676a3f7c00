import type { Comparison } from '../diff/compare.js';
import { type Selection } from '../model/inventory.js';
import { type Draft, type FindingKind } from '../rules/finding.js';
import { type Subject } from '../rules/rule.js';
export type FailOn = FindingKind | 'gaps' | 'unrecorded' | 'any' | 'none';
/**
 * What `update` and `accept` leave for a person to edit. These rest on the old inventory, so the next
 * `check` does not fail on them, and neither do those commands unless `--fail-on` names them.
 */
export declare const LEFT_TO_EDIT: FindingKind[];
/** Leaves out what `ignore` and `--server` do not ask about. */
export declare function inSelection<T extends Subject>(findings: T[], selection: Selection): T[];
/**
 * Marks the findings that fail the run. `--fail-on` adds to the command's own `standard`, unless it
 * has `none`. The standard does not apply to the kinds in `except`.
 */
export declare function markGaps(findings: Draft[], failOn: readonly string[], { standard, except }?: {
    standard?: FailOn;
    except?: FindingKind[];
}): Draft[];
/** After an update: what still stands, and the changes from before it that no longer do. */
export declare function withRecorded(standing: Draft[], before: Draft[]): Draft[];
/** A run that would judge nothing must not pass. */
export declare function requireSomethingJudged({ inventory, matches, selection }: Comparison, servers: readonly string[]): void;
