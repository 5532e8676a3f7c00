import { type Candidate } from '../diff/items.js';
import { type Anonymous, type FailingTool } from '../model/snapshot.js';
import { type Place } from '../support/text.js';
import { type Prefixed } from './prefixed.js';
import { type Rule } from './rule.js';
export type MissingData = Prefixed & Absence;
type Absence = {
    /** What lacks it: the server, an agent's run, some other saved file, or a newer inventory. */
    absentFrom: 'server' | 'run' | 'saved' | 'inventory';
    candidate?: Candidate;
    /** The server's secrets that are empty. */
    emptySecrets?: string[];
    authenticated?: boolean;
    anonymous?: Anonymous;
    /** Why its whole list could not be had. */
    failure?: string;
    /** Why an agent that was asked lacks it, or that we cannot tell. */
    explanation?: string;
}
/** A higher layer, or else the inline config, hides the server that had it. */
 | {
    displacedBy?: Place;
    hidden: Place;
}
/** The server has it, and these keep it from the model. */
 | {
    filters: {
        reason: string;
        place?: Place;
    }[];
}
/** A saved run had it, and its every call failed. */
 | Pick<FailingTool, 'calls' | 'lastError'>;
declare const DETAILS: readonly ['displaced', 'filtered', 'denied', 'failing'];
export declare const missing: Rule<'missing', MissingData, typeof DETAILS>;
export {};
