import type { ProblemCost } from '../clients/profile.js';
import { type Place } from '../support/text.js';
/** Something in a project's files that a client would refuse or misread. */
export interface ConfigProblem {
    id: ProblemId;
    /** The client by whose rules the file was read. */
    reader?: string;
    /** The key or variable that is wrong. */
    key?: string;
    value?: string;
    /** What would be right. */
    expected?: string[];
    /** For `field-type`: what the field must hold. */
    shape?: keyof typeof SHAPES;
    /** What the client ignores because of it. */
    cost?: ProblemCost;
    /** The client whose servers it concerns. */
    client?: string;
    server?: string;
    place?: Place;
}
export declare const PROBLEM_IDS: readonly ['bom', 'utf-16', 'comment', 'trailing-comma', 'repeated-key', 'unreadable', 'shadowed', 'top-key', 'flat-map', 'no-servers', 'not-enabled', 'not-a-map', 'not-an-entry', 'no-target', 'field-type', 'ignored-field', 'unknown-type', 'untyped-url', 'untyped-command', 'no-transport', 'empty-variable', 'foreign-variable', 'editor-variable', 'runner-variable', 'plugin-variable', 'undeclared-input', 'unknown-server', 'unused-start', 'setting'];
export type ProblemId = (typeof PROBLEM_IDS)[number];
declare const SHAPES: {
    text: string;
    quoted: string;
    list: string;
    map: string;
    'command-list': string;
    'command-text': string;
};
/** Says what is wrong, what to write, and what it costs. */
export declare function describeProblem(problem: ConfigProblem): string;
export {};
