import { FAILURE_CAUSES } from '../model/snapshot.js';
import { type Rule } from './rule.js';
import { type Remedy } from './server-advice.js';
export type MissingServerData = 
/** `remedy` is what the user can set about it. */
{
    why: 'failed';
    failure: string;
    remedy?: Remedy;
}
/** The client passes its entry over. */
 | {
    why: 'refused';
    refusal: string;
} | {
    why: 'not-configured';
    clients?: string[];
}
/** It was recorded from a source that this run was not given. */
 | {
    why: 'other-source';
    source?: string;
} | {
    why: 'not-saved';
}
/** An edit took it out of the inventory, for these clients or for all. */
 | {
    why: 'removed';
    clients?: string[];
};
export declare const missingServer: Rule<'missing-server', MissingServerData, typeof FAILURE_CAUSES>;
