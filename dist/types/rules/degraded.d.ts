import { type Rule } from './rule.js';
export interface DegradedData {
    part: 'description' | 'schema' | 'instructions';
    reason: string;
}
declare const DETAILS: readonly ['description', 'schema', 'instructions'];
export declare const degraded: Rule<'degraded', DegradedData, typeof DETAILS>;
export {};
