import { type Place } from '../support/text.js';
import { type Rule } from './rule.js';
declare const DETAILS: readonly ['new', 'not-read-only', 'widened', 'not-denied'];
export interface ExposedData {
    why: (typeof DETAILS)[number];
    /** The start of its description. */
    summary?: string;
    /** The rule that lets it run without asking. */
    allowedBy?: Place;
    /** The rule that denied it, as it stood before. */
    deniedBy?: Place;
}
export declare const exposed: Rule<'exposed', ExposedData, typeof DETAILS>;
export {};
