import { FAILURE_CAUSES } from '../model/snapshot.js';
import { type Rule } from './rule.js';
export type MissingServerData = 
/** `ignorableIn` names the inventory, if CI may have no way to remove the cause. */
{
    why: 'failed';
    failure: string;
    ignorableIn?: string;
}
/** The client passes its entry over. */
 | {
    why: 'refused';
    refusal: string;
}
/** `source` is set where it was recorded from one that this run was not given. */
 | {
    why: 'not-configured';
    clients?: string[];
    source?: string;
} | {
    why: 'not-saved';
}
/** An edit took it out of the inventory, for these clients or for all. */
 | {
    why: 'removed';
    clients?: string[];
};
export declare function ignoreAdvice(servers: string[], inventory: string, subject?: string): string;
export declare const missingServer: Rule<'missing-server', MissingServerData, typeof FAILURE_CAUSES>;
