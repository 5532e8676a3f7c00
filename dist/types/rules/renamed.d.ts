import { type Prefixed } from './prefixed.js';
import { type Rule } from './rule.js';
/** For a tool, the evidence. For a whole server, how many of its tools the new one has. */
export type RenamedData = Prefixed & ({
    evidence: string;
} | {
    kept: number;
    of: number;
});
declare const DETAILS: readonly ['moved', 'server'];
export declare const renamed: Rule<'renamed', RenamedData, typeof DETAILS>;
export {};
