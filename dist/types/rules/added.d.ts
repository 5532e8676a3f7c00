import { type Rule } from './rule.js';
/** `regainedBy` is the client that gets a tool which the inventory records as dropped. */
export interface AddedData {
    regainedBy?: string;
}
export declare const added: Rule<'added', AddedData, ['regained']>;
