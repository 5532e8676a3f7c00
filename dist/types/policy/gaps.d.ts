import type { Comparison } from '../diff/compare.js';
import { type Selection } from '../model/inventory.js';
import { type Draft, type FindingKind } from '../rules/finding.js';
export type FailOn = FindingKind | 'gaps' | 'any' | 'none';
/** Leaves out what `ignore` and `--server` do not ask about. */
export declare function inSelection(findings: Draft[], selection: Selection): Draft[];
/** What `--fail-on` chooses adds to the command's own `standard`, unless it has `none`. */
export declare function gapRule(standard: FailOn, failOn: readonly string[]): (finding: Draft) => boolean;
/** After an update: what still stands, and the changes from before it that no longer do. */
export declare function withRecorded(standing: Draft[], before: Draft[]): Draft[];
/** A run that would judge nothing must not pass. */
export declare function requireSomethingJudged({ inventory, matches, selection }: Comparison, servers: readonly string[]): void;
