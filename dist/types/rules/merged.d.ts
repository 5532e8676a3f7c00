import { type AddedData } from './added.js';
import { type Rule } from './rule.js';
/** `summary` and `readOnly` describe the successor, which no `added` finding does. */
export interface MergedData extends Pick<AddedData, 'summary' | 'readOnly'> {
    evidence: string;
}
export declare const merged: Rule<'merged', MergedData>;
