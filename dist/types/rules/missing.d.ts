import { type Successor } from '../diff/items.js';
import { type Place } from '../support/text.js';
import { type Prefixed } from './prefixed.js';
import { type Rule } from './rule.js';
export type MissingData = Prefixed & Absence;
type Absence = {
    /** What lacks it: the server, an agent's run, some other saved file, or a newer inventory. */
    absentFrom: 'server' | 'run' | 'saved' | 'inventory';
    candidate?: Omit<Successor, 'kind'>;
    /** The server's secrets that are empty. */
    emptySecrets?: string[];
    authenticated?: boolean;
    /** Why its whole list could not be had. */
    failure?: string;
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
};
declare const DETAILS: readonly ['displaced', 'filtered', 'denied'];
export declare const missing: Rule<'missing', MissingData, typeof DETAILS>;
export {};
