import { type AddedData } from './added.js';
import { type Rule } from './rule.js';
export interface AddedServerData {
    tools: number;
    /** The first of its tools, with those that are not read-only ahead. */
    described: (AddedData & {
        name: string;
    })[];
}
export declare const addedServer: Rule<'added-server', AddedServerData>;
