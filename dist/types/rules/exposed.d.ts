import { type Place } from '../support/text.js';
import { type Rule } from './rule.js';
declare const DETAILS: readonly ['new', 'not-read-only', 'widened', 'not-denied', 'not-guarded', 'server'];
export interface ExposedData {
    why: (typeof DETAILS)[number];
    /** The start of its description. */
    summary?: string;
    /** The rule that lets it run without asking. */
    allowedBy?: Place;
    /** The rule that denied it, as it stood before. */
    deniedBy?: Place;
    /** The ask rule or hook that still has its old name. */
    guardedBy?: Place;
    /** The name of the server that was approved before this one. */
    formerName?: string;
}
export declare const exposed: Rule<'exposed', ExposedData, typeof DETAILS>;
export {};
