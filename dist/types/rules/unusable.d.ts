import { type Loss } from '../model/snapshot.js';
import { type Rule } from './rule.js';
export interface UnusableData extends Pick<Loss, 'basis' | 'reason' | 'breaksSpec'> {
    /** How many tools the server offers. */
    offered: number;
}
declare const DETAILS: readonly ['observed', 'spec', 'docs', 'timing'];
export declare const unusable: Rule<'unusable', UnusableData, typeof DETAILS>;
export {};
