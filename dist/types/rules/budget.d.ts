import type { Rule } from './rule.js';
declare const UNITS: readonly ['tools', 'tokens'];
type Unit = (typeof UNITS)[number];
export interface BudgetData {
    unit: Unit;
    total: number;
    limit: number;
    /** The total on the base branch. */
    before?: number;
    /** Each server's share, the largest first. */
    shares: {
        server: string;
        amount: number;
    }[];
}
export declare const budget: Rule<'budget', BudgetData, typeof UNITS>;
export {};
